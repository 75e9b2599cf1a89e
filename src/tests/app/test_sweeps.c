// A sweep as a fan and as an animation, and the framing that a reopened figure keeps.
#include "app/core/app.h"
#include "app/export/drawing.h"
#include "render/files/figure.h"
#include "study/shot/swept.h"
#include "tests/support/audit.h"
#include "tests/support/check.h"
#include "tests/support/scenes.h"

#include <string.h>

static Drawing *drawing_of(void **state, const Scene *scene, FigureLayout layout,
                           const char *sweep) {
    Error error;
    layout.scale = 1;
    assert_true(!sweep || sweep_parse(sweep, &layout.film.sweep, &error));
    Drawing *drawing = drawing_new(
        (DrawingStart){.layout = layout, .scene = scene, .measure = painter_measure(*state)},
        &error);
    if (!drawing)
        fail_msg("%s", error.message);
    return drawing;
}

static const DrawList *draw_still(Drawing *drawing) {
    return drawing_draw(drawing, drawing_stage(drawing).moment);
}

static void assert_tidy(const DrawList *list) {
    Text flaws = {0};
    if (audit_flaws(list, &flaws) > 0)
        fail_msg("%s", flaws.bytes);
}

// Of the last text that starts so; empty when there is none.
static Rect place_of(const DrawList *list, const char *start) {
    for (int i = list->item_count - 1; i >= 0; i--)
        if (list->items[i].kind == DRAW_TEXT &&
            text_starts_with(list->letters + list->items[i].first, start))
            return list->items[i].box;
    return (Rect){0};
}

// A bullet twice as fast meets the target where |P| = 2·|P − (300, 0)|, which is the circle of
// radius 200 about (400, 0).
TEST(a_fan_over_every_course_traces_the_circle_of_apollonius) {
    const Scene scene = scenes_line("quadratic", vec(300, 0), vec(0, 3), 6);
    Drawing *drawing =
        drawing_of(state, &scene, (FigureLayout){.film.shots = 12}, "target.course=0:360");
    const Swept *swept = drawing_stage(drawing).swept;
    for (int i = 0; i < SWEPT_HITS; i++)
        assert_near(vec_distance(swept->hits[i], vec(400, 0)), 200, 1e-6);
    const DrawList *list = draw_still(drawing);
    for (int i = 0; i < 12; i++)
        assert_true(place_of(list, label("%d°", 30 * i).text).w > 0);
    assert_true(audit_shows(list, "Each of the 12 values gives a hit"));
    assert_tidy(list);
    const Framing seen = drawing->framings.at[0];
    assert_true(seen.x.low < 0 && seen.x.high > 600 && seen.y.low < -200 && seen.y.high > 200);
    drawing_free(drawing);
}

// The target passes 300 from the shooter at 10, from 500 away, so the least speed is 6.
TEST(a_fan_says_which_values_give_no_shot) {
    Scene scene = scenes_line("quadratic", vec(400, 300), vec(-10, 0), 8);
    // A fan is of one arena, whatever the window shows.
    scenes_edit(&scene, "view.beside.key=solver.name view.beside.value=newton");
    Drawing *drawing =
        drawing_of(state, &scene, (FigureLayout){.film.shots = 5}, "bullet.speed=4.5:8.5");
    assert_true(audit_shows(draw_still(drawing), "a hit for 3 of the 5 values"));
    assert_true(audit_shows(draw_still(drawing), "no shot"));
    drawing_free(drawing);
}

TEST(a_direction_turns_as_it_was_typed_on_any_axes) {
    // A quarter of the way from 0 to 360 is 90: down the screen, up in maths, and east.
    static const struct {
        const char *edits;
        Vec2 way;
    } cases[] = {{"units.axes=screen", {0, 1}},
                 {"units.axes=maths", {0, -1}},
                 {"units.axes=compass", {1, 0}}};
    for (int i = 0; i < COUNT(cases); i++) {
        const Scene scene = scenes_with(cases[i].edits);
        Drawing *drawing =
            drawing_of(state, &scene, (FigureLayout){.film.seconds = 4}, "target.course=0:360");
        Animation animation;
        Error error;
        assert_true(animation_begin(&animation, drawing, &error));
        animation_seek(&animation, 1);
        const Vec2 way = vec_unit(drawing_stage(drawing).scene->rules.target.velocity);
        assert_near(vec_distance(way, cases[i].way), 0, 1e-9);
        drawing_free(drawing);
    }
}

TEST(axes_and_labels_hold_steady_as_two_roots_merge) {
    static const char *const fixed[] = {"100000", "−100000", "Hit", "target", "shooter"};
    const Scene scene = scenes_line("quadratic", vec(400, 300), vec(-10, 0), 8);
    Drawing *drawing =
        drawing_of(state, &scene, (FigureLayout){.film.seconds = 1}, "bullet.speed=8:6");
    Animation animation;
    Error error;
    assert_true(animation_begin(&animation, drawing, &error));
    // These ride with what they name, by less than this from one picture to the next.
    static const char *const riding[] = {"hit", "aimed at", "how far the bullet"};
    const double stride = 8;
    Rect first[COUNT(fixed)], before[COUNT(riding)];
    for (int picture = 0; picture <= 80; picture++) {
        const DrawList *list = drawing_draw(drawing, animation_seek(&animation, picture / 80.0));
        // The roots speed up without limit as they merge.
        for (int i = 0; i < COUNT(riding) && picture < 78; i++) {
            const Rect place = place_of(list, riding[i]);
            if (place.w == 0 ||
                (picture > 0 && vec_distance(rect_centre(place), rect_centre(before[i])) > stride))
                fail_msg("\"%s\" has jumped or gone in picture %d", riding[i], picture);
            before[i] = place;
        }
        for (int i = 0; i < COUNT(fixed); i++) {
            const Rect place = place_of(list, fixed[i]);
            first[i] = picture == 0 ? place : first[i];
            if (place.w == 0 || vec_distance(rect_centre(place), rect_centre(first[i])) > 1e-6)
                fail_msg("\"%s\" has moved or gone in picture %d", fixed[i], picture);
        }
    }
    drawing_free(drawing);
}

// Draws the panel, and leaves in `scene` what the picture carries.
static Framing save_and_reopen(void **state, Scene *scene, Panel panel, Vec2 size) {
    Drawing *drawing = drawing_of(state, scene, (FigureLayout){panel, .size = size}, NULL);
    Text text = {0}, description = {0};
    Error error;
    draw_still(drawing);
    const Framing seen = drawing->framings.at[0];
    drawing_notes(drawing, drawing_stage(drawing).moment, &text, &description);
    assert_true(scene_read(text.bytes, (size_t)text.length, scene, &error));
    scene->view.step = -1;
    scene->view.frame = 0;
    text_free(&text);
    text_free(&description);
    drawing_free(drawing);
    return seen;
}

TEST(a_reopened_figure_keeps_its_framing_until_the_subject_would_leave_it) {
    const Vec2 size = {800, 520};
    // They meet at (400, 300).
    Scene scene = scenes_line("halving", vec(400, 0), vec(0, 3), 5);
    const Framing first = save_and_reopen(state, &scene, PANEL_ARENA, size);
    for (int speed = 8; speed >= 6; speed--) {
        scenes_edit(&scene, label("bullet.speed=%d", speed).text);
        const Framing again = save_and_reopen(state, &scene, PANEL_ARENA, size);
        assert_near(again.x.low, first.x.low, 1e-6);
        assert_near(again.y.high, first.y.high, 1e-6);
    }
    // At 3.25 they meet at (400, 960).
    scenes_edit(&scene, "bullet.speed=3.25");
    assert_true(first.y.high < 960 &&
                save_and_reopen(state, &scene, PANEL_ARENA, size).y.high > 960);
    // Another size is laid out afresh.
    scenes_edit(&scene, "bullet.speed=5");
    assert_true(save_and_reopen(state, &scene, PANEL_ARENA, vec(800, 500)).y.high < 600);
}

TEST(a_reopened_plot_keeps_its_axes_until_the_meeting_would_leave_them) {
    const Vec2 size = {720, 450};
    // They meet at 400 / √(speed² − 9): at 100, then at 77, then at 320.
    Scene scene = scenes_line("halving", vec(400, 0), vec(0, 3), 5);
    const Framing first = save_and_reopen(state, &scene, PANEL_BDIF, size);
    scenes_edit(&scene, "bullet.speed=6");
    const Framing again = save_and_reopen(state, &scene, PANEL_BDIF, size);
    assert_near(again.x.high, first.x.high, 1e-6);
    assert_near(again.y.low, first.y.low, 1e-6);
    scenes_edit(&scene, "bullet.speed=3.25");
    assert_true(first.x.high < 320 &&
                save_and_reopen(state, &scene, PANEL_BDIF, size).x.high > 320);
}

TEST(an_authors_long_words_wrap_and_are_all_drawn) {
    static const struct {
        Panel panel;
        const char *key;
    } cases[] = {{PANEL_ARENA, "labels.hit.text"},   {PANEL_ARENA, "labels.badge.text"},
                 {PANEL_BDIF, "labels.title.text"},  {PANEL_BDIF, "labels.subtitle.text"},
                 {PANEL_BDIF, "labels.x-axis.text"}, {PANEL_BDIF, "labels.y-axis.text"}};
    for (int i = 0; i < COUNT(cases); i++) {
        Scene scene = scenes_with("");
        Error error;
        assert_true(scene_set(
            &scene, cases[i].key,
            "A rather long label which explains where the bullet meets the target in the end\nLast",
            &error));
        Drawing *drawing = drawing_of(
            state, &scene,
            (FigureLayout){cases[i].panel, .size = {85, 70}, .unit = SIZE_MILLIMETRES}, NULL);
        const DrawList *list = draw_still(drawing);
        assert_true(audit_shows(list, "A rather") && audit_shows(list, "end"));
        assert_true(place_of(list, "Last").y > place_of(list, "A rather").y + 20);
        assert_tidy(list);
        drawing_free(drawing);
    }
}

TEST(a_fraction_in_a_title_takes_its_room_from_the_plot) {
    static const char *const names[] = {"title", "x-axis", "y-axis"};
    for (int i = 0; i < COUNT(names); i++) {
        double heights[2];
        for (int k = 0; k < 2; k++) {
            const Scene scene = scenes_with(
                label("labels.%s.text=%s", names[i], k ? "$\\frac{d_y}{\\sqrt{v_b}}$" : "d").text);
            Drawing *drawing = drawing_of(state, &scene, (FigureLayout){.panel = PANEL_BDIF}, NULL);
            assert_tidy(draw_still(drawing));
            heights[k] = drawing->framings.at[0].area.h;
            drawing_free(drawing);
        }
        assert_true(heights[1] < heights[0] - 8);
    }
}

// Fleeing, they meet after 300 / (6 − 3), and head on after 300 / (6 + 3).
TEST(each_shot_of_a_small_fan_has_its_own_live_value) {
    Scene scene = scenes_line("quadratic", vec(300, 0), vec(0, 3), 6);
    scenes_edit(&scene, "labels.fan-value.text=t{time:1}");
    Drawing *drawing = drawing_of(
        state, &scene, (FigureLayout){.size = {85, 60}, .unit = SIZE_MILLIMETRES, .film.shots = 2},
        "target.course=0:360");
    const DrawList *list = draw_still(drawing);
    assert_true(audit_shows(list, "t100") && audit_shows(list, "t33.3"));
    Text text = {0}, description = {0};
    drawing_notes(drawing, drawing_stage(drawing).moment, &text, &description);
    const char *heading = strstr(description.bytes, ": from 0");
    assert_true(heading && !strstr(heading + 1, ": from 0"));
    text_free(&text);
    text_free(&description);
    drawing_free(drawing);
}

static int set_up(void **state) {
    *state = painter_new();
    return 0;
}

static int tear_down(void **state) {
    painter_free(*state);
    return 0;
}

TEST_GROUP(set_up, tear_down)
