// A class's marks, for a terminal and for a spreadsheet.
#include "study/homework/marks.h"

#include "base/utf8.h"

#include <string.h>

enum { CELL_WIDTH = 9 };

// The next slide that earns marks, or the count of slides. Start from −1.
static int next_column(const Marks *marks, int slide) {
    do
        slide++;
    while (slide < marks->lesson.count && paper_worth(marks->lesson.slides[slide]) == 0);
    return slide;
}

Label marks_heading(const Marks *marks, int slide) {
    // Translators: the head of a narrow column: a letter for "level" or "question", and its number.
    return say_plain_label(marks->lesson.slides[slide]->level.task != TASK_NONE ? N_("L{n}")
                                                                                : N_("Q{n}"),
                           AS_COUNT("n", slide + 1));
}

static Label without_numbers(const char *words) {
    Label plain = {""};
    for (Piece piece = {.next = words}; placeholder_next(&piece);)
        plain = piece.braced ? label("%s…", plain.text)
                             : label("%s%.*s", plain.text, piece.length, piece.start);
    for (char *at = plain.text; (at = strchr(at, '\n'));)
        *at = ' ';
    return plain;
}

Label marks_title(const Marks *marks, int slide) {
    const Slide *asked = marks->lesson.slides[slide];
    const char *title = slide_shown(asked, WORDING_TITLE);
    return without_numbers(*title ? title : slide_ask(asked));
}

const char *marks_mistake_name(GuessGrade grade) {
    // Translators: each is a label for a mistake, and stands after a colon: "Q2, 3 pupils: chose
    // A". It is used for one pupil and for many, so a noun or a participle may suit better than a
    // verb.
    static const char *const names[GRADE_COUNT] = {
        [GRADE_UNANSWERABLE] =
            NC_("a mistake, for one pupil or many", "got a question that has no answer"),
        [GRADE_CHOICE] = NC_("a mistake, for one pupil or many", "chose A"),
        [GRADE_CHOICE + 1] = NC_("a mistake, for one pupil or many", "chose B"),
        [GRADE_CHOICE + 2] = NC_("a mistake, for one pupil or many", "chose C"),
        [GRADE_CHOICE + 3] = NC_("a mistake, for one pupil or many", "chose D"),
        [GRADE_SAID_IMPOSSIBLE] =
            NC_("a mistake, for one pupil or many", "said that it cannot be hit"),
        [GRADE_FIRED_IN_VAIN] =
            NC_("a mistake, for one pupil or many", "fired when no shot can hit"),
        [GRADE_NO_LEAD] = NC_("a mistake, for one pupil or many", "aimed straight at it"),
        [GRADE_WRONG_SIDE] = NC_("a mistake, for one pupil or many", "aimed to the wrong side"),
        [GRADE_SHORT_LEAD] = NC_("a mistake, for one pupil or many", "led too little"),
        [GRADE_LONG_LEAD] = NC_("a mistake, for one pupil or many", "led too much"),
        [GRADE_WRONG_SIGN] = NC_("a mistake, for one pupil or many", "had the wrong sign"),
        [GRADE_IGNORED_MOTION] = NC_("a mistake, for one pupil or many",
                                     "divided the distance by the speed, as if nothing moved"),
        [GRADE_TOO_HIGH] = NC_("a mistake, for one pupil or many", "answered too high"),
        [GRADE_TOO_LOW] = NC_("a mistake, for one pupil or many", "answered too low"),
        [GRADE_TOO_LATE] = NC_("a mistake, for one pupil or many", "tried too late"),
        [GRADE_TOO_EARLY] = NC_("a mistake, for one pupil or many", "tried too early"),
        [GRADE_TOO_MANY_TRIES] = NC_("a mistake, for one pupil or many", "needed too many tries"),
        [GRADE_CAUGHT] = NC_("a mistake, for one pupil or many", "got hit"),
        [GRADE_GAVE_UP] = NC_("a mistake, for one pupil or many", "left a run unfinished")};
    return tr(names[grade]);
}

Sentence marks_mistake_words(const Marks *marks, Mistakes mistakes) {
    const int choice = (int)mistakes.kind - GRADE_CHOICE;
    const char *chosen =
        choice >= 0 && choice < MAX_CHOICES
            ? slide_shown(marks->lesson.slides[mistakes.slide], wording_choice(choice))
            : "";
    return say_plain(*chosen && !placeholder_any(chosen)
                         ? N_("{question}, {n} {n|pupil|pupils}: {mistake}, “{choice}”.")
                         : N_("{question}, {n} {n|pupil|pupils}: {mistake}."),
                     AS_TEXT("question", marks_heading(marks, mistakes.slide).text),
                     AS_NUMBER("n", mistakes.pupils),
                     AS_TEXT("mistake", marks_mistake_name(mistakes.kind)),
                     AS_TEXT("choice", without_numbers(chosen).text));
}

static void write_table(const Marks *marks, Text *out) {
    const int end = marks->lesson.count;
    const char *name = tr(NC_("a column of pupils", "name")),
               *total = tr(NC_("a column of scores", "marks"));
    int width = utf8_length(name);
    for (int p = 0; p < marks->count; p++)
        width = max_int(width, utf8_length(marks->pupils[p].name.text));
    text_add(out, "%s%*s%s", name,
             max_int(1, width - utf8_length(name) + CELL_WIDTH - utf8_length(total)), "", total);
    for (int i = next_column(marks, -1); i < end; i = next_column(marks, i))
        text_add(out, "%*s", CELL_WIDTH, marks_heading(marks, i).text);
    for (int p = 0; p < marks->count; p++) {
        const Pupil *pupil = &marks->pupils[p];
        text_add(out, "\n%s%*s", pupil->name.text,
                 width - utf8_length(pupil->name.text) + CELL_WIDTH,
                 label("%d/%d", pupil->marks, paper_total(&marks->lesson)).text);
        for (int i = next_column(marks, -1); i < end; i = next_column(marks, i)) {
            const Score score = pupil->scores[i];
            text_add(out, "%*s", CELL_WIDTH,
                     score.attempts > 0 ? label("%d (%d)", score.marks, score.attempts).text : "-");
        }
    }
    text_add(out, "\n\n%s\n", tr("Each cell has the marks, then the attempts in brackets."));
    for (int i = next_column(marks, -1); i < end; i = next_column(marks, i))
        text_add(out, "  %-5s%s\n", marks_heading(marks, i).text, marks_title(marks, i).text);
}

void marks_write_text(const Marks *marks, Text *out) {
    Mistakes commonest[MARKS_COMMONEST];
    const int count = marks_commonest(marks, commonest);
    if (marks->lesson.title.text[0])
        text_add(out, "%s\n\n", lesson_title(&marks->lesson));
    write_table(marks, out);
    if (count > 0)
        text_add(out, "\n%s\n", tr("The commonest mistakes"));
    for (int i = 0; i < count; i++)
        text_add(out, "  %s\n", marks_mistake_words(marks, commonest[i]).text);
    if (marks->remark_count > 0)
        text_add(out, "\n%s\n", tr("Files to look at"));
    for (int i = 0; i < marks->remark_count; i++)
        text_add(out, "  %s\n", marks->remarks[i].text);
}

// A spreadsheet takes what starts with a sign for a formula, even in quotes. Some split the line
// at the other separator instead, which starts a cell too.
static void add_cell(const char *text, bool commas, Text *out) {
    text_add(out, "\"");
    for (bool starts = true; *text; text++) {
        if (starts && strchr("=+-@", *text))
            text_add(out, "'");
        text_add(out, "%s%c", *text == '"' ? "\"" : "", *text);
        starts = *text == ';' || (commas && *text == ',') || (starts && *text == ' ');
    }
    text_add(out, "\"");
}

static bool all_ascii(const Marks *marks) {
    for (int p = 0; p < marks->count; p++)
        if (utf8_length(marks->pupils[p].name.text) != (int)strlen(marks->pupils[p].name.text))
            return false;
    return true;
}

void marks_write_csv(const Marks *marks, Text *out) {
    const int end = marks->lesson.count;
    const char separator = language_has_decimal_comma() ? ';' : ',';
    const Language *before = language_use(language_at(0));
    // Without the byte-order mark, Excel reads UTF-8 as something else.
    text_add(out, "%sname%cmarks%cout_of", all_ascii(marks) ? "" : BYTE_ORDER_MARK, separator,
             separator);
    for (int i = next_column(marks, -1); i < end; i = next_column(marks, i))
        text_add(out, "%c%s", separator, marks_heading(marks, i).text);
    for (int i = next_column(marks, -1); i < end; i = next_column(marks, i))
        text_add(out, "%c%s_attempts", separator, marks_heading(marks, i).text);
    text_add(out, "\n");
    for (int p = 0; p < marks->count; p++) {
        const Pupil *pupil = &marks->pupils[p];
        add_cell(pupil->name.text, separator == ';', out);
        text_add(out, "%c%d%c%d", separator, pupil->marks, separator, paper_total(&marks->lesson));
        for (int i = next_column(marks, -1); i < end; i = next_column(marks, i))
            text_add(out, "%c%d", separator, pupil->scores[i].marks);
        for (int i = next_column(marks, -1); i < end; i = next_column(marks, i))
            text_add(out, "%c%d", separator, pupil->scores[i].attempts);
        text_add(out, "\n");
    }
    language_use(before);
}
