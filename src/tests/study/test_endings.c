// The end of a shot: its badge and its verdict agree with what happened, and say why.
#include "scene/preset.h"
#include "study/report/report.h"
#include "study/words/explain.h"
#include "tests/support/check.h"
#include "tests/support/scenes.h"

#include <string.h>

static void load(Study *study, const char *preset) {
    Scene scene;
    Error error;
    assert_true(preset_load(preset, &scene, &error));
    study_update(study, &scene);
    scene_release(&scene);
}

TEST(each_hard_ending_says_why) {
    static const struct {
        const char *preset, *outcome, *words;
    } endings[] = {
        {"halving-skips", "Lucky hit", "gave up and fired anyway"},
        // Crossing at 10 × 300 / 500.
        {"no-roots", "No shot", "too slow: it goes 5.5 px/frame, and needs 6 "},
        {"naive-backwards", "Miss", "too slow: it goes 6 px/frame, and the target gets away at 8."},
        {"polar-short", "Miss", "passes 7 px from the target’s centre, and must come within 5."},
        {"sine", "Miss", "it weaves"},
        {"homing-beats-lead", "Miss", "it steers towards the shooter"},
        {"two-roots", "Hit", "two meetings: another aim would hit after 90.91 frames"},
        {"roots-meet", "Hit", "only just fast enough"},
        {"by-hand", "Hit", "the target moves 300 px and the bullet 500 px"},
        {"direct-misses", "Miss", "behind the target, 134.2 px away"},
    };
    Study *study = study_new();
    for (int i = 0; i < COUNT(endings); i++) {
        load(study, endings[i].preset);
        assert_string_equal(explain_badge(study).outcome.text, endings[i].outcome);
        assert_contains(explain_verdict(study).text, endings[i].words);
    }
    study_free(study);
}

TEST(every_preset_ends_with_a_reason_in_everyday_words) {
    static const char *const jargon[] = {"bdif",    "probe", "intercept", "solver",    "t = ",
                                         "horizon", " root", "tolerance", "evaluation"};
    Study *study = study_new();
    for (int i = 0; i < preset_count(); i++) {
        load(study, preset_at(i)->name.text);
        const Sentence verdict = explain_verdict(study);
        assert_contains(verdict.text, ". ");
        assert_int_equal(explain_badge(study).tone == TONE_HIT, result_hit(&study->result));
        const char *const texts[] = {verdict.text, preset_at(i)->title.text,
                                     preset_at(i)->summary.text, preset_at(i)->group.text};
        for (int j = 0; j < COUNT(jargon) * COUNT(texts); j++)
            if (strstr(texts[j % COUNT(texts)], jargon[j / COUNT(texts)]))
                fail_msg("jargon in \"%s\"", texts[j % COUNT(texts)]);
    }
    study_free(study);
}

TEST(a_bullet_that_ends_too_soon_is_not_called_too_slow) {
    Study *study = study_new();
    Scene scene = scenes_line("quadratic", vec(400, 0), vec(0, 3), 5);
    scenes_edit(&scene, "bullet.lifetime=60");
    study_update(study, &scene);
    assert_contains(explain_verdict(study).text, "lasts only 60 frames");
    assert_contains(explain_verdict(study).text, "100 frames");
    assert_null(strstr(explain_verdict(study).text, "slow"));
    assert_string_equal(explain_badge(study).cause.text, "Out of range");
    study_free(study);
}

TEST(each_sentence_that_was_once_untrue_is_true) {
    static const struct {
        const char *edits, *says, *does_not_say;
        bool repaired;
    } cases[] = {
        // With no air its range would be 6² / 1 = 36.
        {"target.vy=0 bullet.gravity=1 bullet.drag.linear=0.001 solver.name=earliest",
         "No aim can hit, so nothing is fired. Gravity keeps", " air", false},
        // It stops after 6 / 0.03.
        {"bullet.drag.linear=0.03 solver.name=quadratic", "never gets further than 200 px", "wind",
         false},
        // At 45° it lands after 6² / 0.122 = 295.08, and passes 4.92 × sin 45° from the centre.
        {"target.vy=0 bullet.gravity=0.122 solver.name=earliest",
         "An aim of −45° would just touch it, 3.5 px from its centre.", "No aim can hit", false},
        {"solver.name=earliest solver.horizon=30 bullet.lifetime=20",
         "lasts only 20 frames, and would need 57.74 frames", "looks only", true},
        {"bullet.lifetime=57.73501 target.radius=0.00001 solver.name=quadratic",
         "lasts only 57.73501 frames, and would need 57.73503 frames", "slow", true},
        // (300 − 10) / 6 to its edge, and 300 / 6 to its centre.
        {"bullet.guidance=proportional shooter.delay=40 target.vy=0", "Hit after 48.33 frames.",
         "88.33", false},
        {"solver.name=quadratic shooter.delay=40 solver.allow_delay=true target.vy=0",
         "Hit after 50 frames.", "90", false},
        {"target.x=400 target.y=-50 target.vx=1 target.vy=2 bullet.speed=9 bullet.gravity=0.12 "
         "shooter.delay=6",
         "It still hits: anything within 10 px of the centre counts.", "Miss", true},
        // 15 × sin 60° = 12.99038
        {"target.speed=15 target.course=120 bullet.speed=12.99 solver.name=quadratic",
         "goes 12.99 px/frame, and needs 12.9904 ", "No aim can hit", false},
        // Straight up, 10·t − 0.1·t² = 160 at 20 and at 80.
        {"target.x=0 target.y=-160 target.vy=0 bullet.speed=10 bullet.gravity=0.2 "
         "solver.name=earliest solver.intercept=2",
         "the same aim as the first, which takes 20 frames", "different aim", false},
        // It catches up at 6·t = 100 + 0.04·t², and is overtaken again.
        {"target.x=100 target.vy=0 target.ax=0.08 solver.name=earliest solver.predict=path "
         "solver.intercept=2",
         "the same aim as the first, which takes 19.1 frames", "different aim", false},
        // The method expects 300 / √(6² − 3²), and the target speeds up.
        {"solver.name=earliest solver.horizon=30 target.ax=0.01",
         "comes after 57.74 frames. That is in the method’s own prediction", "could hit after 57",
         true},
        {"solver.name=earliest solver.horizon=30", "first meeting comes after 57.74 frames.",
         "prediction", true},
        {"target.x=0", "Hit at once", "stands still", false},
        {"solver.name=polar", "It is 7 px off centre.", "Miss", true},
        {"solver.name=quadratic solver.intercept=2", "Nothing is fired", "Hit", true},
        {"target.vx=-10 target.vy=0 solver.name=quadratic solver.intercept=2 solver.horizon=20",
         "Hit after 75 frames. You chose meeting 2 of 2", "no such", false},
    };
    Study *study = study_new();
    for (int i = 0; i < COUNT(cases); i++) {
        const Scene scene = scenes_with(cases[i].edits);
        study_update(study, &scene);
        const Sentence says = explain_verdict(study);
        assert_contains(says.text, cases[i].says);
        assert_null(strstr(says.text, cases[i].does_not_say));
        assert_int_equal(study->fault.repair_key != NULL, cases[i].repaired);
    }
    study_free(study);
}

TEST(a_sketch_names_the_causes_and_leaves_the_repair_until_it_is_settled) {
    Study *study = study_new();
    const Scene scene = scenes_with("solver.name=quadratic bullet.gravity=0.04");
    study_sketch(study, &scene);
    assert_int_equal(study->explanation.causes, cause_set(CAUSE_GRAVITY));
    assert_null(study->fault.repair_key);
    study_settle(study);
    assert_string_equal(study->fault.repair_value, "earliest");
    study_free(study);
}

TEST(a_repair_lists_every_edit_that_it_needs) {
    Study *study = study_new();
    // A lob has two meetings, and the formula knows nothing of gravity.
    const Scene scene = scenes_with("solver.name=quadratic bullet.gravity=0.04 solver.intercept=5");
    study_update(study, &scene);
    assert_string_equal(study->fault.repair_value, "earliest");
    assert_string_equal(study->fault.also[0].key, "solver.intercept");
    study_free(study);
}

TEST(a_method_that_gave_up_names_no_time) {
    Study *study = study_new();
    Scene scene = scenes_line("iterate", vec(100, 20), vec(-10, 0), 5);
    scenes_edit(&scene, "solver.intercept=2");
    study_update(study, &scene);
    // 75·t² − 2000·t + 10400 = 0
    assert_string_equal(explain_step(study, study->trace.count).text,
                        "The method gives up. But you chose meeting 2, so the shot is aimed at "
                        "where the target will be after 19.59 frames.");
    study_free(study);
}

TEST(a_miss_by_hand_gets_a_hint_and_not_the_answer) {
    // The exact aim is 30° on the level; under gravity, sin 2θ = 1/2 gives −15°.
    static const char *const cases[][2] = {
        {"hand.angle=10", "Aim further ahead."},
        {"hand.angle=-20", "Aim further ahead."},
        {"hand.angle=50", "Aim less far ahead."},
        {"hand.angle=-50 target.vy=-3", "Aim less far ahead."},
        {"hand.angle=20 target.vy=0", "Turn the aim anticlockwise."},
        {"hand.angle=0 target.vy=0 bullet.gravity=0.06", "Aim higher."},
        {"hand.angle=180 target.x=-300 target.vy=0 bullet.gravity=0.06", "Aim higher."},
        {"hand.angle=-35 target.vy=0 bullet.gravity=0.06", "Aim lower."},
        {"hand.angle=30", ""}};
    Study *study = study_new();
    for (int i = 0; i < COUNT(cases); i++) {
        Scene scene = scenes_line("quadratic", vec(300, 0), vec(0, 3), 6);
        scenes_edit(&scene, label("hand.aim=true %s", cases[i][0]).text);
        study_update(study, &scene);
        assert_string_equal(explain_hint(study).text, cases[i][1]);
        assert_null(strstr(explain_verdict(study).text, "°"));
    }
    study_free(study);
}

TEST(sentences_use_the_scenes_units_and_names) {
    Study *study = study_new();
    Scene scene = scenes_line("halving", vec(400, 0), vec(0, 0), 5);
    scene.terms = (Terms){.units = scene.terms.units, .names = {"ship", "raft", "boat"}};
    scene.terms.units.length = "m";
    scene.terms.units.time = scene.terms.units.times = "s";
    scene.terms.units.pixel = 0.1;
    scene.terms.units.frame = 0.5;
    study_update(study, &scene);
    assert_string_equal(explain_step(study, 1).text,
                        "After 10 s the boat is still 30 m short of the raft: too early. Try 20.");
    assert_string_equal(explain_probe(study, 1).then.text, "on by 10");
    assert_contains(explain_verdict(study).text, "Hit after 40 s. The raft stands still");
    study_free(study);
}

#define M "units.length=m units.time=s units.axes=maths "
#define C "units.length=km units.time=h units.axes=compass "

// As --set would pose it. The edits are parted by spaces.
static void pose(Study *study, const char *edits) {
    Label words[12];
    const char *sets[COUNT(words)];
    int count = 0;
    for (const char *at = edits; *at; at += strspn(at, " "), count++) {
        assert_true(count < COUNT(words));
        words[count] = label("%.*s", (int)strcspn(at, " "), at);
        sets[count] = words[count].text;
        at += strcspn(at, " ");
    }
    Scene scene = scene_default();
    Error error;
    if (!scene_set_all(&scene, sets, count, &error))
        fail_msg("%s", error.message);
    study_update(study, &scene);
    scene_release(&scene);
}

TEST(a_textbook_problem_is_told_what_is_so_and_no_more) {
    static const struct {
        const char *edits, *says, *omits;
    } cases[] = {
        // Pursuit from abeam takes s·r ÷ (s² − v²) = 25 × 12 ÷ 400 h, and a lead 12 ÷ 20 h.
        {C "target.range=12 target.bearing=50 target.speed=15 target.course=140 bullet.speed=25 "
           "bullet.guidance=pursuit",
         "takes 45 min, and one steady heading takes 36 min", "086"},
        {C "target.range=12 target.bearing=50 target.speed=15 target.course=140 bullet.speed=25 "
           "bullet.guidance=pursuit solver.name=triangle",
         "heading = 050°\n", "Aim: 086"},
        // 16 km/h for 0.9717 h, rounded as the check rounds it.
        {C "target.range=16 target.bearing=85 target.speed=6 target.course=190 bullet.speed=16 "
           "solver.name=quadratic",
         " 15.5 km, to the same place", "15.55"},
        // Pursuit from abeam in pixels: 5 × 300 ÷ 16 = 93.75 frames, against 300 ÷ 4 = 75.
        {"target.x=300 target.y=0 target.vx=0 target.vy=3 bullet.speed=5 bullet.guidance=pursuit "
         "solver.name=direct",
         "straight shot is 19 frames quicker", "the centre takes"},
        {"solver.name=direct", "Aim: 0°, at the point (300, 0)", "(300, 150)"},
        {"solver.name=earliest bullet.gravity=0.02", "expecting the target at", "at the point"},
        // The longest throw is 20² ÷ 10 = 40 m.
        {M "target.x=41 bullet.speed=20 bullet.gravity=10 ground.y=0 hand.angle=45",
         "Gravity keeps", "Your aim"},
        {M "target.x=100 target.vx=5 bullet.speed=10 solver.name=direct",
         "moves 100 m along the line", "ahead"},
        {M "target.x=20 target.y=5 bullet.speed=40 target.path=sine", "where it started", "ahead"},
        {M "target.x=100 target.vx=9.9 bullet.speed=10", "--set solver.name=quadratic",
         "Look further"},
        // 30° is exact with no delay, and with it 35.5° is.
        {M "target.x=100 target.vy=5 bullet.speed=10 hand.angle=30 shooter.delay=2",
         "leaves 2 s late, and by then your aim is out of date. Aim further ahead.", "Another"},
        {M "target.x=100 target.vy=5 bullet.speed=10 hand.angle=33 shooter.delay=2",
         "Aim further ahead.", "less far"},
        {M "target.x=100 target.vy=5 bullet.speed=10 solver.intercept=2 solver.name=quadratic",
         "There is no shot.", "none°"},
        {M "target.x=100 bullet.speed=30 bullet.drag.linear=0.5", "Miss: ", "yet"},
        {M "target.x=40 target.vx=12 target.vy=3 bullet.speed=15 solver.name=earliest "
           "bullet.drag.linear=0.3 shooter.delay=0.5",
         "never gets further than 50 m", "late"}};
    Study *study = study_new();
    for (int i = 0; i < COUNT(cases); i++) {
        pose(study, cases[i].edits);
        Text report = {0};
        report_study(study, REPORT_TEXT, &report);
        assert_contains(report.bytes, cases[i].says);
        if (strstr(report.bytes, cases[i].omits))
            fail_msg("%s", report.bytes);
        text_free(&report);
    }
    study_free(study);
}

TEST(a_target_as_fast_and_abeam_gets_one_sentence_on_every_bearing) {
    Study *study = study_new();
    for (int bearing = 0; bearing < 360; bearing++) {
        pose(study, sentence(C "target.range=10 target.bearing=%d target.speed=20 target.course=%d "
                               "bullet.speed=20 solver.name=quadratic",
                             bearing, (bearing + 90) % 360)
                        .text);
        assert_contains(explain_verdict(study).text, "it goes 20 km/h, and needs more than that");
    }
    study_free(study);
}

TEST(aiming_straight_at_the_monkey_is_exact) {
    Study *study = study_new();
    load(study, "monkey");
    Scene scene = study->scene;
    scenes_edit(&scene, "solver.name=direct");
    study_update(study, &scene);
    assert_contains(explain_verdict(study).text, "fall alike, so the hit is exact");
    study_free(study);
}

TEST(a_template_stays_right_as_its_numbers_are_typed_over) {
    static const char *const sizes[] = {"target.range", "target.speed", "current.speed",
                                        "bullet.speed"};
    static const char *const directions[] = {"target.bearing", "target.course"};
    Random random = random_start(13, 0);
    Study *study = study_new();
    for (int i = 0; i < 100 * template_count(); i++) {
        Scene scene;
        Error error;
        assert_true(preset_load(template_at(i % template_count())->name.text, &scene, &error));
        for (int k = 0; k < COUNT(sizes); k++)
            assert_true(scene_set_number(&scene, sizes[k],
                                         scene_number(&scene, sizes[k]) *
                                             pow(10, random_between(&random, -1, 1.5)),
                                         &error));
        // A catcher stays above the ground.
        const double least = scene.rules.ground.solid ? 0 : -180;
        for (int k = 0; k < COUNT(directions); k++)
            assert_true(scene_set_number(&scene, directions[k], random_between(&random, least, 180),
                                         &error));
        scenes_edit(&scene, "goal=meet");
        study_update(study, &scene);
        scene_release(&scene);
        const Explanation *explanation = &study->explanation;
        if (explanation->chance.kind == CHANCE_MEETING
                ? explanation->ending != ENDING_HIT || explanation->off_centre || study->fault.kind
                : study->result.shot.hit)
            fail_msg("%d: %s", i, explain_verdict(study).text);
    }
    study_free(study);
}
