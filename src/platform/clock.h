// Time.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// From some fixed moment. It never goes back.
double clock_seconds(void);

// When a slice of long work should stop.
typedef struct Deadline {
    double seconds; // on that clock
} Deadline;

static inline Deadline deadline_in(double seconds) {
    return (Deadline){clock_seconds() + seconds};
}

static inline bool deadline_passed(Deadline deadline) {
    return clock_seconds() > deadline.seconds;
}

// False in the tests, so that a slow machine changes none of their results.
bool clock_stops_scripts(void);

// The calendar's seconds since 1970.
int64_t clock_date(void);
// Leaves the processor to the workers for a millisecond. Does nothing where there are none.
void clock_yield(void);
