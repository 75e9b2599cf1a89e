#include "tests/support/check.h"
#include "ui/widgets.h"

#include <string.h>

static const Rect SURFACE = {0, 0, 400, 300}, MARK = {100, 270, 60, 20}, OTHER = {300, 20, 30, 20};

static double seven_each(Measure *measure, Font font, const char *text, int length) {
    (void)measure, (void)font, (void)text;
    return 7.0 * length;
}

typedef struct Bench {
    Ui ui;
    DrawList list;
    Measure measure;
    Touch surface;
} Bench;

// The tip that is shown after this input.
static const char *pass(Bench *bench, Input input) {
    Ui *ui = &bench->ui;
    bench->measure.width = seven_each;
    draw_begin(&bench->list, vec(400, 300), (Colour){0}, &bench->measure);
    ui_begin(ui, &bench->list, theme_get(THEME_LIGHT), input);
    bench->surface = ui_touch(ui, "surface", SURFACE, REACH_KEYS);
    ui_tip(ui, "surface");
    ui_explain(ui, "mark", MARK, "mark");
    ui_explain(ui, "other", OTHER, "other");
    ui_end(ui);
    return ui->tips.text.text;
}

static void bench_free(Bench *bench) {
    ui_free(&bench->ui);
    draw_free(&bench->list);
}

TEST(what_appears_under_a_pointer_left_after_a_click_waits_for_it_to_move) {
    Bench bench = {0};
    const Vec2 on = rect_centre(MARK), beside = vec_add(on, vec(1, 0));
    // The mark is first described in the pass of the release.
    pass(&bench, (Input){.pointer = on, .released = true});
    pass(&bench, (Input){.pointer = on});
    assert_string_equal(pass(&bench, (Input){.now = 1, .pointer = on}), "");
    pass(&bench, (Input){.now = 1, .pointer = rect_centre(OTHER)});
    pass(&bench, (Input){.now = 1, .pointer = beside});
    assert_string_equal(pass(&bench, (Input){.now = 2, .pointer = beside}), "mark");
    bench_free(&bench);
}

TEST(a_mark_explains_itself_beside_itself_and_is_no_control) {
    Bench bench = {0};
    const Vec2 on = rect_centre(MARK);
    pass(&bench, (Input){.pointer = on});
    assert_string_equal(pass(&bench, (Input){.pointer = on}), "");
    assert_string_equal(pass(&bench, (Input){.now = 1, .pointer = on}), "mark");
    for (int i = 0; i < bench.list.item_count; i++)
        assert_false(rect_overlaps(bench.list.items[i].box, MARK));
    assert_int_equal(bench.ui.controls.count, 1);
    bench_free(&bench);
}

TEST(a_long_press_explains_and_a_drag_goes_through) {
    Bench bench = {0};
    const Vec2 on = rect_centre(MARK);
    pass(&bench, (Input){0});
    assert_string_equal(pass(&bench, (Input){.now = 5, .pointer = on, .pressed = true}), "");
    assert_string_equal(pass(&bench, (Input){.now = 6, .pointer = on}), "mark");
    assert_string_equal(pass(&bench, (Input){.now = 7, .pointer = vec(on.x + 9, on.y)}), "");
    assert_true(bench.surface.dragged);
    bench_free(&bench);
}

TEST(the_keyboard_reaches_every_tip) {
    Bench bench = {0};
    const Vec2 away = {-1, -1};
    pass(&bench, (Input){.pointer = away});
    pass(&bench, (Input){.pointer = away, .key = KEY_TAB});
    assert_string_equal(pass(&bench, (Input){.now = 1, .pointer = away}), "surface");
    ui_tour(&bench.ui);
    assert_string_equal(pass(&bench, (Input){.now = 1, .pointer = away}), "mark");
    assert_string_equal(pass(&bench, (Input){.now = 1, .pointer = away, .key = KEY_TAB}), "other");
    assert_string_equal(pass(&bench, (Input){.now = 1, .pointer = away, .key = KEY_ESCAPE}), "");
    bench_free(&bench);
}
