// Time.
#pragma once

#include <stdint.h>

// From some fixed moment. It never goes back.
double clock_seconds(void);
// The calendar's seconds since 1970.
int64_t clock_date(void);
// Leaves the processor to the workers for a millisecond. Does nothing where there are none.
void clock_yield(void);
