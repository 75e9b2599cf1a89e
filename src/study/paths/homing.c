// A homing ship beside the sideways speed that it wants.
#include "study/paths/path.h"

static Sideways sideways(const Ship *ship, const PathState *state, double age, Sideways plain) {
    (void)ship, (void)age;
    plain.wanted_speed = state->wanted;
    return plain;
}

// How far past its present line it has been.
static double overshoot(Fleet *fleet, int index, double frame, double line) {
    double most = 0;
    const int first = (int)fleet_appears(fleet, index);
    for (int before = first; before < fmin(frame, first + 1000); before++)
        most = fmax(most,
                    (history_sideways(fleet, index, before).position - line) * copysign(1, line));
    return most;
}

static Sentence homing(const Terms *terms, ShipAt at) {
    const Sideways now = history_sideways(at.fleet, at.index, at.frame);
    const double past = now.speed == 0 ? overshoot(at.fleet, at.index, at.frame, now.position) : 0;
    if (past > 0)
        return say(terms,
                   "This ship steered to line up with {the shooter}. It can change its sideways "
                   "speed only slowly, so it went {past} too far before it settled.",
                   AS_LENGTH("past", past, DECIMALS(1)));
    return say(terms,
               "This ship steers to line up with {the shooter}, but can change its sideways speed "
               "only slowly, so it may go too far.");
}

static Sentence rule(const Terms *terms, ShipAt at) {
    const Ship *ship = fleet_ship(at.fleet, at.index);
    return say(terms,
               "It steers to line up with {the shooter}. The speed that it wants is how far it is "
               "out of line, divided by {divisor:bare} (the divisor).\nIts real speed changes "
               "slowly, and only up "
               "to the sideways limit, {top:bare}. So it can overshoot.",
               AS_TIME("divisor", ship->homing.divisor, DIGITS(4)),
               AS_SPEED("top", ship->homing.max_speed, DIGITS(4)));
}

const PathStudy homing_study = {
    .rule = rule, .plotted = true, .sideways = sideways, .sentence = homing};
