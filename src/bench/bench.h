// The benchmark. Every figure is a ratio of two things measured in turns in one run, so that the
// machine's speed and its load mostly cancel.
#pragma once

#include "app/core/app.h"
#include "base/random.h"
#include "platform/clock.h"

#include <SDL.h>

// Processor time of this thread, so that other programs and the map's workers do not count.
double bench_thread_clock(void);
// Sorts the values. `share` is 0.5 for the median.
double bench_percentile(double *values, int count, double share);
// Prints a row of the table. A goal of 0 is a row for information.
void bench_row(const char *work, double ratio, double goal, const char *detail);
// A vector in any direction, of a length from `low` to `high`.
Vec2 bench_random_vector(Random *random, double low, double high);
// The app with this scene open and its first frame laid out.
App *bench_app(const Scene *scene, Measure *measure, Vec2 window);
// A move of the pointer, or a press or release of its left button.
SDL_Event bench_pointer(Uint32 type, Vec2 at);

void bench_solvers(void);
void bench_shooting(void);
void bench_map(void);
void bench_frames(void);
void bench_figures(void);
void bench_stalls(void);
void bench_start(void);
void bench_growth(void);

// The processes that bench_start runs. Returns the exit status.
int bench_child(const char *kind);
