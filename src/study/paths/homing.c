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
                   "This ship steered towards the {shooter}’s line. It can change its sideways "
                   "speed only slowly, so it overshot by {past} before it settled.",
                   AS_LENGTH("past", past, DECIMALS(1)));
    return say(terms,
               "This ship steers towards the {shooter}’s line, but can change its sideways speed "
               "only slowly, so it may overshoot. It wants {wanted:bare} and has {speed}.",
               AS_SPEED("wanted", now.wanted_speed), AS_SPEED("speed", now.speed));
}

const PathStudy homing_study = {.plotted = true, .sideways = sideways, .sentence = homing};
