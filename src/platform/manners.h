// What the system knows of how its user likes to work. It may change while the program runs, and a
// window event then follows.
#pragma once

#include <stdbool.h>

typedef struct Manners {
    bool dark;    // the system's theme
    bool still;   // motion should be reduced: nothing starts to move by itself
    bool fingers; // the main pointer is a finger
} Manners;

// All false where the system does not say.
Manners manners_now(void);
