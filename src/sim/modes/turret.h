// What can be said of the published turning rule without running it.
#pragma once

#include "sim/rules.h"

// An angle as the article's code has it: 90° more than ours, and past 180° without the wrap fix.
double turret_sprite_bearing(const TurretRules *turret, double angle);
// Whether the rule turns for ever while the target stays at `angle`: the place where it would
// turn round, one band short of the bearing, is not a rotation that a sprite can have.
bool turret_spins(const TurretRules *turret, double angle);
