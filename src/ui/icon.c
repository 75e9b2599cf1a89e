#include "ui/widgets.h"

static void triangle(DrawList *list, Vec2 centre, double reach, Colour colour) {
    const Vec2 corners[] = {{centre.x + reach, centre.y},
                            {centre.x - 0.7 * reach, centre.y + reach},
                            {centre.x - 0.7 * reach, centre.y - reach}};
    draw_fill(list, corners, COUNT(corners), colour);
}

static void chevron(DrawList *list, Vec2 centre, Vec2 way, Colour colour) {
    const Vec2 back = vec_along(centre, way, -2.5);
    const Vec2 points[] = {vec_along(back, vec_perp(way), 5), vec_along(centre, way, 2.5),
                           vec_along(back, vec_perp(way), -5)};
    draw_curve(list, points, COUNT(points), pen_solid(1.6, colour));
}

void draw_icon(DrawList *list, Icon icon, Vec2 centre, Colour colour) {
    switch (icon) {
    case ICON_PLAY:
        triangle(list, vec(centre.x + 1, centre.y), 9, colour);
        break;
    case ICON_PAUSE:
        for (int side = -1; side <= 1; side += 2)
            draw_box(list, rect_around(vec(centre.x + 5 * side, centre.y), 4.5, 18), 1.5, colour);
        break;
    case ICON_BACK:
    case ICON_ON:
        triangle(list, centre, icon == ICON_ON ? 7.5 : -7.5, colour);
        break;
    case ICON_OPEN:
    case ICON_CLOSED:
        chevron(list, centre, icon == ICON_OPEN ? vec(0, 1) : vec(1, 0), colour);
        break;
    case ICON_HELP:
        draw_text(list, centre, ALIGN_CENTRE, font_bold(15), colour, "?");
        break;
    }
}
