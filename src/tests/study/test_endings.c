// The end of a shot: its badge and its verdict agree with what happened, and say why.
#include "scene/preset.h"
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
        {"no-roots", "No shot", "too slow: it flies 5.5 px/frame, and needs 6 "},
        {"naive-backwards", "Miss",
         "too slow: it flies 6 px/frame, and the target gets away at 8."},
        {"polar-short", "Miss", "passes 7 px from the target’s centre, and must come within 5."},
        {"sine", "Miss", "it weaves"},
        {"homing-beats-lead", "Miss", "it steers towards the shooter"},
        {"two-roots", "Hit", "two meetings: another aim would hit after 90.91 frames"},
        {"roots-meet", "Hit", "only just fast enough"},
        {"by-hand", "Hit", "the target moves 300 px and the bullet 500 px"},
        {"direct-misses", "Miss", "134.2 px behind the target"},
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
