// The article's random wave: falling, sinusoidal and homing ships that cross from right to left.
#pragma once

#include "aim/path.h"

// The x at which a ship enters, and the x past which it is gone.
enum { WAVE_ENTRY = 650, WAVE_EXIT = -50 };

// Repairing the spawn changes nothing but the height at which a sinusoid starts.
Ship wave_ship(uint32_t seed, int index, bool repaired);
