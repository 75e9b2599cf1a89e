// Scripts that must each end in a message, whether they are a method or a path.
#pragma once

#include "script/error.h"

typedef struct ScriptSample {
    const char *statement; // one line, which becomes line 2 of the script
    ScriptFault fault;
    const char *says;
} ScriptSample;

extern const ScriptSample script_samples[];
extern const int script_sample_count;

// The whole script, to be freed.
Text script_sample_text(const ScriptSample *sample, ScriptRole role);
