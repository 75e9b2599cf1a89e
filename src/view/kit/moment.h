// One timeline: the search a step at a time, then the flight. A moment is a place on it, and is a
// pure function of seconds, so that the window, a scrub and an animation all agree.
#pragma once

#include "scene/view.h"

typedef struct Timeline {
    int steps;
    double frames;
    bool real_time; // at a steady rate, however long; else the flight is paced to be seen
    double haste;   // in doublings, of that rate over 60 frames a second
} Timeline;

typedef struct Moment {
    int step;     // the selected one, from 1; 0 is before the search
    double glide; // follows `step` smoothly
    double frame; // above 0 only once the search is over
    bool passing; // it is one of many, in play or in an animation
    // The user has dragged the time along a plot. The world is shown then, and not at the step.
    bool picked;
    double picked_time;
} Moment;

double timeline_seconds(Timeline timeline);
// The frames of flight that pass in a second of playing.
double timeline_rate(Timeline timeline);
Moment timeline_moment(Timeline timeline, double seconds);
// The time at which playing from this moment should go on.
double timeline_resume(Timeline timeline, Moment moment);

// At rest, and brought within the timeline. A frame above 0 puts it after the last step.
Moment moment_at(Timeline timeline, int step, double frame);
// At this step, with the world at a time of the user's choosing.
Moment moment_picked(Timeline timeline, int step, double time);
// The same moment at rest, and brought within the timeline.
Moment moment_within(Timeline timeline, Moment moment);
Moment moment_end(Timeline timeline);
// The moment that a view names; the end when it names none.
Moment moment_of_view(Timeline timeline, const View *view);
// Where a moment goes when the scene changes: the end of the search or of the flight stays the end.
Moment moment_follow(Moment moment, Timeline before, Timeline after);
