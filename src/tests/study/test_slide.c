// A slide's numbers and the marking of guesses, on the 3-4-5 scene: (400, 0), (0, 3), speed 5.
#include "study/lesson/practice.h"
#include "study/lesson/slide.h"
#include "tests/support/check.h"

#include <string.h>

typedef struct Bench {
    Lesson lesson;
    Scene scene;
    Studies *studies;
    uint64_t revision;
} Bench;

static void bench_start(Bench *bench, const char *keys) {
    Text json = {0};
    Error error;
    text_add(&json, "{\"slides\": [{%s \"scene\": {\"target.x\": 400, \"bullet.speed\": 5}}]}",
             keys);
    if (!lesson_read(json.bytes, (size_t)json.length, &bench->lesson, &error))
        fail_msg("%s", error.message);
    text_free(&json);
    bench->scene = bench->lesson.slides[0]->scene;
    bench->studies = studies_new();
    studies_follow(bench->studies, &bench->scene, bench->revision = 1);
}

static void bench_end(Bench *bench) {
    studies_free(bench->studies);
    lesson_release(&bench->lesson);
}

static void set(Bench *bench, const char *key, const char *value) {
    Error error;
    assert_true(scene_set(&bench->scene, key, value, &error));
    studies_follow(bench->studies, &bench->scene, ++bench->revision);
}

static void assert_fills(Bench *bench, const char *words, const char *expected) {
    Text text = {0};
    slide_fill(&bench->scene, bench->studies, words, &text);
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

static Sentence judged(Bench *bench, Guess guess) {
    return slide_judge(bench->lesson.slides[0], &bench->scene, bench->studies, guess);
}

TEST(placeholders_follow_the_scene) {
    Bench bench;
    bench_start(&bench, "");
    assert_fills(&bench, "{time} {TIME:1} {probes} {probe(2)} {shot} {roots}",
                 "100 100.0 5 40 hits one");
    assert_fills(&bench, "{distance(100)} {reach(10)} {bdif(0)} {slope(0)} {true_lead}",
                 "500 50 400 −5 36.87");
    assert_fills(&bench, "{bullet.speed} {solver.name} {bullet.inherit}", "5 halving false");
    assert_fills(&bench, "{A} {probe(6)} {root(2)} {enemies.3.x} {hits(9)} {winner}",
                 "none none none none none none");
    assert_fills(&bench, "{root(1)} frames, {root(2)} frames, {A}°.", "100 frames, none, none.");
    assert_fills(&bench, "%s %n {{time}} { time } {} {{{time}}} {",
                 "%s %n {time} { time } {} {{time}} {");
    set(&bench, "solver.name", "quadratic");
    set(&bench, "target.x", "240");
    assert_fills(&bench, "{time} {A} {B} {C} {D}", "60 −16 0 57600 3686400");
    // 240 × 3 / √34
    set(&bench, "solver.name", "direct");
    assert_fills(&bench, "{shot:1}; {fault}", "misses by 123.5 px; did not lead");
    bench_end(&bench);
}

TEST(the_exact_aim_allows_for_gravity_and_inherited_velocity) {
    Bench bench;
    bench_start(&bench, "");
    set(&bench, "bullet.inherit", "true");
    set(&bench, "shooter.vy", "3");
    assert_near(study_true_angle(studies_study(bench.studies)), 0, 1e-6);
    // On the level, sin 2θ = g × range / s² = 1/2.
    set(&bench, "bullet.gravity", "0.03125");
    assert_near(study_true_angle(studies_study(bench.studies)), -15, 1e-6);
    bench_end(&bench);
}

TEST(a_guess_is_told_how_far_off_it_was) {
    Bench bench;
    bench_start(&bench, "\"question\": {\"kind\": \"aim\"},");
    assert_string_equal(
        judged(&bench, (Guess){0}).text,
        "Your aim of 0° misses by 205.8 px. It is 36.9° away from the exact aim, 36.9°.");
    set(&bench, "hand.angle", "36");
    assert_string_equal(judged(&bench, (Guess){0}).text,
                        "Your aim of 36° hits. It is 0.9° away from the exact aim, 36.9°.");
    set(&bench, "target.vy", "9");
    assert_contains(judged(&bench, (Guess){0}).text, "No exact aim exists.");
    bench_end(&bench);

    bench_start(&bench, "\"question\": {\"kind\": \"probe\"},");
    assert_string_equal(judged(&bench, (Guess){.made = true, .value = 52.5}).text,
                        "Try 2 is at 40 frames. Your guess of 52.5 was 12.5 too late.");
    assert_contains(judged(&bench, (Guess){.made = true, .value = 40}).text, "exact");
    set(&bench, "solver.name", "quadratic");
    assert_contains(judged(&bench, (Guess){.made = true, .value = 60}).text, "no next try");
    bench_end(&bench);
}

TEST(the_right_choice_follows_a_drag) {
    Bench bench;
    bench_start(&bench, "\"question\": {\"kind\": \"choice\", \"choices\": [60, 100], \"answer\": "
                        "\"{true_time}\"},");
    const Slide *slide = bench.lesson.slides[0];
    assert_int_equal(slide_right_choice(slide, &bench.scene, bench.studies), 1);
    assert_string_equal(judged(&bench, (Guess){.made = true, .value = 0}).text,
                        "Answer: 100. Your guess was 40 too low.");
    set(&bench, "target.x", "240");
    assert_string_equal(judged(&bench, (Guess){.made = true, .value = 0}).text, "Right: 60");
    set(&bench, "target.x", "320");
    assert_int_equal(slide_right_choice(slide, &bench.scene, bench.studies), -1);
    assert_string_equal(judged(&bench, (Guess){0}).text, "Answer: 80");
    bench_end(&bench);
}

static bool correct(Bench *bench, double value) {
    return slide_correct(bench->lesson.slides[0], &bench->scene, bench->studies,
                         (Guess){.made = true, .value = value});
}

static Sentence hinted(Bench *bench, double value) {
    return slide_hint(bench->lesson.slides[0], &bench->scene, bench->studies,
                      (Guess){.made = true, .value = value});
}

TEST(a_number_is_right_within_its_tolerance) {
    Bench bench;
    bench_start(&bench, "\"question\": {\"kind\": \"number\", \"answer\": \"{true_time}\", "
                        "\"unit\": \"frames\", \"hint\": \"It flies {bullet.speed}.\"},");
    assert_true(correct(&bench, 99) && correct(&bench, 101));
    assert_false(correct(&bench, 98.9) || correct(&bench, 101.1) || correct(&bench, NAN));
    assert_string_equal(hinted(&bench, 80).text, "That is too low. It flies 5.");
    assert_contains(hinted(&bench, -100).text, "Check the sign.");
    assert_string_equal(judged(&bench, (Guess){.made = true, .value = 80}).text,
                        "Answer: 100 frames. Your guess was 20 too low.");
    bench_end(&bench);

    bench_start(&bench,
                "\"question\": {\"kind\": \"number\", \"answer\": 0.3, \"tolerance\": 0.1},");
    assert_true(correct(&bench, 0.2) && correct(&bench, 0.4) && !correct(&bench, 0.41));
    bench_end(&bench);
}

// The target comes head on at twice the bullet's speed, so the best headings are 60° either side
// of its course.
TEST(either_of_two_headings_that_tie_is_right) {
    Bench bench;
    bench_start(&bench, "\"question\": {\"kind\": \"number\", \"answer\": \"{course}\", "
                        "\"tolerance\": 1},");
    set(&bench, "target.vy", "0");
    set(&bench, "target.vx", "-10");
    set(&bench, "goal", "avoid");
    assert_true(correct(&bench, 120) && correct(&bench, -120));
    assert_false(correct(&bench, 180) || correct(&bench, 60));
    bench_end(&bench);
}

TEST(an_answer_is_read_as_pupils_type_it) {
    static const struct {
        const char *unit, *typed;
        double value; // NaN for a refusal
    } cases[] = {{"frames", "0.5 s", 30}, {"frames", " 400/4 ", 100}, {"s", "7,4", 7.4},
                 {"s", "2 min", 120},     {"m/s", "36 km/h", 10},     {"km/h", "10 m/s", 36},
                 {"km/h", "10", 10},      {"°", "45°", 45},           {"tries", "12 Tries", 12},
                 {"", "sqrt(9)", 3},      {"s", "2,150", NAN},        {"s", "5 m", NAN},
                 {"px", "", NAN}};
    for (int i = 0; i < COUNT(cases); i++) {
        Bench bench;
        bench_start(&bench,
                    label("\"question\": {\"kind\": \"number\", \"answer\": 1, \"unit\": \"%s\"},",
                          cases[i].unit)
                        .text);
        double value = NAN;
        Error error;
        assert_int_equal(slide_read_number(bench.lesson.slides[0], cases[i].typed, &value, &error),
                         !isnan(cases[i].value));
        if (!isnan(cases[i].value))
            assert_near(value, cases[i].value, 1e-9);
        bench_end(&bench);
    }
}

TEST(placeholders_and_sums_are_in_the_scenes_units) {
    Bench bench;
    bench_start(&bench, "\"question\": {\"kind\": \"number\", \"answer\": \"{range} / {true_time} "
                        "m/s\", \"unit\": \"km/h\"},");
    set(&bench, "units.length", "m");
    set(&bench, "units.time", "s");
    assert_fills(&bench, "{range} {true_time} {gap(0)} {reach(10)} {bullet.speed} {meeting(2)} s.",
                 "400 100 400 50 5 none.");
    assert_near(slide_right_number(bench.lesson.slides[0], &bench.scene, bench.studies), 14.4,
                1e-6);
    bench_end(&bench);
}

TEST(an_aim_is_right_if_it_hits_or_is_rightly_withheld) {
    Bench bench;
    bench_start(&bench, "\"question\": {\"kind\": \"aim\"},");
    assert_true(correct(&bench, 36.9) && !correct(&bench, 30) && !correct(&bench, NAN));
    assert_string_equal(hinted(&bench, 30).text, "Aim further ahead.");
    set(&bench, "target.vy", "9");
    assert_true(correct(&bench, NAN) && !correct(&bench, 80));
    bench_end(&bench);
}

TEST(varied_numbers_stay_on_their_steps_and_keep_the_question_answerable) {
    Bench bench;
    bench_start(&bench, "\"question\": {\"kind\": \"number\", \"answer\": \"{true_time}\"}, "
                        "\"expect\": {\"true_time\": 100},"
                        "\"vary\": {\"target.x\": [200, 400, 20], \"target.vy\": [1, 9, 2]},");
    bool seen[11] = {0};
    for (uint32_t seed = 0; seed < 100; seed++) {
        Slide *slide = slide_varied(bench.lesson.slides[0], seed, 0),
              *again = slide_varied(bench.lesson.slides[0], seed, 0);
        const Ship *target = &slide->scene.rules.target;
        assert_true(scene_same(&slide->scene, &again->scene) && slide->claim_count == 0);
        assert_near(fmod(target->position.x, 20), 0, 0);
        assert_in_range((int)target->position.x, 200, 400);
        // From 5 up, the bullet is too slow.
        assert_true(target->velocity.y == 1 || target->velocity.y == 3);
        seen[(int)target->position.x / 20 - 10] = true;
        slide_release(slide);
        slide_release(again);
    }
    assert_null(memchr(seen, false, sizeof seen));
    bench_end(&bench);
}

static Sentence concluded(Bench *bench) {
    Text text = {0};
    slide_conclusion(bench->lesson.slides[0], &bench->scene, bench->studies, &text);
    const Sentence words = sentence("%s", text_string(&text));
    text_free(&text);
    return words;
}

TEST(a_conclusion_is_withheld_once_it_is_untrue) {
    Bench bench;
    bench_start(&bench, "\"reveal\": \"Still short at {bdif(50):0}.\", \"expect\": {\"verdict\": "
                        "\"hit\", \"bdif(50)\": 177.2},"
                        "\"question\": {\"kind\": \"choice\", \"choices\": [\"Short\", \"Past\"], "
                        "\"answer\": \"Short\"},");
    const Slide *slide = bench.lesson.slides[0];
    assert_true(slide_claim_met(&bench.scene, bench.studies, &slide->claims[1]));
    set(&bench, "target.x", "360");
    assert_false(slide_claim_met(&bench.scene, bench.studies, &slide->claims[1]));
    assert_string_equal(concluded(&bench).text, "Still short at 140.");
    set(&bench, "target.x", "80");
    assert_contains(concluded(&bench).text, "The result is no longer the one on the slide. Hit");
    assert_int_equal(slide_right_choice(slide, &bench.scene, bench.studies), -1);
    set(&bench, "target.vy", "9");
    assert_contains(concluded(&bench).text, "The result is no longer the one on the slide.");
    bench_end(&bench);

    bench_start(&bench,
                "\"reveal\": \"Yes.\", \"expect\": {\"roots\": \" One \", \"verdict\": \"hits\"},");
    assert_string_equal(concluded(&bench).text,
                        "This slide expects {verdict} to be “hits”, but it is “hit”.");
    bench_end(&bench);
}

static bool is_whole(Vec2 pair) {
    return pair.x == floor(pair.x) && pair.y == floor(pair.y);
}

static double gap_at(const Practice *problem, double t) {
    return vec_length(vec_along(problem->position, problem->velocity, t)) - problem->speed * t;
}

TEST(practice_problems_have_the_whole_answers_that_they_give) {
    int differing = 0;
    for (uint32_t seed = 0; seed < 500; seed++) {
        for (PracticeKind kind = 0; kind < PRACTICE_COUNT; kind++) {
            const Practice problem = practice_make(terms_default(), seed, kind);
            assert_true(is_whole(problem.position) && is_whole(problem.velocity));
            assert_true(is_whole(vec(problem.speed, problem.time)) &&
                        is_whole(vec(problem.other, 0)));
            assert_contains(problem.question.text, label("at (%.0f, ", problem.position.x).text);
            assert_string_equal(problem.question.text,
                                practice_make(terms_default(), seed, kind).question.text);
            differing += strcmp(problem.question.text,
                                practice_make(terms_default(), seed + 1, kind).question.text) != 0;
            if (kind == PRACTICE_BDIF) {
                assert_near(gap_at(&problem, problem.time), problem.other, 0);
                assert_contains(problem.answer.text, problem.other > 0 ? "too early" : "too late");
                continue;
            }
            assert_near(gap_at(&problem, problem.time), 0, 0);
            assert_near(quadratic_time(problem.position, problem.velocity, problem.speed),
                        problem.time, 1e-9);
            assert_contains(problem.answer.text,
                            kind == PRACTICE_SPEED
                                ? label("At %.0f px/frame.", problem.speed).text
                                : label("After %.0f frames,", problem.time).text);
            if (kind == PRACTICE_TWO_ROOTS)
                assert_true(problem.other > problem.time && gap_at(&problem, problem.other) == 0);
        }
    }
    assert_true(differing > 2300);
}
