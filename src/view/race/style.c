// Each search has a hue that the theme does not use, and a shape. The guesses and the formulas have
// no line to follow, so they make do with grey and ink.
#include "draw/shape.h"
#include "view/race/panels.h"

#include <assert.h>
#include <string.h>

typedef struct Style {
    const char *solver;
    uint32_t on_light, on_dark; // 0 for no hue
    int corners;                // 0 for a circle
    int turn;                   // degrees to the first corner
    bool hollow;
} Style;

static const Style styles[] = {
    {"direct", 0, 0, 0, 0, true},
    {"polar", 0, 0, 3, -90, true},
    {"scan", 0x7A5239, 0xD2B49C, 4, 45, true},
    {"halving", 0x007E94, 0x3FD8EE, 0, 0, false},
    {"bisection", 0x4338E0, 0x9C9CFF, 4, 45, false},
    {"iterate", 0x5C7C00, 0xB2E04A, 3, -90, false},
    {"secant", 0x12336B, 0xCFE0FF, 3, 90, false},
    {"newton", 0xB5179E, 0xF57BEA, 4, 0, false},
    {"earliest", 0x1C1C1C, 0xFFFFFF, 3, 0, false},
    {"shooting", 0x00806A, 0x5FE0C0, 0, 0, true},
    {"script", 0x9B1C1C, 0xFF8A80, 5, 90, false},
    {"quadratic", 0, 0, 5, -90, false},
    {"quadratic-naive", 0, 0, 5, -90, true},
    {"quadratic-expanded", 0, 0, 4, 0, true},
    {"triangle", 0, 0, 3, 90, true},
};
static_assert(COUNT(styles) == SOLVER_COUNT, "every solver has a row");

static const Style *style_of(const Study *racer) {
    for (int i = 1; i < COUNT(styles); i++)
        if (strcmp(styles[i].solver, racer->solver->name) == 0)
            return &styles[i];
    return &styles[0];
}

Colour race_colour(const RacePanel *panel, const Study *racer) {
    const Theme *theme = panel->ui->theme;
    const Style *style = style_of(racer);
    const uint32_t hue = theme->kind == THEME_DARK ? style->on_dark : style->on_light;
    const Colour colour =
        hue ? (Colour){(uint8_t)(hue >> 16), (uint8_t)(hue >> 8), (uint8_t)hue, 255} : theme->soft;
    return panel->singled && panel->singled != racer ? colour_mix(colour, theme->panel, 0.7)
                                                     : colour;
}

void race_marker(const RacePanel *panel, const Study *racer, Vec2 at, double radius) {
    DrawList *list = panel->ui->list;
    const Style *style = style_of(racer);
    const Colour colour = race_colour(panel, racer);
    const Colour fill = style->hollow ? panel->ui->theme->panel : colour;
    if (style->corners == 0) {
        draw_disc(list, at, radius, colour);
        if (style->hollow)
            draw_disc(list, at, radius - 1.6, fill);
        return;
    }
    // The fewer the corners, the farther they reach for the same area.
    const double reach = radius * (1 + 2.7 / (style->corners * style->corners));
    Vec2 corners[5];
    for (int i = 0; i < style->corners; i++)
        corners[i] = vec_along(at, vec_at_angle(style->turn + 360.0 * i / style->corners),
                               style->hollow ? reach - 0.6 : reach);
    draw_fill(list, corners, style->corners, fill);
    if (style->hollow)
        draw_outline(list, corners, style->corners, 1.6, colour);
}
