// Ten times the enemies, steps, frames or slides: the time and the memory that it takes to open
// the scene and lay out its first frame, or to read the lesson.
#include "bench/bench.h"

#include "render/files/figure.h"
#include "scene/lesson/lesson.h"

#include <malloc.h>

enum { ROUNDS = 15 };

typedef struct Cost {
    double seconds, bytes;
} Cost;

typedef Cost (*Workload)(Measure *measure, int size);

static double bytes_in_use(void) {
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
}

static Cost first_frame(Measure *measure, const Scene *scene) {
    const Cost before = {clock_seconds(), bytes_in_use()};
    App *app = bench_app(scene, measure, vec(1920, 1080));
    const Cost cost = {clock_seconds() - before.seconds, bytes_in_use() - before.bytes};
    app_free(app);
    return cost;
}

static Cost with_enemies(Measure *measure, int count) {
    Scene scene = scene_default();
    scene.rules.enemy_count = count;
    for (int i = 0; i < count; i++) {
        scene.rules.enemies[i] = ship_default();
        scene.rules.enemies[i].position = vec(400, 400.0 * i / count - 200);
        scene.rules.enemies[i].velocity = vec(-4, 0);
        scene.rules.enemies[i].path = i % 2 ? PATH_SINE : PATH_HOMING;
    }
    return first_frame(measure, &scene);
}

// A scan that needs about this many probes to reach a still target.
static Cost with_steps(Measure *measure, int count) {
    Scene scene = scene_default();
    scene.rules.solver.solver = solver_find("scan");
    scene.rules.target.position = vec(scene.rules.bullet.speed * count, 0);
    scene.rules.target.velocity = vec(0, 0);
    scene.view.step = count;
    return first_frame(measure, &scene);
}

static Cost with_frames(Measure *measure, int count) {
    Scene scene = scene_default();
    scene.rules.mode = MODE_TURRET;
    scene.rules.target.path = PATH_CIRCLE;
    scene.view.frame = count;
    return first_frame(measure, &scene);
}

static Cost with_slides(Measure *measure, int count) {
    (void)measure;
    Lesson source = lesson_builtin(0);
    Lesson lesson = {.title = source.title};
    Error error;
    for (int i = 0; i < count; i++)
        lesson_insert(&lesson, i, slide_clone(source.slides[i % source.count]), &error);
    Text json = {0};
    lesson_write(&lesson, &json);
    lesson_release(&lesson);
    lesson_release(&source);
    const Cost before = {clock_seconds(), bytes_in_use()};
    const bool read = lesson_read(json.bytes, (size_t)json.length, &lesson, &error);
    const Cost cost = {read ? clock_seconds() - before.seconds : NAN,
                       bytes_in_use() - before.bytes};
    lesson_release(&lesson);
    text_free(&json);
    return cost;
}

static void compare(Measure *measure, const char *things, Workload work, int usual) {
    double ratios[ROUNDS];
    Cost small = {0};
    Cost large = {0};
    for (int i = 0; i < ROUNDS; i++) {
        small = work(measure, usual);
        large = work(measure, 10 * usual);
        ratios[i] = large.seconds / small.seconds;
    }
    bench_row(label("%d %s / %d: time", 10 * usual, things, usual).text,
              bench_percentile(ratios, ROUNDS, 0.5), 12,
              label("%.1f ms", large.seconds * 1e3).text);
    bench_row(label("%d %s / %d: memory", 10 * usual, things, usual).text,
              large.bytes / small.bytes, 12, label("%.1f MB", large.bytes / 1e6).text);
}

void bench_growth(void) {
    Painter *painter = painter_new();
    compare(painter_measure(painter), "enemies", with_enemies, 6);
    compare(painter_measure(painter), "steps", with_steps, 99);
    compare(painter_measure(painter), "frames", with_frames, 1000);
    compare(painter_measure(painter), "slides", with_slides, 10);
    painter_free(painter);
}
