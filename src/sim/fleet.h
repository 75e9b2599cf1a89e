// Every ship of a scene on its true path: the target first, then the enemies, then the wave.
#pragma once

#include "sim/rules.h"

typedef struct Fleet Fleet;

// Borrows the rules' points, input and scripts, which must outlive the fleet.
Fleet *fleet_new(const Rules *rules);
// For rules that differ from the fleet's in the target alone. The other ships keep their place on
// their paths, and need not be flown there again from frame 0.
void fleet_retarget(Fleet *fleet, const Rules *rules);
void fleet_free(Fleet *fleet);

int fleet_count(const Fleet *fleet);
const Ship *fleet_ship(const Fleet *fleet, int index);
// The frame at which the ship enters; 0 for all but the wave.
double fleet_appears(const Fleet *fleet, int index);
// The frame after which a ship of the wave has left the screen; infinite for the others.
double fleet_leaves(const Fleet *fleet, int index);
bool fleet_present(const Fleet *fleet, int index, double frame);
bool fleet_in_wave(const Fleet *fleet, int index);
// Before it appears, a ship is at its start. The position is wrapped if the arena's edges do.
PathState fleet_at(Fleet *fleet, int index, double frame);
// The same without wrapping. A trail breaks where bounds_tile of this position changes.
PathState fleet_unwrapped(Fleet *fleet, int index, double frame);
double fleet_heading(Fleet *fleet, int index, double frame);
// The error that ends the ship's script by that frame, if it has one.
ScriptError fleet_script_error(Fleet *fleet, int index, double frame);

// Starts the target's path exactly as a fleet does, without allocating.
void fleet_target_path(const Rules *rules, Path *path);
