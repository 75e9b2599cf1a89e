#include "platform/workers.h"

#include "platform/windows/wide.h"

#include <process.h>
#include <stdlib.h>

struct Worker {
    HANDLE thread;
    void (*work)(void *context);
    void *context;
};

struct Monitor {
    SRWLOCK lock;
    CONDITION_VARIABLE changed;
};

int workers_available(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return system.dwNumberOfProcessors > 2 ? (int)system.dwNumberOfProcessors - 1 : 1;
}

static unsigned __stdcall run(void *argument) {
    const Worker *worker = argument;
    worker->work(worker->context);
    return 0;
}

Worker *worker_start(void (*work)(void *context), void *context) {
    Worker *worker = malloc(sizeof *worker);
    if (!worker)
        return NULL;
    *worker = (Worker){.work = work, .context = context};
    const uintptr_t thread = _beginthreadex(NULL, 0, run, worker, 0, NULL);
    worker->thread = (HANDLE)thread; // NOLINT(performance-no-int-to-ptr)
    if (thread)
        return worker;
    free(worker);
    return NULL;
}

void worker_join(Worker *worker) {
    WaitForSingleObject(worker->thread, INFINITE);
    CloseHandle(worker->thread);
    free(worker);
}

// Both parts start as zeros.
Monitor *monitor_new(void) {
    Monitor *monitor = calloc(1, sizeof *monitor);
    if (!monitor)
        abort();
    return monitor;
}

void monitor_free(Monitor *monitor) {
    free(monitor);
}

void monitor_enter(Monitor *monitor) {
    AcquireSRWLockExclusive(&monitor->lock);
}

void monitor_leave(Monitor *monitor) {
    ReleaseSRWLockExclusive(&monitor->lock);
}

void monitor_wait(Monitor *monitor) {
    SleepConditionVariableSRW(&monitor->changed, &monitor->lock, INFINITE, 0);
}

void monitor_wake(Monitor *monitor) {
    WakeAllConditionVariable(&monitor->changed);
}
