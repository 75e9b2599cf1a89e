// The closed forms that the article's frame-by-frame rules approximate.
#include "study/world/sideways.h"

static Vec2 across(const Ship *ship) {
    return vec_scale(vec_perp(vec_unit(ship->velocity)), -1);
}

// In radians. A ship that starts off its wave gets the nearest crest's.
static double first_phase(const Ship *ship) {
    const double a = ship->sine.amplitude;
    return a > 0 ? asin(clamp(ship->sine.offset / a, -1, 1)) : 0;
}

Sideways history_sideways(Fleet *fleet, int index, double frame) {
    const Ship *ship = fleet_ship(fleet, index);
    const PathState state = fleet_unwrapped(fleet, index, frame);
    const double age = fmax(frame - fleet_appears(fleet, index), 0);
    const Vec2 side = ship->path == PATH_ARC ? vec(0, 1) : across(ship);
    Sideways result = {vec_dot(vec_sub(state.position, ship->position), side),
                       vec_dot(state.velocity, side), NAN, NAN, NAN};
    if (ship->path == PATH_SINE) {
        result.position = state.side;
        if (!sine_is_nan_spawn(ship)) {
            const Sway exact = sine_closed_form(ship, age);
            result.exact_position = exact.side;
            result.exact_speed = exact.drift;
        }
    } else if (ship->path == PATH_ARC) {
        const double pull = fabs(ship->velocity.x) / 100;
        result.exact_position = (ship->velocity.y + pull * age / 2) * age;
        result.exact_speed = ship->velocity.y + pull * age;
    } else if (ship->path == PATH_HOMING) {
        result.wanted_speed = state.wanted;
    }
    return result;
}

SineGuide history_sine_guide(const Ship *ship) {
    SineGuide guide = {.along = vec_unit(ship->velocity),
                       .across = across(ship),
                       .wavelength = 2 * PI * ship->sine.scale};
    guide.centre = vec_along(ship->position, guide.across, -ship->sine.offset);
    const double to_crest = (PI / 2 - first_phase(ship)) * ship->sine.scale;
    guide.crest = vec_along(vec_along(guide.centre, guide.along, to_crest), guide.across,
                            ship->sine.amplitude);
    guide.repeat = vec_along(guide.centre, guide.along, guide.wavelength);
    return guide;
}
