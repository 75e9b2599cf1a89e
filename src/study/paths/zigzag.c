#include "study/paths/path.h"

static Sentence rule(const Terms *terms, ShipAt at) {
    const Ship *ship = fleet_ship(at.fleet, at.index);
    const double amplitude = ship->zigzag.amplitude, period = ship->zigzag.period;
    return say(
        terms,
        "In each period it goes out, right across and back, which is 4 times the amplitude.\n"
        "So its sideways speed is 4 × {amplitude:bare} ÷ {period:bare} = {speed}, one way "
        "and then the other.",
        AS_LENGTH("amplitude", amplitude, DIGITS(4)), AS_TIME("period", period, DIGITS(4)),
        AS_SPEED("speed", 4 * amplitude / period, DIGITS(4)));
}

const PathStudy zigzag_study = {.plotted = true, .rule = rule};
