// The fixed-step world. A frame follows from the one before it and from the rules, and from
// nothing else, so the world can go back to any frame and carry on from there.
#pragma once

#include "sim/frame.h"

// Starts as {0}.
typedef struct World {
    const Rules *rules;
    Path path; // the target's, never read past the newest frame: copies of it look ahead
    Frame *frames;
    int frame_count, frame_capacity;
    Round *rounds; // in order of firing
    int round_count, round_capacity;
    // What first stopped the solver, and in which frame. It is not asked again after that.
    ScriptError error;
    int error_frame;
} World;

// Keeps the first `keep` frames. Unless that is 0, `rules` may differ from before only in the
// target's recorded input from frame `keep` on; shots that the change could affect are flown again.
// `rules` must outlive the steps that follow.
void world_resume(World *world, const Rules *rules, int keep);
// Adds a frame, unless the world has spent all the work that it may.
bool world_step(World *world);
void world_free(World *world);
