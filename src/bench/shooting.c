// `shooting` against GSL's ODE driver and Brent's method, on the same seeded throws through the
// air. Both start from the aim without drag, and stop when the miss is within the tolerance.
#include "bench/bench.h"

#include "aim/judge.h"
#include "aim/solver.h"
#include "base/memory.h"

#include <gsl/gsl_errno.h>
#include <gsl/gsl_odeiv2.h>
#include <gsl/gsl_roots.h>

enum { PROBLEMS = 256, ROUNDS = 15, MOST_TRIES = 60 };

typedef struct Peer {
    const Problem *problem;
    gsl_odeiv2_system system;
    gsl_odeiv2_driver *driver;
    gsl_root_fsolver *brent;
    double time, miss; // of the latest trial
} Peer;

static int rates(double t, const double y[], double dydt[], void *data) {
    (void)t;
    const Bullet *bullet = &((const Peer *)data)->problem->bullet;
    const double k = bullet->air.quadratic * sqrt(y[2] * y[2] + y[3] * y[3]);
    dydt[0] = y[2];
    dydt[1] = y[3];
    dydt[2] = -k * y[2];
    dydt[3] = bullet->gravity - k * y[3];
    return GSL_SUCCESS;
}

// Flies to when the trial before passed, and then on or back to the nearest approach.
static double signed_miss(double angle, void *data) {
    Peer *peer = data;
    const Problem *problem = peer->problem;
    double t = 0,
           y[4] = {0, 0, problem->bullet.speed * cos(angle), problem->bullet.speed * sin(angle)};
    double stride = peer->time / 8;
    for (int i = 0; i < MOST_TRIES; i++) {
        gsl_odeiv2_driver_reset_hstart(peer->driver, stride);
        gsl_odeiv2_driver_apply(peer->driver, &t, peer->time, y);
        const Vec2 offset = vec_sub(
            vec(y[0], y[1]), vec_along(problem->target.position, problem->target.velocity, t));
        const Vec2 v = vec_sub(vec(y[2], y[3]), problem->target.velocity);
        stride = -vec_dot(offset, v) / vec_dot(v, v);
        peer->miss = vec_cross(vec_unit(v), offset);
        peer->time += stride;
        // What is left is as good as straight.
        if (fabs(stride) < 1e-3)
            break;
    }
    return peer->miss;
}

static double gsl_angle(Peer *peer, const Problem *problem) {
    peer->problem = problem;
    peer->time = judge_earliest(problem, problem->settings.horizon);
    const Vec2 aim = problem_aim(problem, peer->time);
    const double start = atan2(aim.y, aim.x);
    gsl_function function = {signed_miss, peer};
    if (gsl_root_fsolver_set(peer->brent, &function, start - 0.2, start + 0.2) != GSL_SUCCESS)
        return NAN;
    for (int i = 0; i < MOST_TRIES; i++)
        if (gsl_root_fsolver_iterate(peer->brent) != GSL_SUCCESS ||
            fabs(peer->miss) <= problem->settings.tolerance)
            break;
    return gsl_root_fsolver_root(peer->brent);
}

static double our_angle(Peer *peer, const Problem *problem) {
    (void)peer;
    const Solution solution = solver_run(problem, NULL);
    return solution.fires ? atan2(solution.velocity.y, solution.velocity.x) : NAN;
}

typedef struct Set {
    Problem problems[PROBLEMS];
    Path paths[PROBLEMS];
    double truth[PROBLEMS];
    double error; // the worst of the latest run, in radians
} Set;

static double seconds_for(Set *set, Peer *peer, double (*method)(Peer *, const Problem *)) {
    double angles[PROBLEMS];
    const double start = bench_thread_clock();
    for (int i = 0; i < PROBLEMS; i++)
        angles[i] = method(peer, &set->problems[i]);
    const double seconds = bench_thread_clock() - start;
    set->error = 0;
    for (int i = 0; i < PROBLEMS; i++) {
        const double error = fabs(remainder(angles[i] - set->truth[i], 2 * PI));
        set->error = isnan(error) ? INFINITY : fmax(set->error, error);
    }
    return seconds;
}

static void use_stepper(Peer *peer, const gsl_odeiv2_step_type *type, double tolerance) {
    if (peer->driver)
        gsl_odeiv2_driver_free(peer->driver);
    peer->driver = gsl_odeiv2_driver_alloc_y_new(&peer->system, type, 1, tolerance, tolerance);
}

static void fill(Set *set, Peer *peer) {
    Random random = random_start(1, 0);
    SolverSettings settings = solver_settings_default();
    settings.solver = solver_for(ROLE_TRIALS);
    use_stepper(peer, gsl_odeiv2_step_rk8pd, 1e-13);
    for (int i = 0; i < PROBLEMS; i++) {
        Ship ship = ship_default();
        ship.position = bench_random_vector(&random, 50, 300);
        ship.velocity = bench_random_vector(&random, 0, 1.5);
        path_start(&set->paths[i], &ship, (Body){0}, 1);
        const Bullet bullet = {
            .speed = 8, .gravity = 0.02, .air.quadratic = random_between(&random, 2e-4, 1.5e-3)};
        Problem *problem = &set->problems[i];
        *problem = problem_make((Body){0}, bullet, &settings, &set->paths[i], 0);
        problem->settings.tolerance = 1e-10;
        set->truth[i] = gsl_angle(peer, problem);
        problem->settings.tolerance = settings.tolerance;
    }
}

static void compare(Set *set, Peer *peer, const char *work, const gsl_odeiv2_step_type *type) {
    seconds_for(set, peer, our_angle);
    const double our_error = set->error;
    // The loosest tolerance at which GSL is nearly as accurate.
    for (int digits = 4; digits < 13 && (digits == 4 || set->error > 2 * our_error); digits++) {
        use_stepper(peer, type, pow(10, -digits));
        seconds_for(set, peer, gsl_angle);
    }
    double ratios[ROUNDS], ours[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        ours[i] = seconds_for(set, peer, our_angle);
        ratios[i] = ours[i] / seconds_for(set, peer, gsl_angle);
    }
    bench_row(work, bench_percentile(ratios, ROUNDS, 0.5), 0.5,
              label("%.1f us each; worst error in radians: ours %.0e, GSL's %.0e",
                    bench_percentile(ours, ROUNDS, 0.5) / PROBLEMS * 1e6, our_error, set->error)
                  .text);
}

void bench_shooting(void) {
    Set *set = NEW(Set, 1);
    gsl_set_error_handler_off();
    Peer peer = {.brent = gsl_root_fsolver_alloc(gsl_root_fsolver_brent)};
    peer.system = (gsl_odeiv2_system){rates, NULL, 4, &peer};
    fill(set, &peer);
    compare(set, &peer, "shooting / GSL's rkf45 driver and Brent", gsl_odeiv2_step_rkf45);
    compare(set, &peer, "shooting / GSL's rk8pd driver and Brent", gsl_odeiv2_step_rk8pd);
    gsl_odeiv2_driver_free(peer.driver);
    gsl_root_fsolver_free(peer.brent);
    free(set);
}
