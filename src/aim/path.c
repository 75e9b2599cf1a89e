// Finds the leg that holds a time. A cursor walks forwards and leaves marks behind it, sixteen to
// each doubling of the leg's number, so that going back replays at most a sixteenth of the way.
#include "aim/path.h"

#include "aim/paths/motion.h"

#include <assert.h>
#include <stddef.h>
#include <string.h>

enum { MARKS_PER_OCTAVE = 16 };

const char *const path_names[] = {"line",   "arc",   "sine",  "homing", "zigzag",
                                  "circle", "dodge", "drawn", "played", NULL};

Ship ship_default(void) {
    return (Ship){.position = {300, 0},
                  .velocity = {0, 3},
                  .radius = 10,
                  .path = PATH_LINE,
                  .sine = {.amplitude = 100, .scale = 100},
                  .homing = {.divisor = 2, .max_speed = 5},
                  .zigzag = {.amplitude = 50, .period = 60},
                  .circle = {.turn = 1},
                  .dodge = {.interval = 30, .turn = 90}};
}

static bool is_smooth(const Path *path) {
    return path->ship.path == PATH_LINE || path->ship.path == PATH_CIRCLE;
}

static void leave_mark(Path *path) {
    assert(path->mark_count < PATH_MARKS);
    const int octave = max_int(0, path->mark_count / MARKS_PER_OCTAVE - 1);
    path->marks[path->mark_count++] = path->cursor;
    path->next_mark = path->cursor.index + (MARKS_PER_OCTAVE << octave);
}

void path_start(Path *path, const Ship *ship, Body chased, uint64_t seed) {
    path->ship = *ship;
    path->chased = chased;
    path->seed = seed;
    path->readings = 0;
    path->mark_count = path->octave_count = 0;
    if (is_smooth(path))
        return;
    path->speed = vec_length(ship->velocity);
    path->forward = vec_unit(ship->velocity);
    path->across = vec(path->forward.y, -path->forward.x);
    if (ship->path != PATH_ZIGZAG) {
        path->cursor = motion_first_leg(path);
        leave_mark(path);
    }
}

void path_copy(Path *to, const Path *from) {
    memcpy(to, from, offsetof(Path, marks) + (size_t)from->mark_count * sizeof(Leg));
}

static const Leg *last_mark_by(const Path *path, double t) {
    int low = 0, high = path->mark_count;
    while (high - low > 1) {
        const int middle = (low + high) / 2;
        if (path->marks[middle].start <= t)
            low = middle;
        else
            high = middle;
    }
    return &path->marks[low];
}

// Before frame 0 this is the first leg that takes any time.
static const Leg *leg_at(Path *path, double t) {
    t = clamp(t, 0, 0x1.fp1023);
    Leg *cursor = &path->cursor;
    if (path->ship.path == PATH_ZIGZAG) {
        *cursor = motion_zigzag_leg(path, t);
        return cursor;
    }
    if (t < cursor->start || t > cursor->end + MARKS_PER_OCTAVE) {
        const Leg *mark = last_mark_by(path, t);
        if (t < cursor->start || mark->index > cursor->index)
            *cursor = *mark;
    }
    while (cursor->end <= t) {
        path->readings++;
        motion_next_leg(path, cursor);
        if (cursor->index == path->next_mark)
            leave_mark(path);
    }
    return cursor;
}

Motion path_motion(Path *path, double t) {
    const Ship *ship = &path->ship;
    path->readings++;
    if (!is_smooth(path)) {
        const Leg *leg = leg_at(path, t);
        return (Motion){.moved =
                            vec_within_far(vec_along(leg->moved, leg->velocity, t - leg->start)),
                        .velocity = leg->velocity,
                        .left = leg->end - t};
    }
    if (t < 0)
        return (Motion){.moved = vec_within_far(vec_scale(ship->velocity, t)),
                        .velocity = ship->velocity,
                        .left = -t};
    return ship->path == PATH_LINE
               ? motion_line(ship->velocity, ship->acceleration, t)
               : motion_circle(ship->velocity, to_radians(ship->circle.turn), t);
}

double path_heading(Path *path, double t) {
    const Ship *ship = &path->ship;
    const Vec2 velocity = path_motion(path, t).velocity;
    if (ship->path == PATH_ARC)
        return angle_wrap(vec_angle(ship->velocity) - 0.4 * greater(t, 0));
    if (velocity.x != 0 || velocity.y != 0)
        return vec_angle(velocity);
    // At the end of a drawing, a ship faces the way it arrived.
    const Points points = ship->points;
    if (ship->path == PATH_DRAWN && points.count > 1 && t > 0)
        return vec_angle(vec_sub(points.at[points.count - 1], points.at[points.count - 2]));
    return vec_angle(ship->velocity);
}

PathState path_at(Path *path, double t) {
    const Motion motion = path_motion(path, t);
    PathState state = {.position = vec_add(path->ship.position, motion.moved),
                       .velocity = motion.velocity};
    if (!is_smooth(path)) {
        const Leg *leg = &path->cursor;
        state.side = within_far(leg->side + leg->drift * (t - leg->start));
        state.drift = leg->drift;
        state.wanted = leg->wanted;
        state.line = leg->line;
    }
    return state;
}

// The recurrence conserves w² + k·d·w + k·d², an ellipse while k < 4.
static double sine_top_drift(const Path *path) {
    const Leg *first = &path->marks[0];
    if (isinf(first->end))
        return 0;
    const double rate = path->speed / path->ship.sine.scale, k = rate * rate;
    const double d = first->side, w = first->drift;
    return k < 3.99 ? 1.000001 * sqrt((w * w + k * d * w + k * d * d) / (1 - k / 4)) : INFINITY;
}

// Reads the recording only as far as it is asked about, rounded up to a power of two so that the
// answer does not depend on earlier questions.
static double played_top_speed(Path *path, double to) {
    const Points input = path->ship.input;
    if (input.count == 0)
        return path->speed;
    int octave = 0;
    while (octave + 1 < PATH_INPUT_OCTAVES && 1 << octave <= lesser(to, input.count - 1))
        octave++;
    for (int n = path->octave_count; n <= octave; n++) {
        double top = n > 0 ? path->input_speed[n - 1] : 0;
        for (int i = (1 << n) / 2; i < min_int(1 << n, input.count); i++)
            top = greater(vec_length(input.at[i]), top);
        path->input_speed[path->octave_count++] = top;
    }
    return path->input_speed[octave];
}

// A velocity that changes steadily is fastest at one end.
static double steady_top_speed(Vec2 v, Vec2 a, double from, double to) {
    return greater(vec_length(vec_along(v, a, clamp(from, 0, PATH_FAR))),
                   vec_length(vec_along(v, a, clamp(to, 0, 1e308))));
}

double path_top_speed(Path *path, double from, double to) {
    const Ship *ship = &path->ship;
    switch (ship->path) {
    case PATH_LINE:
        return steady_top_speed(ship->velocity, ship->acceleration, from, to);
    case PATH_ARC:
        return steady_top_speed(ship->velocity, vec(0, ARC_FALL(ship->velocity)),
                                lesser(from - 1, PATH_LAST_FRAME), lesser(to, PATH_LAST_FRAME));
    case PATH_SINE:
        return vec_length(vec(path->speed, sine_top_drift(path)));
    case PATH_HOMING:
        return vec_length(vec(path->speed, fabs(ship->homing.max_speed) + HOMING_PUSH));
    case PATH_ZIGZAG:
        return vec_length(
            vec(path->speed, 4 * ship->zigzag.amplitude / greater(ship->zigzag.period, 2)));
    case PATH_PLAYED:
        return played_top_speed(path, to);
    default:
        return vec_length(ship->velocity);
    }
}

static double turn_in_frame(Path *path, double t) {
    const Vec2 before = path_motion(path, t).velocity, after = path_motion(path, t + 1).velocity;
    const double cross = vec_cross(before, after);
    return cross == 0 ? 0 : atan2(cross, vec_dot(before, after));
}

double path_turn_rate(Path *path, double t) {
    switch (path->ship.path) {
    case PATH_LINE:
    case PATH_CIRCLE: {
        const Motion motion = path_motion(path, t);
        const double cross = vec_cross(motion.velocity, motion.acceleration);
        const double square = vec_dot(motion.velocity, motion.velocity);
        return cross == 0 || square == 0 ? motion.turn : clamp(cross / square, -1e100, 1e100);
    }
    case PATH_ARC:
    case PATH_SINE:
    case PATH_HOMING:
        return turn_in_frame(path, t);
    case PATH_PLAYED:
        // What the player will do next is not there to be seen.
        return turn_in_frame(path, t - 1);
    default:
        return 0; // straight, but for corners
    }
}
