// The working and the table of tries, read as a pupil would: from the text alone, with a
// calculator.
#include "base/words/notation.h"
#include "scene/preset.h"
#include "sim/gun.h"
#include "study/lesson/slide.h"
#include "study/shot/parabola.h"
#include "study/words/derivation.h"
#include "study/words/explain.h"
#include "study/words/tries.h"
#include "study/words/world.h"
#include "tests/support/calculator.h"
#include "tests/support/check.h"
#include "tests/support/scenes.h"

#include <string.h>

static Label plain(const Derivation *derivation, int line) {
    return notation_plain(derivation->lines[line].maths.text);
}

// The expected lines end with NULL.
static void check_lines(const Scene *scene, const char *const *expected) {
    Study *study = study_new();
    study_update(study, scene);
    Derivation derivation;
    derivation_of(study, &derivation);
    int i = 0;
    for (; expected[i]; i++) {
        assert_true(i < derivation.count);
        assert_string_equal(plain(&derivation, i).text, expected[i]);
    }
    assert_int_equal(derivation.count, i);
    study_free(study);
}

static Scene preset_with(const char *name, const char *edits) {
    Scene scene;
    Error error;
    assert_true(preset_load(name, &scene, &error));
    scenes_edit(&scene, edits);
    return scene;
}

// 15 sin 70° = 14.095 and 15 cos 70° = 5.1303. asin(14.095 / 25) = 34.320°, 25 cos 34.320°
// = 20.648, and 12 / 15.517 = 0.77333 h.
TEST(a_boat_goes_from_what_is_given_to_the_course_and_the_time) {
    const Scene scene = preset_with("boat", "target.course=120");
    check_lines(
        &scene,
        (const char *[]){"bearing = 050°, range = 12 km", "angle = 120° − 050° = 70°",
                         "sideways = 15 sin 70° = 14.1 km/h", "away = 15 cos 70° = 5.13 km/h",
                         "lead = sin⁻¹(14.1 ÷ 25) ≈ 34.32°", "along = √(25² − 14.1²) ≈ 20.65 km/h",
                         "closing = 20.65 − 5.13 = 15.52 km/h", "heading = 050° + 34.32° = 084.32°",
                         "t = 12 ÷ 15.52 ≈ 0.7733 h = 46.4 min", NULL});
}

TEST(a_term_that_is_zero_is_left_out_and_a_course_passes_north) {
    const Scene scene = preset_with("boat", "target.bearing=10 target.course=280");
    check_lines(&scene,
                (const char *[]){
                    "bearing = 010°, range = 12 km", "angle = 010° − 280° + 360° = 90°",
                    "sideways = 15 sin 90° = 15 km/h", "lead = sin⁻¹(15 ÷ 25) = 36.87°",
                    "closing = √(25² − 15²) = 20 km/h", "heading = 010° − 36.87° + 360° = 333.13°",
                    "t = 12 ÷ 20 = 0.6 h = 36 min", NULL});
}

TEST(a_river_is_worked_from_the_water_and_ends_in_the_track) {
    const Scene scene = preset_with("river", "");
    check_lines(&scene,
                (const char *[]){"bearing = 000°, range = 120 m", "direction = 270°, speed = 3 m/s",
                                 "angle = 000° − 270° + 360° = 90°", "sideways = 3 sin 90° = 3 m/s",
                                 "lead = sin⁻¹(3 ÷ 5) = 36.87°", "closing = √(5² − 3²) = 4 m/s",
                                 "heading = 360° − 36.87° = 323.13°", "t = 120 ÷ 4 = 30 s",
                                 "track = 000°", "speed = 4 m/s", NULL});
}

// cos 60° is a half, and 12 cos 30° / √300 = 0.6.
TEST(the_nearest_approach_is_two_right_angled_triangles) {
    const Scene scene = preset_with("nearest", "");
    check_lines(&scene, (const char *[]){
                            "bearing = 330°, range = 12 nmi", "turn = cos⁻¹(10 ÷ 20) = 60°",
                            "heading = 090° − 60° = 030°", "direction = 030° − 90° + 360° = 300°",
                            "relative speed = √(20² − 10²) = 17.32 knots",
                            "angle = 330° − 300° = 30°", "nearest = 12 sin 30° = 6 nmi",
                            "t = (12 cos 30°) / 17.32 = 0.6 h = 36 min", NULL});
}

TEST(the_quadratic_is_derived_from_pythagoras) {
    const Scene scene = scenes_line("quadratic", vec(400, 0), vec(0, 3), 5);
    check_lines(&scene, (const char *[]){"starts at (400, 0), moves (0, 3) per frame",
                                         "400² + (3t)² = (5t)²", "A = 3² − 5² = −16", "B = 0",
                                         "C = 400² = 160000", "−16t² + 160000 = 0",
                                         "D = 4 × 16 × 160000 = 10240000",
                                         "t = ±√(160000 ÷ 16) = ±100", "t = 100 frames", NULL});
}

// (220 ± √158400) / −22 is −28.091 or 8.091.
TEST(signs_and_ones_are_written_as_by_hand) {
    const Scene scene = scenes_line("quadratic", vec(-30, 40), vec(1, -2), 4);
    check_lines(&scene, (const char *[]){

                            "starts at (−30, 40), moves (1, −2) per frame",
                            "(−30 + t)² + (40 − 2t)² = (4t)²", "A = 1² + (−2)² − 4² = −11",
                            "B = 2 × (−30) × 1 + 2 × 40 × (−2) = −220", "C = (−30)² + 40² = 2500",
                            "−11t² − 220t + 2500 = 0", "D = (−220)² + 4 × 11 × 2500 = 158400",
                            "t = (220 ± √((−220)² + 4 × 11 × 2500)) / (2 × (−11)) = −28.09 or 8.09",
                            "t = 8.09 frames", NULL});
}

// With 2 m to the pixel, 4 s to the frame and y upwards.
TEST(the_working_is_in_the_scenes_units_and_ends_in_the_aim) {
    Scene scene = scenes_line("quadratic", vec(200, 0), vec(0, 6), 10);
    scene.terms.units = (Units){"m", "s", "s", 2, 4, AXES_MATHS};
    check_lines(&scene,
                (const char *[]){"starts at (400, 0), moves (0, −3) per s", "400² + (−3t)² = (5t)²",
                                 "A = (−3)² − 5² = −16", "B = 0", "C = 400² = 160000",
                                 "−16t² + 160000 = 0", "D = 4 × 16 × 160000 = 10240000",
                                 "t = ±√(160000 ÷ 16) = ±100", "t = 100 s",
                                 "aim = tan⁻¹(−300 ÷ 400) = −36.87°", NULL});
}

static Sentence all_of(const Scene *scene) {
    Study *study = study_new();
    study_update(study, scene);
    Derivation derivation;
    derivation_of(study, &derivation);
    Sentence all = {0};
    for (int i = 0; i < derivation.count; i++)
        all = sentence("%s%s\n", all.text, plain(&derivation, i).text);
    study_free(study);
    return all;
}

TEST(a_quadratic_that_is_posed_in_bearings_resolves_them_first) {
    const Scene scene = preset_with("boat", "solver.name=quadratic");
    assert_contains(all_of(&scene).text, "x = 12 sin 050° + 15t sin 140° = 9.193 + 9.642t\n");
    assert_contains(all_of(&scene).text,
                    "t = 0.6 h = 36 min\nheading = tan⁻¹(14.978 ÷ 0.819) = 086.87°\n");
}

TEST(equal_speeds_leave_no_long_numbers) {
    const Scene scene = preset_with("boat", "solver.name=quadratic-naive bullet.speed=15 "
                                            "target.course=170 target.bearing=45");
    assert_contains(all_of(&scene).text, "A = 15² − 15² = 0");
    assert_contains(all_of(&scene).text, "C = 12² = 144\n");
    assert_contains(all_of(&scene).text, "= 8.485 + 2.605t\n");
}

TEST(a_float_shows_its_own_wrong_value) {
    Scene scene = scenes_line("quadratic-expanded", vec(100030.3, 100040.7), vec(4, 0), 6);
    scenes_edit(&scene, "shooter.x=100000.3 shooter.y=100000.7 solver.arithmetic=float");
    assert_contains(all_of(&scene).text, " 2500\nC = 0\n");
}

typedef struct Checked {
    int exact, near;
} Checked;

static void check_result(double found, Figure shown, bool exact, const char *line, Checked *tally) {
    if (exact)
        assert_rounds_to(found, shown, line);
    else if (shown.value != 0 &&
             !(fabs(found - shown.value) <= 0.006 * fabs(shown.value) + shown.unit))
        fail_msg("%s is not even near: it gives %g", line, found);
    ++*(exact ? &tally->exact : &tally->near);
}

static double inverse_of(const char *sum) {
    const char *at = strchr(sum, '(') + 1;
    const double ratio = calculator_sum(&at, 1, 0);
    const double turns = strstr(at, "+ 360°")   ? 360
                         : strstr(at, "+ 180°") ? 180
                         : strstr(at, "− 180°") ? -180
                                                : 0;
    return turns + to_degrees(*sum == 's' ? asin(ratio) : *sum == 'c' ? acos(ratio) : atan(ratio));
}

// "name = sum = value", "name = sin⁻¹(sum) + 180° = value", or an equation in t that `root` solves.
static void check_line(const char *line, double root, Checked *tally) {
    const char *at = strstr(line, " = ");
    if (strstr(line, "t²") || strstr(line, "t)²")) {
        at = line;
        const double left = calculator_sum(&at, 1, root), size = 1 + fabs(root);
        at += strlen("= ");
        const double right = calculator_sum(&at, 1, root);
        if (right != 0 && size < 1e5 && !isnan(root))
            assert_near(left, right, 0.02 * right + 0.1);
        return;
    }
    const char *sign = at ? strstr(at + 3, " ≈ ") : NULL;
    const bool exact = !sign;
    sign = sign || !at ? sign : strstr(at + 3, " = ");
    if (!sign || strchr("(xyb", *line) || strstr(line, "gap = ") == line)
        return;
    const char *start = at + 3, *value = sign + strlen(exact ? " = " : " ≈ ");
    if (strstr(start, "⁻¹(")) {
        check_result(inverse_of(start), figure_after(value, ""), exact, line, tally);
        return;
    }
    at = start;
    const double plus = calculator_sum(&at, 1, 0);
    // What is left is a unit, and then the same time in minutes.
    if (at < sign && *at != ',')
        return;
    at = start;
    const double minus = calculator_sum(&at, -1, 0);
    value += strncmp(value, "±", strlen("±")) == 0 ? strlen("±") : 0;
    const bool two = strstr(value, " or ");
    check_result(two ? fmin(minus, plus) : plus, figure_after(value, ""), exact, line, tally);
    if (two)
        check_result(fmax(minus, plus), figure_after(value, " or "), exact, line, tally);
}

// A speed that is split has two sums on its line, with no names.
static void check_sums(const char *line, double root, Checked *tally) {
    const char *comma = strstr(line, ", ");
    if (!comma || !strstr(line, " cos ") || !strstr(line, " sin ")) {
        check_line(line, root, tally);
        return;
    }
    line += text_starts_with(line, "it ") ? strlen("it ") : 0;
    check_line(label("it = %.*s", (int)(comma - line), line).text, root, tally);
    check_line(label("it = %s", comma + strlen(", ")).text, root, tally);
}

static void check_pupils_words(const char *text) {
    static const char *const strangers[] = {"− 0 ", "+ 0 ", "× 0 ", " 0²",  "+ −", "− −", "asin",
                                            " rad", "bdif", "nan",  "none", "{",   "…"};
    const Sentence padded = sentence("%s ", text);
    for (int i = 0; i < COUNT(strangers); i++)
        if (strstr(padded.text, strangers[i]))
            fail_msg("\"%s\" has \"%s\"", text, strangers[i]);
}

static Label digits_of(const Sentence *text, Mention mention) {
    const char *at = text->text + mention.at;
    at += strncmp(at, "−", strlen("−")) == 0 ? strlen("−") : 0;
    return label("%.*s", (int)strspn(at, "0123456789."), at);
}

// Hours are given again as minutes.
static bool on_clock(const Sentence *text, Mention mention) {
    return mention.at > 5 && strncmp(text->text + mention.at - 5, " h = ", 5) == 0;
}

static void check_one_rounding(const Derivation *derivation) {
    for (int i = 0; i < derivation->count * MAX_MENTIONS; i++)
        for (int j = 0; j < i; j++) {
            const Sentence *a = &derivation->lines[i / MAX_MENTIONS].maths,
                           *b = &derivation->lines[j / MAX_MENTIONS].maths;
            if (i % MAX_MENTIONS >= a->mention_count || j % MAX_MENTIONS >= b->mention_count)
                continue;
            const Mention one = a->mentions[i % MAX_MENTIONS],
                          other = b->mentions[j % MAX_MENTIONS];
            if (one.source == other.source && one.source != SOURCE_NONE &&
                fabs(one.value) == fabs(other.value) && !on_clock(a, one) && !on_clock(b, other) &&
                strcmp(digits_of(a, one).text, digits_of(b, other).text) != 0)
                fail_msg("one number has two roundings in %s and %s", b->text, a->text);
        }
}

static Scene random_scene(Random *random, int i) {
    Scene scene = scenes_random(random, VARIETY_ANY);
    if (i % 3 > 0)
        scene.terms.units = i % 3 == 1 ? (Units){"km", "h", "h", 0.04, 0.0125, AXES_COMPASS}
                                       : (Units){"m", "s", "s", 0.05, 1.0 / 60, AXES_MATHS};
    return scene;
}

TEST(every_sum_of_a_formula_gives_its_result_and_every_number_has_one_rounding) {
    Study *study = study_new();
    Random random = random_start(5, 0);
    Checked tally = {0};
    for (int i = 0; i < 2500; i++) {
        Scene scene = random_scene(&random, i);
        scene.rules.goal = i % 2 ? GOAL_MEET : (Goal)(GOAL_PASS + i / 2 % 4);
        scene.rules.bullet.air.current = i % 7 == 0 ? vec(1.5, -0.5) : vec(0, 0);
        if (gun_method(&scene.rules)->family == FAMILY_SEARCH)
            continue;
        study_update(study, &scene);
        Derivation derivation;
        derivation_of(study, &derivation);
        const bool true_root = study->trace.quadratic.root_count == 2 &&
                               scene.rules.solver.arithmetic != ARITHMETIC_FLOAT;
        const double root =
            units_shown(&scene.terms.units, DIM_TIME, study->trace.quadratic.roots[1]);
        for (int line = 0; line < derivation.count; line++) {
            check_pupils_words(plain(&derivation, line).text);
            check_pupils_words(derivation.lines[line].note.text);
            check_sums(plain(&derivation, line).text, true_root ? root : NAN, &tally);
        }
        check_one_rounding(&derivation);
    }
    assert_true(tally.exact > 2000 && tally.near < tally.exact);
    study_free(study);
}

static double shown_time(const Study *study, int step) {
    return figure_after(explain_try(study, step, false).tried.text, "").value;
}

// Does what the row says, and returns whether it said anything that could be done.
static bool follow_row(const Study *study, int step) {
    const TryRow row = explain_try(study, step, false);
    const Figure t = figure_after(row.tried.text, ""), gap = figure_after(row.found.text, "");
    const double way = strstr(row.why.text, "back") ? -1 : 1, next = shown_time(study, step + 1);
    if (strstr(row.why.text, "too "))
        assert_true((gap.value > 0) == (strstr(row.why.text, "too early") != NULL));
    if (strstr(row.why.text, "follow") || strstr(row.why.text, "safe"))
        return false;
    const double stride = strstr(row.why.text, "÷")
                              ? fabs(gap.value) / figure_after(row.why.text, "÷").value
                          : strstr(row.why.text, "by ")    ? figure_after(row.why.text, "by ").value
                          : strstr(row.why.text, "double") ? t.value
                                                           : NAN;
    if (isnan(stride) || fabs(next) > 1e6) {
        assert_true(way * (next - t.value) >= 0 || !row.why.text[0] || fabs(next) > 1e6);
        return false;
    }
    // A gap and a time may each be shown to two digits of the step.
    if (!(fabs(t.value + way * stride - next) <= 0.2 * stride + 1e-9))
        fail_msg("%s, %s, %s does not lead to %.12g", row.tried.text, row.found.text, row.why.text,
                 next);
    return true;
}

TEST(each_row_of_the_table_says_how_the_next_follows) {
    Study *study = study_new();
    Random random = random_start(7, 0);
    int followed = 0;
    for (int i = 0; i < 600; i++) {
        const Scene scene = random_scene(&random, i);
        study_update(study, &scene);
        if (study->trace.construction != CONSTRUCTION_SEARCH)
            continue;
        for (int step = 1; step < min_int(study->trace.count, 30); step++)
            followed += follow_row(study, step);
    }
    assert_true(followed > 2000);
    study_free(study);
}

// The target stands 400 px off, and the bullet flies 5 px a frame: at 20 frames it is 300 px short.
TEST(a_try_shows_its_gap_and_what_follows) {
    Study *study = study_new();
    Scene scene = scenes_line("halving", vec(240, 320), vec(0, 0), 5);
    study_update(study, &scene);
    assert_string_equal(explain_try(study, 1, false).found.text, "300");
    assert_string_equal(explain_try(study, 1, false).why.text, "too early: on by 20");
    scenes_edit(&scene, "solver.name=newton");
    study_update(study, &scene);
    assert_string_equal(explain_try(study, 1, false).why.text, "follow the slope to 0");
    scenes_edit(&scene, "solver.name=iterate");
    study_update(study, &scene);
    assert_string_equal(explain_try(study, 1, false).why.text, "on by gap ÷ 5");
    study_free(study);
}

TEST(a_rough_lead_that_misses_ends_in_the_lead_that_was_needed) {
    const Scene scene = preset_with("polar-short", "");
    assert_contains(all_of(&scene).text, "needed = sin⁻¹(3 ÷ 6) = 30°\n");
}

// The meetings are at 100 ÷ 14 and 100 ÷ 6 frames, and the second try is at 40.
TEST(no_time_after_the_last_meeting_is_too_early) {
    Study *study = study_new();
    const Scene scene = preset_with("halving-skips", "");
    study_update(study, &scene);
    assert_string_equal(explain_try(study, 2, false).why.text, "short: on by 20");
    assert_null(strstr(explain_time(study, 40).text, "early"));
    assert_contains(explain_time(study, 5).text, "too early");
    study_free(study);
}

// The two start 50 px apart, so they cannot meet at 0.
TEST(a_root_that_rounding_made_is_no_meeting) {
    Study *study = study_new();
    const Scene scene = preset_with("expanded-cancels", "");
    study_update(study, &scene);
    assert_int_equal(parabola_of(&study->trace.quadratic).roots[0].role, ROOT_FALSE);
    study_free(study);
}

TEST(a_double_root_is_written_once) {
    const Scene scene = preset_with("roots-meet", "");
    assert_contains(all_of(&scene).text, "(2 × 64) = 62.5\n");
}

// The boat starts by facing across the river, and ends by facing up it.
TEST(a_chase_in_a_current_counts_the_turn_of_the_heading) {
    Study *study = study_new();
    const Scene scene = preset_with("river-chase", "");
    study_update(study, &scene);
    const TryRow row = explain_chase(study, 0, study->result.shot.closest);
    assert_near(figure_after(row.why.text, "turns ").value, 90, 2);
    study_free(study);
}

TEST(a_path_that_is_plotted_gives_its_rule_in_words) {
    static const char *const cases[][2] = {
        {"target.path=homing target.homing.divisor=4", "out of line, divided by 4"},
        {"target.path=zigzag target.zigzag.amplitude=30 target.zigzag.period=60",
         "4 × 30 ÷ 60 = 2 px/frame"},
        {"target.path=arc", "Each frame it moves, and then gravity adds"},
        {"target.path=sine target.sine.scale=50", "pulled towards the centre line"}};
    Study *study = study_new();
    for (int i = 0; i < COUNT(cases); i++) {
        Scene scene = scenes_line("earliest", vec(600, -100), vec(-5, 0), 6);
        scenes_edit(&scene, cases[i][0]);
        study_update(study, &scene);
        assert_contains(explain_world_ship_rule(&scene.terms, study->fleet, 0, 20).text,
                        cases[i][1]);
    }
    study_free(study);
}

TEST(the_verdict_gives_the_reason_that_decides) {
    Study *study = study_new();
    Scene scene = preset_with("scan-stops-early", "");
    study_update(study, &scene);
    assert_contains(explain_verdict(study).text, "need the same aim");
    // It sets off at √50, which is more than the bullet's 7, but makes only 5 on the whole.
    scene = scenes_line("quadratic", vec(390, -170), vec(3, -4), 7);
    scenes_edit(&scene, "target.path=sine");
    study_update(study, &scene);
    assert_contains(explain_verdict(study).text, "too fast for the bullet");
    scene = preset_with("wave-homing", "");
    study_update(study, &scene);
    assert_contains(explain_world_ship_shot(study, NULL, study->frames).text, "knew this path");
    study_free(study);
}

// A chaser faces a target that stands 400 px off, and closes in by 5 px a frame.
TEST(a_chase_has_rows_of_how_far_apart_the_two_are) {
    Study *study = study_new();
    Scene scene = scenes_line("direct", vec(240, 320), vec(0, 0), 5);
    scenes_edit(&scene, "bullet.guidance=pursuit");
    study_update(study, &scene);
    const TryRow row = explain_chase(study, 20, 40);
    assert_string_equal(row.found.text, "300");
    assert_string_equal(row.why.text, "goes straight on");
    assert_string_equal(explain_chase(study, 79, 79).why.text, "a hit");
    study_free(study);
}

TEST(a_lesson_writes_a_bearing_with_three_figures) {
    const Scene scene = preset_with("boat", "target.course=5");
    Studies *studies = studies_new();
    studies_follow(studies, &scene, 1);
    Text filled = {0};
    slide_fill(&scene, studies, "{target.bearing}°, {target.course:1}°, {target.range} km",
               &filled);
    assert_string_equal(text_string(&filled), "050°, 005.0°, 12 km");
    text_free(&filled);
    studies_free(studies);
}

TEST(no_scene_overfills_the_sheet) {
    Study *study = study_new();
    Random random = random_start(6, 0);
    for (int i = 0; i < 400; i++) {
        const Scene scene = scenes_random(&random, VARIETY_EXTREME);
        study_update(study, &scene);
        Derivation derivation;
        derivation_of(study, &derivation);
        assert_true(derivation.count > 0 || study->solver->family == FAMILY_SEARCH);
        for (int line = 0; line < derivation.count; line++)
            if (strstr(derivation.lines[line].maths.text, "none"))
                fail_msg("\"%s\" lacks a number", derivation.lines[line].maths.text);
    }
    study_free(study);
}
