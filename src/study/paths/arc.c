// A falling ship beside the parabola that its rule stands for. Its sideways is down.
#include "study/paths/path.h"

static Sideways sideways(const Ship *ship, const PathState *state, double age, Sideways plain) {
    const double pull = arc_fall(ship);
    plain.position = state->position.y - ship->position.y;
    plain.speed = state->velocity.y;
    plain.exact_position = (ship->velocity.y + pull * age / 2) * age;
    plain.exact_speed = ship->velocity.y + pull * age;
    return plain;
}

static Sentence falling(const Terms *terms, ShipAt at) {
    const Sideways now = history_sideways(at.fleet, at.index, at.frame);
    const double drop = units_round(&terms->units, DIM_LENGTH, now.position, 2);
    const double exact = units_round(&terms->units, DIM_LENGTH, now.exact_position, 2);
    return say(terms,
               "This ship moves first and speeds up after, so it has dropped {drop}. A smooth fall "
               "would have dropped {exact}, which is {short} more.",
               AS_LENGTH("drop", drop), AS_LENGTH("exact", exact),
               AS_LENGTH("short", exact - drop));
}

static Sentence rule(const Terms *terms, ShipAt at) {
    (void)at;
    return say(terms, "Each {unit:one time} it moves, and then gravity adds the same amount to its "
                      "downward speed. So it falls faster and faster.\n"
                      "The dashed curves are a smooth fall, with no steps.");
}

const PathStudy arc_study = {.rule = rule,
                             .plotted = true,
                             .closed_form = true,
                             .falls = true,
                             .sideways = sideways,
                             .sentence = falling};
