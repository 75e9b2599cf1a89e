// One ship's sideways motion, for plotting what its rule does beside what it stands for.
#pragma once

#include "sim/fleet.h"

// Sideways is along (vy, −vx) of the set velocity; for `arc` it is down. NaN marks a curve that
// the path does not have.
typedef struct Sideways {
    double position, speed; // a sinusoid's position is from its centre line
    // The closed form: the true sinusoid for `sine`, the parabola for `arc`.
    double exact_position, exact_speed;
    double wanted_speed; // `homing`
} Sideways;

// The unit vector across the ship's set velocity.
Vec2 sideways_way(const Ship *ship);
// `frame` is the world's. Ask in ascending order for speed.
Sideways history_sideways(Fleet *fleet, int index, double frame);

// Where a sinusoid's handles go. Dragging `crest` by c along `across` adds c to the amplitude;
// dragging `repeat` by c along `along` adds c ÷ 2π to the scale; dragging `centre` by c along
// `across` takes c from the offset.
typedef struct SineGuide {
    Vec2 along, across; // unit vectors
    double wavelength;
    Vec2 centre; // on the centre line, beside the ship at its start
    Vec2 crest;  // the first crest on the `across` side
    Vec2 repeat; // on the centre line, a wavelength on from `centre`
} SineGuide;

SineGuide history_sine_guide(const Ship *ship);
