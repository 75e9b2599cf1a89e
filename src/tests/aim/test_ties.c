// Equal speeds and the least speed, posed as a user would type them, at every whole degree. The
// expected values come from the triangle of velocities.
#include "sim/gun.h"
#include "study/shot/verdict.h"
#include "tests/support/check.h"
#include "tests/support/scenes.h"

typedef struct Posing {
    const char *units[3];
    const char *shooter[2];
    double range, bearing, pace; // the target's, in those units
} Posing;

static const Posing posings[] = {{{"units.length=px", "units.time=frame", "units.axes=screen"},
                                  {"shooter.x=0", "shooter.y=0"},
                                  300,
                                  0,
                                  6},
                                 {{"units.length=px", "units.time=frame", "units.axes=screen"},
                                  {"shooter.x=40", "shooter.y=-70"},
                                  250,
                                  37,
                                  2.7},
                                 {{"units.length=m", "units.time=s", "units.axes=compass"},
                                  {"shooter.x=0", "shooter.y=0"},
                                  1000,
                                  0,
                                  15},
                                 {{"units.length=km", "units.time=h", "units.axes=compass"},
                                  {"shooter.x=3", "shooter.y=4"},
                                  12,
                                  50,
                                  17}};

static const char *const careful[] = {"quadratic", "triangle", "earliest"};

// The target's course is `off` degrees from its bearing.
static Scene posed(const Posing *posing, int off, const char *speed) {
    const Label sets[] = {label("target.range=%g", posing->range),
                          label("target.bearing=%g", posing->bearing),
                          label("target.speed=%g", posing->pace),
                          label("target.course=%g", fmod(posing->bearing + off, 360)),
                          label("bullet.speed=%s", speed)};
    const char *const all[] = {posing->units[0],   posing->units[1],   posing->units[2],
                               posing->shooter[0], posing->shooter[1], sets[0].text,
                               sets[1].text,       sets[2].text,       sets[3].text,
                               sets[4].text};
    Scene scene = scene_default();
    Error error;
    if (!scene_set_all(&scene, all, COUNT(all), &error))
        fail_msg("%s", error.message);
    return scene;
}

// `time` is NaN where there is no meeting, and `lead` is the aim's angle from the bearing.
static void hold(const Posing *posing, int off, const char *speed, double time, double lead) {
    Scene scene = posed(posing, off, speed);
    const Units *units = &scene.terms.units;
    for (int i = 0; i < COUNT(careful); i++) {
        scene.rules.solver.solver = solver_find(careful[i]);
        const bool formula = solver_at(scene.rules.solver.solver)->family == FAMILY_FORMULA;
        const Result result = result_of(&scene.rules, NULL);
        const double truth = units_shown(units, DIM_TIME, result_earliest(&result));
        const double claimed = units_shown(units, DIM_TIME, result.solution.time);
        const double aim =
            units_shown(units, DIM_DIRECTION, gun_angle(&scene.rules, result.solution.velocity));
        bool right = isnan(result.searched_to);
        if (isnan(time))
            right &= isnan(truth) && !result.solution.fires && result.verdict == VERDICT_IMPOSSIBLE;
        else
            right &= fabs(truth / time - 1) < 1e-7;
        if (!isnan(time) && (formula || result_earliest(&result) < scene.rules.solver.horizon))
            right &= result.verdict == VERDICT_HIT;
        if (!isnan(time) && formula)
            right &= fabs(claimed / time - 1) < 1e-9 &&
                     fabs(angle_wrap(aim - posing->bearing - lead)) < 1e-7;
        if (!right)
            fail_msg("%s, range %g, %d° off, speed %s: %s at %.12g aiming %.12g; truly %.12g, "
                     "expected %.12g",
                     careful[i], posing->range, off, speed, verdict_name(result.verdict), claimed,
                     aim, truth, time);
    }
}

static bool approaches(int off) {
    return off > 90 && off < 270;
}

// The triangle is isosceles, so they meet over the middle of the line of sight, if at all.
TEST(at_equal_speeds_only_a_target_that_approaches_is_met) {
    for (const Posing *posing = posings; posing < posings + COUNT(posings); posing++)
        for (int off = 0; off < 360; off++) {
            const double closing = -2 * posing->pace * cos(to_radians(off));
            hold(posing, off, label("%g", posing->pace).text,
                 approaches(off) ? posing->range / closing : NAN, 180 - off);
        }
}

// All of the bullet's speed goes into matching the sideways speed, so it flies square to the line
// of sight, and the target alone closes the range.
TEST(the_least_speed_meets_once_at_right_angles_and_any_less_never_does) {
    for (const Posing *posing = posings; posing < posings + COUNT(posings); posing++)
        for (int off = 91; off < 270; off++) {
            if (off == 180)
                continue;
            const Label least =
                label("%g*sin(%d)", posing->pace, off < 180 ? 180 - off : off - 180);
            const double closing = -posing->pace * cos(to_radians(off));
            hold(posing, off, least.text, posing->range / closing, off < 180 ? 90 : -90);
            hold(posing, off, label("%s*0.9999", least.text).text, NAN, NAN);
        }
}

TEST(a_bullet_that_is_truly_a_little_faster_does_catch_up) {
    const Scene scene = scenes_line("quadratic", vec(300, 0), vec(6, 0), 6 + 6e-10);
    const Result result = result_of(&scene.rules, NULL);
    assert_near(result.solution.time, 5e11, 1e7);
    assert_near(result_earliest(&result), 5e11, 1e7);
}

TEST(a_search_starts_where_it_is_told) {
    // The meetings are the roots of 64t² − 10000t + 260000, and it starts past the later one.
    static const char *const names[] = {"iterate", "secant", "newton"};
    for (int i = 0; i < COUNT(names); i++) {
        Scene scene = scenes_line(names[i], vec(500, 100), vec(-10, 0), 6);
        scenes_edit(&scene, "solver.start=130");
        TraceStep first;
        Trace trace = {.steps = &first, .capacity = 1};
        const Result result = result_of(&scene.rules, &trace);
        const Solver *solver = solver_at(scene.rules.solver.solver);
        assert_string_equal(solver->start_key, "solver.start");
        assert_near(first.t, 130, 0);
        if (solver->follows_slope)
            assert_near(result.solution.time, (10000 + sqrt(1e8 - 4 * 64 * 260000)) / 128, 1e-5);
    }
}

TEST(a_secant_that_starts_at_or_past_the_horizon_comes_back) {
    for (int start = 100; start <= 200; start += 100) {
        const Scene scene =
            scenes_with(label("solver.name=secant solver.horizon=100 solver.start=%d", start).text);
        assert_near(result_of(&scene.rules, NULL).solution.time, 100 / sqrt(3), 1e-5);
    }
}
