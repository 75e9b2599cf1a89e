// MinGW has POSIX threads too. In a page Emscripten's locks do nothing, and no thread can start.
#include "platform/workers.h"

#include <SDL.h>
#include <pthread.h>
#include <stdlib.h>

struct Worker {
    pthread_t thread;
    void (*work)(void *context);
    void *context;
};

struct Monitor {
    pthread_mutex_t lock;
    pthread_cond_t changed;
};

int workers_available(void) {
#ifdef __EMSCRIPTEN__
    return 0;
#else
    return SDL_max(1, SDL_GetCPUCount() - 1);
#endif
}

static void *run(void *argument) {
    const Worker *worker = argument;
    worker->work(worker->context);
    return NULL;
}

Worker *worker_start(void (*work)(void *context), void *context) {
    Worker *worker = malloc(sizeof *worker);
    if (!worker)
        return NULL;
    *worker = (Worker){.work = work, .context = context};
    if (pthread_create(&worker->thread, NULL, run, worker) == 0)
        return worker;
    free(worker);
    return NULL;
}

void worker_join(Worker *worker) {
    pthread_join(worker->thread, NULL);
    free(worker);
}

Monitor *monitor_new(void) {
    Monitor *monitor = malloc(sizeof *monitor);
    if (!monitor)
        abort();
    pthread_mutex_init(&monitor->lock, NULL);
    pthread_cond_init(&monitor->changed, NULL);
    return monitor;
}

void monitor_free(Monitor *monitor) {
    pthread_cond_destroy(&monitor->changed);
    pthread_mutex_destroy(&monitor->lock);
    free(monitor);
}

void monitor_enter(Monitor *monitor) {
    pthread_mutex_lock(&monitor->lock);
}

void monitor_leave(Monitor *monitor) {
    pthread_mutex_unlock(&monitor->lock);
}

void monitor_wait(Monitor *monitor) {
    pthread_cond_wait(&monitor->changed, &monitor->lock);
}

void monitor_wake(Monitor *monitor) {
    pthread_cond_broadcast(&monitor->changed);
}
