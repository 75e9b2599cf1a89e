#include "bench/bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

double bench_thread_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static int ascending(const void *first, const void *second) {
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

double bench_percentile(double *values, int count, double share) {
    qsort(values, (size_t)count, sizeof *values, ascending);
    return values[clamp_int((int)ceil(share * count) - 1, 0, count - 1)];
}

void bench_row(const char *work, double ratio, double goal, const char *detail) {
    const Label aim =
        goal > 0 ? label("%s %g", ratio <= goal ? "meets" : "MISSES", goal) : label(" ");
    printf("%-44s %7.2f  %-11s %s\n", work, ratio, aim.text, detail);
    fflush(stdout);
}

Vec2 bench_random_vector(Random *random, double low, double high) {
    const double length = random_between(random, low, high);
    return vec_scale(vec_at_angle(random_between(random, 0, 360)), length);
}

App *bench_app(const Scene *scene, Measure *measure, Vec2 window) {
    App *app = app_new(
        (AppStart){.scene = scene, .source.name = "bench", .measure = measure, .window = window});
    app_frame(app, 0);
    return app;
}

SDL_Event bench_pointer(Uint32 type, Vec2 at) {
    return type == SDL_MOUSEMOTION
               ? (SDL_Event){.motion = {.type = type, .x = (int)at.x, .y = (int)at.y}}
               : (SDL_Event){
                     .button = {
                         .type = type, .button = SDL_BUTTON_LEFT, .x = (int)at.x, .y = (int)at.y}};
}

typedef struct Part {
    const char *name;
    void (*run)(void);
} Part;

// A child starts with its parent's peak memory, so `start` comes while the parent is small.
static const Part parts[] = {{"start", bench_start},       {"solvers", bench_solvers},
                             {"shooting", bench_shooting}, {"map", bench_map},
                             {"figures", bench_figures},   {"growth", bench_growth},
                             {"stalls", bench_stalls},     {"frames", bench_frames}};

static bool wanted(int count, char **arguments, const char *part) {
    for (int i = 1; i < count; i++)
        if (strcmp(arguments[i], part) == 0)
            return true;
    return count == 1;
}

int main(int count, char **arguments) {
    if (count == 3 && strcmp(arguments[1], "--child") == 0)
        return bench_child(arguments[2]);
    int known = 0;
    for (int i = 0; i < COUNT(parts) && count > 1; i++)
        known += wanted(count, arguments, parts[i].name);
    if (known != count - 1) {
        fputs("usage: leadshot-bench", stderr);
        for (int i = 0; i < COUNT(parts); i++)
            fprintf(stderr, " [%s]", parts[i].name);
        fputs("\n", stderr);
        return 2;
    }
    printf("%-44s %7s  %-11s %s\n", "work", "ratio", "goal", "measured");
    for (int i = 0; i < COUNT(parts); i++)
        if (wanted(count, arguments, parts[i].name))
            parts[i].run();
    return 0;
}
