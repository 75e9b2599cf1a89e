// A slide: its title and text, its panels, and below them the question, the running commentary or
// the conclusion. It is laid out for as little as 768 × 576 units.
#pragma once

#include "study/lesson/slide.h"
#include "view/kit/stage.h"

typedef struct Showing {
    const Slide *slide;
    bool revealed;
    Guess guess;
    bool projected; // no label may be too small for the back row
    bool pupil;     // it is homework
    bool replay;    // a teacher is watching an attempt, and cannot answer
} Showing;

// The stage holds the slide's scene as it is now, and says whether to conceal. `reserved` is the
// width to leave free at the right of the title. Returns the guess, which a click may change.
Guess slide_view(Ui *ui, const Stage *whole, Showing showing, Rect box, double reserved);
// The slide's panels alone.
Guess slide_panels(Ui *ui, const Stage *stage, Showing showing, Rect box);
bool slide_has_panels(const Slide *slide);
// The choices, or the field for a number.
Guess slide_answer_row(Ui *ui, const Stage *stage, Showing showing, Rect row);
bool slide_has_answer_row(const Slide *slide);
// A phone is too narrow to place a try exactly, so there the plot is alone and a time can be typed.
bool slide_types_try(const Ui *ui, Showing showing);
#define SLIDE_ANSWER_FIELD "field.answer"
// Words of the slide with their placeholders filled; to be freed.
Text slide_text(const Stage *stage, const Slide *slide, const char *words);
// A guess at a try moved by this many notches, or the next choice in that direction.
Guess slide_nudge(const Stage *stage, const Slide *slide, Guess guess, int stride);

enum { SLIDE_TITLE_HEIGHT = 38 };
