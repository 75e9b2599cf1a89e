// Runs in a real window with OpenGL, since SDL's own software renderer rounds every vertex.
#include "base/random.h"
#include "render/files/figure.h"
#include "render/window/screen.h"
#include "tests/support/check.h"
#include "tests/support/compare.h"
#include "tests/support/specimen.h"

enum { WIDTH = 1200, HEIGHT = 675 };
static const Colour WHITE = {255, 255, 255, 255};
static const Colour BLACK = {0, 0, 0, 255};

typedef struct Rig {
    SDL_Window *window;
    SDL_Renderer *renderer;
    Screen *screen;
    Painter *painter;
    DrawList list;
    Pixels seen;
} Rig;

static DrawList *begin(Rig *rig, double scale) {
    draw_begin(&rig->list, vec(WIDTH / scale, HEIGHT / scale), WHITE, screen_measure(rig->screen));
    return &rig->list;
}

static Pixels show(Rig *rig, double scale) {
    screen_prepare(rig->screen, &rig->list, scale);
    screen_play(rig->screen);
    free(rig->seen.colours);
    return rig->seen = screen_read(rig->screen);
}

static Difference against_figure(Rig *rig, double scale) {
    rig->list.size = vec(WIDTH / scale, HEIGHT / scale);
    Pixels figure;
    Error error;
    assert_true(figure_pixels(rig->painter, &rig->list, scale, &figure, &error));
    const Difference difference = compare_pixels(show(rig, scale), figure);
    free(figure.colours);
    return difference;
}

// Square pixels of black.
static double ink(Pixels pixels, int x, int y, int width, int height) {
    double sum = 0;
    for (int row = y; row < y + height; row++)
        for (int column = x; column < x + width; column++)
            sum += 1 - pixel_at(pixels, column, row).g / 255.0;
    return sum;
}

// Most of what differs is text, which only the window hints.
TEST(the_window_agrees_with_the_figure) {
    Rig *rig = *state;
    const double scales[] = {1, 1.25, 1.5, 2.37};
    for (int i = 0; i < COUNT(scales); i++) {
        specimen_draw(&rig->list, screen_measure(rig->screen), (Colour){240, 242, 246, 255}, 6);
        const Difference difference = against_figure(rig, scales[i]);
        assert_true(difference.mean < 1.25);
        assert_true(difference.stark < 0.001);
    }
}

static void random_shape(DrawList *list, Random *random) {
    const Vec2 at = vec(random_between(random, 0, 900), random_between(random, 0, 500));
    const Colour colour = {(uint8_t)random_bits(random), (uint8_t)random_bits(random),
                           (uint8_t)random_bits(random), random_below(random, 3) ? 255 : 120};
    const double radius = random_below(random, 4) ? random_between(random, 2, 30) : 0;
    const bool disc = radius > 0 && random_below(random, 3) == 0;
    const Vec2 size =
        disc ? vec(0, 0) : vec(random_between(random, 3, 150), random_between(random, 3, 60));
    Vec2 points[36];
    for (int i = 0; i < COUNT(points); i++) {
        const int corner = i / 9;
        const Vec2 centre =
            vec(at.x + (corner % 3 == 0 ? size.x : 0), at.y + (corner < 2 ? size.y : 0));
        points[i] = vec_along(centre, vec_at_angle(90 * corner + i % 9 * 11.25), radius);
    }
    if (random_below(random, 2))
        draw_fill(list, points, COUNT(points), colour);
    else
        draw_outline(list, points, COUNT(points), 0.5 + random_below(random, 5) * 0.5, colour);
}

// A box sunk below something that it should cover would differ starkly.
TEST(overlapping_boxes_and_discs_keep_their_order_and_shape) {
    Rig *rig = *state;
    Random random = random_start(3, 0);
    for (int round = 0; round < 6; round++) {
        const double scale = 1 + round * 0.17;
        DrawList *list = begin(rig, scale);
        for (int i = 0; i < 200; i++)
            random_shape(list, &random);
        const Difference difference = against_figure(rig, scale);
        assert_true(difference.mean < 0.5);
        assert_true(difference.stark < 0.00002);
    }
}

TEST(thin_lines_are_even_and_dots_weigh_their_area) {
    Rig *rig = *state;
    const double widths[] = {0.5, 1, 1.3, 2, 3.7, 9};
    for (int i = 0; i < COUNT(widths); i++) {
        const double width = widths[i];
        DrawList *list = begin(rig, 1);
        draw_polyline(list, (Vec2[]){{10, 30}, {410, 50}}, 2, width, BLACK);
        draw_polyline(list, &(Vec2){100.3, 100.6}, 1, width + 1.5, BLACK);
        const Pixels pixels = show(rig, 1);
        for (int x = 20; x < 400; x++)
            assert_near(ink(pixels, x, 10, 1, 60), width, 0.14);
        const double area = PI * (width + 1.5) * (width + 1.5) / 4;
        assert_near(ink(pixels, 80, 80, 40, 40), area, 0.35 + 0.03 * area);
    }
}

TEST(translucent_lines_have_no_dark_joints_and_no_gaps) {
    Rig *rig = *state;
    const Vec2 points[] = {{30, 200}, {70, 40}, {110, 200}, {200, 200}, {260, 180}, {270, 60}};
    draw_outline(begin(rig, 1), points + 1, 3, 12, (Colour){0, 0, 0, 128});
    for (int pass = 0; pass < 2; pass++) {
        const Pixels pixels = show(rig, 1);
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            assert_in_range(pixels.colours[i].g, 125, 255);
        for (int i = 1; i < 4; i++)
            assert_near(ink(pixels, (int)points[i].x - 3, (int)points[i].y - 3, 6, 6), 18, 0.3);
        draw_polyline(begin(rig, 1), points, COUNT(points), 12, (Colour){0, 0, 0, 128});
    }
}

TEST(hairlines_and_boxes_are_crisp_at_a_fractional_scale) {
    Rig *rig = *state;
    DrawList *list = begin(rig, 1.3);
    draw_polyline(list, (Vec2[]){{0, 10.2}, {2000, 10.2}}, 2, 1, BLACK);
    draw_fill(list, (Vec2[]){{20.1, 30.4}, {70.6, 30.4}, {70.6, 55.2}, {20.1, 55.2}}, 4, BLACK);
    const Pixels pixels = show(rig, 1.3);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        assert_true(pixels.colours[i].g == 0 || pixels.colours[i].g == 255);
    assert_near(ink(pixels, 0, 0, WIDTH, 100), WIDTH + (92 - 26) * (72 - 40), 0);
}

TEST(an_empty_clip_hides_everything) {
    Rig *rig = *state;
    DrawList *list = begin(rig, 1);
    draw_push_clip(list, rect(50, 50, 0.2, 100));
    draw_polyline(list, (Vec2[]){{0, 60}, {200, 70}}, 2, 8, BLACK);
    assert_near(ink(show(rig, 1), 0, 0, 300, 300), 0, 0);
}

TEST(an_image_follows_its_revision) {
    Rig *rig = *state;
    Colour cell = BLACK;
    for (int revision = 0; revision < 3; revision++) {
        cell.g = (uint8_t)(50 * revision);
        draw_image(begin(rig, 1), rect(0, 0, 9, 9), (Image){&cell, 1, 1, (uint64_t)revision});
        assert_int_equal(pixel_at(show(rig, 1), 4, 4).g, 50 * revision);
    }
}

TEST(a_frame_survives_many_sizes_and_lost_textures) {
    Rig *rig = *state;
    specimen_draw(&rig->list, screen_measure(rig->screen), WHITE, 1);
    const Pixels before = show(rig, 1.25);
    rig->seen = (Pixels){0};
    for (int i = 0; i < 14; i++)
        screen_prepare(rig->screen, &rig->list, 1.5 + i * 0.5);
    assert_true(compare_pixels(before, show(rig, 1.25)).mean < 0.01);
    screen_forget_textures(rig->screen);
    assert_true(compare_pixels(before, show(rig, 1.25)).mean < 0.01);
    free(before.colours);
}

TEST(huge_letters_all_appear) {
    Rig *rig = *state;
    DrawList *list = begin(rig, 1);
    for (int i = 0; i < 30; i++)
        draw_text(list, vec(0, 200), ALIGN_LEFT, (Font){FACE_BOLD, 200 + i}, WHITE, "WMQ@");
    draw_text(list, vec(0, 400), ALIGN_LEFT, (Font){FACE_BOLD, 400}, BLACK, "Hit");
    assert_true(against_figure(rig, 1).mean < 0.5);
}

static int set_up(void **state) {
    Rig *rig = *state = calloc(1, sizeof *rig);
    if (!rig || SDL_Init(SDL_INIT_VIDEO) != 0)
        return -1;
    screen_request_surface();
    rig->window = SDL_CreateWindow("test", 0, 0, WIDTH, HEIGHT, 0);
    rig->renderer = SDL_CreateRenderer(rig->window, -1, SDL_RENDERER_ACCELERATED);
    Error error;
    rig->screen = screen_new(rig->renderer, &error);
    rig->painter = painter_new();
    return rig->screen ? 0 : -1;
}

static int tear_down(void **state) {
    Rig *rig = *state;
    free(rig->seen.colours);
    draw_free(&rig->list);
    painter_free(rig->painter);
    screen_free(rig->screen);
    SDL_DestroyRenderer(rig->renderer);
    SDL_DestroyWindow(rig->window);
    SDL_Quit();
    free(rig);
    return 0;
}

TEST_GROUP(set_up, tear_down)
