// MinGW and Emscripten have these calls too.
#include "platform/clock.h"

#include "platform/workers.h"

#include <stdlib.h>
#include <time.h>

double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

int64_t clock_date(void) {
    return time(NULL);
}

void clock_yield(void) {
    if (workers_available() > 0)
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
}

bool clock_stops_scripts(void) {
    return !getenv("LEADSHOT_NO_DEADLINE");
}
