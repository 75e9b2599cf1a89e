// A Lua interpreter that has `math` and what its role gives it, and nothing else. Each thread has
// one for each role. Private to this folder.
#pragma once

#include "script/error.h"
#include "script/heap.h"

#include <lauxlib.h>
#include <lua.h>

// Some instructions take a thousand times as long as others, so the clock stops what no count can.
#define SANDBOX_SECONDS 0.06

// The place in Lua's registry of the script's top level. Once that has run, a role may use it.
enum { SANDBOX_SLOT = LUA_RIDX_LAST + 1 };

typedef struct Limits {
    int instructions;   // for each call of sandbox_call, and for the top level
    double seconds;     // for all that follows sandbox_begin
    bool notes_returns; // `return_line` is kept, which takes time
} Limits;

typedef struct Sandbox {
    void *job; // the role's own, for the functions that it gives the script
    ScriptError error;
    int instructions;   // since sandbox_begin, to the nearest hundred or so
    int64_t other_work; // that the role's functions have done for this sandbox_run
    int return_line;    // where the last function of the script's returned

    // The rest is private.
    Heap heap;
    ScriptRole role;
    bool timed;
    ScriptError unset; // the last reading of a global that had no value
    lua_State *lua;
    Script *script; // of the present run
    bool compiled;
    unsigned serial; // of the script that is compiled
    ScriptError compile_error;
    size_t string_overhead, last_size;
    ScriptFault refusal; // why memory was last refused
    Limits limits;
    int call_start;
    double last_look, seconds, longest_wait;
    bool waited_long;
} Sandbox;

// This thread's sandbox for the role, just as it was when the script had been compiled, whatever
// has run since. `functions` become globals. A text that does not compile sets `error`.
Sandbox *sandbox_begin(Script *script, ScriptRole role, const luaL_Reg *functions, Limits limits);
// Runs `body`, from which alone Lua may be called. False when it ends in an error, after which the
// sandbox runs nothing until it is begun again.
bool sandbox_run(Sandbox *box, lua_CFunction body, void *job);
void sandbox_free_all(void);

// The rest is for `body`, and for the functions that the script calls.
static inline Sandbox *sandbox_of(lua_State *lua) {
    return *(Sandbox **)lua_getextraspace(lua);
}
// Runs the script's top level, and pushes this function, which it must have defined.
void sandbox_define(lua_State *lua, const char *function);
// Like lua_call, with a fresh allowance of instructions.
void sandbox_call(lua_State *lua, int arguments, int results);
// Ends the run. The line is the one that is running, or else `return_line`. It never returns.
int sandbox_fail(lua_State *lua, ScriptFault fault, const char *word, int number);
// For a script that has returned nil: fails if it has read a name that it never gives a value.
void sandbox_check_names(lua_State *lua);
// The line of the script that is running; 0 when none is.
int sandbox_line(lua_State *lua);

// Whether so many frames can be worked with and drawn.
static inline bool sandbox_is_time(double frames) {
    return fabs(frames) <= 1e15;
}

// The first argument of a function, as frames. Fails unless it is such a time.
static inline double sandbox_time(lua_State *lua, const char *function, double frame) {
    if (lua_type(lua, 1) != LUA_TNUMBER)
        sandbox_fail(lua, SCRIPT_BAD_ARGUMENT, function, 0);
    const double shown = lua_tonumber(lua, 1), frames = frame == 1 ? shown : shown / frame;
    if (!sandbox_is_time(frames))
        sandbox_fail(lua, SCRIPT_WILD_ARGUMENT, function, 0);
    return frames;
}
