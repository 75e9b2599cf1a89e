// While a script is being typed it is broken most of the time. The studies then go on with the last
// text that worked, in the scene as it is now, so that the picture does not vanish at every key.
#pragma once

#include "view/kit/scripts.h"

// Starts as {0}, and must stay where it is.
typedef struct LastRun {
    Scene good;   // the last in which every script worked
    Scene mended; // the present one, with those texts in place of the broken ones
    bool has_good, is_mended;
    ScriptErrors errors; // of the present one
    uint64_t revision;
    uint32_t document;
} LastRun;

// In place of studies_follow, studies_set_moving and stage_of. Another `document` has no earlier
// run.
Stage last_run_stage(LastRun *last, Studies *studies, const Scene *scene, uint64_t revision,
                     uint32_t document, bool moving);
void last_run_free(LastRun *last);
