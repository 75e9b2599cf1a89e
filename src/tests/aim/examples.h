// Problems for the tests: written out in a line, or drawn at random.
#pragma once

#include "aim/judge.h"
#include "aim/solver.h"
#include "base/random.h"
#include "sim/sweep.h"
#include "tests/support/check.h"

enum { EXAMPLE_POINTS = 40 };

// Everything that a problem borrows. A ship points into it, so it is not copied.
typedef struct Example {
    Body shooter;
    Bullet bullet;
    Ship ship;
    SolverSettings settings;
    double now;
    uint64_t seed;
    Vec2 points[EXAMPLE_POINTS], input[EXAMPLE_POINTS];
    Path path;
} Example;

// The shooter stands at the origin, and the target flies straight.
static inline void example_set(Example *example, Vec2 position, Vec2 velocity, double speed) {
    example->shooter = (Body){{0, 0}, {0, 0}};
    example->bullet = (Bullet){.speed = speed};
    example->ship = ship_default();
    example->ship.position = position;
    example->ship.velocity = velocity;
    example->settings = solver_settings_default();
    example->now = 0;
    example->seed = 1;
}

static inline Problem example_problem(Example *example, const char *solver) {
    example->settings.solver = solver_find(solver);
    path_start(&example->path, &example->ship, example->shooter, example->seed);
    return problem_make(example->shooter, example->bullet, &example->settings, &example->path,
                        example->now);
}

static inline Solution example_solve(Example *example, const char *solver, Trace *trace) {
    const Problem problem = example_problem(example, solver);
    return solver_run(&problem, trace);
}

static inline double example_truth(Example *example, double limit) {
    const Problem problem = example_problem(example, "earliest");
    return judge_earliest(&problem, limit);
}

// Call it after solving, which starts the path.
static inline Shot example_fly(Example *example, Vec2 velocity, double duration) {
    static Rules rules;
    rules.bullet = example->bullet;
    rules.target = example->path.ship;
    return sweep_fly(&rules, &example->path, (Body){example->shooter.position, velocity},
                     example->now, (Following){.duration = duration, .precision = FLIGHT_FINE});
}

// One statement for each draw, since C does not order a call's arguments.
static inline Vec2 random_vec(Random *random, double most) {
    const double x = random_between(random, -most, most);
    return vec(x, random_between(random, -most, most));
}

// A scene of the size that fits a window, with every feature drawn at random.
static inline void example_draw(Example *example, Random *random, PathKind kind) {
    const Vec2 position = random_vec(random, 400), velocity = random_vec(random, 7);
    example_set(example, position, velocity, random_between(random, 2, 14));
    example->shooter.position = random_vec(random, 100);
    example->shooter.velocity = random_vec(random, 3);
    example->bullet.inherit = random_below(random, 2);
    example->bullet.gravity = random_below(random, 3) ? 0 : random_between(random, -0.1, 0.2);
    example->now = random_below(random, 2) ? 0 : random_between(random, 0, 30);
    example->seed = random_bits(random);
    Ship *ship = &example->ship;
    ship->path = kind;
    ship->acceleration = random_below(random, 2) ? vec(0, 0) : random_vec(random, 0.1);
    ship->sine.amplitude = random_between(random, 10, 150);
    ship->sine.scale = random_between(random, 15, 150);
    ship->sine.offset = random_between(random, -1.1, 1.1) * ship->sine.amplitude;
    ship->homing.divisor = random_between(random, 1, 20);
    ship->homing.max_speed = random_between(random, 0, 10);
    ship->zigzag.amplitude = random_between(random, 0, 100);
    ship->zigzag.period = random_between(random, 2, 120);
    ship->circle.turn = random_between(random, -8, 8);
    ship->dodge.interval = random_between(random, 1, 40);
    for (int i = 0; i < EXAMPLE_POINTS; i++) {
        example->points[i] = random_vec(random, 150);
        example->input[i] = random_vec(random, 9);
    }
    ship->points = (Points){example->points, random_below(random, EXAMPLE_POINTS)};
    ship->input = (Points){example->input, random_below(random, EXAMPLE_POINTS)};
}

// bdif on the true path, straight from its definition and in the world's frame.
static inline double example_bdif(Example *example, double t) {
    const Vec2 carried = example->bullet.inherit ? example->shooter.velocity : vec(0, 0);
    // The integrals of exp(−kt), taken once and twice.
    const Air *air = &example->bullet.air;
    const double k = air->linear;
    const double once = k > 0 ? -expm1(-k * t) / k : t, twice = k > 0 ? (t - once) / k : t * t / 2;
    const Vec2 pull = vec_along(vec(0, example->bullet.gravity), air->wind, k);
    const Vec2 centre = vec_along(vec_along(example->shooter.position, carried, once), pull, twice);
    const Vec2 moved = path_motion(&example->path, example->now + t).moved;
    return vec_distance(vec_add(example->ship.position, moved), centre) -
           example->bullet.speed * once;
}
