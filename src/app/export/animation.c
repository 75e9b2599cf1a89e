#include "app/export/drawing.h"

static const double SWEEP_SECONDS = 4;

static bool begin_sweep(Animation *animation, const Film *film, Error *error) {
    if (film->start.set)
        return error_input(error, "a sweep stays at one moment, so it takes no start");
    animation->sweeps = true;
    animation->seconds = animation->timed ? film->seconds : SWEEP_SECONDS;
    return drawing_begin_sweep(animation->drawing, error);
}

static Moment moment_of(const Animation *animation, Cue cue) {
    return moment_at(animation->timeline, cue.step, cue.frame);
}

bool animation_begin(Animation *animation, Drawing *drawing, Error *error) {
    const Film *film = &drawing->layout.film;
    *animation = (Animation){drawing, .timed = film->seconds > 0,
                             .timeline = drawing_stage(drawing).timeline};
    if (film->sweep.key.text[0])
        return begin_sweep(animation, film, error);
    if (film->start.set &&
        !drawing_check_moment(drawing, film->start.step, film->start.frame, error))
        return false;
    animation->last =
        film->end.set ? moment_of(animation, film->end) : moment_end(animation->timeline);
    animation->played.high = timeline_resume(animation->timeline, animation->last);
    if (film->start.set) {
        animation->played.low =
            timeline_resume(animation->timeline, moment_of(animation, film->start));
        if (animation->played.low >= animation->played.high)
            return error_input(error, "the animation must start before it ends");
    }
    animation->seconds =
        animation->timed ? film->seconds : animation->played.high - animation->played.low;
    return true;
}

int animation_pictures(const Animation *animation, int rate) {
    return animation->timed ? max_int(2, (int)lround(animation->seconds * rate))
                            : (int)ceil(animation->seconds * rate - 1e-9) + 1;
}

double animation_time(const Animation *animation, int picture, int rate) {
    const int last = animation_pictures(animation, rate) - 1;
    return picture >= last    ? animation->seconds
           : animation->timed ? animation->seconds * picture / last
                              : (double)picture / rate;
}

Moment animation_moment(const Animation *animation, double seconds) {
    if (seconds >= animation->seconds)
        return animation->last;
    const double pace = animation->timed
                            ? (animation->played.high - animation->played.low) / animation->seconds
                            : 1;
    return timeline_moment(animation->timeline, animation->played.low + seconds * pace);
}

Moment animation_seek(const Animation *animation, double seconds) {
    if (!animation->sweeps)
        return animation_moment(animation, seconds);
    drawing_sweep_to(animation->drawing, seconds / animation->seconds);
    return drawing_stage(animation->drawing).moment;
}
