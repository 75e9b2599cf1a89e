// A scene in kilometres and hours, with names of its own, is never spoken of in any other terms:
// not on any path, mode, method, page or panel, nor in a tip, a report or a handout.
#include "app/export/drawing.h"
#include "scene/preset.h"
#include "study/report/report.h"
#include "tests/support/user.h"
#include "view/lesson/handout.h"

#include <string.h>
#include <strings.h>

static Text found;

// Keeps each offending line once, so that one run shows them all.
static void read_lines(const char *text, const char *where) {
    static const char *const strangers[] = {"px", "pixel", "frame", "shooter", "target", "bullet"};
    for (const char *line = text; *line; line += strcspn(line, "\n"), line += *line != '\0') {
        const Sentence words = sentence("%.*s", (int)strcspn(line, "\n"), line);
        bool strange = false;
        for (const char *at = words.text; *at; at++)
            for (int i = 0; i < COUNT(strangers); i++)
                strange |= strncasecmp(at, strangers[i], strlen(strangers[i])) == 0;
        // A repair's command line names released keys.
        if (strange && !strstr(words.text, "--set") && !strstr(text_string(&found), words.text))
            text_add(&found, "%s: %s\n", where, words.text);
    }
}

static void read_and_free(Text *text, const char *where) {
    read_lines(text_string(text), where);
    text_free(text);
}

static void read_list(const DrawList *list, const char *where) {
    // The code panel shows the rules' own source, in which the rules' own words belong.
    for (int i = 0; i < list->item_count; i++)
        if (list->items[i].kind == DRAW_TEXT && list->items[i].font.face != FACE_MONO)
            read_lines(list->letters + list->items[i].first, where);
}

static void assert_none_found(void) {
    const int length = found.length;
    fputs(text_string(&found), stderr);
    text_free(&found);
    assert_int_equal(length, 0);
}

static void set(Scene *scene, const char *key, const char *value) {
    Error error;
    if (!scene_set(scene, key, value, &error))
        fail_msg("%s", error.message);
}

// The same world, so that each preset's own faults and plots still appear.
static Scene at_sea(const char *preset) {
    Scene scene;
    Error error;
    assert_true(preset_load(preset, &scene, &error));
    scene.terms =
        (Terms){{"km", "h", "h", 0.0625, 0.015625, AXES_COMPASS}, {"port", "trawler", "cutter"}};
    scene.caption[0] = '\0';
    return scene;
}

static void read_window(User *user, const char *where) {
    Playback *playback = &user->app->editor.playback;
    const Timeline timeline = playback->timeline;
    const Moment moments[] = {moment_at(timeline, 0, 0), moment_at(timeline, 1, 0),
                              moment_at(timeline, timeline.steps, 0),
                              moment_at(timeline, 0, timeline.frames * 0.4), moment_end(timeline)};
    playback->playing = false;
    for (int i = 0; i < COUNT(moments); i++) {
        playback->moment = moments[i];
        user_draw(user);
        read_list(&user->app->list, where);
    }
}

static bool read_piece(Text *text, Error *error) {
    (void)error;
    read_and_free(text, "simulate");
    return true;
}

static void read_reports(const Scene *scene) {
    Study *study = study_new();
    Text out = {0};
    study_update(study, scene);
    report_study(study, REPORT_TEXT, &out);
    read_and_free(&out, "solve");
    study_free(study);
    History *history = history_new();
    Error error;
    assert_true(history_update(history, scene, 3, &error));
    assert_true(report_history(history, REPORT_TEXT, read_piece, &error));
    history_free(history);
}

static void read_scene(const Scene *scene, const char *where) {
    User user = user_start_with(scene, 1600, 900, NULL);
    read_window(&user, where);
    user_end(&user);
    read_reports(scene);
}

TEST(every_preset) {
    for (int i = 0; i < preset_count(); i++) {
        Scene scene = at_sea(preset_at(i)->name.text);
        read_scene(&scene, preset_at(i)->name.text);
        scene_release(&scene);
    }
    assert_none_found();
}

TEST(every_choice_of_every_key) {
    for (int row = 0; row < param_count(); row++) {
        const Param *param = param_at(row);
        for (int i = 0;
             param->type == PARAM_CHOICE && !param_is_of_units(param) && param_choice(param, i);
             i++) {
            Scene scene = at_sea("by-hand");
            set(&scene, param->key, param_choice(param, i));
            // The Play page shows its levels' own scenes, and has the next test.
            if (scene.view.page != PAGE_PLAY)
                read_scene(&scene, param_choice(param, i));
            scene_release(&scene);
        }
    }
    assert_none_found();
}

TEST(every_task_of_a_level_before_and_after_a_move) {
    for (Task task = TASK_FIRE; task < TASK_COUNT; task++) {
        Scene scene = at_sea("opening");
        scene.rules.reload = task == TASK_DODGE ? 20 : 0;
        Lesson lesson = {.title = {"At sea"}};
        Slide *slide = slide_new(&scene);
        Error error;
        slide->level = (Level){.task = task, .frames = task == TASK_DODGE ? 30 : 0};
        if (task == TASK_NUMBER) {
            slide->question = QUESTION_NUMBER;
            slide_set_words(slide, WORDING_ANSWER, "{true_time}");
        }
        if (!lesson_insert(&lesson, 0, slide, &error))
            fail_msg("%s", error.message);
        User user = user_start_with(&scene, 1600, 900, NULL);
        play_session_open(&user.app->play_session, &lesson, 1);
        user_click(&user, "page.play");
        read_list(&user.app->list, "a level");
        if (task == TASK_NUMBER)
            user_fill(&user, "play.answer", "1");
        else
            user_click(&user, "play.act");
        user_wait(&user, 2);
        assert_int_equal(user.app->play_session.game.standing.moves, 1);
        read_list(&user.app->list, "a move");
        user_end(&user);
        lesson_release(&lesson);
        scene_release(&scene);
    }
    assert_none_found();
}

TEST(every_setting_and_its_tip) {
    static const char *const presets[] = {"opening", "by-hand", "turret",
                                          "burst",   "race",    "map-positions"};
    for (int i = 0; i < COUNT(presets); i++) {
        Scene scene = at_sea(presets[i]);
        User user = user_start_with(&scene, 1600, 3000, NULL);
        if (user_has(&user, "settings.all"))
            user_click(&user, "settings.all");
        read_window(&user, presets[i]);
        for (int n = 0; n < user.app->ui.controls.count; n++) {
            const Control control = user.app->ui.controls.at[n];
            read_lines(control.label.text, control.name.text);
            if (!control.explained || control.box.w <= 0)
                continue;
            user_move(&user, rect_centre(control.box));
            user.now += 2;
            user_draw(&user);
            read_list(&user.app->list, control.name.text);
        }
        user_end(&user);
        scene_release(&scene);
    }
    assert_none_found();
}

TEST(every_panel_and_its_description) {
    static const char *const presets[] = {"opening", "by-hand", "turret", "burst"};
    Painter *painter = painter_new();
    for (int i = 0; i < COUNT(presets) * PANEL_COUNT; i++) {
        const Panel panel = (Panel)(i % PANEL_COUNT);
        if (panel == PANEL_WINDOW)
            continue;
        Scene scene = at_sea(presets[i / PANEL_COUNT]);
        figure_adapt(&scene, panel);
        Error error;
        Drawing *drawing = drawing_new((DrawingStart){.layout = {.panel = panel, .scale = 1},
                                                      .scene = &scene,
                                                      .measure = painter_measure(painter)},
                                       &error);
        assert_non_null(drawing);
        const Moment moment = drawing_stage(drawing).moment;
        read_list(drawing_draw(drawing, moment),
                  param_choice(param_find("view.figure.panel"), (int)panel));
        Text saved = {0}, description = {0};
        drawing_notes(drawing, moment, &saved, &description);
        read_and_free(&description, param_choice(param_find("view.figure.panel"), (int)panel));
        text_free(&saved);
        drawing_free(drawing);
        scene_release(&scene);
    }
    painter_free(painter);
    assert_none_found();
}

static bool read_page(Printer *printer, const DrawList *page) {
    (void)printer;
    read_list(page, "handout");
    return true;
}

TEST(a_handout_with_its_practice_and_its_key) {
    static const char *const presets[] = {"opening", "by-hand", "triangle", "turret"};
    Lesson lesson = {.title = {"At sea"}};
    Error error;
    for (int i = 0; i < COUNT(presets); i++) {
        Scene scene = at_sea(presets[i]);
        Slide *slide = slide_new(&scene);
        slide_set_words(slide, WORDING_TITLE, "A chase");
        slide->question = i == 0 ? QUESTION_PROBE : i == 1 ? QUESTION_AIM : QUESTION_NONE;
        if (!lesson_insert(&lesson, i, slide, &error))
            fail_msg("%s", error.message);
        scene_release(&scene);
    }
    Painter *painter = painter_new();
    Printer printer = {painter_measure(painter), read_page};
    Handout *handout = handout_new(&lesson, true, &printer);
    while (handout_done(handout) < handout_total(handout))
        assert_true(handout_advance(handout));
    handout_free(handout);
    painter_free(painter);
    lesson_release(&lesson);
    assert_none_found();
}
