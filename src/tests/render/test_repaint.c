#include "base/memory.h"
#include "base/random.h"
#include "render/files/repaint.h"
#include "tests/support/check.h"
#include "tests/support/compare.h"

enum { WIDTH = 200, HEIGHT = 130, ITEMS = 14 };

static Vec2 anywhere(Random *random) {
    const double x = random_between(random, -10, WIDTH + 10);
    return vec(x, random_between(random, -10, HEIGHT + 10));
}

static void draw_one(DrawList *list, uint64_t seed) {
    Random random = random_start(seed, 0);
    const Colour colour = {(uint8_t)random_bits(&random), 80, 160, seed % 2 ? 255 : 120};
    const Vec2 points[] = {anywhere(&random), anywhere(&random), anywhere(&random)};
    const double size = random_between(&random, 0.3, 14);
    switch (random_below(&random, 5)) {
    case 0:
        draw_outline(list, points, 3, size, colour);
        break;
    case 1:
        draw_polyline(list, points, 1 + random_below(&random, 3), size, colour);
        break;
    case 2:
        draw_fill(list, points, 3, colour);
        break;
    case 3:
        draw_text(list, points[0], ALIGN_LEFT, (Font){FACE_ITALIC, 6 + 2 * size}, colour, "fÅjÉf");
        break;
    default:
        draw_push_clip(list, rect_around(points[0], 90, 60));
        draw_text(list, points[0], ALIGN_CENTRE, (Font){FACE_BOLD, 40}, colour, "clipped");
        draw_pop_clip(list);
    }
}

// One item is replaced in each picture.
TEST(the_changes_add_up_to_the_picture_painted_afresh) {
    const double scale = 1.5;
    Painter *painter = painter_new();
    Repainter *repainter = repainter_new(painter, 300, 195, scale);
    Colour *picture = NEW(Colour, 300 * 195);
    DrawList list = {0};
    Random random = random_start(1, 0);
    uint64_t seeds[ITEMS] = {0};
    for (int round = 1; round <= 150; round++) {
        seeds[random_below(&random, ITEMS)] = (uint64_t)round;
        draw_begin(&list, vec(WIDTH, HEIGHT), (Colour){255, 255, 255, round < 100 ? 255 : 0},
                   painter_measure(painter));
        for (int i = 0; i < ITEMS; i++)
            draw_one(&list, seeds[i]);
        Changes changes;
        Pixels fresh;
        Error error;
        assert_true(repainter_paint(repainter, &list, &changes, &error));
        for (int i = 0; i < changes.count; i++)
            picture[changes.places[i]] = changes.colours[i];
        assert_true(figure_pixels(painter, &list, scale, &fresh, &error));
        // cairo's rounding can leave a trace of a shape beside it.
        assert_in_range(compare_pixels((Pixels){picture, 300, 195}, fresh).worst, 0, 3);
        free(fresh.colours);
    }
    free(picture);
    draw_free(&list);
    repainter_free(repainter);
    painter_free(painter);
}
