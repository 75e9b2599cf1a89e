// Starting, drawing the first frame and quitting, as whole processes; and a paused window's cost.
#define _DEFAULT_SOURCE // wait4
#include "bench/bench.h"

#include "app/core/app.h"
#include "scene/preset.h"

#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { ROUNDS = 9, SETTLE_MS = 1500, IDLE_MS = 3000 };

typedef struct Cost {
    double seconds, megabytes;
} Cost;

static Cost run(const char *program, const char *kind) {
    const double start = clock_seconds();
    const pid_t child = fork();
    if (child == 0) {
        execl(program, program, "--child", kind, (char *)NULL);
        _exit(127);
    }
    int status = 1;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) != child || status != 0)
        return (Cost){NAN, NAN};
    return (Cost){clock_seconds() - start, (double)usage.ru_maxrss / 1024};
}

void bench_start(void) {
    static const char self[] = "/proc/self/exe";
    char *const folder = SDL_GetBasePath();
    const Sentence empty = sentence("%sleadshot-bench-empty", folder);
    SDL_free(folder);
    double ratios[ROUNDS];
    double seconds[ROUNDS];
    double extra[ROUNDS];
    Cost ours = {0};
    for (int i = 0; i < ROUNDS; i++) {
        const Cost bare = run(empty.text, "");
        ours = run(self, "start");
        seconds[i] = ours.seconds;
        ratios[i] = ours.seconds / bare.seconds;
        extra[i] = ours.megabytes - bare.megabytes;
    }
    bench_row("start, first frame, quit / empty window", bench_percentile(ratios, ROUNDS, 0.5), 2,
              label("%.0f ms", bench_percentile(seconds, ROUNDS, 0.5) * 1e3).text);
    bench_row("  peak memory beyond it, in MB", bench_percentile(extra, ROUNDS, 0.5), 40,
              label("%.0f MB in all", ours.megabytes).text);
    run(self, "idle");
}

static void quit(void) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
}

static int watch_idle(void *unused) {
    (void)unused;
    SDL_Delay(SETTLE_MS);
    const clock_t before = clock();
    SDL_Delay(IDLE_MS);
    const double used = (double)(clock() - before) / CLOCKS_PER_SEC;
    bench_row("paused window, % of one core", used * 1e5 / IDLE_MS, 0.1,
              label("%.2f ms in %d s", used * 1e3, IDLE_MS / 1000).text);
    quit();
    return 0;
}

int bench_child(const char *kind) {
    // A folder that cannot be made: the user's own settings and unsaved work are left alone.
    SDL_setenv("XDG_DATA_HOME", "/dev/null/none", 1);
    Scene scene;
    Error error;
    if (!preset_load(PRESET_OPENING, &scene, &error) || SDL_Init(SDL_INIT_EVENTS) != 0)
        return 1;
    if (strcmp(kind, "idle") == 0) {
        scene.view.step = 6;
        SDL_DetachThread(SDL_CreateThread(watch_idle, "watch", NULL));
    } else {
        // The loop draws its frame before it looks at the wish to quit.
        quit();
    }
    const bool ran = window_run(
        (AppStart){.scene = &scene, .source.name = "bench", .window = {1600, 900}}, &error);
    scene_release(&scene);
    return !ran;
}
