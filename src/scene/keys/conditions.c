// Where a path, a flight or a solver lists its own keys, the condition reads that list.
#include "scene/keys/conditions.h"

#include "aim/flight.h"
#include "aim/solver.h"
#include "scene/keys/field.h"

#include <string.h>

// Defines when_NAME. The test follows as the body of a function of `scene` and `key`.
#define CONDITION(name, ...)                                                                       \
    static bool holds_##name(const Scene *scene, Key key);                                         \
    const Condition when_##name = {.holds = holds_##name, __VA_ARGS__};                            \
    static bool holds_##name(const Scene *scene, Key key __attribute__((unused)))

static bool is_key(const char *name, Key key) {
    return name && strcmp(name, key.param->key) == 0;
}

static bool is_listed(const char *const *names, Key key) {
    while (*names && !is_key(*names, key))
        names++;
    return *names != NULL;
}

CONDITION(ticks_are_not_frames, .says = NULL) {
    return units_time_index(&scene->terms.units) > 0 || scene->terms.units.frame != 1;
}

// The row of a direction comes just after that of its size.
// Translators: in every message, keep the name of a key, such as shooter.mode, as it is. The window
// puts the label of its control there.
CONDITION(vector_has_size, .says = N_("{key} does nothing while its speed or range is 0")) {
    return field_number(scene, (Key){key.param - 1, key.item}) > 0;
}

CONDITION(course_is_kept, .within = &when_vector_has_size,
          .says = N_("{key} does nothing on a path that is drawn or recorded; see {path}")) {
    const Ship *ship = rules_ship(&scene->rules, key.item);
    return !ship_type(ship)->drawn && !(ship_type(ship)->recorded && ship->input.count > 0);
}

// The gun

CONDITION(gun_is_plain, .says = N_("{key} acts only on a plain gun; see shooter.mode")) {
    return mode_type(scene->rules.mode)->plain_gun;
}

CONDITION(both_are_steady, .refused = true,
          .says = N_("{key} cannot act: every question except how to meet needs {a target} on a "
                     "line with no acceleration, and a single shot with no gravity, drag, "
                     "steering, lifetime, ground or wrapping edges")) {
    return rules_are_steady(&scene->rules);
}

CONDITION(hand_may_aim, .within = &when_gun_is_plain) {
    return rules_goal(&scene->rules) == GOAL_MEET;
}

CONDITION(gun_fires_once,
          .says = N_("{key} acts only on a single shot; see shooter.mode and shooter.reload")) {
    return rules_fire_once(&scene->rules);
}

CONDITION(aimed_by_hand, .within = &when_gun_is_plain) {
    return rules_by_hand(&scene->rules);
}

CONDITION(speed_is_given,
          .says = N_("{key} does nothing while the least speed is asked for; see goal")) {
    return rules_goal(&scene->rules) != GOAL_SLOWEST || !view_shows_own_shot(&scene->view);
}

CONDITION(firing_is_delayed, .says = N_("{key} does nothing unless a shot that is to meet {the "
                                        "target} is delayed; see shooter.delay")) {
    return scene->rules.delay > 0 && rules_goal(&scene->rules) == GOAL_MEET;
}

// A mode's keys are grouped under its name.
CONDITION(mode_uses_it,
          .says = N_("{key} belongs to another kind of {shooter}; see shooter.mode")) {
    const char *group = mode_type(scene->rules.mode)->name;
    return strncmp(key.param->key, group, strlen(group)) == 0;
}

CONDITION(rule_is_published, .within = &when_mode_uses_it,
          .says = N_("{key} acts only on the published rule; see turret.rule")) {
    return scene->rules.turret.rule == RULE_PUBLISHED;
}

CONDITION(turret_is_ringed, .within = &when_mode_uses_it,
          .says = N_("{key} does nothing without rings; see turret.ringed")) {
    return scene->rules.turret.ringed;
}

// The bullet

CONDITION(bullet_is_free, .refused = true,
          .says = N_("{key} cannot act: {a bullet} that steers feels no gravity, drag or wind; set "
                     "bullet.guidance=none for one that does")) {
    return !bullet_is_guided(&scene->rules.bullet);
}

CONDITION(air_drags, .within = &when_bullet_is_free, .refused = true,
          .says = N_("{key} cannot act: wind moves {the bullet} only through drag, and there is "
                     "none; set bullet.drag.linear or bullet.drag.quadratic too, or use "
                     "current.speed for air that carries it")) {
    return air_drags(&scene->rules.bullet.air);
}

CONDITION(wind_blows, .within = &when_air_drags,
          .says = N_("{key} does nothing while wind.speed is 0")) {
    return holds_vector_has_size(scene, key);
}

CONDITION(current_flows, .says = NULL) {
    return air_has_current(&scene->rules.bullet.air);
}

CONDITION(shooter_moves, .says = N_("{key} acts only if {the shooter} moves and {the bullet} does "
                                    "not steer; see shooter.speed and bullet.guidance")) {
    const Rules *rules = &scene->rules;
    return (vec_length(rules->shooter.velocity) > 0 || air_has_current(&rules->bullet.air)) &&
           !bullet_is_guided(&rules->bullet);
}

CONDITION(flight_uses_it,
          .says = N_("{key} belongs to another way of steering; see bullet.guidance")) {
    return is_listed(flight_type(&scene->rules.bullet)->keys, key);
}

// Paths

CONDITION(path_uses_it, .says = N_("{key} belongs to another path; see {path}")) {
    const PathType *type = ship_type(rules_ship(&scene->rules, key.item));
    return is_listed(type->keys, key) || is_listed(type->rare_keys, key) ||
           is_key(type->script_key, key);
}

CONDITION(path_is_drawn, .says = NULL) {
    return ship_type(rules_ship(&scene->rules, key.item))->drawn;
}

CONDITION(path_is_recorded, .says = N_("{key} belongs to the played path; see {path}")) {
    return ship_type(rules_ship(&scene->rules, key.item))->recorded;
}

// Methods

// Whether any method on show, be it the scene's own, a compared one or a racer, has the trait.
static bool any_method(const Scene *scene, Key key, bool (*has)(const Solver *solver, Key key)) {
    const uint32_t rows = view_shows_race(&scene->view)
                              ? scene->view.race.solvers
                              : scene->view.compare | 1U << scene->rules.solver.solver;
    const bool used = rules_goal(&scene->rules) == GOAL_MEET || !view_shows_own_shot(&scene->view);
    for (int row = 0; used && row < SOLVER_COUNT; row++)
        if (rows >> row & 1U && has(solver_at(row), key))
            return true;
    return false;
}

static bool starts_or_steps_by(const Solver *solver, Key key) {
    return is_key(solver->start_key, key) || is_key(solver->step_key, key);
}

static bool stops_by(const Solver *solver, Key key) {
    return is_key(solver->tolerance_key, key);
}

static bool runs(const Solver *solver, Key key) {
    return is_key(solver->script_key, key);
}

static bool has_arithmetic(const Solver *solver, Key key __attribute__((unused))) {
    return solver->arithmetic != ARITHMETIC_DOUBLE;
}

static bool has_horizon(const Solver *solver, Key key __attribute__((unused))) {
    return solver->uses_horizon;
}

static bool searches(const Solver *solver, Key key __attribute__((unused))) {
    return solver->family == FAMILY_SEARCH;
}

CONDITION(race_shares_tolerance, .says = NULL) {
    return view_shows_race(&scene->view) && scene->view.race.common;
}

CONDITION(method_has_it, .says = N_("{key} belongs to another method; see solver.name")) {
    return any_method(scene, key, starts_or_steps_by) || any_method(scene, key, stops_by) ||
           !view_shows_own_shot(&scene->view);
}

CONDITION(method_uses_it, .within = &when_method_has_it) {
    return any_method(scene, key, starts_or_steps_by) ||
           (any_method(scene, key, stops_by) && !holds_race_shares_tolerance(scene, key));
}

CONDITION(method_runs_it, .says = N_("{key} belongs to another method; see solver.name")) {
    return any_method(scene, key, runs);
}

CONDITION(method_has_arithmetic,
          .says = N_("{key} does nothing, as this method works only in doubles; see solver.name")) {
    return any_method(scene, key, has_arithmetic);
}

CONDITION(method_has_horizon, .says = NULL) {
    return any_method(scene, key, has_horizon);
}

CONDITION(method_searches, .says = N_("{key} acts only on a search, since a formula expects {the "
                                      "target} to go straight on; see solver.name")) {
    return any_method(scene, key, searches);
}

// For a target that goes straight on, every prediction is the same and is right.
CONDITION(search_predicts, .within = &when_method_searches) {
    return !ship_is_steady(&scene->rules.target);
}

CONDITION(
    method_aims_one_shot, .within = &when_gun_is_plain,
    .says = N_("{key} acts only where a method aims to meet {the target}; see hand.aim and goal")) {
    return !scene->rules.by_hand && rules_goal(&scene->rules) == GOAL_MEET;
}

// The world

CONDITION(ground_is_solid, .says = N_("{key} does nothing while ground.solid is false")) {
    return scene->rules.ground.solid;
}

CONDITION(edges_wrap, .says = N_("{key} acts only where the edges wrap; see arena.wrap")) {
    return scene->rules.arena.wrap;
}

CONDITION(wave_flies, .says = N_("{key} does nothing without a wave; see wave.count")) {
    return scene->rules.wave.count > 0;
}

CONDITION(wave_has_several, .within = &when_wave_flies) {
    return scene->rules.wave.count > 1;
}

CONDITION(anything_is_random, .says = NULL) {
    bool random = scene->rules.wave.count > 0;
    for (int item = 0; item <= scene->rules.enemy_count; item++)
        random |= ship_type(rules_ship(&scene->rules, item))->random;
    return random;
}
