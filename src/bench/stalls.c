// The longest that the window keeps the user waiting, on scenes made to be slow: the worst single
// turn of the main loop while the scene opens, is dragged, and is taken to its end.
#include "bench/bench.h"

#include "render/files/figure.h"
#include "scene/keys/param.h"
#include "study/world/history.h"

#include <stdio.h>

enum { SCENES = 600, TURNS = 4, MOST_TURNS = 200 };
static const double GOAL = 0.1;

static double turn(App *app, SDL_Event event, double now) {
    const double start = bench_thread_clock();
    app_event(app, &event);
    app_frame(app, now);
    return bench_thread_clock() - start;
}

static double longest_stall(Measure *measure, const Scene *scene) {
    const double start = bench_thread_clock();
    App *app = bench_app(scene, measure, vec(1600, 900));
    double longest = bench_thread_clock() - start;
    const Control *handle = ui_find(&app->ui, "handle.shooter");
    const Vec2 grip = handle ? vec_scale(rect_centre(handle->box), app_scale(app)) : vec(0, 0);
    const SDL_Event press = bench_pointer(SDL_MOUSEBUTTONDOWN, grip);
    app_event(app, &press);
    for (int i = 1; i <= TURNS; i++) {
        const Vec2 at = vec_along(grip, vec(9, 0), i);
        longest = fmax(longest, turn(app, bench_pointer(SDL_MOUSEMOTION, at), i));
    }
    longest = fmax(longest, turn(app, bench_pointer(SDL_MOUSEBUTTONUP, grip), TURNS));
    longest = fmax(longest,
                   turn(app, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = SDLK_END}}},
                        TURNS + 1));
    // What was put off must not stall a later turn.
    for (int i = TURNS + 2; !studies_study(app->editor.studies)->settled && i < MOST_TURNS; i++)
        longest = fmax(longest, turn(app, bench_pointer(SDL_MOUSEMOTION, grip), i));
    app_free(app);
    return longest;
}

static int random_choice(Random *random, const Param *param) {
    int choices = 1;
    while (param_choice(param, choices))
        choices++;
    return random_below(random, choices);
}

// Every choice is made at random, and one number in eight is at one of its limits.
static Scene extreme_scene(int seed) {
    Random random = random_start((uint64_t)seed, 0);
    Scene scene = scene_default();
    Error error;
    for (int row = 0; row < param_count(); row++) {
        const Param *param = param_at(row);
        double value = random_below(&random, 2) ? param->limits.low : param->limits.high;
        if (param->type == PARAM_CHOICE)
            value = random_choice(&random, param);
        const bool drawn = param->type == PARAM_CHOICE ||
                           (param->type < PARAM_CHOICE &&
                            random_below(&random, param->type == PARAM_FLAG ? 2 : 8) == 0);
        if (drawn && !param_is_of_units(param) &&
            (param->owner != OWNER_VIEW || param->type == PARAM_CHOICE))
            scene_set_number(&scene, param->key, value, &error);
    }
    return scene;
}

// A flight is slowest between its limits, where it neither stops at once nor flies straight.
static Scene flight_scene(int seed) {
    static const struct {
        const char *key;
        double low, high; // powers of ten
    } keys[] = {{"bullet.drag.linear", -5, 0},
                {"bullet.drag.quadratic", -6, 0},
                {"bullet.gravity", -3, 0},
                {"bullet.turn", -1, 3},
                {"bullet.navigation", 0, 2},
                {"bullet.speed", 0, 2},
                {"wind.x", -1, 1},
                {"solver.horizon", 3, 5},
                {"target.radius", -6, 1},
                {"target.circle.turn", -1, 2},
                {"shooter.reload", 0, 2}};
    static const char *const choices[] = {"target.path",  "solver.name", "solver.predict",
                                          "shooter.mode", "view.page",   "bullet.guidance"};
    Random random = random_start((uint64_t)seed, 1);
    Scene scene = scene_default();
    Error error;
    for (int i = 0; i < COUNT(keys); i++)
        if (random_below(&random, 3) > 0)
            scene_set_number(&scene, keys[i].key,
                             pow(10, random_between(&random, keys[i].low, keys[i].high)), &error);
    for (int i = 0; i < COUNT(choices); i++)
        scene_set_number(&scene, choices[i], random_choice(&random, param_find(choices[i])),
                         &error);
    if (seed % 2 == 0)
        scene.rules.bullet.guidance = GUIDANCE_NONE;
    if (seed % 6 == 0)
        scene.rules.solver.solver = solver_for(ROLE_TRIALS);
    scene.rules.arena.wrap = random_below(&random, 4) == 0;
    scene.rules.ground.solid = random_below(&random, 4) == 0;
    scene.rules.ground.y = 400;
    scene.view.race.solvers = (1U << SOLVER_COUNT) - 1;
    return scene;
}

static Scene long_recording(void) {
    Scene scene = scene_default();
    Error error;
    scene_set_all(&scene,
                  (const char *[]){"target.path=played", "shooter.mode=turret", "solver.name=scan",
                                   "view.frame=99999"},
                  4, &error);
    for (int frame = 0; frame < MAX_FRAMES; frame++)
        history_record(&scene, frame, vec_scale(vec_at_angle(frame), 3), &error);
    return scene;
}

static void sample(Painter *painter, const char *work, Scene (*make)(int seed), int count) {
    double longest = 0;
    int worst = 0, over = 0;
    for (int seed = 0; seed < count; seed++) {
        Scene scene = make(seed);
        const double stall = longest_stall(painter_measure(painter), &scene);
        scene_release(&scene);
        over += stall > GOAL;
        if (stall > GOAL)
            fprintf(stderr, "seed %d stalls for %.2f s\n", seed, stall);
        worst = stall > longest ? seed : worst;
        longest = fmax(longest, stall);
    }
    bench_row(work, longest, GOAL,
              label("seed %d; %d of %d over the goal", worst, over, count).text);
}

void bench_stalls(void) {
    Painter *painter = painter_new();
    Scene recording = long_recording();
    bench_row("longest stall, a full recording, in seconds",
              longest_stall(painter_measure(painter), &recording), GOAL,
              "100,000 frames, a turret");
    scene_release(&recording);
    sample(painter, "longest stall, extreme scenes, in seconds", extreme_scene, SCENES);
    sample(painter, "longest stall, flights, in seconds", flight_scene, SCENES / 3);
    painter_free(painter);
}
