// The check of a shot, read as a pupil would: from its text alone, with a calculator.
#include "base/words/notation.h"
#include "scene/preset.h"
#include "study/words/check.h"
#include "tests/support/calculator.h"
#include "tests/support/check.h"
#include "tests/support/scenes.h"

#include <string.h>

static ShotCheck made;

static Sentence text_of(Scene scene, const char *edits) {
    scenes_edit(&scene, edits);
    Study *study = study_new();
    study_update(study, &scene);
    shot_check_of(study, &made);
    study_free(study);
    Sentence all = {0};
    for (int i = 0; i < made.sums.count; i++)
        all = sentence("%s%s\n%s\n", all.text, made.sums.lines[i].note.text,
                       notation_plain(made.sums.lines[i].maths.text).text);
    return all;
}

// 400² + (3t)² = (5t)² at t = 100.
TEST(a_hit_is_the_same_argument_for_every_method) {
    static const char *const methods[] = {"quadratic", "triangle", "newton", "shooting"};
    for (int i = 0; i < COUNT(methods); i++) {
        const Sentence text = text_of(scenes_line(methods[i], vec(400, 0), vec(0, -3), 5), "");
        assert_contains(text.text, "a meeting after 100 frames");
        assert_contains(text.text, "distance = √(400² + 300²) = 500 px\n");
        assert_contains(text.text, "goes 5 px/frame for 100 frames");
        assert_contains(text.text, "travelled = 5 × 100 = 500 px\n");
        assert_contains(text.text, "so they meet");
        assert_string_equal(made.triangle.upright.text, "300 up");
        assert_near(made.span, 0, 0);
    }
}

// The bullet flies along x at 4 and the target along y at 3, from 100 apart. They are nearest after
// 100 × 4 ÷ 25 = 16 frames, with 100 − 64 = 36 and 48 between them.
TEST(a_miss_is_measured_at_the_lowest_point_of_its_plot) {
    const Sentence text = text_of(scenes_line("direct", vec(100, 0), vec(0, 3), 4), "");
    assert_contains(text.text, "closest after 16 frames");
    assert_contains(text.text, "distance = √(36² + 48²) = 60 px\n");
    assert_contains(text.text, "so it is a miss");
    assert_near(made.apart[0], 100, 1e-9);
    assert_near(made.apart[lround(CHECK_SAMPLES * 16 / made.span)], 60, 1e-6);
}

// In 100 frames the bullet falls 0.05 × 100² ÷ 2 = 250, so it aims 350 + 250 above the shooter.
TEST(gravity_raises_the_aim_point) {
    const Sentence text =
        text_of(scenes_line("earliest", vec(800, -350), vec(0, 0), 10), "bullet.gravity=0.05");
    assert_contains(text.text, "fall = 0.05 × 100² ÷ 2 = 250 px\n");
    assert_contains(text.text, "The target is then 350 px above where the bullet started. The aim "
                               "point is 250 px higher.");
    assert_contains(text.text, "Gravity is 0.05 px/frame²");
    assert_contains(text.text, "Without gravity, the bullet would go 10 px/frame.");
    assert_contains(text.text, "up = 350 + 250 = 600 px\n");
    assert_contains(text.text, "distance = √(800² + 600²) = 1000 px\n");
}

// The river is 120 m wide and runs at 3 m/s, and the boat makes 5 m/s.
TEST(a_current_moves_the_aim_point_upstream) {
    Scene scene;
    Error error;
    assert_true(preset_load("river", &scene, &error));
    const Sentence text = text_of(scene, "");
    assert_contains(text.text, "moves at 3 m/s");
    assert_contains(text.text, "drift = 3 × 30 = 90 m\n");
    assert_contains(text.text, "distance = √(90² + 120²) = 150 m\n");
    assert_string_equal(made.triangle.across.text, "90 west");
}

// The shooter carries the bullet 2 × 100 down, so a target 100 up needs an aim 300 up.
TEST(the_aim_point_lies_against_the_shooters_motion) {
    const Sentence text = text_of(scenes_line("earliest", vec(400, -100), vec(0, 0), 5),
                                  "shooter.vy=2 bullet.inherit=true");
    assert_contains(text.text, "The shooter moves at 2 px/frame");
    assert_contains(text.text, "The aim point is 200 px higher.");
    assert_contains(text.text, "up = 100 + 200 = 300 px\n");
}

// The example is the 300 ÷ 3 = 100 frames to where the target starts. By then it has gone 400.
TEST(with_no_shot_the_bullet_falls_short) {
    const Sentence text = text_of(scenes_line("quadratic", vec(300, 0), vec(4, 0), 3), "");
    assert_contains(text.text, "distance = 700 px\n");
    assert_contains(text.text, "travelled = 3 × 100 = 300 px\n");
    assert_contains(text.text, "no time works");
    assert_near(made.apart[CHECK_SAMPLES], 300 + 4 * made.span, 1e-6);
}

// A chaser stops at the edge of a target that stands still.
TEST(a_chase_ends_at_the_hit_radius) {
    const Sentence text = text_of(scenes_line("direct", vec(300, 400), vec(0, 0), 5),
                                  "bullet.guidance=pursuit target.radius=10");
    assert_contains(text.text, "√(6² + 8²) = 10 px");
    assert_null(strstr(text.text, "00000"));
    assert_null(strstr(text.text, "miss"));
    assert_contains(text.text, "The hit zone’s radius is set to 10 px. They are that close");
    assert_false(made.closest);
    assert_int_not_equal(made.triangle.length, OF_MISS);
}

// The target is faster and crosses the line of sight, so the chaser is soon left behind.
TEST(the_plot_of_a_failed_chase_goes_past_its_lowest_point) {
    text_of(scenes_line("direct", vec(300, 0), vec(0, 6), 3), "bullet.guidance=pursuit");
    const long lowest = lround(CHECK_SAMPLES * made.time / made.span);
    assert_true(lowest < CHECK_SAMPLES);
    assert_true(made.apart[CHECK_SAMPLES] > made.apart[lowest]);
}

// The target stands still, so a bullet that hits its centre is at (300, −40) too.
TEST(a_slowed_bullet_has_its_own_two_sides) {
    const Sentence text = text_of(scenes_line("shooting", vec(300, -40), vec(0, 0), 10),
                                  "bullet.gravity=0.05 bullet.drag.quadratic=0.001");
    assert_contains(text.text, "across = 300 px\n");
    assert_contains(text.text, "up = 40 px\n");
    assert_contains(text.text, "the same place, so they meet");
}

static Sentence text_of_preset(const char *name) {
    Scene scene;
    assert_true(preset_load(name, &scene, NULL));
    return text_of(scene, "");
}

// The cutter goes 15 km on 086.87°, which is 14.978 east. A chaser ends right behind its target.
TEST(a_short_side_is_never_said_to_equal_the_long_one) {
    assert_contains(text_of_preset("boat").text, "√(14.98² + 0.82²) = 15 km");
    const Sentence chase = text_of_preset("pursuit-equal");
    assert_contains(chase.text, "150²) ≈ 150 px");
    assert_contains(chase.text, "The picture stops after");
}

// With no air, a speed of 5 carries 5² ÷ 0.1 = 250 px at most.
TEST(with_drag_and_gravity_the_air_is_left_out) {
    const Sentence text = text_of(scenes_line("earliest", vec(400, 0), vec(0, 0), 5),
                                  "bullet.gravity=0.1 bullet.drag.quadratic=0.001");
    assert_contains(text.text, "The best chance comes after");
    assert_contains(text.text, "too short, even without the air");
}

// The target is 12 km off and 4 km/h slower.
TEST(whole_hours_are_told_once) {
    const Sentence text =
        text_of(scene_default(), "units.length=km units.time=h target.x=12 target.y=0 target.vx=20 "
                                 "target.vy=0 bullet.speed=24");
    assert_contains(text.text, "after 3 h. Measure");
}

// Returns whether the line has a sum that is said to give its result exactly.
static bool check_sum(const char *line) {
    const char *at = strstr(line, " = "), *result = at ? strstr(at + 1, " = ") : NULL;
    if (!result || strstr(line, "≈") || strstr(line, "min") || strstr(line, "e−") ||
        strstr(line, "10^") || strstr(line, " h = "))
        return false;
    at += strlen(" = ");
    assert_rounds_to(calculator_sum(&at, 1, NAN), figure_after(result, "= "), line);
    return true;
}

TEST(every_sum_gives_its_result_and_the_conclusion_is_true) {
    Study *study = study_new();
    Random random = random_start(9, 0);
    int sums = 0;
    for (int i = 0; i < 900; i++) {
        Scene scene = scenes_random(&random, i % 4 ? VARIETY_ANY : VARIETY_EXTREME);
        if (i % 3 == 0)
            scene.terms.units = (Units){"m", "s", "s", 0.05, 1.0 / 60, AXES_MATHS};
        study_sketch(study, &scene);
        shot_check_of(study, &made);
        for (int line = 0; line < made.sums.count && i % 4; line++)
            sums += check_sum(notation_plain(made.sums.lines[line].maths.text).text);
        if (made.sums.count == 0 || study->goal != GOAL_MEET)
            continue;
        const char *last = made.sums.lines[made.sums.count - 1].note.text;
        assert_int_equal(strstr(last, "so they meet") || strstr(last, "is a hit"),
                         result_hit(&study->result));
    }
    assert_true(sums > 500);
    study_free(study);
}
