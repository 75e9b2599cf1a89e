#include "app/core/app.h"
#include "app/export/drawing.h"
#include "render/files/figure.h"
#include "scene/keys/choices.h"
#include "scene/preset.h"
#include "tests/support/audit.h"
#include "tests/support/check.h"
#include "tests/support/compare.h"

#include <stdlib.h>

static Scene preset(const char *name) {
    Scene scene;
    Error error;
    assert_true(preset_load(name, &scene, &error));
    return scene;
}

static Drawing *try_drawing(Painter *painter, const Scene *scene, FigureLayout layout,
                            Error *error) {
    layout.scale = layout.scale > 0 ? layout.scale : 1;
    return drawing_new((DrawingStart){.layout = layout,
                                      .scene = scene,
                                      .measure = painter_measure(painter),
                                      .source = {.name = ""},
                                      .make_window = window_figure_new},
                       error);
}

static Drawing *drawing_of(Painter *painter, const Scene *scene, FigureLayout layout) {
    Error error;
    Drawing *drawing = try_drawing(painter, scene, layout, &error);
    if (!drawing)
        fail_msg("%s", error.message);
    while (drawing_prepare(drawing) < 1) {
    }
    return drawing;
}

static const DrawList *drawn(Drawing *drawing) {
    return drawing_draw(drawing, drawing_stage(drawing).moment);
}

// At the end, and part of the way through.
static void audit(Painter *painter, const char *name, FigureLayout layout, Text *report) {
    Scene scene = preset(name);
    Drawing *drawing = drawing_of(painter, &scene, layout);
    const Timeline timeline = drawing_stage(drawing).timeline;
    const Moment moments[] = {moment_end(timeline),
                              moment_at(timeline, (timeline.steps + 1) / 2,
                                        timeline.steps > 0 ? 0 : floor(timeline.frames / 2))};
    for (int i = 0; i < COUNT(moments); i++)
        if (audit_flaws(drawing_draw(drawing, moments[i]), report) > 0)
            text_add(report, "  in %s, %s, %.0fx%.0f, step %d\n", name,
                     panel_choices[layout.panel].name, layout.size.x, layout.size.y,
                     moments[i].step);
    drawing_free(drawing);
    scene_release(&scene);
}

static void assert_empty(Text *report) {
    if (report->length > 0)
        fail_msg("%s", report->bytes);
    text_free(report);
}

TEST(no_label_collides_in_any_preset) {
    Text report = {0};
    for (int i = 0; i < preset_count(); i++) {
        const char *name = preset_at(i)->name.text;
        // The experiment takes a second to run, and has a test of its own.
        Scene scene = preset(name);
        const bool slow = scene.view.plot == PLOT_EXPERIMENT;
        scene_release(&scene);
        if (!slow)
            audit(*state, name, (FigureLayout){.size = {800, 450}}, &report);
        for (Panel panel = PANEL_BDIF; panel <= PANEL_CODE; panel++)
            audit(*state, name, (FigureLayout){.panel = panel, .size = {400, 300}}, &report);
    }
    assert_empty(&report);
}

TEST(no_label_collides_at_any_size) {
    static const Vec2 sizes[] = {{0, 0},      {200, 150},  {600, 600},   {450, 900},
                                 {1600, 300}, {1000, 900}, {3840, 2160}, {16384, 16384}};
    static const char *const names[] = {"opening", "two-roots", "polar-short", "turret", "burst"};
    Text report = {0};
    for (int size = 0; size < COUNT(sizes); size++) {
        for (int i = 0; i < COUNT(names); i++)
            for (Panel panel = 0; panel < (i == 0 ? PANEL_WINDOW : PANEL_BDIF); panel++)
                audit(*state, names[i], (FigureLayout){.panel = panel, .size = sizes[size]},
                      &report);
        if (size != 1)
            audit(*state, "opening", (FigureLayout){.size = sizes[size], .strip = {3, {1, 5, 10}}},
                  &report);
    }
    assert_empty(&report);
}

TEST(the_scale_enlarges_and_the_size_lays_out_afresh) {
    Scene scene = preset("opening");
    Drawing *plain = drawing_of(*state, &scene, (FigureLayout){.size = {801, 451}});
    Drawing *scaled = drawing_of(*state, &scene, (FigureLayout){.size = {801, 451}, .scale = 3});
    Drawing *large = drawing_of(*state, &scene, (FigureLayout){.size = {2403, 1353}});
    assert_int_equal(drawn(scaled)->point_count, drawn(plain)->point_count);
    assert_near(drawn(scaled)->size.x * drawing_scale(scaled), 2403, 1e-9);
    assert_near(drawn(large)->size.y * drawing_scale(large), 1353, 1e-9);
    assert_true(drawn(large)->size.x > 1.2 * drawn(plain)->size.x);
    assert_true(drawing_scale(large) > 1.5);
    drawing_free(plain);
    drawing_free(scaled);
    drawing_free(large);
    scene_release(&scene);
}

TEST(the_size_that_a_refusal_names_will_do) {
    Scene scene = preset("opening");
    Error error;
    assert_null(try_drawing(*state, &scene, (FigureLayout){.size = {16, 9}}, &error));
    assert_contains(error.message, "16x9 is too small to hold the figure");
    assert_contains(error.message, "120x68");
    drawing_free(drawing_of(*state, &scene, (FigureLayout){.size = {120, 68}}));
    scene_release(&scene);
}

TEST(a_caption_takes_the_place_of_the_explanation) {
    Scene scene = preset("opening");
    scene.view.step = 1;
    Error error;
    for (int captioned = 0; captioned < 2; captioned++) {
        assert_true(scene_set(&scene, "caption", captioned ? "100% <mine>" : "", &error));
        Drawing *drawing = drawing_of(*state, &scene, (FigureLayout){0});
        assert_int_equal(audit_shows(drawn(drawing), "100% <mine>"), captioned);
        assert_int_equal(audit_shows(drawn(drawing), "After 20 frames"), !captioned);
        drawing_free(drawing);
    }
    scene_release(&scene);
}

TEST(a_strip_shows_each_of_its_steps) {
    Scene scene = preset("opening");
    Drawing *drawing = drawing_of(*state, &scene, (FigureLayout){.strip = {2, {1, 3}}});
    assert_true(audit_shows(drawn(drawing), "After 20 frames"));
    assert_false(audit_shows(drawn(drawing), "After 40 frames"));
    assert_true(audit_shows(drawn(drawing), "After 60 frames"));
    drawing_free(drawing);
    scene_release(&scene);
}

TEST(a_search_has_the_roots_of_its_quadratic) {
    // 400² + (3t)² = (5t)² at t = ±100.
    Scene scene = scene_default();
    scene.rules.target.position = vec(400, 0);
    scene.rules.bullet.speed = 5;
    Drawing *drawing = drawing_of(*state, &scene, (FigureLayout){.panel = PANEL_ROOTS});
    assert_true(audit_shows(drawn(drawing), "t = −100"));
    assert_true(audit_shows(drawn(drawing), "t = 100"));
    drawing_free(drawing);
}

TEST(the_flight_brings_the_roots_that_matter_back_into_sight) {
    static const char *const cases[][2] = {{"halving-skips", "could meet at 7.14"},
                                           {"lob-high", "aimed at"}};
    for (int i = 0; i < COUNT(cases); i++) {
        Scene scene = preset(cases[i][0]);
        Drawing *drawing = drawing_of(*state, &scene, (FigureLayout){.panel = PANEL_BDIF});
        assert_true(audit_shows(drawn(drawing), cases[i][1]));
        // Halving gave up at t = 1040.
        assert_false(audit_shows(drawn(drawing), "1000"));
        drawing_free(drawing);
        scene_release(&scene);
    }
}

TEST(a_transparent_figure_has_no_cards_behind_it) {
    Scene scene = preset("opening");
    for (Panel panel = 0; panel <= PANEL_RACE; panel++) {
        Drawing *drawing =
            drawing_of(*state, &scene, (FigureLayout){.panel = panel, .transparent = true});
        Pixels pixels;
        Error error;
        assert_true(figure_pixels(*state, drawn(drawing), drawing_scale(drawing), &pixels, &error));
        int opaque = 0;
        for (int i = 0; i < pixels.width * pixels.height; i++)
            opaque += pixels.colours[i].a == 255;
        assert_int_equal(pixel_at(pixels, 0, 0).a, 0);
        assert_in_range(opaque, 100, pixels.width * pixels.height / 4);
        free(pixels.colours);
        drawing_free(drawing);
    }
    scene_release(&scene);
}

static int make_painter(void **state) {
    *state = painter_new();
    return 0;
}

static int free_painter(void **state) {
    painter_free(*state);
    return 0;
}

TEST_GROUP(make_painter, free_painter)
