// The gap plot, the roots and the typeset working, through the real interface.
#include "draw/maths.h"
#include "scene/preset.h"
#include "tests/support/user.h"

#include <string.h>

static const DrawItem *text_item(const DrawList *list, const char *text) {
    for (int i = 0; i < list->item_count; i++)
        if (list->items[i].kind == DRAW_TEXT &&
            strcmp(list->letters + list->items[i].first, text) == 0)
            return &list->items[i];
    fail_msg("\"%s\" is not drawn", text);
    return NULL;
}

static double half_an_em(Measure *measure, Font font, const char *text, int length) {
    (void)measure, (void)text;
    return length * font.size / 2;
}

TEST(fractions_stack_terms_have_colours_and_long_lines_break) {
    Measure measure = {.width = half_an_em};
    DrawList list = {0};
    const Theme *theme = theme_get(THEME_LIGHT);
    const Font font = font_regular(20);
    draw_begin(&list, vec(400, 200), theme->panel, &measure);
    draw_maths(&list, theme, rect(0, 0, 400, 200), font,
               &(Sentence){"t = \\over{\\target{1}}{\\bullet{222}}"}, NULL);
    const DrawItem *over = text_item(&list, "1"), *under = text_item(&list, "222");
    assert_near(rect_centre(over->box).x, rect_centre(under->box).x, 1e-9);
    assert_true(rect_bottom(over->box) < under->box.y);
    assert_memory_equal(&over->colour, &theme->target, sizeof(Colour));
    assert_memory_equal(&under->colour, &theme->shooter, sizeof(Colour));
    const Sentence sum = {"aaaa + bbbb = cccc + dddd"};
    assert_near(maths_height(&list, font, sum.text, 200),
                2 * maths_height(&list, font, sum.text, 250), 1e-9);
    draw_maths(&list, theme, rect(0, 0, 200, 200), font, &sum, NULL);
    assert_non_null(text_item(&list, "= cccc + dddd"));
    draw_free(&list);
}

TEST(the_complex_plane_waits_to_be_asked_for) {
    User user = user_start("no-roots", 1600, 900, NULL);
    user_click(&user, "detail.steps");
    user_press(&user, "End");
    assert_sees(&user, "the bullet is too slow");
    assert_false(user_sees(&user, "imaginary"));
    user_click(&user, "view.roots.complex");
    assert_sees(&user, "imaginary");
    user_end(&user);
}

TEST(the_check_brings_its_plot_unless_the_preset_is_about_the_methods) {
    User user = user_start("no-roots", 1280, 720, NULL);
    user_press(&user, "End");
    assert_sees(&user, "Is it ever far enough?");
    Scene scene;
    Error error;
    assert_true(preset_load("no-roots", &scene, &error));
    editor_open(&user.app->editor, &scene,
                document_info("No chance: the bullet is too slow", NULL));
    scene_release(&scene);
    user_press(&user, "End");
    assert_sees(&user, "The roots");
    assert_sees(&user, "no time");
    user_end(&user);
}

TEST(the_arena_marks_the_aim_point_and_the_check_is_one_tap_from_the_code) {
    User user = user_start("lob-high", 1280, 720, NULL);
    user_press(&user, "End");
    assert_sees(&user, "to the aim point");
    user_click(&user, "detail.code");
    assert_false(user_sees(&user, "aim point"));
    user_click(&user, "detail.check");
    assert_sees(&user, "aim point");
    user_end(&user);
}

TEST(a_finished_search_is_shown_whole_with_its_last_tries_magnified) {
    User user = user_start("opening", 1600, 900, NULL);
    user_click(&user, "detail.steps");
    user_press(&user, "End");
    assert_sees(&user, "too early");
    assert_sees(&user, "too late");
    assert_true(user_has(&user, "bdif.step.1"));
    assert_true(vec_distance(user_find(&user, "inset.step.8"), user_find(&user, "inset.step.9")) >
                22);
    user_end(&user);
}

TEST(the_gap_plot_pans_and_zooms_under_the_pointer) {
    User user = user_start("opening", 1600, 900, NULL);
    user_press(&user, "End");
    const Vec2 second = user_find(&user, "bdif.step.2"), third = user_find(&user, "bdif.step.3");
    user_move(&user, second);
    user_wheel(&user, 1);
    assert_true(vec_distance(user_find(&user, "bdif.step.2"), second) < 1);
    assert_near(user_find(&user, "bdif.step.3").x - second.x, 1.25 * (third.x - second.x), 1);
    user.shift = true;
    user_move(&user, vec_add(second, vec(0, 40)));
    user_button(&user, true);
    user_move(&user, vec_add(second, vec(30, 40)));
    user_button(&user, false);
    assert_near(user_find(&user, "bdif.step.2").x, second.x + 30, 1.5);
    user_click(&user, "axes.unlock");
    assert_true(vec_distance(user_find(&user, "bdif.step.3"), third) < 1e-9);
    user_end(&user);
}
