// A fleet is made on every move of a drag, so it is one allocation and advances no path until
// asked. Each ship keeps its own clock, which starts when it appears.
#include "sim/fleet.h"

#include "base/memory.h"
#include "base/random.h"
#include "sim/bounds.h"
#include "sim/wave.h"

#include <assert.h>

struct Fleet {
    Bounds arena;
    int count, first_wave, wave_interval;
    Path paths[];
};

static void start(Path *path, const Rules *rules, Ship ship, int stream, double appears) {
    ship.beat = rules->beat;
    ship.position = bounds_wrap(&rules->arena, ship.position);
    Body chased = rules->shooter;
    chased.position = vec_along(chased.position, chased.velocity, appears);
    Random random = random_start(rules->seed, (uint64_t)stream);
    path_start(path, &ship, chased, random_bits(&random));
}

void fleet_target_path(const Rules *rules, Path *path) {
    Ship target = rules->target;
    target.script_sharers = 1;
    start(path, rules, target, 0, 0);
}

Fleet *fleet_new(const Rules *rules) {
    const int count = 1 + rules->enemy_count + rules->wave.count;
    Fleet *fleet = memory_unset(sizeof(Fleet) + (size_t)count * sizeof(Path));
    fleet->arena = rules->arena;
    fleet->count = count;
    fleet->first_wave = 1 + rules->enemy_count;
    fleet->wave_interval = rules->wave.interval;
    fleet_target_path(rules, &fleet->paths[0]);
    // The enemies' scripts share one budget, so that no number of them can stall the program.
    int scripted = 0;
    for (int i = 0; i < rules->enemy_count; i++)
        scripted += ship_type(&rules->enemies[i])->script_key != NULL;
    for (int i = 1; i < fleet->first_wave; i++) {
        Ship enemy = rules->enemies[i - 1];
        enemy.script_sharers = scripted;
        start(&fleet->paths[i], rules, enemy, i, 0);
    }
    for (int i = fleet->first_wave; i < count; i++) {
        const int nth = i - fleet->first_wave;
        Ship ship = wave_ship(rules->seed, nth, rules->wave.repaired);
        ship.velocity.x /= rules->beat;
        ship.homing.max_speed /= rules->beat;
        ship.homing.divisor *= rules->beat;
        start(&fleet->paths[i], rules, ship, 1 + MAX_ENEMIES + nth, fleet_appears(fleet, i));
    }
    return fleet;
}

void fleet_retarget(Fleet *fleet, const Rules *rules) {
    assert(fleet->first_wave == 1 + rules->enemy_count);
    fleet_target_path(rules, &fleet->paths[0]);
    // Equal lists may be at another address.
    for (int i = 1; i < fleet->first_wave; i++) {
        fleet->paths[i].ship.points = rules->enemies[i - 1].points;
        fleet->paths[i].ship.input = rules->enemies[i - 1].input;
        fleet->paths[i].ship.script = rules->enemies[i - 1].script;
    }
}

void fleet_free(Fleet *fleet) {
    free(fleet);
}

int fleet_count(const Fleet *fleet) {
    return fleet->count;
}

const Ship *fleet_ship(const Fleet *fleet, int index) {
    assert(index >= 0 && index < fleet->count);
    return &fleet->paths[index].ship;
}

bool fleet_in_wave(const Fleet *fleet, int index) {
    return index >= fleet->first_wave;
}

double fleet_appears(const Fleet *fleet, int index) {
    return (double)max_int(0, index - fleet->first_wave) * fleet->wave_interval;
}

double fleet_leaves(const Fleet *fleet, int index) {
    if (!fleet_in_wave(fleet, index) || fleet->arena.wrap)
        return INFINITY;
    const double speed = -fleet_ship(fleet, index)->velocity.x;
    return fleet_appears(fleet, index) + (WAVE_ENTRY - WAVE_EXIT) / speed;
}

bool fleet_present(const Fleet *fleet, int index, double frame) {
    return frame >= fleet_appears(fleet, index) && frame <= fleet_leaves(fleet, index);
}

static double age_at(const Fleet *fleet, int index, double frame) {
    assert(index >= 0 && index < fleet->count);
    const double age = frame - fleet_appears(fleet, index);
    return fleet_in_wave(fleet, index) && age < 0 ? 0 : age;
}

double fleet_heading(Fleet *fleet, int index, double frame) {
    return path_heading(&fleet->paths[index], age_at(fleet, index, frame));
}

ScriptError fleet_script_error(Fleet *fleet, int index, double frame) {
    return path_script_error(&fleet->paths[index], age_at(fleet, index, frame));
}

PathState fleet_unwrapped(Fleet *fleet, int index, double frame) {
    return path_at(&fleet->paths[index], age_at(fleet, index, frame));
}

PathState fleet_at(Fleet *fleet, int index, double frame) {
    PathState state = fleet_unwrapped(fleet, index, frame);
    state.position = bounds_wrap(&fleet->arena, state.position);
    return state;
}
