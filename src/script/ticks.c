// Each thread keeps the runs that it read last. There is one interpreter for them all, so only the
// latest to have grown can go on from where it is. Any other starts again, and then goes twice as
// far as it had, which bounds the work that is repeated.
#include "script/ticks.h"

#include "base/memory.h"
#include "base/number.h"
#include "script/sandbox.h"

enum {
    MOST_RUNS = 160, // two full fleets, and some to spare
    MOST_KEPT_TICKS = 4 * SCRIPT_MAX_TICKS,
    TICKS_AT_ONCE = 16
};

// A path that goes farther than this ends, as a sinusoid that runs away does.
static const double FARTHEST = 1e12;
static const double LEAST_SECONDS = 0.004;

typedef struct Run {
    ScriptedShip ship; // its script may have been freed since, unless the serial is asked for
    unsigned serial;
    Ticks ticks;
    int capacity;
    bool ended;
} Run;

typedef struct Cache {
    Run *runs[MOST_RUNS]; // the one that was read last comes first
    int count;
    int capacity;       // of all their ticks
    const Run *growing; // whose state `box` holds
    Sandbox *box;
} Cache;

static _Thread_local Cache cache;

typedef struct Growth {
    Run *run;
    ScriptUnits units;
    int last;
} Growth;

static int shooter(lua_State *lua) {
    const Growth *growth = sandbox_of(lua)->job;
    const ScriptedShip *ship = &growth->run->ship;
    const double t = sandbox_time(lua, "shooter", growth->units.frame);
    const Vec2 place = vec_along(ship->shooter, ship->shooter_velocity, t);
    lua_pushnumber(lua, place.x * growth->units.pixel.x);
    lua_pushnumber(lua, place.y * growth->units.pixel.y + 0.0);
    return 2;
}

static void set_pair(lua_State *lua, const char *name, Vec2 pair, Vec2 pixel, double frame) {
    lua_createtable(lua, 0, 2);
    lua_pushnumber(lua, pair.x * pixel.x / frame);
    lua_setfield(lua, -2, "x");
    lua_pushnumber(lua, pair.y * pixel.y / frame + 0.0);
    lua_setfield(lua, -2, "y");
    lua_setglobal(lua, name);
}

static Vec2 call_position(lua_State *lua, const ScriptUnits *units, int tick) {
    lua_pushvalue(lua, 1);
    lua_pushnumber(lua, tick * units->frame);
    sandbox_call(lua, 1, 2);
    if (lua_type(lua, -2) != LUA_TNUMBER || lua_type(lua, -1) != LUA_TNUMBER)
        sandbox_fail(lua, SCRIPT_BAD_PLACE, "", 0);
    const Vec2 shown = vec(lua_tonumber(lua, -2), lua_tonumber(lua, -1));
    if (!vec_finite(shown))
        sandbox_fail(lua, SCRIPT_WILD_PLACE, number_plain(tick * units->frame, 6).text, 0);
    lua_pop(lua, 2);
    return vec(shown.x / units->pixel.x, shown.y / units->pixel.y + 0.0);
}

static void add_tick(Run *run, Vec2 place, int instructions) {
    Ticks *ticks = &run->ticks;
    cache.capacity -= run->capacity;
    GROW(ticks->at, run->capacity, ticks->count + 1);
    cache.capacity += run->capacity;
    const Tick *before = ticks->count > 0 ? &ticks->at[ticks->count - 1] : NULL;
    const double speed = before ? fmax(before->top_speed, vec_distance(before->place, place)) : 0;
    ticks->at[ticks->count++] = (Tick){place, speed, instructions};
}

// Leaves `position` on the stack. It is kept where the script cannot change it.
static void find_position(lua_State *lua, const Growth *growth) {
    const Run *run = growth->run;
    if (run->ticks.count > 0) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, SANDBOX_SLOT);
        return;
    }
    set_pair(lua, "start", run->ship.start, growth->units.pixel, 1);
    set_pair(lua, "velocity", run->ship.velocity, growth->units.pixel, growth->units.frame);
    sandbox_define(lua, "position");
    lua_pushvalue(lua, 1);
    lua_rawseti(lua, LUA_REGISTRYINDEX, SANDBOX_SLOT);
}

static int add_ticks(lua_State *lua) {
    const Sandbox *box = sandbox_of(lua);
    const Growth *growth = box->job;
    Run *run = growth->run;
    const int sharers = run->ship.sharers;
    find_position(lua, growth);
    while (!run->ended && run->ticks.count <= growth->last) {
        const Vec2 place = call_position(lua, &growth->units, run->ticks.count);
        const bool near = fabs(place.x) <= FARTHEST && fabs(place.y) <= FARTHEST;
        if (!near && run->ticks.count == 0)
            return sandbox_fail(lua, SCRIPT_WILD_PLACE, "0", 0);
        if (near)
            add_tick(run, place, box->instructions);
        run->ended = !near || run->ticks.count > SCRIPT_MAX_TICKS / sharers ||
                     box->instructions >= SCRIPT_MAX_INSTRUCTIONS / sharers;
    }
    return 0;
}

static void start_again(Run *run, bool notes_returns) {
    static const luaL_Reg functions[] = {{"shooter", shooter}, {NULL, NULL}};
    const int sharers = run->ship.sharers;
    const Limits limits = {min_int(SCRIPT_TICK_INSTRUCTIONS, SCRIPT_MAX_INSTRUCTIONS / sharers),
                           fmax(SANDBOX_SECONDS / sharers, LEAST_SECONDS), notes_returns};
    cache.box = sandbox_begin(run->ship.script, SCRIPT_PATH, functions, limits);
    cache.growing = run;
    run->ticks.count = 0;
}

static void grow(Run *run, int last) {
    Growth growth = {run, script_units(run->ship.script), last + TICKS_AT_ONCE};
    if (cache.growing != run) {
        growth.last = max_int(growth.last, 2 * run->ticks.count);
        start_again(run, false);
    }
    if (sandbox_run(cache.box, add_ticks, &growth))
        return;
    // Only these need the line of a `return`, so it is found by going over the same ground again.
    if (cache.box->error.fault == SCRIPT_BAD_PLACE || cache.box->error.fault == SCRIPT_WILD_PLACE) {
        start_again(run, true);
        sandbox_run(cache.box, add_ticks, &growth);
    }
    run->ticks.error = cache.box->error;
    run->ended = true;
    run->ticks.work_to_error = script_work_to_end(cache.box->instructions, &cache.box->error);
    if (run->ticks.count == 0)
        add_tick(run, run->ship.start, 0);
}

static bool is_run_of(const Run *run, const ScriptedShip *ship) {
    const ScriptedShip *own = &run->ship;
    return vec_equal(own->start, ship->start) && vec_equal(own->velocity, ship->velocity) &&
           vec_equal(own->shooter, ship->shooter) &&
           vec_equal(own->shooter_velocity, ship->shooter_velocity) &&
           own->sharers == ship->sharers && run->serial == script_serial(ship->script);
}

static void drop_oldest(void) {
    Run *run = cache.runs[--cache.count];
    cache.capacity -= run->capacity;
    free(run->ticks.at);
    if (cache.growing == run)
        cache.growing = NULL;
    free(run);
}

static Run *run_of(const ScriptedShip *ship) {
    int at = 0;
    while (at < cache.count && !is_run_of(cache.runs[at], ship))
        at++;
    if (at == cache.count) {
        while (cache.count == MOST_RUNS || cache.capacity > MOST_KEPT_TICKS)
            drop_oldest();
        at = cache.count++;
        cache.runs[at] = NEW(Run, 1);
        *cache.runs[at] = (Run){.ship = *ship, .serial = script_serial(ship->script)};
    }
    Run *run = cache.runs[at];
    for (; at > 0; at--)
        cache.runs[at] = cache.runs[at - 1];
    cache.runs[0] = run;
    return run;
}

const Ticks *ticks_up_to(const ScriptedShip *ship, int last) {
    Run *run = run_of(ship);
    if (!run->ended && run->ticks.count <= last)
        grow(run, min_int(last, SCRIPT_MAX_TICKS));
    return &run->ticks;
}

void ticks_free_cache(void) {
    while (cache.count > 0)
        drop_oldest();
}
