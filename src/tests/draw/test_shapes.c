// The display list, and the shapes, paragraphs and labels built on it. Every letter here is half
// an em wide, so that expected widths can be worked by hand.
#include "draw/erase.h"
#include "draw/labels.h"
#include "draw/paragraph.h"
#include "draw/shape.h"
#include "draw/theme.h"
#include "tests/support/audit.h"
#include "tests/support/check.h"

static const Colour BLACK = {0, 0, 0, 255};

static double half_em(Measure *measure, Font font, const char *text, int length) {
    (void)measure;
    int letters = 0;
    for (int i = 0; i < length; i++)
        letters += ((unsigned char)text[i] & 0xC0) != 0x80;
    return letters * font.size / 2;
}

static DrawList canvas(void) {
    static Measure measure = {half_em};
    DrawList list = {0};
    draw_begin(&list, vec(200, 100), BLACK, &measure);
    return list;
}

TEST(geometry_is_cut_to_the_clip_and_broken_at_nan) {
    DrawList list = canvas();
    const Vec2 points[] = {{100, 50}, {1e18, 50}, {NAN, 0}, {10, 10}, {20, 10}};
    draw_polyline(&list, points, COUNT(points), 2, BLACK);
    assert_int_equal(list.item_count, 2);
    assert_near(list.points[1].x, 204, 0);
    assert_near(list.points[2].x, 10, 0);
    draw_free(&list);
}

TEST(a_huge_circle_is_exact_where_it_is_seen) {
    DrawList list = canvas();
    draw_ring(&list, vec(100 - 1e7, 50), 1e7, pen_solid(1, BLACK));
    assert_true(list.point_count >= 2 && list.point_count < 10);
    for (int i = 0; i < list.point_count; i++)
        assert_near(list.points[i].x, 100, 0.01);
    draw_free(&list);
}

TEST(dashes_keep_their_rhythm_across_segments) {
    DrawList list = canvas();
    // A pen of width 2 makes dashes of 7 every 14.
    const Vec2 points[] = {{0, 50}, {3, 50}, {17, 50}, {69, 50}};
    draw_curve(&list, points, COUNT(points), pen_dashed(2, BLACK));
    assert_int_equal(list.item_count, 5);
    for (int i = 0; i < 5; i++) {
        assert_near(list.points[list.items[i].first].x, 14 * i, 1e-9);
        assert_near(list.points[list.items[i].first + 1].x, 14 * i + 7, 1e-9);
    }
    draw_free(&list);
}

TEST(lines_break_at_spaces_but_not_inside_an_equation) {
    DrawList list = canvas();
    const Font font = font_regular(20);
    assert_int_equal(paragraph_line(&list, font, "one two three", 80).length, 7);
    assert_int_equal(paragraph_line(&list, font, "go to t = 80", 100).length, 5);
    assert_int_equal(paragraph_line(&list, font, "ééééé", 30).length, 6);
    assert_int_equal(paragraph_line(&list, font, "a\nb", 100).next, 2);
    draw_free(&list);
}

TEST(an_abridged_text_ends_with_a_whole_sentence) {
    DrawList list = canvas();
    // A letter is 10 wide and a line 27.2 high. The sentences end after 12, 19 and 25 letters.
    const char *text = "It is 1.5 m. Go on. Stop.";
    const struct {
        Rect box;
        const char *kept;
    } cases[] = {{{0, 0, 200, 56}, text},
                 {{0, 0, 200, 28}, "It is 1.5 m. Go on."},
                 {{0, 0, 180, 28}, "It is 1.5 m."},
                 {{0, 0, 50, 28}, "It is 1.5 m."}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_string_equal(paragraph_abridge(&list, font_regular(20), text, cases[i].box).text,
                            cases[i].kept);
    draw_free(&list);
}

TEST(labels_keep_off_each_other_and_the_audit_sees_when_text_does_not) {
    DrawList list = canvas();
    Labels labels;
    labels_begin(&labels, &list, rect(0, 0, 200, 100));
    for (int i = 0; i < 12; i++)
        labels_add(&labels, (Tag){.anchor = vec(100, 50),
                                  .side = vec(1, 0),
                                  .colour = BLACK,
                                  .title = label("ship %d", i)});
    labels_draw(&labels, &list, BLACK);
    Text report = {0};
    assert_true(list.item_count >= 4);
    assert_int_equal(audit_flaws(&list, &report), 0);
    const DrawItem last = list.items[list.item_count - 1];
    assert_int_equal(last.kind, DRAW_TEXT);
    draw_text(&list, rect_centre(last.box), ALIGN_CENTRE, font_regular(10), BLACK, "x");
    draw_text(&list, vec(198, 5), ALIGN_LEFT, font_regular(10), BLACK, "nan");
    assert_int_equal(audit_flaws(&list, &report), 2);
    text_free(&report);
    draw_free(&list);
}

TEST(a_line_is_cut_where_it_passes_behind_text) {
    DrawList list = canvas();
    draw_line(&list, vec(0, 50), vec(200, 50), pen_solid(1, BLACK));
    draw_line(&list, vec(60, 50), vec(60, 50), pen_solid(3, BLACK));
    draw_line(&list, vec(0, 90), vec(200, 90), pen_solid(1, BLACK));
    draw_erase_lines(&list, (Rect[]){{120, 40, 30, 20}, {40, 40, 40, 20}}, 2);
    const double ends[][2] = {{0, 40}, {80, 120}, {150, 200}, {0, 200}};
    assert_int_equal(list.item_count, COUNT(ends));
    for (int i = 0; i < COUNT(ends); i++)
        for (int end = 0; end < 2; end++)
            assert_near(list.points[list.items[i].first + end].x, ends[i][end], 1e-9);
    draw_free(&list);
}
