// The world that a scene describes when it says nothing.
#include "sim/rules.h"

Rules rules_default(void) {
    return (Rules){
        .bullet = {.speed = 6},
        .solver = solver_settings_default(),
        .burst = {.shots = 3, .interval = 1, .sweep = 6, .cone = 30, .angle = -90},
        .turret = {.rule = RULE_REPAIRED,
                   .angle = -90,
                   .speed = 1,
                   .band = 5,
                   .wrap_fix = true,
                   .ray = RAY_EXACT,
                   .reload = 10,
                   // Neighbours turn opposite ways, and the gaps line up on any bearing
                   // at least once in six seconds.
                   .rings = {{.radius = 50, .gap = 160, .angle = -30, .speed = 4},
                             {.radius = 75, .gap = 160, .angle = -30, .speed = -2},
                             {.radius = 100, .gap = 160, .angle = 150, .speed = 1}}},
        .wave = {.interval = 30, .repaired = true},
        .arena = {.x = -400, .y = -300, .width = 800, .height = 600},
        .seed = 1,
        .target = ship_default(),
    };
}
