// What the paths' own files share. `line` and `circle` are formulas in t. The others are chains of
// straight legs, and their rule says how one leg leads to the next. Private to `aim`.
#pragma once

#include "aim/bound.h"

extern const PathType line_path, arc_path, sine_path, homing_path, zigzag_path, circle_path,
    dodge_path, drawn_path, played_path, script_path;

Motion motion_line(Vec2 v, Vec2 a, double t);
// `turn` is in radians a frame.
Motion motion_circle(Vec2 v, double turn, double t);

// Notes the line above as the one that decided this leg.
#define TRACE_RAN() (leg->line = __LINE__)

// By the angle whose cosine and sine these are.
static inline Vec2 rotate(Vec2 v, double c, double s) {
    return vec_along(vec_scale(v, c), vec_perp(v), s);
}

// A velocity that changes steadily is fastest at one end.
static inline double steady_top_speed(Vec2 v, Vec2 a, double from, double to) {
    return greater(vec_length(vec_along(v, a, clamp(from, 0, PATH_FAR))),
                   vec_length(vec_along(v, a, clamp(to, 0, 1e308))));
}

// The top speed of a ship that only ever changes its heading.
double motion_set_speed(Path *path, double from, double to);
// The turn from the velocity at t to the one a frame later, in radians.
double motion_turn_in_frame(Path *path, double t);
// The work of following a path that has a leg for every frame.
double motion_work_by_frame(const Ship *ship, double speed, double frames);

// Sets the world's view of a ship that is `side` across its line of travel.
void motion_sway(const Path *path, Leg *leg, double first_side);
// For a ship that travels along its set velocity, and sways at up to its type's `top_drift`.
double motion_sway_speed(Path *path, double from, double to);
PathBound motion_sway_bound(Path *path, double t);
