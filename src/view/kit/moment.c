#include "view/kit/moment.h"

static const double LEAD_IN = 0.6;
static const double LONGEST_STEP = 1.5;
static const double LONGEST_SEARCH = 15;
// The part of a step's time that is spent moving; the rest is for reading.
static const double MOVING = 0.35;

static double lead_in(Timeline timeline) {
    return timeline.steps > 0 ? LEAD_IN : 0;
}

static double step_seconds(Timeline timeline) {
    return fmin(LONGEST_STEP, LONGEST_SEARCH / max_int(timeline.steps, 1));
}

static double search_seconds(Timeline timeline) {
    return lead_in(timeline) + timeline.steps * step_seconds(timeline);
}

static double flight_seconds(Timeline timeline) {
    return timeline.real_time ? timeline.frames / (60 * exp2(timeline.haste))
                              : clamp(timeline.frames / 60, 2, 10);
}

double timeline_rate(Timeline timeline) {
    return timeline.frames / flight_seconds(timeline);
}

double timeline_seconds(Timeline timeline) {
    return search_seconds(timeline) + flight_seconds(timeline);
}

static Moment moment_on_the_way(Timeline timeline, double seconds) {
    const double flying = seconds - search_seconds(timeline);
    if (flying >= 0)
        return moment_at(timeline, timeline.steps,
                         timeline.frames * flying / flight_seconds(timeline));
    const double steps = fmax(0, seconds - lead_in(timeline)) / step_seconds(timeline);
    Moment moment = moment_at(timeline, (int)ceil(steps), 0);
    // Steps that come too fast to read run into one another.
    const double moving = step_seconds(timeline) > 0.3 ? MOVING : 1;
    const double share = clamp((steps - (moment.step - 1)) / moving, 0, 1);
    moment.glide = moment.step - 1 + (moving < 1 ? share * share * (3 - 2 * share) : share);
    return moment;
}

Moment timeline_moment(Timeline timeline, double seconds) {
    if (seconds >= timeline_seconds(timeline))
        return moment_end(timeline);
    Moment moment = moment_on_the_way(timeline, seconds);
    moment.passing = true;
    return moment;
}

double timeline_resume(Timeline timeline, Moment moment) {
    if (moment.frame > 0)
        return search_seconds(timeline) + flight_seconds(timeline) * moment.frame / timeline.frames;
    return lead_in(timeline) + moment.step * step_seconds(timeline);
}

Moment moment_at(Timeline timeline, int step, double frame) {
    step = frame > 0 ? timeline.steps : clamp_int(step, 0, timeline.steps);
    return (Moment){.step = step, .glide = step, .frame = clamp(frame, 0, timeline.frames)};
}

Moment moment_picked(Timeline timeline, int step, double time) {
    Moment moment = moment_at(timeline, step, 0);
    moment.picked = true;
    moment.picked_time = time;
    return moment;
}

Moment moment_within(Timeline timeline, Moment moment) {
    return moment.picked ? moment_picked(timeline, moment.step, moment.picked_time)
                         : moment_at(timeline, moment.step, moment.frame);
}

Moment moment_end(Timeline timeline) {
    return moment_at(timeline, timeline.steps, timeline.frames);
}

Moment moment_of_view(Timeline timeline, const View *view) {
    return view->step < 0 && view->frame <= 0 ? moment_end(timeline)
                                              : moment_at(timeline, view->step, view->frame);
}

Moment moment_follow(Moment moment, Timeline before, Timeline after) {
    if (moment.frame >= before.frames)
        moment.frame = after.frames;
    if (moment.step == before.steps && moment.step > 0)
        moment.step = after.steps;
    return moment_within(after, moment);
}
