// The first article's three logs, to every printed digit, and intercepts with known answers.
#include "tests/aim/examples.h"

#include <stdio.h>

typedef struct Logged {
    double t, bdif;
} Logged;

static void check_printed(double actual, double expected) {
    char ours[32], theirs[32];
    snprintf(ours, sizeof ours, "%f", actual);
    snprintf(theirs, sizeof theirs, "%f", expected);
    assert_string_equal(ours, theirs);
}

static void check_log(const TraceStep *steps, const Logged *log, int count) {
    for (int i = 0; i < count; i++) {
        check_printed(steps[i].t, log[i].t);
        check_printed(steps[i].bdif, log[i].bdif);
    }
}

static void run_fixed(const char *solver, Vec2 position, Vec2 velocity, double tolerance,
                      Trace *trace) {
    Example example;
    example_set(&example, position, velocity, 6);
    example.settings.arithmetic = ARITHMETIC_FIXED;
    example.settings.scan.tolerance = example.settings.halving.tolerance = tolerance;
    const Solution solution = example_solve(&example, solver, trace);
    assert_int_equal(solution.outcome, OUTCOME_SOLVED);
    assert_int_equal(solution.evaluations, trace->count);
}

TEST(the_scan_log) {
    static const Logged head[] = {{0, 921.972107}, {1, 917.192017}, {2, 912.412109},
                                  {3, 907.632324}, {4, 902.852783}, {5, 898.073425},
                                  {6, 893.294312}, {7, 888.515320}, {8, 883.736511}};
    static const Logged tail[] = {{188, 25.994385}, {189, 21.239990}, {190, 16.485840},
                                  {191, 11.731689}, {192, 6.977661},  {193, 2.223755}};
    TraceStep steps[200];
    Trace trace = {.steps = steps, .capacity = COUNT(steps)};
    run_fixed("scan", vec(871.7984771728516, 300.0), vec(1.2899932861328125, 0.0), 5, &trace);
    assert_int_equal(trace.count, 194);
    check_log(steps, head, COUNT(head));
    check_log(steps + 188, tail, COUNT(tail));
}

TEST(the_halving_log) {
    static const Logged log[] = {{20, 294.182556},   {40, 192.172394}, {60, 90.722504},
                                 {80, -10.233490},   {70, 40.186554},  {75, 14.962494},
                                 {80, -10.233490},   {77.5, 2.361053}, {78.75, -3.937042},
                                 {78.125, -0.788208}};
    TraceStep steps[200];
    Trace trace = {.steps = steps, .capacity = COUNT(steps)};
    run_fixed("halving", vec(281.19288635253906, 280.0071716308594),
              vec(1.20001220703125, 3.0517578125e-05), 1, &trace);
    assert_int_equal(trace.count, 10);
    check_log(steps, log, COUNT(log));
}

TEST(the_fine_halving_log) {
    static const Logged log[] = {
        {20, 182.598206},       {40, 82.949890},        {60, 0.315948},
        {80, -69.928589},       {70, -36.081940},       {60, 0.315948},
        {65, -18.233490},       {62.5, -9.050598},      {60, 0.315948},
        {61.25, -4.390808},     {60.625, -2.043365},    {60, 0.315948},
        {60.3125, -0.865204},   {60.15625, -0.274994},  {60, 0.315948},
        {60.078125, 0.020386},  {60.15625, -0.274994},  {60.117188, -0.127319},
        {60.078125, 0.020386},  {60.097656, -0.053467}, {60.087891, -0.016541},
        {60.078125, 0.020386},  {60.083008, 0.001923},  {60.087891, -0.016541},
        {60.085449, -0.007324}, {60.083008, 0.001923},  {60.084229, -0.002686},
        {60.083618, -0.000397}, {60.083008, 0.001923},  {60.083313, 0.000763},
        {60.083618, -0.000397}, {60.083466, 0.000183},  {60.083542, -0.000092}};
    TraceStep steps[200];
    Trace trace = {.steps = steps, .capacity = COUNT(steps)};
    run_fixed("halving", vec(-40.431488037109375, 300.0), vec(4.0, 0.0), 0.0001, &trace);
    assert_int_equal(trace.count, 33);
    check_log(steps, log, COUNT(log));
    int distinct = 0;
    for (int i = 0; i < trace.count; i++) {
        int first = 0;
        while (steps[first].t != steps[i].t)
            first++;
        distinct += first == i;
    }
    assert_int_equal(distinct, 22);
}

TEST(known_intercepts) {
    static const struct {
        Body shooter, target;
        Bullet bullet;
        double time;
    } cases[] = {
        {{{0, 0}, {0, 0}}, {{10, 0}, {-3, 4}}, {5, false, 0}, 1.6666666666666667},
        {{{0, 0}, {0, 0}}, {{10, 0}, {0, 5}}, {5, false, 0}, NAN},
        {{{0, 0}, {0, 0}}, {{10, 0}, {0, 9.999999}}, {10, false, 0}, 2236.0680342382284},
        {{{0, 0}, {0, 0}}, {{100, 0}, {-4, 3}}, {10, false, 0}, 7.385856018892609},
        {{{0, 0}, {0, 0}}, {{100, 0}, {-15, 0}}, {10, false, 0}, 4},
        {{{0, 0}, {0, 0}}, {{20, 10}, {8, 0}}, {5, false, 0}, NAN},
        {{{0, 0}, {0, 0}}, {{0, 10}, {8, 0}}, {5, false, 0}, NAN},
        {{{0, 0}, {0, 6}}, {{100, 0}, {0, 0}}, {10, true, 0}, 12.5},
        {{{0, 0}, {0, 6}}, {{100, 0}, {0, 0}}, {10, false, 0}, 10},
        {{{0, -8}, {0, -8}}, {{200, 8}, {0, 8}}, {11, false, 0}, 28.91560459432247},
        {{{0, 0}, {0, 0}}, {{100, 0}, {-12, 0}}, {10, false, 0}, 4.545454545454546},
        {{{0, 0}, {0, 0}}, {{105, 0}, {0, 0}}, {600, false, 0}, 0.175},
    };
    const char *const solvers[] = {"quadratic", "triangle", "earliest"};
    for (int i = 0; i < COUNT(cases); i++) {
        Example example;
        example_set(&example, cases[i].target.position, cases[i].target.velocity, 1);
        example.shooter = cases[i].shooter;
        example.bullet = cases[i].bullet;
        example.settings.horizon = 100000;
        example.settings.tolerance = 1e-12;
        const double time = cases[i].time, truth = example_truth(&example, 100000);
        if (isnan(time))
            assert_true(isnan(truth));
        else
            assert_near(truth, time, 1e-9 * time);
        for (int k = 0; k < COUNT(solvers); k++) {
            const Solution solution = example_solve(&example, solvers[k], NULL);
            assert_int_equal(solution.outcome, isnan(time) ? OUTCOME_UNREACHABLE : OUTCOME_SOLVED);
            assert_int_equal(solution.fires, !isnan(time));
            if (!solution.fires)
                continue;
            assert_near(solution.time, time, 1e-9 * time);
            assert_near(example_fly(&example, solution.velocity, 100000).miss, 0, 1e-9);
        }
    }
}

TEST(a_falling_target) {
    Example example;
    example_set(&example, vec(2.9862658645158464, -1.5), vec(0, 0), 5);
    example.ship.acceleration = vec(0, 9.8);
    example.settings.predict = PREDICT_PATH;
    assert_near(example_solve(&example, "earliest", NULL).time, 0.5995345829959081, 1e-6);
    assert_near(example_truth(&example, 1000), 0.5995345829959081, 1e-14);
}
