// Every solver over every kind of problem: what a solution and a trace promise.
#include "aim/flights/all.h"
#include "base/asset.h"
#include "tests/aim/examples.h"

#include <stdio.h>
#include <string.h>

enum { CAPACITY = 1000, WIDEST_LINE = 46, MOST_LINES = 18 };

static void check_search(const Trace *trace, Solution solution) {
    assert_int_equal(trace->count, min_int(solution.evaluations, CAPACITY));
    for (int i = 0; i < trace->count; i++) {
        const TraceStep *step = &trace->steps[i];
        assert_int_equal(step->kind, STEP_PROBE);
        assert_true(isfinite(step->t) && isfinite(step->bdif));
        assert_true(isfinite(step->slope) && isfinite(step->bend));
        assert_true(step->move != MOVE_NONE && step->line > 0 && step->move_line > 0);
        assert_int_equal(isnan(step->next) != 0, i + 1 == solution.evaluations);
        if (i + 1 < trace->count)
            assert_true(step->next == step[1].t);
        if (step->move == MOVE_GROW || step->move == MOVE_BRACKET)
            assert_true(step->low <= step->next && step->next <= step->high);
        if (step->move == MOVE_ACCEPT)
            assert_true(step->t == solution.time && step->bdif <= trace->tolerance);
    }
}

static void check_trials(const Trace *trace, Solution solution) {
    assert_int_equal(trace->count, solution.evaluations);
    for (int i = 0; i < trace->count; i++) {
        const TraceStep *step = &trace->steps[i];
        assert_int_equal(step->kind, STEP_TRIAL);
        assert_true(isfinite(step->t) && isfinite(step->bdif) && isfinite(step->angle));
        assert_true(step->move != MOVE_NONE && step->line > 0 && step->move_line > 0);
        assert_true(i + 1 < trace->count ? step->next == step[1].angle : isnan(step->next));
        if (step->move == MOVE_ACCEPT)
            assert_true(step->t == solution.time && fabs(step->bdif) <= trace->tolerance);
    }
}

static void check_formula(const Trace *trace, Solution solution) {
    const TraceStep *last = &trace->steps[trace->count - 1];
    assert_int_equal(solution.evaluations, 0);
    assert_int_equal(last->kind, STEP_ANSWER);
    assert_int_equal(last->move == MOVE_ACCEPT, solution.outcome == OUTCOME_SOLVED);
    assert_true(isnan(solution.time) || (last->t == solution.time && isfinite(last->bdif)));
    if (trace->construction != CONSTRUCTION_QUADRATIC) {
        const SightWork *work = &trace->sight;
        assert_true(isfinite(work->range + work->bearing + work->radial + work->sideways));
        assert_true(isnan(solution.time) ? isnan(work->time) : work->time == solution.time);
        return;
    }
    const QuadraticWork *work = &trace->quadratic;
    assert_int_equal(trace->count, 6);
    assert_true(isfinite(work->a) && isfinite(work->b) && isfinite(work->c) && isfinite(work->d));
    assert_true(isfinite(work->roots[0]) && isfinite(work->roots[1]));
    assert_true(work->root_count < 2 || work->roots[0] <= work->roots[1]);
    assert_true(work->taken < 0 || work->roots[work->taken] == solution.time);
}

// Runs it with a trace and without, and checks what must hold whatever the problem.
static Solution run_checked(const Problem *problem, Trace *trace) {
    const Solution solution = solver_run(problem, NULL), traced = solver_run(problem, trace);
    assert_true(solution.outcome == traced.outcome && solution.fires == traced.fires);
    assert_true(solution.time == traced.time || (isnan(solution.time) && isnan(traced.time)));
    assert_memory_equal(&solution.velocity, &traced.velocity, sizeof(Vec2));
    assert_int_equal(solution.evaluations, traced.evaluations);
    assert_true(vec_finite(solution.velocity) && !isinf(solution.time));
    assert_true(solution.outcome != OUTCOME_SOLVED || (solution.fires && !isnan(solution.time)));
    if (trace->construction == CONSTRUCTION_TRIALS)
        check_trials(trace, solution);
    else if (solver_at(problem->settings.solver)->family == FAMILY_SEARCH)
        check_search(trace, solution);
    else
        check_formula(trace, solution);
    return solution;
}

// The line or parabola that a move follows must lead to its next probe.
static void check_constructions(const Problem *problem, const Trace *trace) {
    for (int i = 0; i < trace->count; i++) {
        const TraceStep *step = &trace->steps[i];
        if (step->kind != STEP_PROBE || step->move < MOVE_ITERATE)
            continue;
        const double h = step->next - step->t;
        const double end = step->bdif + step->slope * h - step->bend * h * h / 2;
        if (step->move == MOVE_SAFE_CURVE) // which may stop at a jump in velocity
            assert_true(end > -1e-8);
        else
            assert_near(end, 0, 1e-8);
        if (step->move >= MOVE_SAFE_SPEED)
            assert_true(problem_bdif(problem, step->next) >= end - 1e-8);
    }
}

static void check_ordinary(Example *example, const Solver *solver, int *solved) {
    TraceStep steps[CAPACITY];
    Trace trace = {.steps = steps, .capacity = CAPACITY};
    const Problem problem = example_problem(example, solver->name);
    const Solution solution = run_checked(&problem, &trace);
    check_constructions(&problem, &trace);
    if (solution.outcome != OUTCOME_SOLVED)
        return;
    ++*solved;
    const Vec2 carried = example->bullet.inherit ? example->shooter.velocity : vec(0, 0);
    assert_near(vec_distance(solution.velocity, carried), example->bullet.speed, 1e-9);
    if (solver->family == FAMILY_GUESS || solution.time < 0 ||
        solver_arithmetic(&problem.settings) != ARITHMETIC_DOUBLE)
        return;
    // In the world that the solver assumes, the bullet is where the target is.
    const Problem assumed = solver_assumptions(&problem);
    const Shot shot = {.muzzle = {example->shooter.position, solution.velocity},
                       .gravity = assumed.bullet.gravity};
    const Vec2 target = problem_predicted(&assumed, solution.time);
    assert_near(vec_distance(shot_position(&shot, solution.time), target), 0,
                trace.tolerance + 1e-6);
}

TEST(every_solver_on_every_kind_of_problem) {
    Random random = random_start(1, 0);
    int solved[SOLVER_COUNT] = {0};
    enum { KINDS = PATH_COUNT * 3 * 2 * 2 * 3, ROUNDS = 6 * KINDS };
    for (int i = 0; i < ROUNDS; i++) {
        Example example;
        example_draw(&example, &random, (PathKind)(i % PATH_COUNT));
        const int kind = i / PATH_COUNT;
        example.settings.predict = (Predict)(kind % 3);
        example.bullet.inherit = kind / 3 % 2;
        example.bullet.gravity = kind / 6 % 2 * 0.05;
        example.settings.arithmetic = (Arithmetic)(kind / 12 % 3);
        for (int row = 0; row < SOLVER_COUNT; row++)
            check_ordinary(&example, solver_at(row), &solved[row]);
    }
    for (int row = 0; row < SOLVER_COUNT; row++)
        assert_true(solved[row] > ROUNDS / 3);
}

// Nothing, the least, the most, or something ordinary.
static double extreme(Random *random, double most) {
    const double sizes[] = {0, 5e-324, 1e-300, 1e-6, 1, 7, most, most};
    const double size = sizes[random_below(random, COUNT(sizes))];
    return random_below(random, 2) ? size : -size;
}

static double positive(Random *random, double least, double most) {
    return fmax(least, fabs(extreme(random, most)));
}

static Vec2 extreme_vec(Random *random, double most) {
    const double x = extreme(random, most);
    return vec(x, extreme(random, most));
}

static void draw_extreme(Example *example, Random *random, PathKind kind) {
    example_draw(example, random, kind);
    Ship *ship = &example->ship;
    ship->position = extreme_vec(random, 1e7);
    ship->velocity = extreme_vec(random, 1e6);
    ship->acceleration = extreme_vec(random, 1e6);
    ship->sine.amplitude = ship->zigzag.amplitude = positive(random, 0, 1e7);
    ship->sine.scale = ship->homing.divisor = positive(random, 1e-3, 1e7);
    ship->sine.offset = extreme(random, 1e7);
    ship->homing.max_speed = positive(random, 0, 1e6);
    ship->zigzag.period = ship->dodge.interval = positive(random, 2, 1e5);
    ship->circle.turn = extreme(random, 180);
    example->shooter.position = extreme_vec(random, 1e7);
    example->shooter.velocity = extreme_vec(random, 1e6);
    example->bullet.speed = positive(random, 5e-324, 1e6);
    example->bullet.gravity = random_below(random, 2) ? 0 : extreme(random, 1e6);
    example->now = random_below(random, 4) ? 0 : 1e5;
    SolverSettings *settings = &example->settings;
    settings->predict = (Predict)random_below(random, 3);
    settings->arithmetic = (Arithmetic)random_below(random, 3);
    settings->tolerance = settings->scan.tolerance = positive(random, 5e-324, 1e7);
    settings->horizon = positive(random, 1e-6, 1e5);
    settings->scan.step = settings->halving.step = positive(random, 5e-324, 1e5);
}

TEST(nothing_is_infinite_at_the_limits) {
    Random random = random_start(2, 0);
    TraceStep steps[CAPACITY];
    Trace trace = {.steps = steps, .capacity = CAPACITY};
    for (int i = 0; i < 12 * PATH_COUNT * SOLVER_COUNT; i++) {
        Example example;
        draw_extreme(&example, &random, (PathKind)(i % PATH_COUNT));
        const Problem problem = example_problem(&example, solver_at(i % SOLVER_COUNT)->name);
        const Solution solution = run_checked(&problem, &trace);
        const double limit = fmax(problem.settings.horizon, solution.time);
        const double truth = judge_earliest(&problem, limit);
        assert_true(isnan(truth) || (truth >= 0 && truth <= limit));
        double roots[4];
        for (int k = judge_roots(&problem, problem.settings.horizon, roots, 4) - 1; k >= 0; k--)
            assert_true(isfinite(roots[k]) && (k == 0 || roots[k] > roots[k - 1]));
        assert_true(vec_finite(problem_predicted(&problem, limit)));
        assert_true(vec_finite(problem_reach_centre(&problem, limit)));
        assert_true(vec_finite(problem_aim(&problem, limit)));
        const Shot shot = example_fly(&example, solution.velocity, limit);
        assert_true(isfinite(shot.miss) && vec_finite(shot_position(&shot, shot.closest)));
        assert_true(shot.hit ? shot.contact <= shot.closest : isnan(shot.contact));
    }
}

TEST(the_work_of_a_formula_is_recorded) {
    Example example;
    example_set(&example, vec(400, 0), vec(0, 3), 5);
    TraceStep steps[8];
    Trace trace = {.steps = steps, .capacity = COUNT(steps)};
    example_solve(&example, "quadratic", &trace);
    const QuadraticWork *work = &trace.quadratic;
    assert_true(work->a == -16 && work->b == 0 && work->c == 160000 && work->d == 10240000);
    assert_true(work->root_count == 2 && work->roots[0] == -100 && work->roots[1] == 100);
    assert_int_equal(work->taken, 1);
    for (int i = 0; i < 5; i++)
        assert_int_equal(steps[i].kind, STEP_A + i);
    example_set(&example, vec(0, 400), vec(-3, -1), 5);
    example_solve(&example, "triangle", &trace);
    const SightWork *sight = &trace.sight;
    assert_true(sight->range == 400 && sight->bearing == 90);
    assert_true(sight->radial == -1 && sight->sideways == 3);
    assert_near(sight->forward, 4, 1e-12);
    assert_near(sight->lead, to_degrees(atan2(3, 4)), 1e-12);
    assert_near(sight->time, 80, 1e-12);
}

TEST(the_slope_and_the_predicted_velocity_are_derivatives) {
    Random random = random_start(3, 0);
    for (int i = 0; i < 2700; i++) {
        Example example;
        example_draw(&example, &random, (PathKind)(i % PATH_COUNT));
        example.settings.predict = (Predict)random_below(&random, 3);
        const Problem problem = example_problem(&example, "newton");
        const double t = random_between(&random, 0, 100), h = 1e-6;
        const double rise = problem_bdif(&problem, t + h) - problem_bdif(&problem, t);
        assert_near(problem_slope(&problem, t), rise / h, 1e-3);
        const Vec2 moved =
            vec_sub(problem_predicted(&problem, t + h), problem_predicted(&problem, t));
        assert_near(vec_distance(problem_predicted_velocity(&problem, t), vec_scale(moved, 1 / h)),
                    0, 1e-3);
    }
}

static void check_region(const char *source, const char *name) {
    char marker[64];
    snprintf(marker, sizeof marker, "    // shown: %s\n", name);
    const char *line = strstr(asset_find(source)->bytes, marker);
    assert_non_null(line);
    int count = 0;
    for (line += strlen(marker); strncmp(line, "    // end shown", 16) != 0;
         line = strchr(line, '\n') + 1) {
        const size_t length = strcspn(line, "\n");
        if (strncmp(line + strspn(line, " "), "TRACE_", 6) == 0)
            assert_true(line[length - 1] == ';');
        else if (++count > MOST_LINES || length > 4 + WIDEST_LINE)
            fail_msg("%s does not fit at: %.*s", name, (int)length, line);
    }
}

TEST(every_rule_fits_the_code_panel) {
    for (int row = 0; row < SOLVER_COUNT; row++) {
        assert_int_equal(solver_find(solver_at(row)->name), row);
        if (!solver_at(row)->script_key)
            check_region(solver_at(row)->source, solver_at(row)->name);
    }
    for (int kind = 0; kind < PATH_COUNT; kind++)
        if (!path_type((PathKind)kind)->script_key)
            check_region(path_type((PathKind)kind)->source, path_type((PathKind)kind)->name);
    const FlightType *const flights[] = {&free_flight, &linear_flight, &quadratic_flight,
                                         &pursuit_flight, &proportional_flight};
    assert_int_equal(COUNT(flights), FLIGHT_COUNT);
    for (int i = 0; i < COUNT(flights); i++)
        check_region(flights[i]->source, flights[i]->name);
    assert_int_equal(solver_find("guess"), -1);
}
