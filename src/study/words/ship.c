// The words for the wave and for one ship's rule.
#include "study/words/world.h"

#include "study/world/sideways.h"

static const Repair repair_wave = {"wave.repaired", "true", "Start within the wave"};
static const Repair repair_offset = {"target.sine.offset", "0", "Start on the centre line"};

const FaultKind fault_off_wave = {
    .id = FAULT_OFF_WAVE,
    .name = "spawned off its wave",
    .title = "Started outside its wave",
    .why = "It starts {offset} from its centre line, but its wave swings only {amplitude}. No "
           "point of the wave fits, so the ship flies straight.",
    .repair = &repair_wave};

Fault explain_world_ship_fault(const Terms *terms, const Fleet *fleet, int index) {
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

static Sentence falling(const Terms *terms, Sideways now) {
    const double drop = units_round(&terms->units, DIM_LENGTH, now.position, 2);
    const double exact = units_round(&terms->units, DIM_LENGTH, now.exact_position, 2);
    return say(terms,
               "This ship moves first and speeds up after, so it has dropped {drop}. A smooth fall "
               "would have dropped {exact}, which is {short} more.",
               AS_LENGTH("drop", drop), AS_LENGTH("exact", exact),
               AS_LENGTH("short", exact - drop));
}

static Sentence weaving(const Terms *terms, const Ship *ship, Sideways now) {
    return say(terms,
               sine_is_unstable(ship)
                   ? "At {speed} this ship is too fast for a wave only {length} long. Each pull "
                     "back overshoots by more than the last, so its swing grows without end."
                   : "This ship weaves because it is always pulled back towards its centre line. "
                     "It is {side} to the side, where a perfect wave would be at {exact}.",
               AS_SPEED("speed", vec_length(ship->velocity), DECIMALS(1)),
               AS_LENGTH("length", history_sine_guide(ship).wavelength, DECIMALS(1)),
               AS_LENGTH("side", now.position, DECIMALS(1)),
               AS_LENGTH("exact", now.exact_position, DECIMALS(1)));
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

static Sentence homing(const Terms *terms, Fleet *fleet, int index, double frame) {
    const Sideways now = history_sideways(fleet, index, frame);
    const double past = now.speed == 0 ? overshoot(fleet, index, frame, now.position) : 0;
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

Sentence explain_world_ship(const Terms *terms, Fleet *fleet, int index, double frame) {
    const Ship *ship = fleet_ship(fleet, index);
    const PathType *type = ship_type(ship);
    if (sine_is_nan_spawn(ship))
        return explain_world_ship_fault(terms, fleet, index).why;
    if (frame < fleet_appears(fleet, index))
        return say(terms, "This ship enters after {t}.", AS_TIME("t", fleet_appears(fleet, index)));
    const Sideways now = history_sideways(fleet, index, frame);
    const bool moving = vec_length(ship->velocity) > 0;
    if (ship->path == PATH_ARC)
        return falling(terms, now);
    if (type->weaves && moving)
        return weaving(terms, ship, now);
    if (type->chases && moving)
        return homing(terms, fleet, index, frame);
    const PathState state = fleet_at(fleet, index, frame);
    return say(terms,
               type->random && moving
                   ? "This ship turns at random, about every {t}, and no method can foresee when."
                   : "This ship is at {place}, and moves at {speed}.",
               AS_TIME("t", ship->dodge.interval), AS_POINT("place", state.position, DECIMALS(1)),
               AS_SPEED("speed", vec_length(state.velocity)));
}

Sentence explain_world_wave(const Terms *terms, const Fleet *fleet, double frame) {
    int ships = 0, entered = 0, weaves = 0, chases = 0, failed = 0;
    for (int i = 0; i < fleet_count(fleet); i++) {
        ships += fleet_in_wave(fleet, i);
        if (!fleet_in_wave(fleet, i) || frame < fleet_appears(fleet, i))
            continue;
        const Ship *ship = fleet_ship(fleet, i);
        entered++;
        weaves += ship_type(ship)->weaves;
        chases += ship_type(ship)->chases;
        failed += sine_is_nan_spawn(ship);
    }
    if (ships == 0)
        return say(terms, "This scene has no wave.");
    return words_then(
        say(terms,
            "{entered} of {n} {n|ship|ships} so far: {falls} falling, {weaves} weaving and "
            "{chases} homing.",
            AS_NUMBER("entered", entered), AS_NUMBER("n", ships),
            AS_NUMBER("falls", entered - weaves - chases), AS_NUMBER("weaves", weaves),
            AS_NUMBER("chases", chases)),
        say(terms,
            failed == 0
                ? ""
                : "{n} weaving {n|ship|ships} started off the wave and {n|flies|fly} straight.",
            AS_NUMBER("n", failed)));
}
