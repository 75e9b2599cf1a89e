// Finds the leg that holds a time. A cursor walks forwards and leaves marks behind it, sixteen to
// each doubling of the leg's number, so that going back replays at most a sixteenth of the way.
#include "aim/path.h"

#include "aim/paths/motion.h"

#include <assert.h>
#include <stddef.h>
#include <string.h>

enum { MARKS_PER_OCTAVE = 16, RECENT_PITCH = 32, FIRST_RECENT = (PATH_RECENT + 1) * RECENT_PITCH };

// In the order of PathKind.
static const PathType *const types[] = {
    &line_path,   &arc_path,   &sine_path,  &homing_path, &zigzag_path,
    &circle_path, &dodge_path, &drawn_path, &played_path, &script_path,
};
static_assert(COUNT(types) == PATH_COUNT, "every path has a row");

const PathType *path_type(PathKind kind) {
    assert((int)kind >= 0 && kind < PATH_COUNT);
    return types[kind];
}

Ship ship_default(void) {
    return (Ship){.position = {300, 0},
                  .velocity = {0, 3},
                  .radius = 10,
                  .path = PATH_LINE,
                  .beat = 1,
                  .sine = {.amplitude = 100, .scale = 100},
                  .homing = {.divisor = 2, .max_speed = 5},
                  .zigzag = {.amplitude = 50, .period = 60},
                  .circle = {.turn = 1},
                  .dodge = {.interval = 30, .turn = 90}};
}

bool ship_accelerates(const Ship *ship) {
    return ship_type(ship)->parabolic && vec_length(ship->acceleration) > 0;
}

bool ship_is_steady(const Ship *ship) {
    return ship_type(ship)->parabolic && !ship_accelerates(ship);
}

double ship_lap(const Ship *ship) {
    return ship_type(ship)->lap ? ship_type(ship)->lap(ship) : INFINITY;
}

static void leave_mark(Path *path) {
    assert(path->mark_count < PATH_MARKS);
    const int octave = max_int(0, path->mark_count / MARKS_PER_OCTAVE - 1);
    path->marks[path->mark_count++] = path->cursor;
    path->next_mark = path->cursor.index + (MARKS_PER_OCTAVE << octave);
}

static void leave_recent(Path *path) {
    while (path->recent_count < PATH_RECENT)
        path->recent[path->recent_count++] = path->cursor;
    path->recent[path->cursor.index / RECENT_PITCH % PATH_RECENT] = path->cursor;
}

void path_start(Path *path, const Ship *ship, Body chased, uint64_t seed) {
    path->ship = *ship;
    path->type = ship_type(ship);
    path->chased = chased;
    path->seed = seed;
    path->readings = 0;
    path->mark_count = path->octave_count = path->recent_count = path->script_work = 0;
    if (path->type->formula)
        return;
    path->speed = vec_length(ship->velocity);
    path->forward = vec_unit(ship->velocity);
    path->across = vec(path->forward.y, -path->forward.x);
    if (path->type->walk) {
        path->cursor = (Leg){.index = -1, .velocity = ship->velocity};
        path->type->walk(path, &path->cursor, 0, 0);
        leave_mark(path);
    }
    if (path->type->top_drift) {
        path->top_drift = path->type->top_drift(path);
        path->top_sway_speed = vec_length(vec(path->speed, path->top_drift));
    }
}

void path_copy(Path *to, const Path *from) {
    memcpy(to, from, offsetof(Path, marks) + (size_t)from->mark_count * sizeof(Leg));
    to->recent_count = 0;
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
    const Leg *best = &path->marks[low];
    for (int i = 0; i < path->recent_count; i++)
        if (path->recent[i].start <= t && path->recent[i].index > best->index)
            best = &path->recent[i];
    return best;
}

// Before frame 0 this is the first leg that takes any time.
static const Leg *leg_at(Path *path, double t) {
    t = clamp(t, 0, 0x1.fp1023);
    Leg *cursor = &path->cursor;
    if (path->type->leg_at) {
        *cursor = path->type->leg_at(path, t);
        return cursor;
    }
    if (t < cursor->start || t > cursor->end + MARKS_PER_OCTAVE) {
        const Leg *mark = last_mark_by(path, t);
        if (t < cursor->start || mark->index > cursor->index)
            *cursor = *mark;
    }
    while (cursor->end <= t) {
        const int from = cursor->index, recent = (from / RECENT_PITCH + 1) * RECENT_PITCH;
        path->type->walk(path, cursor, t, min_int(path->next_mark, max_int(recent, FIRST_RECENT)));
        path->readings += cursor->index - from;
        if (cursor->index == path->next_mark)
            leave_mark(path);
        else if (cursor->index % RECENT_PITCH == 0 && cursor->index >= FIRST_RECENT)
            leave_recent(path);
    }
    if (path->type->place_leg)
        path->type->place_leg(path, cursor);
    return cursor;
}

Motion path_motion(Path *path, double t) {
    const Ship *ship = &path->ship;
    path->readings++;
    if (!path->type->formula) {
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
    return path->type->formula(ship, t);
}

double path_heading(Path *path, double t) {
    if (path->type->heading)
        return path->type->heading(path, t);
    const Vec2 velocity = path_motion(path, t).velocity;
    return vec_angle(velocity.x != 0 || velocity.y != 0 ? velocity : path->ship.velocity);
}

PathState path_at(Path *path, double t) {
    const Motion motion = path_motion(path, t);
    PathState state = {.position = vec_add(path->ship.position, motion.moved),
                       .velocity = motion.velocity};
    if (!path->type->formula) {
        const Leg *leg = &path->cursor;
        state.side = within_far(leg->side + leg->drift * (t - leg->start));
        state.drift = leg->drift;
        state.wanted = leg->wanted;
        state.line = leg->line;
    }
    return state;
}

double path_top_speed(Path *path, double from, double to) {
    return path->type->top_speed(path, from, to);
}

double path_turn_rate(Path *path, double t) {
    return path->type->turn_rate ? path->type->turn_rate(path, t) : 0;
}

double path_known_until(Path *path, double t) {
    return path->type->known_until ? path->type->known_until(path, t) : t;
}

PathBound path_bound(Path *path, double t) {
    const Motion motion = path_motion(path, t);
    if (isinf(motion.left) && motion.turn == 0 && !path->type->known_until)
        return (PathBound){.velocity = motion.velocity, .acceleration = motion.acceleration};
    if (path->type->bound)
        return path->type->bound(path, t);
    return (PathBound){.stray = path_top_speed(path, t, INFINITY)};
}
