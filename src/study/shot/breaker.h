// "Break this method": a nearby scene in which the selected solver fails though a shot exists.
#pragma once

#include "scene/scene.h"

typedef enum BreakOutcome {
    BREAK_FOUND,
    BREAK_ALREADY, // it fails on this very scene
    BREAK_NONE
} BreakOutcome;

typedef struct Breakage {
    BreakOutcome outcome;
    Sentence says; // what was changed, or how hard it looked
} Breakage;

// Changes `scene` only when it finds one: the target's position and velocity, the bullet's speed,
// and for a solver in float the shooter's position. An aim picked by the user is dropped. The
// solver and its settings stay. So does the kind of path, unless no straight course breaks a
// search: the target may then circle, with the search predicting its true path. The same scene
// always gives the same result.
Breakage breaker_find(Scene *scene);
