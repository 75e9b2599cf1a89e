// The cache of everything derived from one scene. Each part is made when it is first asked for,
// and again only after the scene's revision changes.
#pragma once

#include "study/map/image.h"
#include "study/modes/evolve.h"
#include "study/race/race.h"
#include "study/world/history.h"

typedef struct Studies Studies;

Studies *studies_new(void);
void studies_free(Studies *studies);

// The scene must stay in place while the studies are read. Its view may change freely; any other
// change needs a new revision.
void studies_follow(Studies *studies, const Scene *scene, uint64_t revision);

const Study *studies_study(Studies *studies);
// NULL unless the shooter keeps firing. It reaches at least to the view's frame.
const History *studies_history(Studies *studies);

// The burst bot's experiment, as far as it has run.
const Evolution *studies_evolution(Studies *studies);
// Runs about a millisecond more of it. False once it is done.
bool studies_evolve(Studies *studies);

// Of the solvers that the view names.
const Race *studies_race(Studies *studies);
// The one map and its image. The caller starts the map, since only it knows the grid.
Map *studies_map(Studies *studies);
MapImage *studies_map_image(Studies *studies);
