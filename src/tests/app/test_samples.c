// Files as version 1.0 saved them, which must open for good. Add samples; never remake these.
// The scene's own sample is read key by key in scene/test_file.c.
#include "app/files/open.h"
#include "scene/preset.h"
#include "study/check/log.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#define SAMPLE(name) SOURCE_DIR "/src/tests/samples/" name

TEST(the_pictures_still_give_their_scene) {
    static const char *const paths[] = {SAMPLE("figure.png"), SAMPLE("figure.svg")};
    Study *study = study_new();
    for (int i = 0; i < COUNT(paths); i++) {
        Scene scene;
        Origin origin;
        Error error;
        assert_true(open_slide(paths[i], 0, &scene, &origin, &error));
        assert_int_equal(origin, ORIGIN_PICTURE);
        assert_string_equal(scene.caption, "A saved figure");
        assert_int_equal(scene.view.step, 3);
        // The first article's halving search.
        study_update(study, &scene);
        assert_near(study->result.answer.time, 78.125, 0);
        scene_release(&scene);
    }
    study_free(study);
}

TEST(the_lesson_still_opens) {
    Lesson lesson;
    Error error;
    assert_true(open_lesson(SAMPLE("lesson.json"), &lesson, &error));
    assert_string_equal(lesson.title.text, "A “saved” lesson");
    assert_int_equal(lesson.seed, 7);
    assert_int_equal(lesson.count, 3);
    const Slide *first = lesson.slides[0];
    assert_string_equal(slide_words(first, WORDING_REVEAL), "They meet at t = {time}.");
    assert_true(first->panels[SLIDE_STEPS] && !first->panels[SLIDE_CODE]);
    assert_true(first->builds[BUILD_STEPS] && !first->builds[BUILD_FLIGHT]);
    assert_int_equal(slide_choices(first), 2);
    assert_string_equal(first->claims[0].value.text, "100");
    assert_near(first->scene.rules.target.position.x, 400, 0);
    assert_int_equal(lesson.slides[1]->question, QUESTION_AIM);
    assert_int_equal(lesson.slides[2]->question, QUESTION_PROBE);
    lesson_release(&lesson);
}

TEST(the_log_still_agrees_with_our_search) {
    Text file = scratch_read(SAMPLE("search.log"));
    ImportedLog log = {0};
    Scene scene;
    Error error;
    assert_true(imported_log_read(file.bytes, (size_t)file.length, &log, &error));
    assert_int_equal(log.count, 10);
    assert_near(log.rows[9].t, 78.125, 0);
    assert_true(preset_load("log-halving", &scene, &error));
    Study *study = study_new();
    study_update(study, &scene);
    assert_true(imported_log_compare(&log, study).same);
    study_free(study);
    scene_release(&scene);
    imported_log_free(&log);
    text_free(&file);
}
