// Seeded random numbers (SplitMix64): the same seed gives the same run on every machine.
#pragma once

#include <stdint.h>

typedef struct Random {
    uint64_t state;
} Random;

static inline uint64_t random_bits(Random *random) {
    uint64_t z = random->state += 0x9E3779B97F4A7C15U;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9U;
    z = (z ^ z >> 27) * 0x94D049BB133111EBU;
    return z ^ z >> 31;
}

// Streams of one seed are unrelated, so adding a ship does not change what the others do.
static inline Random random_start(uint64_t seed, uint64_t stream) {
    Random random = {seed};
    random.state = random_bits(&random) ^ stream;
    return (Random){random_bits(&random)};
}

// In [low, high).
static inline double random_between(Random *random, double low, double high) {
    return low + (high - low) * ((double)(random_bits(random) >> 11) * 0x1p-53);
}

// 0 to count − 1.
static inline int random_below(Random *random, int count) {
    return (int)(random_bits(random) % (uint64_t)count);
}
