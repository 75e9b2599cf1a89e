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
     N_("{The bullet} leaves from {the shooter}, where its aim must be chosen.")},
    {TERM_TARGET, "{Target}",
     N_("{The target} is what {the bullet} is to reach. It may move while {the bullet} is on its "
        "way.")},
    {TERM_FRAME, N_("Time"),
     N_("Time is counted in {unit:time} from when {the bullet} leaves. A speed is how far "
        "something "
        "goes in one {unit:one time}.")},
    {TERM_MEETING, N_("Meeting"),
     N_("A meeting is a time when {the bullet} and {the target} can be in the same place. Aim at "
        "that place, and they meet.")},
    // Translators: a noun: how far the bullet can go.
    {TERM_REACH, N_("Reach"),
     N_("The circle shows how far {a bullet} goes in this time, whichever way it is aimed: its "
        "speed times the time.")},
    {TERM_GAP, N_("Gap (bdif)"),
     N_("The gap is the distance to {the target} at some time, minus how far {a bullet} goes in "
        "that time. Where it is 0, they meet. The code calls it bdif.")},
    {TERM_TOO_EARLY, N_("Too early"),
     N_("The gap is above 0: at this time {the bullet} has not yet gone as far as {the target}.")},
    {TERM_TOO_LATE, N_("Too late"),
     N_("The gap is below 0: by this time {the bullet} has gone further than {the target} is.")},
    {TERM_METHOD, N_("Method"),
     N_("A method is a way to find the meeting. Some try one time after another, and some use a "
        "formula.")},
    // Translators: a noun: one guess of a search.
    {TERM_TRY, N_("Try"),
     N_("A try is one guess at the time of the meeting. Its gap says whether it was too early or "
        "too late.")},
    {TERM_STEP, N_("Step"), N_("A step is how far the time moves from one try to the next.")},
    {TERM_CLOSE_ENOUGH, N_("Close enough"),
     N_("A search stops when the gap is this near to 0. The gap is rarely exactly 0.")},
    {TERM_LOOK_AHEAD, N_("Look-ahead"),
     N_("The look-ahead is how far into the future a method looks for a meeting.")},
    // Translators: a noun: aiming ahead of a moving target.
    {TERM_LEAD, N_("Lead"),
     N_("To lead is to aim ahead of {the target}, at where it will be when {the bullet} arrives.")},
    // Translators: a noun: a distance.
    {TERM_MISS, N_("Miss"),
     N_("The miss is how far apart {the bullet} and {the target} are when they are nearest.")},
    {TERM_TIME_MARKER, N_("Time marker"),
     N_("A time that you choose yourself. Drag it to see the gap at that time.")},
    {TERM_WEAVING, N_("Weaving"), N_("A weaving ship swings from side to side as it goes.")},
    {TERM_HOMING, N_("Homing"), N_("A homing ship always turns towards {the shooter}.")},
    // Translators: a solution of an equation.
    {TERM_ROOT, N_("Root"),
     N_("A root is a time that makes the equation true. One that is not in the past is a "
        "meeting.")},
    {TERM_VIEW, N_("Field of view"),
     N_("{The shooter} sees only what is inside this wedge. It turns the wedge until it finds "
        "{the target}.")},
    // Translators: several shots in quick succession.
    {TERM_BURST, N_("Burst"),
     N_("A burst is several shots, all planned at once. While it fires them, {the shooter} is "
        "blind: "
        "it does not look again.")},
    {TERM_LINED_UP, N_("Lined up"),
     N_("{The shooter} may fire only while its barrel points inside this wedge. The code calls "
        "that "
        "locked.")},
    {TERM_RAY, N_("Ray"),
     N_("Before it fires, {the shooter} follows a straight line out from its barrel, to check that "
        "no "
        "ring is in the way.")},
    // Translators: the direction at which an angle jumps from 180° to −180°.
    {TERM_SEAM, N_("Seam"),
     N_("The published rule counts angles from −180° to 180°, and the two ends meet here. It does "
        "not "
        "know that they are the same direction.")},
    {TERM_TRIAL, N_("Trial shot"),
     N_("A trial shot is only calculated: {the bullet} does not leave. How far it misses, and on "
        "which side, says how "
        "to turn the aim.")},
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
