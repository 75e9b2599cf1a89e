// Each ship draws from a stream of its own, so a longer wave begins as a shorter one does.
#include "sim/wave.h"

#include "base/random.h"

// Clear of the streams that seed the ships' paths.
enum { WAVE_STREAM = 1000 };

static double between(Random *dice, double low, double high) {
    return random_between(dice, low, high);
}

Ship wave_ship(uint32_t seed, int index, bool repaired) {
    static const PathKind kinds[] = {PATH_ARC, PATH_SINE, PATH_HOMING};
    Random random = random_start(seed, WAVE_STREAM + (uint64_t)index);
    Random *dice = &random;
    Ship ship = ship_default();
    // shown: spawn
    ship.path = kinds[random_below(dice, 3)];
    bool weaves = ship_type(&ship)->weaves;
    double speed = between(dice, 5, 10);
    double a = between(dice, 50, 100);
    double centre = between(dice, 100, 200);
    double scale = between(dice, 75, 125);
    // Any height: it may lie off the wave.
    double low = 50, high = 250;
    if (repaired && weaves) {
        low = centre - a;
        high = centre + a;
    }
    double y = between(dice, low, high);
    // end shown
    ship.position = vec(WAVE_ENTRY, y);
    ship.velocity = vec(-speed, 0);
    if (weaves) {
        ship.sine.amplitude = a;
        ship.sine.scale = scale;
        ship.sine.offset = y - centre;
    }
    return ship;
}
