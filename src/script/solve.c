#include "script/solve.h"

#include "script/sandbox.h"

typedef struct Solving {
    const ScriptQuestion *question;
    ScriptUnits units;
    int tries, slopes;
    int64_t first_reading;
    double time;
} Solving;

static int give(lua_State *lua, double value) {
    Sandbox *box = sandbox_of(lua);
    const Solving *solving = box->job;
    box->other_work = *solving->question->readings - solving->first_reading;
    lua_pushnumber(lua, value);
    return 1;
}

static int gap(lua_State *lua) {
    Solving *solving = sandbox_of(lua)->job;
    const ScriptQuestion *question = solving->question;
    const double t = sandbox_time(lua, "gap", solving->units.frame);
    if (++solving->tries > SCRIPT_MAX_TRIES)
        return sandbox_fail(lua, SCRIPT_TOO_MANY_CALLS, "gap", SCRIPT_MAX_TRIES);
    const int line = question->wants_lines ? sandbox_line(lua) : 0;
    return give(lua, question->gap(question->search, t, line) * solving->units.pixel.x);
}

static int slope(lua_State *lua) {
    Solving *solving = sandbox_of(lua)->job;
    const ScriptUnits *units = &solving->units;
    const double t = sandbox_time(lua, "slope", units->frame);
    if (++solving->slopes > SCRIPT_MAX_TRIES)
        return sandbox_fail(lua, SCRIPT_TOO_MANY_CALLS, "slope", SCRIPT_MAX_TRIES);
    const double value = solving->question->slope(solving->question->search, t);
    return give(lua, value * units->pixel.x / units->frame);
}

static void set_number(lua_State *lua, const char *name, double value) {
    lua_pushnumber(lua, value);
    lua_setglobal(lua, name);
}

static int solve(lua_State *lua) {
    Solving *solving = sandbox_of(lua)->job;
    const ScriptQuestion *question = solving->question;
    const ScriptUnits *units = &solving->units;
    set_number(lua, "speed", question->speed * units->pixel.x / units->frame);
    set_number(lua, "tolerance", question->tolerance * units->pixel.x);
    set_number(lua, "horizon", question->horizon * units->frame);
    sandbox_define(lua, "solve");
    // The top level and the call share one allowance.
    lua_call(lua, 0, 1);
    if (lua_isnil(lua, -1)) {
        sandbox_check_names(lua);
        return 0;
    }
    if (lua_type(lua, -1) != LUA_TNUMBER)
        return sandbox_fail(lua, SCRIPT_BAD_TIME, "", 0);
    const double time = lua_tonumber(lua, -1) / units->frame;
    if (!sandbox_is_time(time))
        return sandbox_fail(lua, SCRIPT_WILD_TIME, "", 0);
    solving->time = time + 0.0;
    return 0;
}

ScriptAnswer script_solve(Script *script, const ScriptQuestion *question, ScriptError *error) {
    static const luaL_Reg functions[] = {{"gap", gap}, {"slope", slope}, {NULL, NULL}};
    const Limits limits = {SCRIPT_MAX_INSTRUCTIONS, SANDBOX_SECONDS, question->wants_lines};
    Sandbox *box = sandbox_begin(script, SCRIPT_SOLVER, functions, limits);
    Solving solving = {.question = question,
                       .units = script_units(script),
                       .first_reading = *question->readings,
                       .time = NAN};
    sandbox_run(box, solve, &solving);
    *error = box->error;
    return (ScriptAnswer){solving.time, box->return_line,
                          script_work_to_end(box->instructions, error)};
}
