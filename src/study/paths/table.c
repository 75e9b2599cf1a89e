#include "study/paths/path.h"

#include <assert.h>

static const PathStudy bare = {0}, only_plotted = {.plotted = true};

// In the order of PathKind.
static const PathStudy *const studies[] = {
    &bare,         // line
    &arc_study,    // arc
    &sine_study,   // sine
    &homing_study, // homing
    &zigzag_study, // zigzag
    &bare,         // circle
    &dodge_study,  // dodge
    &bare,         // drawn
    &bare,         // played
    &only_plotted, // script
};
static_assert(COUNT(studies) == PATH_COUNT, "every path has a row");

const PathStudy *path_study(const Ship *ship) {
    return studies[ship->path];
}

Vec2 sideways_way(const Ship *ship) {
    return vec_scale(vec_perp(vec_unit(ship->velocity)), -1);
}

Sideways history_sideways(Fleet *fleet, int index, double frame) {
    const Ship *ship = fleet_ship(fleet, index);
    const PathState state = fleet_unwrapped(fleet, index, frame);
    const double age = fmax(frame - fleet_appears(fleet, index), 0);
    const Vec2 side = sideways_way(ship);
    const Sideways plain = {vec_dot(vec_sub(state.position, ship->position), side),
                            vec_dot(state.velocity, side), NAN, NAN, NAN};
    const PathStudy *path = path_study(ship);
    return path->sideways ? path->sideways(ship, &state, age, plain) : plain;
}
