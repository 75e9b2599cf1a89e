#include "view/kit/glossary.h"

#include "draw/paragraph.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

typedef struct Entry {
    Term term;
    const char *word, *meaning; // templates
} Entry;

static const Entry entries[] = {
    {TERM_SHOOTER, "{Shooter}",
     "{The bullet} leaves from {the shooter}, where its aim must be chosen."},
    {TERM_TARGET, "{Target}",
     "{The target} is what {the bullet} is to reach. It may move meanwhile."},
    {TERM_FRAME, "Time",
     "Time is counted in {unit:time} from when {the bullet} leaves. A speed is how far something "
     "goes in one {unit:one time}."},
    {TERM_MEETING, "Meeting",
     "A meeting is a time when {the bullet} and {the target} can be in the same place. Aim at "
     "that place, and they meet."},
    {TERM_REACH, "Reach",
     "The circle shows how far {a bullet} goes in this time, whichever way it is aimed: its "
     "speed times the time."},
    {TERM_GAP, "Gap (bdif)",
     "The gap is the distance to {the target} at some time, minus how far {a bullet} goes in "
     "that time. Where it is 0, they meet. The code calls it bdif."},
    {TERM_TOO_EARLY, "Too early",
     "The gap is above 0: at this time {the bullet} has not yet gone as far as {the target}."},
    {TERM_TOO_LATE, "Too late",
     "The gap is below 0: by this time {the bullet} has gone further than {the target} is."},
    {TERM_METHOD, "Method",
     "A method is a way to find the meeting. Some try one time after another, and some use a "
     "formula."},
    {TERM_TRY, "Try",
     "A try is one guess at the time of the meeting. Its gap says whether it was too early or "
     "too late."},
    {TERM_STEP, "Step", "A step is how far the time moves from one try to the next."},
    {TERM_CLOSE_ENOUGH, "Close enough",
     "A search stops when the gap is this near to 0. It seldom lands on 0 exactly."},
    {TERM_LOOK_AHEAD, "Look-ahead", "How far into the future to look for a meeting."},
    {TERM_LEAD, "Lead",
     "To lead is to aim ahead of {the target}, at where it will be when {the bullet} arrives."},
    {TERM_MISS, "Miss", "How far apart {the bullet} and {the target} are at their closest."},
    {TERM_TIME_MARKER, "Time marker",
     "A time that you choose yourself. Drag it to see the gap at that time."},
    {TERM_WEAVING, "Weaving", "A weaving ship swings from side to side as it goes."},
    {TERM_HOMING, "Homing", "A homing ship keeps turning towards {the shooter}."},
    {TERM_ROOT, "Root",
     "A root is a time that makes the equation true. One that is not in the past is a meeting."},
    {TERM_VIEW, "View",
     "{The shooter} sees only what is inside this wedge. It swings the wedge round until it finds "
     "{the target}."},
    {TERM_BURST, "Burst",
     "A burst is several shots, all planned at once. While it fires them, {the shooter} is blind: "
     "it does not look again."},
    {TERM_LINED_UP, "Lined up",
     "{The shooter} may fire only while its barrel points inside this wedge. The code calls that "
     "locked."},
    {TERM_RAY, "Ray",
     "Before it fires, {the shooter} follows a straight line out from its barrel, to check that no "
     "ring is in the way."},
    {TERM_SEAM, "Seam",
     "The published rule counts angles from −180° to 180°, and the two ends meet here. It does not "
     "know that they are the same direction."},
    {TERM_TRIAL, "Trial shot",
     "A trial shot is worked out but never fired. How far it misses, and on which side, says how "
     "to turn the aim."},
};
static_assert(COUNT(entries) == TERM_COUNT, "every term has a row");

static const Entry *entry_of(Term term) {
    assert(entries[term].term == term);
    return &entries[term];
}

Label glossary_word(const Terms *terms, Term term) {
    return say_label(terms, entry_of(term)->word);
}

const char *glossary_template(Term term) {
    return entry_of(term)->meaning;
}

Sentence glossary_meaning(const Terms *terms, Term term) {
    return say(terms, entry_of(term)->meaning);
}

// Nothing is explained in a drag, where every frame counts.
static bool may_explain(const Ui *ui, const Stage *stage) {
    return stage_interactive(stage) && !ui_dragging(ui);
}

bool explain_term(Ui *ui, const Stage *stage, Term term, Rect box) {
    return may_explain(ui, stage) &&
           ui_explain(ui, label("term.%s", entry_of(term)->word).text, box,
                      glossary_meaning(&stage->scene->terms, term).text);
}

static bool is_letter(char c) {
    return isalpha((unsigned char)c) || (unsigned char)c > 127;
}

static bool starts_with_word(const char *text, const char *word, int length) {
    for (int i = 0; i < length; i++)
        if (tolower((unsigned char)text[i]) != tolower((unsigned char)word[i]))
            return false;
    return !isalpha((unsigned char)text[length]);
}

static void explain_line(Ui *ui, const Stage *stage, Rect row, Font font, const char *line,
                         int count) {
    Measure *measure = ui->list->measure;
    for (Term term = 0; term < TERM_COUNT; term++) {
        const Label word = glossary_word(&stage->scene->terms, term);
        // What follows in brackets is another name for it.
        const char *aside = strstr(word.text, " (");
        const int length = aside ? (int)(aside - word.text) : (int)strlen(word.text);
        for (int at = 0; length > 0 && at + length <= count; at++)
            if ((at == 0 || !is_letter(line[at - 1])) &&
                starts_with_word(line + at, word.text, length))
                explain_term(ui, stage, term,
                             rect(row.x + measure->width(measure, font, line, at), row.y,
                                  measure->width(measure, font, line + at, length), row.h));
    }
}

void draw_explained(Ui *ui, const Stage *stage, Rect box, Font font, Colour colour,
                    const char *text) {
    box.h = draw_paragraph(ui->list, box, font, colour, text);
    while (*text && box.h > 1 && may_explain(ui, stage)) {
        const TextLine line = paragraph_line(ui->list, font, text, box.w);
        explain_line(ui, stage, cut_top(&box, paragraph_leading(font)), font, text, line.length);
        text += line.next;
    }
}
