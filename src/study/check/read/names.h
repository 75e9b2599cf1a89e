// What people call the time and the gap.
#pragma once

#include "study/check/read/cell.h"

typedef enum Logged { LOGGED_TIME, LOGGED_GAP, LOGGED_COUNT } Logged;

// In any letter case. A unit may follow in brackets: "t (frames)".
bool names_is(Cell cell, const char *name);
bool names_counts_tries(Cell name);

typedef struct Naming {
    int at[LOGGED_COUNT]; // among the names; −1 when none fits
    bool sure;            // the gap is called bdif, which means nothing else
    int rivals[2];        // two names that fit one quantity about as well; else −1
} Naming;

Naming names_choose(const Cell *names, int count);
// Refuses a naming with rivals.
bool names_check(Naming naming, const Cell *names, int line, Error *error);
