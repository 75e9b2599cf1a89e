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
                   "This ship steered towards {the shooter}’s line. It can change its sideways "
                   "speed only slowly, so it went {past} too far before it settled.",
                   AS_LENGTH("past", past, DECIMALS(1)));
    return say(terms,
               "This ship steers towards {the shooter}’s line, but can change its sideways speed "
               "only slowly, so it may go too far. It wants {wanted:bare} and has {speed}.",
               AS_SPEED("wanted", now.wanted_speed), AS_SPEED("speed", now.speed));
}

static Sentence rule(const Terms *terms, ShipAt at) {
    const Ship *ship = fleet_ship(at.fleet, at.index);
    const double wanted =
        history_sideways(at.fleet, at.index, fleet_appears(at.fleet, at.index)).wanted_speed;
    return say(
        terms,
        "The sideways speed that it wants is its distance from {the shooter}’s line ÷ the divisor. "
        "At the start, that is {off:bare} ÷ {divisor:bare} = {wanted}.\nIts real speed moves "
        "towards that by only {push:bare} each {unit:one time}, and never grows above {top:bare}.",
        AS_LENGTH("off", wanted * ship->homing.divisor, DIGITS(4)),
        AS_TIME("divisor", ship->homing.divisor, DIGITS(4)), AS_SPEED("wanted", wanted, DIGITS(4)),
        AS(DIM_ACCELERATION, "push", homing_push(ship), DIGITS(4)),
        AS_SPEED("top", ship->homing.max_speed, DIGITS(4)));
}

const PathStudy homing_study = {
    .rule = rule, .plotted = true, .sideways = sideways, .sentence = homing};
