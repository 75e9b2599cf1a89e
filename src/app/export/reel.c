#include "app/export/reel.h"

#include <string.h>

static const double SWEEP_SECONDS = 4;

static bool read_end(const Scene *scene, const char *key, const char *text, double *value,
                     Error *error) {
    Scene tried = scene_copy(scene);
    const bool ok = scene_set(&tried, key, text, error);
    *value = ok ? scene_number(&tried, key) : 0;
    scene_release(&tried);
    return ok;
}

static bool begin_sweep(Reel *reel, const Film *film, Error *error) {
    const Sweep *sweep = &film->sweep;
    const Scene *scene = drawing_stage(reel->drawing).scene;
    Key key;
    if (!key_parse(sweep->key.text, &key, error))
        return false;
    reel->key = name_of(key_name(key).text);
    if (key.param->type != PARAM_REAL && key.param->type != PARAM_WHOLE)
        return error_set(error, ERROR_INPUT, "%s is no number, so it cannot be swept",
                         reel->key.text);
    if (strncmp(reel->key.text, "view.figure.", strlen("view.figure.")) == 0)
        return error_set(error, ERROR_INPUT, "an animation keeps one size, so %s cannot be swept",
                         reel->key.text);
    if (drawing_layout(reel->drawing)->panel == PANEL_WINDOW)
        return error_set(error, ERROR_INPUT, "a sweep is made of panels, not of whole windows");
    if (film->start.set)
        return error_set(error, ERROR_INPUT, "a sweep stays at one moment, so it takes no start");
    if (!read_end(scene, reel->key.text, sweep->from.text, &reel->values.low, error) ||
        !read_end(scene, reel->key.text, sweep->to.text, &reel->values.high, error))
        return false;
    reel->seconds = reel->timed ? film->seconds : SWEEP_SECONDS;
    drawing_begin_sweep(reel->drawing, reel->key.text, reel->values);
    return true;
}

static Moment moment_of(const Reel *reel, Cue cue) {
    return moment_at(reel->timeline, cue.step, cue.frame);
}

bool reel_begin(Reel *reel, Drawing *drawing, Error *error) {
    const Film *film = &drawing_layout(drawing)->film;
    *reel =
        (Reel){drawing, .timed = film->seconds > 0, .timeline = drawing_stage(drawing).timeline};
    if (film->sweep.key.text[0])
        return begin_sweep(reel, film, error);
    if (film->start.set &&
        !drawing_check_moment(drawing, film->start.step, film->start.frame, error))
        return false;
    reel->last = film->end.set ? moment_of(reel, film->end) : moment_end(reel->timeline);
    reel->played.high = timeline_resume(reel->timeline, reel->last);
    if (film->start.set) {
        reel->played.low = timeline_resume(reel->timeline, moment_of(reel, film->start));
        if (reel->played.low >= reel->played.high)
            return error_set(error, ERROR_INPUT, "the animation must start before it ends");
    }
    reel->seconds = reel->timed ? film->seconds : reel->played.high - reel->played.low;
    return true;
}

int reel_pictures(const Reel *reel, int rate) {
    return reel->timed ? max_int(2, (int)lround(reel->seconds * rate))
                       : (int)ceil(reel->seconds * rate - 1e-9) + 1;
}

double reel_time(const Reel *reel, int picture, int rate) {
    const int last = reel_pictures(reel, rate) - 1;
    return picture >= last ? reel->seconds
           : reel->timed   ? reel->seconds * picture / last
                           : (double)picture / rate;
}

Moment reel_moment(const Reel *reel, double seconds) {
    if (seconds >= reel->seconds)
        return reel->last;
    const double pace = reel->timed ? (reel->played.high - reel->played.low) / reel->seconds : 1;
    return timeline_moment(reel->timeline, reel->played.low + seconds * pace);
}

Moment reel_seek(const Reel *reel, double seconds) {
    if (!reel_sweeps(reel))
        return reel_moment(reel, seconds);
    const double share = seconds / reel->seconds;
    drawing_sweep_to(reel->drawing, share < 1 ? mix(reel->values.low, reel->values.high, share)
                                              : reel->values.high);
    return drawing_stage(reel->drawing).moment;
}
