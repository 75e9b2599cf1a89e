#include "study/world/sideways.h"

#include "study/paths/path.h"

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
