// With no base library a script has no `pcall` to catch a limit, no `load`, no metatables, no
// `pairs` whose order would depend on Lua's random seed, and no `tostring` to show an address.
//
// A body runs by lua_resume and not by lua_pcall, because that leaves the calls in place after any
// error, even a lack of memory, so that the line can be found. Lua is never asked to clean up: the
// heap is restored instead.
#include "script/sandbox.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "platform/clock.h"

#include <assert.h>
#include <lualib.h>
#include <stdlib.h>
#include <string.h>

enum { HOOK_INSTRUCTIONS = 125, DEEP_CALLS = 100, GLOBALS_ROOM = 8 };

// A long wait between two hooks may be the system running something else, and most likely is if the
// one before was short. No more than this of it counts against the script.
static const double LONE_WAIT = 0.001, REPEATED_WAIT = 0.005;

// Jobs such as a map limit their work by counting, and a script of slow instructions would get past
// that. So each unit of work is allowed this long, many times what it takes, and a script that has
// run up too much overtime is not run again.
static const double SECONDS_OF_WORK = 3e-7, MOST_OVERTIME = 0.1;

static _Thread_local Sandbox *boxes[SCRIPT_PATH + 1];

// For a new object, Lua passes its type in place of the old size.
static void *allocate(void *context, void *old, size_t old_size, size_t size) {
    Sandbox *box = context;
    box->last_size = size;
    if (!old && old_size == LUA_TSTRING && size > box->string_overhead + SCRIPT_MAX_STRING) {
        box->refusal = SCRIPT_LONG_STRING;
        return NULL;
    }
    void *piece = heap_resize(&box->heap, old, old ? old_size : 0, size);
    if (!piece && size > 0)
        box->refusal = SCRIPT_TOO_MUCH_MEMORY;
    return piece;
}

int sandbox_line(lua_State *lua) {
    lua_Debug call;
    for (int level = 0; lua_getstack(lua, level, &call); level++)
        if (lua_getinfo(lua, "l", &call) && call.currentline > 0)
            return call.currentline;
    return 0;
}

int sandbox_fail(lua_State *lua, ScriptFault fault, const char *word, int number) {
    ScriptError *error = &sandbox_of(lua)->error;
    *error = (ScriptError){.fault = fault, .number = number};
    utf8_copy(error->word, sizeof error->word, word);
    lua_pushnil(lua);
    return lua_error(lua);
}

// Reading such a name is no error in itself, since `n = (n or 0) + 1` is good Lua.
static int note_unset(lua_State *lua) {
    ScriptError *unset = &sandbox_of(lua)->unset;
    if (lua_type(lua, 2) == LUA_TSTRING) {
        unset->fault = SCRIPT_NO_VALUE;
        unset->line = sandbox_line(lua);
        utf8_copy(unset->word, sizeof unset->word, lua_tostring(lua, 2));
    }
    return 0;
}

void sandbox_check_names(lua_State *lua) {
    Sandbox *box = sandbox_of(lua);
    if (box->unset.fault == SCRIPT_FINE ||
        advice_expects_nil(script_text(box->script, box->role), box->unset.word))
        return;
    box->return_line = box->unset.line;
    sandbox_fail(lua, SCRIPT_NO_VALUE, box->unset.word, 0);
}

static void look_at_clock(Sandbox *box) {
    if (!box->timed)
        return;
    const double now = clock_seconds();
    const double wait = fmin(now - box->last_look, box->waited_long ? REPEATED_WAIT : LONE_WAIT);
    box->waited_long = wait >= LONE_WAIT;
    box->last_look = now;
    box->seconds += wait;
    box->longest_wait = fmax(box->longest_wait, wait);
}

static void hook(lua_State *lua, lua_Debug *call) {
    Sandbox *box = sandbox_of(lua);
    if (call->event == LUA_HOOKRET) {
        if (lua_getinfo(lua, "l", call) && call->currentline > 0)
            box->return_line = call->currentline;
        return;
    }
    box->instructions += HOOK_INSTRUCTIONS;
    if (box->instructions - box->call_start > box->limits.instructions)
        sandbox_fail(lua, SCRIPT_TOO_LONG, "", box->limits.instructions);
    // One instruction can copy them all.
    if (lua_getlocal(lua, call, -(SCRIPT_MAX_VARARGS + 1)))
        sandbox_fail(lua, SCRIPT_LONG_VARARGS, "", SCRIPT_MAX_VARARGS);
    look_at_clock(box);
    if (box->seconds - box->longest_wait > box->limits.seconds)
        sandbox_fail(lua, SCRIPT_UNFINISHED, "", 0);
}

static ScriptError memory_error(const Sandbox *box) {
    lua_Debug call;
    if (box->refusal == SCRIPT_LONG_STRING)
        return (ScriptError){.fault = SCRIPT_LONG_STRING, .number = SCRIPT_MAX_STRING};
    if (lua_getstack(box->lua, DEEP_CALLS, &call))
        return (ScriptError){.fault = SCRIPT_TOO_DEEP};
    return (ScriptError){.fault = SCRIPT_TOO_MUCH_MEMORY, .number = SCRIPT_MAX_MEMORY >> 10};
}

// The script's name is empty, so Lua's message starts with ":LINE: " if it has a place.
static ScriptError error_of(const Sandbox *box, int status) {
    if (status == LUA_ERRMEM)
        return memory_error(box);
    const char *message = lua_type(box->lua, -1) == LUA_TSTRING ? lua_tostring(box->lua, -1) : "";
    if (message[0] != ':')
        return script_error_from_lua(message);
    char *rest = NULL;
    const int line = (int)strtol(message + 1, &rest, 10);
    ScriptError error = script_error_from_lua(rest + strspn(rest, ": "));
    error.line = line;
    return error;
}

static bool resume(Sandbox *box, lua_CFunction body, void *job) {
    box->job = job;
    int results = 0;
    lua_pushcfunction(box->lua, body);
    const int status = lua_resume(box->lua, NULL, 0, &results);
    if (status == LUA_OK)
        return true;
    if (box->error.fault == SCRIPT_FINE)
        box->error = error_of(box, status);
    const int running = sandbox_line(box->lua);
    if (box->error.line == 0)
        box->error.line = running > 0 ? running : max_int(box->return_line, 1);
    const ScriptFault fault = box->error.fault;
    if (box->unset.line == box->error.line &&
        (fault == SCRIPT_BAD_ARGUMENT || fault == SCRIPT_NOT_COMPARABLE ||
         fault == SCRIPT_BAD_PLACE))
        box->error = box->unset;
    advice_add(&box->error, script_text(box->script, box->role), box->role);
    return false;
}

bool sandbox_run(Sandbox *box, lua_CFunction body, void *job) {
    if (box->error.fault == SCRIPT_FINE && script_add_overtime(box->script, 0) > MOST_OVERTIME)
        box->error = (ScriptError){.fault = SCRIPT_UNFINISHED, .line = 1};
    if (box->error.fault != SCRIPT_FINE)
        return false;
    const double seconds = box->seconds;
    const int instructions = box->instructions;
    box->other_work = 0;
    box->last_look = clock_seconds();
    const bool ran = resume(box, body, job);
    look_at_clock(box);
    // The instructions since the last hook are not counted yet.
    const int64_t work =
        script_work(box->instructions - instructions + HOOK_INSTRUCTIONS) + box->other_work;
    script_add_overtime(box->script, box->seconds - seconds - SECONDS_OF_WORK * (double)work);
    return ran;
}

typedef struct Compiling {
    const luaL_Reg *functions;
    const char *rest;
    int lines; // that Lua has been given
} Compiling;

// A line at a time, so that an error to which Lua gives no place still has one.
static const char *read_line(lua_State *lua, void *context, size_t *size) {
    (void)lua;
    Compiling *compiling = context;
    const char *line = compiling->rest;
    const size_t length = strcspn(line, "\n");
    *size = length + (line[length] == '\n');
    compiling->rest += *size;
    compiling->lines += *size > 0;
    return line;
}

static void make_globals(lua_State *lua, const luaL_Reg *functions) {
    lua_createtable(lua, 0, GLOBALS_ROOM);
    luaL_setfuncs(lua, functions, 0);
    lua_pushcfunction(lua, luaopen_math);
    lua_call(lua, 0, 1);
    lua_pushnil(lua);
    lua_setfield(lua, -2, "random");
    lua_pushnil(lua);
    lua_setfield(lua, -2, "randomseed");
    lua_setfield(lua, -2, "math");
    lua_createtable(lua, 0, 1);
    lua_pushcfunction(lua, note_unset);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
}

static int load(lua_State *lua) {
    Sandbox *box = sandbox_of(lua);
    Compiling *compiling = box->job;
    // A string's header has another size on each platform, so one is measured.
    static const char sample[64] = {0};
    lua_pushlstring(lua, sample, sizeof sample);
    box->string_overhead = box->last_size - sizeof sample;
    make_globals(lua, compiling->functions);
    const int status = lua_load(lua, read_line, compiling, "=", "t");
    if (status == LUA_OK) {
        lua_rawseti(lua, LUA_REGISTRYINDEX, SANDBOX_SLOT);
        return 0;
    }
    box->error = error_of(box, status);
    // The end of the text is on its last line, and not after it.
    if (box->error.line == 0 || box->error.line > compiling->lines)
        box->error.line = max_int(compiling->lines, 1);
    advice_add(&box->error, script_text(box->script, box->role), box->role);
    return 0;
}

static void compile(Sandbox *box, const char *text, const luaL_Reg *functions) {
    heap_clear(&box->heap);
    box->string_overhead = 0;
    box->error = (ScriptError){0};
    box->lua = lua_newstate(allocate, box);
    assert(box->lua);
    *(Sandbox **)lua_getextraspace(box->lua) = box;
    // Lua's own program also passes over a first line such as "#!/usr/bin/lua".
    Compiling compiling = {functions, text[0] == '#' ? text + strcspn(text, "\n") : text, 0};
    resume(box, load, &compiling);
    box->job = NULL;
    box->compile_error = box->error;
    heap_save(&box->heap);
}

Sandbox *sandbox_begin(Script *script, ScriptRole role, const luaL_Reg *functions, Limits limits) {
    if (!boxes[role]) {
        boxes[role] = NEW(Sandbox, 1);
        boxes[role]->role = role;
        boxes[role]->timed = clock_stops_scripts();
    }
    Sandbox *box = boxes[role];
    box->script = script;
    box->unset = (ScriptError){0};
    if (box->compiled && box->serial == script_serial(script))
        heap_restore(&box->heap);
    else
        compile(box, script_text(script, role), functions);
    box->compiled = true;
    box->serial = script_serial(script);
    box->error = box->compile_error;
    box->limits = limits;
    box->instructions = box->return_line = 0;
    box->seconds = box->longest_wait = 0;
    box->waited_long = false;
    lua_sethook(box->lua, hook, LUA_MASKCOUNT | (limits.notes_returns ? LUA_MASKRET : 0),
                HOOK_INSTRUCTIONS);
    return box;
}

void sandbox_free_all(void) {
    for (int role = 0; role < COUNT(boxes); role++) {
        if (boxes[role])
            heap_free(&boxes[role]->heap);
        free(boxes[role]);
        boxes[role] = NULL;
    }
}

void sandbox_call(lua_State *lua, int arguments, int results) {
    Sandbox *box = sandbox_of(lua);
    box->call_start = box->instructions;
    lua_call(lua, arguments, results);
}

void sandbox_define(lua_State *lua, const char *function) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SANDBOX_SLOT);
    sandbox_call(lua, 0, 0);
    if (lua_getglobal(lua, function) != LUA_TFUNCTION) {
        sandbox_of(lua)->return_line = 1;
        sandbox_fail(lua, SCRIPT_NO_FUNCTION, function, 0);
    }
}
