// A page that is opened from a file cannot share memory, so it has one thread and needs no locks.
#include "platform/workers.h"

#include <stddef.h>

int workers_available(void) {
    return 0;
}

Worker *worker_start(void (*work)(void *context), void *context) {
    (void)work, (void)context;
    return NULL;
}

void worker_join(Worker *worker) {
    (void)worker;
}

Monitor *monitor_new(void) {
    return NULL;
}

void monitor_free(Monitor *monitor) {
    (void)monitor;
}

void monitor_enter(Monitor *monitor) {
    (void)monitor;
}

void monitor_leave(Monitor *monitor) {
    (void)monitor;
}

void monitor_wait(Monitor *monitor) {
    (void)monitor;
}

void monitor_wake(Monitor *monitor) {
    (void)monitor;
}
