// The words of the subject, each explained once, for tips and for the help.
#pragma once

#include "view/kit/stage.h"

// In the order that a beginner meets them.
typedef enum Term {
    TERM_SHOOTER,
    TERM_TARGET,
    TERM_FRAME,
    TERM_MEETING,
    TERM_REACH,
    TERM_GAP,
    TERM_TOO_EARLY,
    TERM_TOO_LATE,
    TERM_METHOD,
    TERM_TRY,
    TERM_STEP,
    TERM_CLOSE_ENOUGH,
    TERM_LOOK_AHEAD,
    TERM_LEAD,
    TERM_MISS,
    TERM_TIME_MARKER,
    TERM_WEAVING,
    TERM_HOMING,
    TERM_ROOT,
    TERM_VIEW,
    TERM_BURST,
    TERM_LINED_UP,
    TERM_RAY,
    TERM_SEAM,
    TERM_TRIAL,
    TERM_COUNT
} Term;

Label glossary_word(const Terms *terms, Term term);
// The meaning before say() has filled it in.
const char *glossary_template(Term term);
Sentence glossary_meaning(const Terms *terms, Term term);
// Makes the box explain the term; see ui_explain. Nothing in a figure.
bool explain_term(Ui *ui, const Stage *stage, Term term, Rect box);
// Draws a paragraph in which each of these words explains itself.
void draw_explained(Ui *ui, const Stage *stage, Rect box, Font font, Colour colour,
                    const char *text);
