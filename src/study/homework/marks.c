#include "study/homework/marks.h"

#include "base/file.h"
#include "base/memory.h"

#include <string.h>

Marks marks_new(const Lesson *lesson) {
    return (Marks){.lesson = lesson_copy(lesson)};
}

static void pupil_free(Pupil *pupil) {
    handin_free(&pupil->handin);
    free(pupil->scores);
    free(pupil->marked);
}

void marks_free(Marks *marks) {
    for (int i = 0; i < marks->count; i++)
        pupil_free(&marks->pupils[i]);
    free(marks->pupils);
    free(marks->remarks);
    lesson_release(&marks->lesson);
    *marks = (Marks){0};
}

static void remark(Marks *marks, Sentence words) {
    if (marks->remark_count > MARKS_MAX_REMARKS)
        return;
    if (marks->remark_count == MARKS_MAX_REMARKS)
        words = say_plain("There is more, past the limit of {most} remarks.",
                          AS_COUNT("most", MARKS_MAX_REMARKS));
    GROW(marks->remarks, marks->remark_capacity, marks->remark_count + 1);
    marks->remarks[marks->remark_count++] = words;
}

// On one hand-in. `other` is an earlier one of that name, or the same.
static void remark_on(Marks *marks, const Pupil *pupil, const Pupil *other, const char *pattern) {
    remark(marks,
           say_plain(pattern, AS_TEXT("source", pupil->source.text),
                     AS_TEXT("other", other->source.text), AS_TEXT("name", pupil->name.text),
                     AS_TEXT("title", pupil->handin.title.text),
                     AS_NUMBER("n", pupil->handin.allowed), AS_COUNT("most", MARKS_MAX_PUPILS)));
}

static void mark(Marks *marks, Pupil *pupil) {
    const Lesson *lesson = &marks->lesson;
    free(pupil->scores);
    free(pupil->marked);
    pupil->scores = NEW(Score, lesson->count);
    pupil->marked = NEW(Marked, pupil->handin.count + 1);
    pupil->marks = 0;
    int64_t spent = 0;
    for (int i = 0; i < lesson->count; i++) {
        const Score score = paper_score(lesson, i, &pupil->handin, pupil->marked);
        spent += score.script_work;
        if (spent > PAPER_MOST_SCRIPT_WORK) {
            remark(
                marks,
                say_plain("{source}: not finished: the lesson’s scripts are too slow, so slide {n} "
                          "and those after it are not marked.",
                          AS_TEXT("source", pupil->source.text), AS_NUMBER("n", i + 1)));
            return;
        }
        pupil->scores[i] = score;
        pupil->marks += score.marks;
    }
}

static void refuse(Marks *marks, Pupil *pupil) {
    remark(
        marks,
        say_plain(paper_has_title(&marks->lesson, &pupil->handin)
                      ? N_("{source}: not marked: {name} answered another version of this lesson. "
                           "Mark it with the copy that was given out, or send the new one to be "
                           "answered.")
                      : N_("{source}: not marked: {name} answered another lesson, “{title}”."),
                  AS_TEXT("source", pupil->source.text), AS_TEXT("name", pupil->handin.name.text),
                  AS_TEXT("title", pupil->handin.title.text)));
    pupil_free(pupil);
}

// Remarks on what the teacher may not expect of a hand-in that is marked all the same.
static void note_differences(Marks *marks, const Pupil *pupil) {
    const Lesson *lesson = &marks->lesson;
    const Handin *handin = &pupil->handin;
    if (lesson->attempts > 0 && paper_allowed(lesson, handin) != lesson->attempts)
        remark_on(marks, pupil, pupil,
                  N_("{source}: marked with the {n} {n|attempt|attempts} that {name} was given."));
    if (!paper_has_title(lesson, handin))
        remark_on(marks, pupil, pupil,
                  N_("{source}: marked, though its questions had the title “{title}”."));
}

void marks_again(Marks *marks, const Lesson *lesson) {
    const bool retitled = strcmp(marks->lesson.title.text, lesson->title.text) != 0;
    lesson_release(&marks->lesson);
    marks->lesson = lesson_copy(lesson);
    int kept = 0;
    for (int i = 0; i < marks->count; i++) {
        if (paper_answers(lesson, &marks->pupils[i].handin)) {
            if (retitled)
                note_differences(marks, &marks->pupils[i]);
            mark(marks, &marks->pupils[i]);
            marks->pupils[kept++] = marks->pupils[i];
        } else {
            refuse(marks, &marks->pupils[i]);
        }
    }
    marks->count = kept;
}

// True when the two are one piece of work. `fresh` is then taken.
static bool merge(Marks *marks, Pupil *known, Pupil *fresh) {
    if (handin_continues(&known->handin, &fresh->handin)) {
        fresh->name = known->name;
        remark_on(marks, fresh, known,
                  N_("{source}: repeated: these answers of {name} are already in {other}"));
        pupil_free(fresh);
        return true;
    }
    if (!handin_continues(&fresh->handin, &known->handin))
        return false;
    remark_on(marks, known, fresh,
              N_("{source}: repeated: these answers of {name} go on in {other}, which is marked"));
    fresh->name = known->name;
    fresh->folded = known->folded;
    pupil_free(known);
    *known = *fresh;
    mark(marks, known);
    return true;
}

static const Pupil *row_named(const Marks *marks, const char *name) {
    const Label folded = label("%s", name_fold(name).text);
    for (int i = 0; i < marks->count; i++)
        if (strcmp(marks->pupils[i].folded.text, folded.text) == 0)
            return &marks->pupils[i];
    return NULL;
}

// Takes the pupil's hand-in.
static void add_pupil(Marks *marks, Pupil pupil) {
    int at = 0, namesakes = 0;
    note_differences(marks, &pupil);
    for (int end = marks->count; at < end;) {
        const int middle = (at + end) / 2;
        if (name_compare(marks->pupils[middle].handin.name.text, pupil.name.text) < 0)
            at = middle + 1;
        else
            end = middle;
    }
    for (; at < marks->count && name_same(marks->pupils[at].handin.name.text, pupil.name.text);
         at++, namesakes++)
        if (merge(marks, &marks->pupils[at], &pupil))
            return;
    if (marks->count == MARKS_MAX_PUPILS) {
        remark_on(marks, &pupil, &pupil, N_("{source}: not marked: the limit is {most} pupils"));
        pupil_free(&pupil);
        return;
    }
    // A pupil may have typed "Ada (2)" as a name.
    const Pupil *namesake = row_named(marks, pupil.name.text);
    for (int number = max_int(namesakes + 1, 2); row_named(marks, pupil.name.text); number++)
        pupil.name = label("%s (%d)", pupil.handin.name.text, number);
    if (namesake)
        remark_on(
            marks, &pupil, namesake,
            N_("{source}: repeated name, with other answers than in {other}; marked as {name}"));
    pupil.folded = label("%s", name_fold(pupil.name.text).text);
    mark(marks, &pupil);
    GROW(marks->pupils, marks->capacity, marks->count + 1);
    memmove(&marks->pupils[at + 1], &marks->pupils[at],
            (size_t)(marks->count++ - at) * sizeof pupil);
    marks->pupils[at] = pupil;
}

// The first hand-in decides which edition of a built-in lesson is marked.
static bool switch_to_edition(Marks *marks, const Handin *handin) {
    Lesson edition;
    if (marks->count > 0 || !marks->builtin.text[0] ||
        !paper_edition_of(handin, marks->builtin.text, &edition))
        return false;
    edition.attempts = 0;
    marks_again(marks, &edition);
    lesson_release(&edition);
    return true;
}

static bool add_one(Marks *marks, Label source, const char *text, Error *error) {
    Pupil pupil = {.source = source};
    if (!handin_read(text, &pupil.handin, error))
        return false;
    pupil.name = pupil.handin.name;
    if (paper_answers(&marks->lesson, &pupil.handin) || switch_to_edition(marks, &pupil.handin))
        add_pupil(marks, pupil);
    else
        refuse(marks, &pupil);
    return true;
}

// A source that is not UTF-8, or has control characters, is named as an error would name it.
static Label named(const char *source, int number) {
    Error name;
    error_set(&name, ERROR_INPUT, "%s", source);
    return number > 0 ? say_plain_label("{source}, hand-in {n}", AS_TEXT("source", name.message),
                                        AS_COUNT("n", number))
                      : label("%s", name.message);
}

void marks_add(Marks *marks, const char *source, const char *text) {
    const char *at = strnlen(text, HANDIN_MAX_TEXT_BYTES + 1) <= HANDIN_MAX_TEXT_BYTES
                         ? handin_find(text)
                         : NULL;
    int number = at && handin_find(at + 1);
    do {
        const Label name = named(source, number++);
        Error error;
        if (!add_one(marks, name, at ? at : text, &error))
            remark(marks, say_plain("{source}: not marked: {cause}", AS_TEXT("source", name.text),
                                    AS_TEXT("cause", error.message)));
        at = at ? handin_find(at + 1) : NULL;
    } while (at && marks->remark_count <= MARKS_MAX_REMARKS);
}

void marks_add_file(Marks *marks, const char *path) {
    Text file = {0};
    Error error;
    if (file_read(path, &file, &error))
        marks_add(marks, file_name(path), text_string(&file));
    else
        remark(marks, sentence("%s", error.message));
    text_free(&file);
}

static bool made_before(const Pupil *pupil, int attempt) {
    for (int i = 0; i < attempt; i++)
        if (pupil->marked[i].grade == pupil->marked[attempt].grade &&
            pupil->handin.attempts[i].slide == pupil->handin.attempts[attempt].slide)
            return true;
    return false;
}

static int commoner_first(const void *one, const void *other) {
    const Mistakes *a = one, *b = other;
    return a->pupils != b->pupils ? b->pupils - a->pupils
           : a->slide != b->slide ? a->slide - b->slide
                                  : (int)a->kind - (int)b->kind;
}

int marks_commonest(const Marks *marks, Mistakes commonest[MARKS_COMMONEST]) {
    const int kinds = marks->lesson.count * GRADE_COUNT;
    Mistakes *all = NEW(Mistakes, kinds);
    for (int p = 0; p < marks->count; p++) {
        const Pupil *pupil = &marks->pupils[p];
        for (int i = 0; i < pupil->handin.count; i++) {
            const int slide = pupil->handin.attempts[i].slide;
            const GuessGrade grade = pupil->marked[i].grade;
            if (!marks_mistake_name(grade) || made_before(pupil, i))
                continue;
            Mistakes *same = &all[slide * GRADE_COUNT + (int)grade];
            *same = (Mistakes){slide, same->pupils + 1, grade};
        }
    }
    qsort(all, (size_t)kinds, sizeof *all, commoner_first);
    int count = 0;
    for (; count < min_int(kinds, MARKS_COMMONEST) && all[count].pupils > 0; count++)
        commonest[count] = all[count];
    free(all);
    return count;
}
