#include "script/script.h"

#include "base/memory.h"
#include "base/words/language.h"
#include "script/sandbox.h"
#include "script/ticks.h"

#include <stdatomic.h>
#include <string.h>

struct Script {
    atomic_int holders;
    atomic_int overtime; // in microseconds
    unsigned serial;
    ScriptUnits units;
    char text[];
};

// These name no length and no time, so they mean the same in any units.
static const char *const defaults[] = {
    [SCRIPT_SOLVER] = VERBATIM("function solve()\n"
                               "  local t, step = 0, horizon / 50\n"
                               "  for try = 1, 52 do\n"
                               "    t = t + step\n"
                               "    local g = gap(t)\n"
                               "    if math.abs(g) < tolerance then\n"
                               "      return t\n"
                               "    end\n"
                               "    if step * g < 0 then -- overshot\n"
                               "      step = step / -2\n"
                               "    end\n"
                               "  end\n"
                               "end\n"),
    [SCRIPT_PATH] = VERBATIM("function position(t)\n"
                             "  local x = start.x + velocity.x * t\n"
                             "  local y = start.y + velocity.y * t\n"
                             "  return x, y\n"
                             "end\n"),
};

Script *script_new(ScriptRole role, const char *text, ScriptUnits units) {
    static atomic_uint made;
    if (strcmp(text, defaults[role]) == 0)
        return NULL;
    const size_t size = strlen(text) + 1;
    Script *script = memory_new(1, sizeof(Script) + size);
    atomic_init(&script->holders, 1);
    atomic_init(&script->overtime, 0);
    script->serial = atomic_fetch_add(&made, 1) + 1;
    script->units = units;
    memcpy(script->text, text, size);
    return script;
}

void script_retain(Script *script) {
    if (script)
        atomic_fetch_add(&script->holders, 1);
}

void script_release(Script *script) {
    if (script && atomic_fetch_sub(&script->holders, 1) == 1)
        free(script);
}

const char *script_text(const Script *script, ScriptRole role) {
    return script ? script->text : defaults[role];
}

ScriptUnits script_units(const Script *script) {
    return script ? script->units : (ScriptUnits){{1, 1}, 1};
}

unsigned script_serial(const Script *script) {
    return script ? script->serial : 0;
}

double script_add_overtime(Script *script, double seconds) {
    if (!script)
        return 0;
    // An update that is lost between two threads does no harm.
    const int before = atomic_load_explicit(&script->overtime, memory_order_relaxed);
    const int after = (int)clamp(before + 1e6 * seconds, 0, 1e9);
    if (after != before)
        atomic_store_explicit(&script->overtime, after, memory_order_relaxed);
    return after / 1e6;
}

void script_free_thread_caches(void) {
    ticks_free_cache();
    sandbox_free_all();
}
