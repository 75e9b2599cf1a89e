// Everything that is derived from one scene. What is quick is made when it is first read, and again
// only after the scene's revision changes. What is slow (a map, the burst bot's experiment, a long
// history) is read as far as it has got: reading asks for it, and only the owner advances it.
#pragma once

#include "study/map/image.h"
#include "study/modes/evolve.h"
#include "study/race/race.h"
#include "study/words/check.h"
#include "study/world/history.h"

typedef struct Studies Studies;

// For readers.

// In a window, causes and a repair that are slow to find join it later.
const Study *studies_study(Studies *studies);
// The same, but it waits for them.
const Study *studies_settled(Studies *studies);
// In the present language.
const ShotCheck *studies_check(Studies *studies);
// A formula's lines. A search has none.
const Derivation *studies_working(Studies *studies);
// NULL unless the shooter keeps firing. Its span reaches at least to the view's frame.
const History *studies_history(Studies *studies);
// Of the solvers that the view names, as far as the owner has run it.
const Race *studies_race(const Studies *studies);
// Of the solvers that the view compares with the scene's own, each with its own tolerance.
const Race *studies_compared(const Studies *studies);
const Evolution *studies_evolution(Studies *studies);
// The studies of the copy that the view puts beside the scene. NULL, with the reason, when the key
// refuses the value. It needs its `error`.
Studies *studies_beside(Studies *studies, Error *error);
const Scene *studies_scene(const Studies *studies);
// Only the reader knows the grid, since the layout decides it.
void studies_ask_map(Studies *studies, const MapGrid *grid);
// Its total is 0 until there is a map over what the view names.
MapImage *studies_map_image(Studies *studies);

// For the owner.

// Those of a window make a long history in slices too. Any others make it whole when it is read.
Studies *studies_new(void);
Studies *studies_new_for_window(void);
void studies_free(Studies *studies);
// The scene must stay in place while the studies are read. Its view may change freely; any other
// change needs a new revision.
void studies_follow(Studies *studies, const Scene *scene, uint64_t revision);
// While the scene changes in every frame, its study is only sketched, and offers no repair.
void studies_set_moving(Studies *studies, bool moving);
// Starts the race, or else the comparison, unless it has been started for this scene and view.
void studies_start_races(Studies *studies, bool racing);

// Call before drawing a picture, so that work stops once nothing shows it.
void studies_forget_asks(Studies *studies);
// The share that is done of the slow work asked for; 1 only when all of it can be read.
double studies_progress(const Studies *studies);
// Does some of that work, however near the deadline is, unless a costly study has just been made.
void studies_advance(Studies *studies, Deadline deadline);
