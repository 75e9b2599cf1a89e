#include "view/lesson/build.h"

#include "study/lesson/slide.h"

// A longer search is shown by its first steps, its middle and its last two.
enum { EVERY_STEP = 7, FIRST_STEPS = 4 };

static bool builds_steps(const Slide *slide) {
    return slide->builds[BUILD_STEPS] && slide->question != QUESTION_AIM;
}

static bool builds_flight(const Slide *slide) {
    return slide->builds[BUILD_FLIGHT] || slide->question == QUESTION_AIM;
}

// A choice or a number that builds nothing and names no moment goes from before the search to after
// it.
static bool jumps(const Slide *slide) {
    const View *view = &slide->scene.view;
    return (slide->question == QUESTION_CHOICE || slide->question == QUESTION_NUMBER) &&
           !builds_steps(slide) && !builds_flight(slide) && view->step < 0 && view->frame <= 0;
}

Moment slide_start(const Slide *slide, Timeline timeline) {
    const View *view = &slide->scene.view;
    const bool named = view->step >= 0 || view->frame > 0;
    // The search would show the class where to aim, and a flight leaves no probe to guess.
    if (slide->question == QUESTION_AIM || jumps(slide))
        return moment_at(timeline, 0, 0);
    if (slide->question == QUESTION_PROBE)
        return moment_at(timeline, slide_tries_shown(slide, timeline.steps), 0);
    if (!named && (builds_steps(slide) || builds_flight(slide)))
        return moment_at(timeline, 0, 0);
    return moment_of_view(timeline, view);
}

static bool is_stop(const Slide *slide, Timeline timeline, int step) {
    const int start = slide_start(slide, timeline).step;
    if (step == start + 1 && slide->question == QUESTION_PROBE)
        return true;
    if (jumps(slide))
        return step == timeline.steps;
    return builds_steps(slide) &&
           (timeline.steps - start <= EVERY_STEP || step <= start + FIRST_STEPS ||
            step == (start + FIRST_STEPS + timeline.steps - 1) / 2 || step >= timeline.steps - 1);
}

static Moment flight_end(const Slide *slide, Timeline timeline) {
    return slide->until > slide_start(slide, timeline).frame
               ? moment_at(timeline, timeline.steps, slide->until)
               : moment_end(timeline);
}

Moment slide_next(const Slide *slide, Timeline timeline, Moment moment) {
    const Moment start = slide_start(slide, timeline);
    if (moment_before(moment, start))
        return start;
    for (int step = moment.step + 1; step <= timeline.steps; step++)
        if (is_stop(slide, timeline, step))
            return moment_at(timeline, step, 0);
    const Moment end = flight_end(slide, timeline);
    return builds_flight(slide) && moment_before(moment, end) ? end : moment;
}

Moment slide_previous(const Slide *slide, Timeline timeline, Moment moment) {
    const Moment start = slide_start(slide, timeline);
    for (int step = moment.step - (moment.frame > 0 ? 0 : 1); step > start.step; step--)
        if (is_stop(slide, timeline, step))
            return moment_at(timeline, step, 0);
    return moment_before(start, moment) ? start : moment;
}

Moment slide_end(const Slide *slide, Timeline timeline) {
    const Moment start = slide_start(slide, timeline);
    if (builds_flight(slide))
        return flight_end(slide, timeline);
    return builds_steps(slide) ? moment_at(timeline, timeline.steps, start.frame)
                               : slide_next(slide, timeline, start);
}

bool slide_has_reveal(const Slide *slide) {
    return (slide->question != QUESTION_NONE && slide->question != QUESTION_PROBE) ||
           slide->words[WORDING_REVEAL].length > 0;
}

bool slide_conceals(const Slide *slide, Timeline timeline, Moment moment, bool revealed) {
    return slide->question != QUESTION_NONE && !revealed &&
           !moment_before(slide_start(slide, timeline), moment);
}
