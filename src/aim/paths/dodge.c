// Swerves by a seeded random angle, at seeded random times.
#include "aim/paths/legs.h"

#include "base/random.h"
#include "base/words/language.h"

ALWAYS_INLINE void begin_leg(const Path *path, Leg *leg, double elapsed) {
    leg->moved = vec_along(leg->moved, leg->velocity, elapsed);
    if (!isfinite(leg->end))
        return;
    // A stream for each leg, so that a walk can start again from any of them.
    Random dice = random_start(path->seed, (uint64_t)leg->index);
    const double largest_turn = leg->index == 0 ? 0 : to_radians(path->ship.dodge.turn);
    const double interval = path->ship.dodge.interval;
    Vec2 v = leg->velocity;
    // shown: dodge
    // Swerve, then hold the new heading.
    double by = random_between(&dice, -1, 1);
    by *= largest_turn;
    v = rotate(v, cos(by), sin(by));
    double k = random_between(&dice, 0.5, 1.5);
    double frames = fmax(1, round(k * interval));
    // end shown
    leg->velocity = v;
    leg->end = leg->start + frames;
}

static void walk(const Path *path, Leg *leg, double t, int last) {
    legs_walk(path, leg, t, last, begin_leg);
}

static double work(const Ship *ship, double speed, double frames) {
    return motion_work_by_frame(ship, speed, frames) / ship->dodge.interval;
}

const PathType dodge_path = {
    .name = "dodge",
    .title = N_("Dodging"),
    .description = N_("It turns at random, so nobody can tell where it will be."),
    .keys = {"target.dodge.interval", "target.dodge.turn"},
    .source = "aim/paths/dodge.c",
    .random = true,
    .walk = walk,
    .top_speed = motion_set_speed,
    .work = work,
};
