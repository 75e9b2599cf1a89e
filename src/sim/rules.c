// The table of modes, and the world that a scene describes when it says nothing.
#include "sim/rules.h"

#include "sim/modes/shooter.h"

#include <assert.h>

// In the order of ShooterMode.
static const ModeType *const modes[] = {&single_mode, &burst_mode, &turret_mode};
static_assert(COUNT(modes) == MODE_COUNT, "every mode has a row");

const ModeType *mode_type(ShooterMode mode) {
    assert((int)mode >= 0 && mode < MODE_COUNT);
    return modes[mode];
}

bool rules_adrift(const Rules *rules) {
    return air_has_current(&rules->bullet.air) && !bullet_as_aimed(rules->bullet).inherit;
}

bool rules_are_steady(const Rules *rules) {
    const Bullet *bullet = &rules->bullet;
    return ship_is_steady(&rules->target) && bullet->gravity == 0 && !bullet_curves(bullet) &&
           bullet->lifetime == 0 && !rules->ground.solid && !rules->arena.wrap &&
           rules_fire_once(rules);
}

Goal rules_goal(const Rules *rules) {
    return rules->goal != GOAL_MEET && rules_are_steady(rules) ? rules->goal : GOAL_MEET;
}

bool rules_by_hand(const Rules *rules) {
    const Goal goal = rules_goal(rules);
    return goal == GOAL_MEET ? rules->by_hand && mode_type(rules->mode)->plain_gun
                             : goal == GOAL_PASS;
}

int rules_picked_root(const Rules *rules) {
    return !rules->by_hand && mode_type(rules->mode)->plain_gun && rules_goal(rules) == GOAL_MEET
               ? rules->intercept
               : 0;
}

bool rules_fire_once(const Rules *rules) {
    return rules->reload == 0 && mode_type(rules->mode)->plain_gun;
}

double rules_wait(const Rules *rules) {
    return rules->allow_delay || rules_goal(rules) != GOAL_MEET ? rules->delay : 0;
}

Rules rules_default(void) {
    return (Rules){
        .beat = 1,
        .bullet = {.speed = 6, .navigation = 3},
        .solver = solver_settings_default(),
        .burst = {.shots = 3, .interval = 1, .sweep = 6, .cone = 30, .angle = -90},
        .turret = {.rule = RULE_REPAIRED,
                   .angle = -90,
                   .speed = 1,
                   .band = 5,
                   .wrap_fix = true,
                   .ray = RAY_EXACT,
                   .reload = 10,
                   .ringed = true,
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
