// The text of a user's Lua script, and the limits that it runs within. A Script's text is
// immutable, and it is shared by count, so scenes and worker threads can hold the same one.
#pragma once

#include "base/common.h"
#include "base/vec.h"

enum {
    SCRIPT_MAX_BYTES = 8000,
    SCRIPT_MAX_MEMORY = 256 << 10,
    SCRIPT_MAX_STRING = 512,
    SCRIPT_MAX_VARARGS = 32,
    SCRIPT_MAX_INSTRUCTIONS = 1000000, // for one solve, or for the whole of a path
    SCRIPT_MAX_TRIES = 10000,
    SCRIPT_TICK_INSTRUCTIONS = 100000, // for one call of `position`
    SCRIPT_MAX_TICKS = 100000
};

typedef enum ScriptRole { SCRIPT_NONE, SCRIPT_SOLVER, SCRIPT_PATH } ScriptRole;

// What one pixel and one frame are in the script's numbers. `pixel.y` is negative where y is up.
typedef struct ScriptUnits {
    Vec2 pixel;
    double frame;
} ScriptUnits;

// Wherever a script is taken, NULL stands for its role's default: halving, or a straight line.
typedef struct Script Script;

// The text is copied. One that is the role's default gives NULL.
Script *script_new(ScriptRole role, const char *text, ScriptUnits units);
void script_retain(Script *script);
void script_release(Script *script);

const char *script_text(const Script *script, ScriptRole role);
ScriptUnits script_units(const Script *script);
// No two scripts ever have the same, though one may come to have another's address. NULL has 0.
unsigned script_serial(const Script *script);
// The time that its runs have taken beyond what their counted work explains, less what later runs
// have made up. Adds to that, and returns it. It can stop a run, and decides nothing else.
double script_add_overtime(Script *script, double seconds);

// What a run costs, in the unit that the simulation counts work in: readings of a path.
static inline int script_work(int instructions) {
    return 16 + instructions / 2;
}
enum {
    // A run that the clock stopped costs more than any job may spend, and so ends the job.
    SCRIPT_UNFINISHED_WORK = 1000000000,
    // What a job that the user waits for may spend on running scripts again: two full solves.
    SCRIPT_BRIEF_WORK = SCRIPT_MAX_INSTRUCTIONS
};

// Each thread keeps its interpreters and its latest paths from run to run, which changes no result.
// A worker calls this before it ends.
void script_free_thread_caches(void);
