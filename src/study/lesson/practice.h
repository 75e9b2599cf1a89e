// Practice problems for a handout. Each is built backwards from its answer, on a Pythagorean
// triple, so that every number in it is whole.
#pragma once

#include "base/words/words.h"

typedef enum PracticeKind {
    PRACTICE_BDIF,      // evaluate bdif at a given time
    PRACTICE_CROSSING,  // the target crosses at right angles
    PRACTICE_SLANTING,  // it moves at any angle, more slowly than the bullet
    PRACTICE_TWO_ROOTS, // it is faster, and passes through the shooter
    PRACTICE_SPEED,     // find the bullet's speed, given the time
    PRACTICE_COUNT
} PracticeKind;

// The shooter is at rest at the origin.
typedef struct Practice {
    Vec2 position, velocity;
    double speed;
    double time;  // of the first intercept; for PRACTICE_BDIF, the time given
    double other; // bdif then, or the second intercept; otherwise 0
    Sentence question, answer;
} Practice;

// What all the problems take for granted.
Sentence practice_preamble(const Terms *terms);
// In the units and names of the terms.
Practice practice_make(const Terms *terms, uint32_t seed, PracticeKind kind);
