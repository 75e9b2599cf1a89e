// A weaving ship beside the true sinusoid, its handles, and the start that its rule cannot take.
#include "study/paths/path.h"

static const Repair repair_wave = {"wave.repaired", "true", N_("Start within the wave")};
static const Repair repair_offset = {"target.sine.offset", "0", N_("Start on the centre line")};

const FaultKind fault_off_wave = {
    .name = VERBATIM("spawned off its wave"),
    .title = N_("Started outside its wave"),
    .why = N_("It starts {offset} from its centre line, but its wave swings only {amplitude} each "
              "way. Outside the wave, its rule finds no sideways speed, so it flies straight."),
    .repair = &repair_wave,
    .of_a_ship = true};

static Fault off_wave(const Terms *terms, const Fleet *fleet, int index) {
    const Ship *ship = fleet_ship(fleet, index);
    if (!sine_is_nan_spawn(ship))
        return (Fault){0};
    const Fault fault =
        fault_strike(terms, &fault_off_wave, AS_LENGTH("offset", fabs(ship->sine.offset)),
                     AS_LENGTH("amplitude", ship->sine.amplitude));
    if (fleet_in_wave(fleet, index))
        return fault_offer(terms, fault, fault.kind->repair);
    return index == 0 ? fault_offer(terms, fault, &repair_offset) : fault;
}

// In radians. A ship that starts off its wave gets the nearest crest's.
static double first_phase(const Ship *ship) {
    const double a = ship->sine.amplitude;
    return a > 0 ? asin(clamp(ship->sine.offset / a, -1, 1)) : 0;
}

SineGuide history_sine_guide(const Ship *ship) {
    SineGuide guide = {.along = vec_unit(ship->velocity),
                       .across = sideways_way(ship),
                       .wavelength = 2 * PI * ship->sine.scale};
    guide.centre = vec_along(ship->position, guide.across, -ship->sine.offset);
    const double to_crest = (PI / 2 - first_phase(ship)) * ship->sine.scale;
    guide.crest = vec_along(vec_along(guide.centre, guide.along, to_crest), guide.across,
                            ship->sine.amplitude);
    guide.repeat = vec_along(guide.centre, guide.along, guide.wavelength);
    return guide;
}

static Sideways sideways(const Ship *ship, const PathState *state, double age, Sideways plain) {
    plain.position = state->side;
    if (!sine_is_nan_spawn(ship)) {
        const Sway exact = sine_closed_form(ship, age);
        plain.exact_position = exact.side;
        plain.exact_speed = exact.drift;
    }
    return plain;
}

static Sentence weaving(const Terms *terms, ShipAt at) {
    const Ship *ship = fleet_ship(at.fleet, at.index);
    const Sideways now = history_sideways(at.fleet, at.index, at.frame);
    return say(
        terms,
        sine_is_unstable(ship)
            ? N_("At {speed} this ship is too fast for a wave only {length} long. Each pull back "
                 "sends it further past the centre line than the last, so its swing grows without "
                 "end.")
            : N_("This ship weaves because it is always pulled back towards its centre line. It is "
                 "{side} from it, where a perfect wave would be {exact} from it."),
        AS_SPEED("speed", vec_length(ship->velocity), DECIMALS(1)),
        AS_LENGTH("length", history_sine_guide(ship).wavelength, DECIMALS(1)),
        AS_LENGTH("side", fabs(now.position), DECIMALS(1)),
        AS_LENGTH("exact", fabs(now.exact_position), DECIMALS(1)));
}

static Sentence rule(const Terms *terms, ShipAt at) {
    const Ship *ship = fleet_ship(at.fleet, at.index);
    if (sine_is_nan_spawn(ship))
        return say(terms, "It should swing from side to side of its centre line. But it starts "
                          "further out than it may swing, and its rule has no answer for that. So "
                          "it never moves sideways, and both graphs are flat.");
    return say(terms, "It is always pulled towards the centre line, and harder when it is further "
                      "away. So it swings from side to side.\n"
                      "The dashed curves are a perfect wave, to compare with.");
}

const PathStudy sine_study = {.rule = rule,
                              .plotted = true,
                              .closed_form = true,
                              .sideways = sideways,
                              .sentence = weaving,
                              .fault = off_wave};
