#include "tests/support/specimen.h"

#include "base/text.h"

static const Colour INK = {28, 34, 48, 255};
static const Colour BLUE = {0, 114, 178, 255};
static const Colour ORANGE = {213, 94, 0, 255};
static const Colour PALE = {0, 114, 178, 110};
static const Colour RULE = {210, 215, 225, 255};

static void ring(Vec2 *points, int count, Vec2 centre, double radius) {
    for (int i = 0; i < count; i++)
        points[i] = vec_along(centre, vec_at_angle(360.0 * i / count), radius);
}

static void card(DrawList *list, Rect box) {
    const Rect in = rect_inset(box, 8, 8);
    const Vec2 centres[] = {{rect_right(in), rect_bottom(in)},
                            {in.x, rect_bottom(in)},
                            {in.x, in.y},
                            {rect_right(in), in.y}};
    Vec2 points[20];
    for (int corner = 0; corner < 4; corner++)
        for (int i = 0; i < 5; i++)
            points[5 * corner + i] =
                vec_along(centres[corner], vec_at_angle(90 * corner + 22.5 * i), 8);
    draw_fill(list, points, COUNT(points), (Colour){255, 255, 255, 255});
    draw_outline(list, points, COUNT(points), 1, RULE);
}

static void texts(DrawList *list) {
    static const char *const lines[] = {"AVATAR To Way, illicit minimum office -> a != b",
                                        "bdif(t) = −37.51 × √2 ≈ Δθ² Å j 中 ┌"};
    double y = 26;
    for (Face face = 0; face <= FACE_MONO; face++)
        for (int i = 0; i < 4; i++) {
            const Font font = {face, i < 2 ? 11.5 : face == FACE_MONO ? 12 : 15};
            draw_text(list, vec(20.3, y), ALIGN_LEFT, font, INK, lines[i % 2]);
            y += 18;
        }
}

static void lines(DrawList *list) {
    for (int i = 0; i < 24; i++) {
        const Vec2 way = vec_at_angle(15 * i + 2);
        const Vec2 spoke[] = {vec_along(vec(75, 300), way, 10), vec_along(vec(75, 300), way, 50)};
        draw_polyline(list, spoke, 2, 0.5 + i * 0.1, INK);
        const Vec2 dot = vec(20 + i * 9.3, 365.2);
        draw_polyline(list, &dot, 1, 1 + i * 0.3, ORANGE);
        Vec2 disc[12];
        ring(disc, COUNT(disc), vec(dot.x, 378.4), 0.5 + i * 0.15);
        draw_fill(list, disc, COUNT(disc), BLUE);
    }
    const Vec2 zigzag[] = {{145, 340}, {160, 260}, {180, 340}, {215, 310},
                           {215, 260}, {245, 265}, {270, 280}};
    draw_polyline(list, zigzag, COUNT(zigzag), 10, PALE);
    const Vec2 triangle[] = {{300, 260}, {370, 275}, {310, 330}};
    draw_outline(list, triangle, COUNT(triangle), 7, PALE);
    Vec2 wave[300];
    for (int i = 0; i < COUNT(wave); i++)
        wave[i] = vec(20 + i * 1.2, 410 + 16 * sin(i * i / 2500.0));
    draw_polyline(list, wave, COUNT(wave), 2.5, PALE);
}

static void arena(DrawList *list, double time) {
    draw_push_clip(list, rect(401, 11, 388, 378));
    for (int i = 0; i < 10; i++) {
        const double at = 20.3 + i * 41.7;
        draw_polyline(list, (Vec2[]){{390 + at, 0}, {390 + at, 450}}, 2, 1, RULE);
        draw_polyline(list, (Vec2[]){{390, at}, {800, at}}, 2, 1, RULE);
    }
    Vec2 reach[120];
    ring(reach, COUNT(reach), vec(450, 300), 40 + 30 * time);
    draw_fill(list, reach, COUNT(reach), (Colour){0, 114, 178, 20});
    draw_outline(list, reach, COUNT(reach), 1.5, BLUE);
    const Vec2 ship = vec(700 + 5 * time, 50 + 28 * time);
    for (int i = 0; i < 25; i++)
        draw_polyline(list,
                      (Vec2[]){vec_mix(vec(450, 300), ship, i / 25.0),
                               vec_mix(vec(450, 300), ship, (i + 0.5) / 25)},
                      2, 1.5, BLUE);
    const Vec2 hull[] = {
        {ship.x - 9, ship.y - 10}, {ship.x + 7, ship.y - 13}, {ship.x + 2, ship.y + 14}};
    draw_fill(list, hull, COUNT(hull), ORANGE);
    draw_text(list, vec(ship.x + 14, ship.y), ALIGN_LEFT, (Font){FACE_BOLD, 14}, ORANGE, "target");
    draw_pop_clip(list);
    draw_text(list, vec(414, 415), ALIGN_LEFT, (Font){FACE_REGULAR, 18}, INK,
              label("At t = %.2f the gap is %.2f px.", time * 9, 582 - time * 57.7).text);
}

void specimen_draw(DrawList *list, Measure *measure, Colour background, double time) {
    static const Colour cells[] = {{255, 0, 0, 255},   {0, 160, 0, 255}, {0, 0, 255, 255},
                                   {255, 200, 0, 255}, {0, 0, 0, 128},   {0, 0, 0, 0}};
    draw_begin(list, vec(800, 450), background, measure);
    card(list, rect(10, 10, 380, 430));
    card(list, rect(400, 10, 390, 380));
    texts(list);
    lines(list);
    draw_image(list, rect(300, 345, 60, 40), (Image){cells, 3, 2, 0});
    arena(list, time);
}
