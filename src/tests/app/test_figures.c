// Figures on paper, figures that remember themselves, framing by hand, and animations.
#include "app/core/app.h"
#include "app/export/drawing.h"
#include "scene/keys/choices.h"
#include "scene/preset.h"
#include "tests/support/audit.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch.h"
#include "tests/support/user.h"

static Drawing *try_drawing(Painter *painter, const Scene *scene, FigureLayout layout,
                            Error *error) {
    layout.scale = 1;
    return drawing_new((DrawingStart){layout,
                                      scene,
                                      painter_measure(painter),
                                      {.name = ""},
                                      .make_window = window_figure_new},
                       error);
}

static double least_points(const DrawList *list) {
    double least = INFINITY;
    for (int i = 0; i < list->item_count; i++)
        if (list->items[i].kind == DRAW_TEXT)
            least = fmin(least, list->items[i].font.size * list->millimetres * 72 / 25.4);
    return least;
}

static void check_column(Painter *painter, const Scene *scene, const char *name, Panel panel,
                         Text *report) {
    Error error;
    Drawing *drawing = try_drawing(
        painter, scene, (FigureLayout){panel, {85, 110}, .unit = SIZE_MILLIMETRES}, &error);
    if (!drawing)
        fail_msg("%s: %s", name, error.message);
    while (panel == PANEL_MAP && drawing_prepare(drawing) < 1) {
    }
    const DrawList *list = drawing_draw(drawing, drawing_stage(drawing).moment);
    assert_near(list->size.x * list->millimetres, 85, 1e-9);
    assert_true(least_points(list) >= 7);
    if (audit_flaws(list, report) > 0)
        text_add(report, "  in %s, %s\n", name, panel_choices[panel].name);
    drawing_free(drawing);
}

TEST(every_panel_fits_one_column_with_no_text_under_7_points) {
    Painter *painter = painter_new();
    Text report = {0};
    for (int i = 0; i < preset_count(); i++) {
        Scene scene;
        Error error;
        assert_true(preset_load(preset_at(i)->name.text, &scene, &error));
        // The map and the race are slow, and are drawn where they are the subject.
        const Panel end = i == 0 || scene.view.page != PAGE_EXPLORE ? PANEL_WINDOW : PANEL_RACE;
        for (Panel panel = 0; panel < end; panel++)
            check_column(painter, &scene, preset_at(i)->name.text, panel, &report);
        scene_release(&scene);
    }
    Scene crowd = scene_default();
    crowd.view.race.solvers = (1U << SOLVER_COUNT) - 1;
    check_column(painter, &crowd, "every method", PANEL_RACE, &report);
    if (report.length > 0)
        fail_msg("%s", report.bytes);
    painter_free(painter);
}

TEST(a_size_too_small_for_its_text_names_one_that_will_do) {
    Painter *painter = painter_new();
    const Scene scene = scene_default();
    Error error;
    FigureLayout layout = {PANEL_BDIF, {85, 60}, SIZE_MILLIMETRES, .text = 12};
    assert_null(try_drawing(painter, &scene, layout, &error));
    // 12 units of 12 pt make a unit 1 pt, and the plot needs 340 by 240 of them.
    assert_contains(error.message,
                    "85x60mm is too small to hold the bdif panel with text of 12 pt");
    assert_contains(error.message, "120x85mm");
    layout.size = vec(120, 85);
    Drawing *drawing = try_drawing(painter, &scene, layout, &error);
    assert_near(least_points(drawing_draw(drawing, drawing_stage(drawing).moment)), 12, 1e-9);
    drawing_free(drawing);
    painter_free(painter);
}

TEST(a_sweep_runs_a_key_in_a_framing_that_holds_still) {
    Painter *painter = painter_new();
    const Scene scene = scenes_line("quadratic", vec(400, 300), vec(-10, 0), 8);
    FigureLayout layout = {.film.seconds = 2};
    Error error;
    assert_true(sweep_parse("bullet.speed = 8 : 6", &layout.film.sweep, &error));
    Drawing *drawing = try_drawing(painter, &scene, layout, &error);
    Animation animation;
    assert_true(animation_begin(&animation, drawing, &error));
    assert_int_equal(animation_pictures(&animation, 30), 60);
    assert_true(
        audit_shows(drawing_draw(drawing, animation_seek(&animation, 0)), "a later meeting"));
    const Framings first = drawing->framings;
    assert_true(audit_shows(drawing_draw(drawing, animation_seek(&animation, 1)), "7.00 px/frame"));
    // At speed 6, D is 0 and both roots are 62.5.
    const DrawList *last = drawing_draw(drawing, animation_seek(&animation, 2));
    assert_true(audit_shows(last, "t = 62.5") && !audit_shows(last, "a later meeting"));
    assert_int_equal(first.count, 2);
    for (int i = 0; i < first.count; i++)
        assert_near(first.at[i].x.high, drawing->framings.at[i].x.high, 1e-9);
    drawing_free(drawing);
    painter_free(painter);
}

static void export_as(User *user, const char *name) {
    user_click(user, "export.save");
    user_fill(user, "picker.name", name);
    while (user_has(user, "export.cancel"))
        user_wait(user, 1.0 / 60);
}

static void assert_runs(const char *command, const char *expected) {
    Text said = scratch_run(sentence("leadshot() { '%s' \"$@\"; }; %s", PROGRAM, command).text);
    assert_string_equal(text_string(&said), expected);
    text_free(&said);
}

SCRATCH_TEST(a_figure_framed_in_the_preview_comes_back_as_it_was) {
    User user = user_start("opening", 1600, 900, NULL);
    user_press(&user, "End");
    user_press(&user, "Ctrl+E");
    user_click(&user, "export.panel.arena");
    user_click(&user, "export.size.low");
    user_click(&user, "export.theme.print");
    user_click(&user, "export.lock.camera");
    const Camera fitted = user_scene(&user)->view.camera;
    user_move(&user, user_find(&user, "export.frame.0"));
    user_wheel(&user, 1);
    assert_near(user_scene(&user)->view.camera.width, fitted.width / 1.25, 1e-6);
    user_drag(&user, "export.frame.0", vec(60, 0));
    assert_true(user_scene(&user)->view.camera.centre.x < fitted.centre.x - 10);
    export_as(&user, "first.svg");
    assert_runs("leadshot render first.svg -o cli.svg && cmp first.svg cli.svg && "
                "grep -c 'width=\"85mm\"' cli.svg",
                "1\n");
    user_end(&user);

    user = user_start("two-roots", 1280, 720, NULL);
    user_drop(&user, "first.svg");
    user_press(&user, "Ctrl+E");
    export_as(&user, "again.svg");
    assert_runs("cmp first.svg again.svg && echo same", "same\n");
    user_press(&user, "Ctrl+E");
    user_click(&user, "export.fit");
    assert_near(user_scene(&user)->view.camera.width, 0, 0);
    user_end(&user);
}

SCRATCH_TEST(the_dialog_animates_as_render_does) {
    User user = user_start("two-roots", 1280, 720, NULL);
    user_press(&user, "End");
    user_press(&user, "Ctrl+E");
    user_click(&user, "export.panel.roots");
    user_click(&user, "export.format.gif");
    user_fill(&user, "export.seconds", "0.5");
    ui_focus(&user.app->ui, "export.start");
    user_press(&user, "Right");
    user_press(&user, "Right");
    assert_sees(&user, "step 2");
    export_as(&user, "part");
    assert_runs("leadshot render --preset two-roots --panel roots --seconds 0.5 --from-step 2 "
                "-o cli.gif && cmp part.gif cli.gif && echo same",
                "same\n");
    user_press(&user, "Ctrl+E");
    user_click(&user, "export.sweep");
    user_fill(&user, "export.sweep.to", "fast");
    assert_sees(&user, "\"fast\"");
    user_fill(&user, "export.sweep.to", "6");
    assert_tidy(&user, "a sweep");
    export_as(&user, "sweep");
    assert_runs("leadshot render --preset two-roots --panel roots --seconds 0.5 -o cli.gif "
                "--sweep bullet.speed=6.5:6 && cmp sweep.gif cli.gif && echo same",
                "same\n");
    user_end(&user);
}

TEST(every_plot_zooms_and_fits_again) {
    static const char *const cases[][2] = {{"two-roots", "roots.plot"},
                                           {"race", "race.plot"},
                                           {"turret", "plot.angle"},
                                           {"wave-sine", "plot.speed"}};
    for (int i = 0; i < COUNT(cases); i++) {
        User user = user_start(cases[i][0], 1600, 900, NULL);
        if (user_has(&user, "detail.steps"))
            user_click(&user, "detail.steps");
        user_press(&user, "End");
        user_move(&user, user_find(&user, cases[i][1]));
        user_wheel(&user, 2);
        // About the middle, 1 / 1.25² of the width is left.
        assert_near(user_scene(&user)->view.span.from, 0.18, 0.01);
        assert_near(user_scene(&user)->view.span.to, 0.82, 0.01);
        assert_tidy(&user, cases[i][0]);
        user_click(&user, "axes.unlock");
        assert_false(user_has(&user, "axes.unlock"));
        user_end(&user);
    }
}
