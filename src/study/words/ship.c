// The words for the wave and for one ship's rule.
#include "study/words/world.h"

#include "study/words/phrases.h"
#include "study/world/sideways.h"

static Number hundredths(double value) {
    return number_short(number_round(value, 2), 2);
}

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

static Sentence falling(Sideways now) {
    const double drop = number_round(now.position, 2), exact = number_round(now.exact_position, 2);
    return sentence("It moves first and gains speed after, so it has dropped %s px where the "
                    "parabola has %s px: %s px short.",
                    hundredths(drop).text, hundredths(exact).text, hundredths(exact - drop).text);
}

static Sentence sinusoid(const Ship *ship, Sideways now) {
    if (sine_is_unstable(ship))
        return sentence("It covers %s a frame on a wave only %s long. Each correction overshoots "
                        "by more than the last, so the swing grows without end.",
                        words_pixels(vec_length(ship->velocity)).text,
                        words_pixels(history_sine_guide(ship).wavelength).text);
    return sentence("Each frame pulls it towards its centre line, with no sine to compute. It is "
                    "at %s, where the true sinusoid is at %s. The wavelength is %s.",
                    words_pixels(now.position).text, words_pixels(now.exact_position).text,
                    words_pixels(history_sine_guide(ship).wavelength).text);
}

static Sentence homing(const Ship *ship, Sideways now) {
    return sentence("It wants a sideways speed of %s and has %s. It can change that by only 0.5 "
                    "a frame, up to %s, and gives up once past the shooter.",
                    hundredths(now.wanted_speed).text, hundredths(now.speed).text,
                    hundredths(ship->homing.max_speed).text);
}

Sentence explain_world_ship(const Terms *terms, Fleet *fleet, int index, double frame) {
    const Ship *ship = fleet_ship(fleet, index);
    if (sine_is_nan_spawn(ship))
        return explain_world_ship_fault(terms, fleet, index).why;
    if (frame < fleet_appears(fleet, index))
        return sentence("This ship enters in frame %s.",
                        number_short(fleet_appears(fleet, index), 0).text);
    const Sideways now = history_sideways(fleet, index, frame);
    const bool moving = vec_length(ship->velocity) > 0;
    if (ship->path == PATH_ARC)
        return falling(now);
    if (ship->path == PATH_SINE && moving)
        return sinusoid(ship, now);
    if (ship->path == PATH_HOMING && moving)
        return homing(ship, now);
    const PathState state = fleet_at(fleet, index, frame);
    const Label place = words_pair(state.position, 1), velocity = words_pair(state.velocity, 2);
    if (ship->path == PATH_DODGE && moving)
        return sentence("It changes heading at random, about every %s, and no solver can foresee "
                        "when. Its velocity is now %s.",
                        words_count(ship->dodge.interval, "frame").text, velocity.text);
    return sentence("It is at %s, with a velocity of %s.", place.text, velocity.text);
}

Sentence explain_world_wave(const Fleet *fleet, double frame) {
    int kinds[PATH_COUNT] = {0}, ships = 0, entered = 0, failed = 0;
    for (int i = 0; i < fleet_count(fleet); i++) {
        if (!fleet_in_wave(fleet, i))
            continue;
        ships++;
        if (frame < fleet_appears(fleet, i))
            continue;
        entered++;
        kinds[fleet_ship(fleet, i)->path]++;
        failed += sine_is_nan_spawn(fleet_ship(fleet, i));
    }
    if (ships == 0)
        return sentence("This scene has no wave.");
    const Label failures =
        failed == 0 ? (Label){{0}}
                    : label(" %s started off the wave and %s straight.",
                            words_count(failed, "sinusoid").text, failed == 1 ? "flies" : "fly");
    return sentence("%d of %s so far: %d falling, %d sinusoidal and %d homing.%s", entered,
                    words_count(ships, "ship").text, kinds[PATH_ARC], kinds[PATH_SINE],
                    kinds[PATH_HOMING], failures.text);
}
