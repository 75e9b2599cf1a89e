// How a clicker builds a slide: some steps of the search, the flight, then the reveal. Where it
// goes next follows from the moment alone, so dragging and scrubbing never put it out of step.
#pragma once

#include "scene/lesson/lesson.h"
#include "view/kit/moment.h"

// Where the slide opens: the moment that its view names, or else the start of what it builds.
Moment slide_start(const Slide *slide, Timeline timeline);
// Where the clicker has nothing left to do but reveal.
Moment slide_end(const Slide *slide, Timeline timeline);
// The stop after this moment, or the one before. At either end, the moment itself.
Moment slide_next(const Slide *slide, Timeline timeline, Moment moment);
Moment slide_previous(const Slide *slide, Timeline timeline, Moment moment);
// Whether a press is kept for an answer or a conclusion.
bool slide_has_reveal(const Slide *slide);
// Whether the class is still guessing.
bool slide_conceals(const Slide *slide, Timeline timeline, Moment moment, bool revealed);

static inline bool moment_before(Moment a, Moment b) {
    return a.step < b.step || (a.step == b.step && a.frame < b.frame);
}
