// Problems for someone's own code to answer. The shooter is at rest at the origin.
#pragma once

#include "base/text.h"
#include "base/vec.h"

enum { CASE_COUNT = 60, CASES_USUAL_SEED = 1 };

typedef struct Case {
    Vec2 position, velocity; // the target's
    double speed;            // the bullet's
} Case;

// The columns of the CSV after the case's number.
enum { CASE_COLUMNS = 5 };
extern const char *const case_columns[CASE_COLUMNS];

// Every seed gives the same kinds of problem in the same order, with other numbers.
void cases_make(uint64_t seed, Case cases[CASE_COUNT]);
void cases_write(uint64_t seed, Text *csv);
