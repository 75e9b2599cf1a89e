// Threads. A page has none, so work must also be able to finish without them.
#pragma once

// How many can run beside the main thread with profit: at least 1, or 0 where none can start.
int workers_available(void);

typedef struct Worker Worker;

// NULL if it cannot start.
Worker *worker_start(void (*work)(void *context), void *context);
// Waits for it to end, and frees it.
void worker_join(Worker *worker);

// A lock, with a way to wait for a change in what it guards.
typedef struct Monitor Monitor;

Monitor *monitor_new(void);
void monitor_free(Monitor *monitor);
void monitor_enter(Monitor *monitor);
void monitor_leave(Monitor *monitor);
// Leaves, sleeps until woken, and enters again. It may also wake for no reason.
void monitor_wait(Monitor *monitor);
// Wakes all that wait.
void monitor_wake(Monitor *monitor);
