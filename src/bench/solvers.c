// `quadratic` and `earliest` against GSL, on the same seeded straight-line problems.
#include "bench/bench.h"

#include "aim/solver.h"
#include "base/memory.h"

#include <gsl/gsl_errno.h>
#include <gsl/gsl_poly.h>
#include <gsl/gsl_roots.h>

enum { PROBLEMS = 4096, ROUNDS = 41 };
static const double SPEED = 6;

typedef struct Set {
    Problem problems[PROBLEMS];
    Path path; // a straight prediction never reads it
    gsl_root_fsolver *brent;
    double times[PROBLEMS];
    // Both are called through a pointer, so that the compiler can drop no part of either.
    Solution (*volatile ours)(const Problem *, Trace *);
    Solution (*volatile theirs)(const Problem *, Trace *);
} Set;

typedef double (*Method)(Set *set, const Problem *problem);

static void fill(Set *set, const char *solver, double fastest) {
    Random random = random_start(1, 0);
    SolverSettings settings = solver_settings_default();
    settings.solver = solver_find(solver);
    for (int i = 0; i < PROBLEMS; i++) {
        Ship ship = ship_default();
        ship.position = bench_random_vector(&random, 50, 800);
        ship.velocity = bench_random_vector(&random, 0, fastest);
        path_start(&set->path, &ship, (Body){0}, 1);
        set->problems[i] =
            problem_make((Body){0}, (Bullet){.speed = SPEED}, &settings, &set->path, 0);
    }
}

static double our_time(Set *set, const Problem *problem) {
    (void)set;
    return quadratic_time(problem->target.position, problem->target.velocity,
                          problem->bullet.speed);
}

static double our_solver(Set *set, const Problem *problem) {
    (void)set;
    const Solution solution = solver_run(problem, NULL);
    return solution.outcome == OUTCOME_SOLVED ? solution.time : NAN;
}

static inline double gsl_first_root(Vec2 r, Vec2 v, double speed) {
    double first = NAN;
    double second = NAN;
    const int count = gsl_poly_solve_quadratic(vec_dot(v, v) - speed * speed, 2 * vec_dot(r, v),
                                               vec_dot(r, r), &first, &second);
    return count > 0 && first >= 0 ? first : count > 1 && second >= 0 ? second : NAN;
}

static double gsl_time(Set *set, const Problem *problem) {
    (void)set;
    return gsl_first_root(problem->target.position, problem->target.velocity,
                          problem->bullet.speed);
}

// GSL's roots as a row of our table would use them: from the same problem to the same solution.
static Solution gsl_solve(const Problem *problem, Trace *trace) {
    (void)trace;
    const double speed = problem->bullet.speed;
    const Vec2 carried = problem->bullet.inherit ? problem->shooter.velocity : vec(0, 0);
    const Vec2 r = vec_sub(problem->target.position, problem->shooter.position);
    const Vec2 v = vec_sub(problem->target.velocity, carried);
    const double time = gsl_first_root(r, v, speed);
    if (isnan(time))
        return (Solution){.outcome = OUTCOME_UNREACHABLE, .time = NAN};
    return (Solution){OUTCOME_SOLVED, time, true,
                      vec_along(carried, vec_unit(vec_along(r, v, time)), speed), 0};
}

static double our_aim(Set *set, const Problem *problem) {
    return set->ours(problem, NULL).time;
}

static double gsl_aim(Set *set, const Problem *problem) {
    return set->theirs(problem, NULL).time;
}

typedef struct Chase {
    Body target;
    double last; // the value at the latest evaluation
} Chase;

static double chase_bdif(double t, void *data) {
    Chase *chase = data;
    const Vec2 at = vec_along(chase->target.position, chase->target.velocity, t);
    chase->last = sqrt(vec_dot(at, at)) - SPEED * t;
    return chase->last;
}

// Over 0..horizon, stopping as `earliest` does: when |bdif| is within the tolerance.
static double gsl_brent(Set *set, const Problem *problem) {
    Chase chase = {problem->target, 0};
    gsl_function function = {chase_bdif, &chase};
    if (gsl_root_fsolver_set(set->brent, &function, 0, problem->settings.horizon) != GSL_SUCCESS)
        return NAN;
    for (int i = 0; i < 200; i++)
        if (gsl_root_fsolver_iterate(set->brent) != GSL_SUCCESS ||
            fabs(chase.last) <= problem->settings.tolerance)
            break;
    return gsl_root_fsolver_root(set->brent);
}

static double seconds_for(Set *set, Method method) {
    const double start = bench_thread_clock();
    for (int i = 0; i < PROBLEMS; i++)
        set->times[i] = method(set, &set->problems[i]);
    return bench_thread_clock() - start;
}

// Intercepts within the horizon that the last method run did not return.
static int missed_roots(Set *set) {
    int missed = 0;
    for (int i = 0; i < PROBLEMS; i++) {
        const double truth = gsl_time(set, &set->problems[i]);
        missed +=
            truth <= set->problems[i].settings.horizon && !(fabs(set->times[i] - truth) < 1e-3);
    }
    return missed;
}

static void compare(Set *set, const char *work, Method ours, Method theirs, double goal) {
    double ratios[ROUNDS];
    double our_seconds[ROUNDS];
    int our_missed = 0;
    for (int i = 0; i < ROUNDS; i++) {
        our_seconds[i] = seconds_for(set, ours);
        our_missed = i == 0 ? missed_roots(set) : our_missed;
        ratios[i] = our_seconds[i] / seconds_for(set, theirs);
    }
    bench_row(work, bench_percentile(ratios, ROUNDS, 0.5), goal,
              label("%.1f ns each; roots missed of %d scenes: ours %d, GSL's %d",
                    bench_percentile(our_seconds, ROUNDS, 0.5) / PROBLEMS * 1e9, PROBLEMS,
                    our_missed, missed_roots(set))
                  .text);
}

void bench_solvers(void) {
    Set *set = NEW(Set, 1);
    gsl_set_error_handler_off();
    set->brent = gsl_root_fsolver_alloc(gsl_root_fsolver_brent);
    fill(set, "quadratic", 1.5 * SPEED);
    compare(set, "quadratic's time / GSL's", our_time, gsl_time, 0.8);
    set->ours = solver_at(solver_find("quadratic"))->solve;
    set->theirs = gsl_solve;
    compare(set, "quadratic with its aim / GSL's with the same", our_aim, gsl_aim, 1);
    fill(set, "earliest", 0.9 * SPEED);
    compare(set, "earliest / Brent, slower targets", our_solver, gsl_brent, 0.6);
    fill(set, "earliest", 1.5 * SPEED);
    compare(set, "earliest / Brent, a third of them faster", our_solver, gsl_brent, 0.6);
    gsl_root_fsolver_free(set->brent);
    free(set);
}
