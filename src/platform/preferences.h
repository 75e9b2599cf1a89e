// What the system knows of how its user likes to work. It may change while the program runs, and a
// window event then follows.
#pragma once

#include <stdbool.h>

typedef struct SystemPreferences {
    bool dark;    // the system's theme
    bool still;   // motion should be reduced: nothing starts to move by itself
    bool fingers; // the main pointer is a finger
} SystemPreferences;

// All false where the system does not say.
SystemPreferences system_preferences(void);
