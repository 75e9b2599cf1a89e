// The user's own rule, in Lua. It gives a place for each tick, and the path is straight between
// them. Where the script's budget or an error ends it, the ship flies straight on, and the judge
// looks no further.
#include "aim/paths/motion.h"
#include "base/words/language.h"
#include "script/ticks.h"

static int tick_at(double t) {
    return (int)clamp(t, 0, SCRIPT_MAX_TICKS + 1);
}

// The work is counted from what was asked for, and not from what the thread happened to have kept.
static const Ticks *ticks_of(Path *path, int last) {
    const Ship *ship = &path->ship;
    const ScriptedShip scripted = {ship->script,          ship->position,
                                   ship->velocity,        path->chased.position,
                                   path->chased.velocity, max_int(ship->script_sharers, 1)};
    const Ticks *ticks = ticks_up_to(&scripted, last);
    const int reached = min_int(last, ticks->count - 1);
    const int work = reached + max_int(script_work(ticks->at[reached].instructions),
                                       last > reached ? ticks->work_to_error : 0);
    path->readings += max_int(0, work - path->script_work);
    path->script_work = max_int(work, path->script_work);
    return ticks;
}

static Leg leg_at(Path *path, double t) {
    const Ticks *ticks = ticks_of(path, tick_at(t) + 1);
    const int tick = min_int(tick_at(t), ticks->count - 1);
    const bool is_last = tick == ticks->count - 1;
    const Tick *here = &ticks->at[tick], *next = is_last ? here : here + 1;
    Leg leg = {.index = tick,
               .start = tick,
               .end = is_last ? INFINITY : tick + 1.0,
               .moved = vec_sub(here->place, path->ship.position)};
    if (ticks->count > 1)
        leg.velocity = vec_sub(next->place, next[-1].place);
    leg.side = vec_dot(leg.moved, path->across);
    leg.drift = vec_dot(leg.velocity, path->across);
    return leg;
}

static double top_speed(Path *path, double from, double to) {
    (void)from;
    const Ticks *ticks = ticks_of(path, tick_at(to) + 1);
    return ticks->at[min_int(tick_at(to) + 1, ticks->count - 1)].top_speed;
}

// Nothing can be proved of what a script will do.
static PathBound bound(Path *path, double t) {
    (void)path, (void)t;
    return (PathBound){.stray = INFINITY};
}

static double known_until(Path *path, double t) {
    return lesser(t, ticks_of(path, tick_at(t) + 1)->count - 1);
}

ScriptError path_script_error(Path *path, double t) {
    if (!path->type->script_key)
        return (ScriptError){0};
    const Ticks *ticks = ticks_of(path, tick_at(t) + 1);
    return ticks->count <= tick_at(t) + 1 ? ticks->error : (ScriptError){0};
}

const PathType script_path = {
    .name = "script",
    .title = N_("Your own path"),
    .description = N_("It moves by a rule that you write yourself, in the language Lua."),
    .script_key = "target.script",
    .leg_at = leg_at,
    .top_speed = top_speed,
    .bound = bound,
    .known_until = known_until,
    .turn_rate = motion_turn_in_frame,
    .work = motion_work_by_frame,
};
