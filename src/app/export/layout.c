#include "app/export/layout.h"

#include "scene/keys/choices.h"
#include "study/shot/swept.h"

#include <assert.h>
#include <string.h>

static const double INCH = 25.4, SCREEN_DENSITY = 96, PAPER_DENSITY = 300, POINTS = 72;
// A hair over 7, so that no reader's rounding finds less.
static const double PAPER_TEXT = 7.01;
// Pixels to a unit. Any smaller, and lines fade away along with the text.
static const double LEAST_SCALE = 0.15;

static_assert((int)FIGURE_DARK == THEME_DARK && (int)FIGURE_PRINT == THEME_PRINT, "one order");

FigureLayout layout_recall(const FigureMemory *memory) {
    const bool sized = memory->size.x > 0 && memory->size.y > 0;
    return (FigureLayout){.panel = memory->panel == PANEL_UNSET ? PANEL_FIGURE : memory->panel,
                          .size = sized ? memory->size : vec(0, 0),
                          .unit = sized ? memory->unit : SIZE_PIXELS,
                          .scale = memory->scale,
                          .text = memory->text,
                          .theme = (ThemeKind)memory->theme,
                          .transparent = memory->transparent};
}

FigureMemory layout_memory(const FigureLayout *layout, const FigureMemory *before) {
    const bool alike = layout->panel == before->panel && layout->unit == before->unit &&
                       vec_distance(layout->size, before->size) == 0 &&
                       layout->text == before->text && layout->strip.count == 0 &&
                       !layout->film.sweep.key.text[0];
    const Camera kept = alike ? before->camera : (Camera){.width = 0};
    return (FigureMemory){layout->panel,       layout->size, layout->unit,
                          layout->scale,       layout->text, (FigureTheme)layout->theme,
                          layout->transparent, kept,         alike ? before->axes : (Axes){0}};
}

Vec2 layout_pixels(const FigureLayout *layout) {
    return vec_scale(layout->size,
                     layout->scale * (layout->unit == SIZE_MILLIMETRES ? PAPER_DENSITY / INCH : 1));
}

Label layout_size_label(Vec2 size, SizeUnit unit) {
    return unit == SIZE_MILLIMETRES
               ? label("%s × %s mm", language_number(number_short(size.x, 2)).text,
                       language_number(number_short(size.y, 2)).text)
               : label("%.0f × %.0f px", round(size.x), round(size.y));
}

Vec2 layout_room(const FigureLayout *layout) {
    return vec_scale(layout->size, layout->unit == SIZE_MILLIMETRES ? SCREEN_DENSITY / INCH : 1);
}

// As --size takes it.
static Label typed_size(Vec2 size, SizeUnit unit) {
    return label("%sx%s%s", number_short(size.x, 2).text, number_short(size.y, 2).text,
                 unit == SIZE_MILLIMETRES ? "mm" : "");
}

static bool zoom_for_text(const FigureLayout *layout, const Stage *stage, double *zoom,
                          Error *error) {
    const double points = layout->text > 0 ? layout->text : PAPER_TEXT;
    const double least = points / POINTS * SCREEN_DENSITY / FIGURE_LEAST_TEXT;
    *zoom = layout->text > 0 ? least : fmax(*zoom, least);
    const Vec2 room = vec_scale(layout_room(layout), 1 / *zoom);
    const Vec2 tight = figure_tightest(stage, layout->panel, layout->strip.count, room);
    if (room.x >= tight.x - 1e-9 && room.y >= tight.y - 1e-9)
        return true;
    const Vec2 enough = vec_scale(tight, layout->size.x / room.x);
    const Vec2 needed =
        vec(ceil(fmax(enough.x, layout->size.x)), ceil(fmax(enough.y, layout->size.y)));
    return error_input(error,
                       layout->strip.count > 0
                           ? N_("the size {size} is too small to hold the {panel} strip with text "
                                "of {points} pt; it needs {needed}, or smaller text")
                           : N_("the size {size} is too small to hold the {panel} panel with text "
                                "of {points} pt; it needs {needed}, or smaller text"),
                       AS_TEXT("size", typed_size(layout->size, layout->unit).text),
                       AS_TEXT("panel", panel_choices[layout->panel].name),
                       AS_NUMBER("points", points, DECIMALS(1)),
                       AS_TEXT("needed", typed_size(needed, layout->unit).text));
}

bool layout_zoom(const FigureLayout *layout, const Stage *stage, double *zoom, Error *error) {
    *zoom = figure_zoom(stage, layout->panel, layout->strip.count, layout_room(layout));
    if (layout_holds_text(layout) && !zoom_for_text(layout, stage, zoom, error))
        return false;
    const Vec2 pixels = layout_pixels(layout);
    const double scale = *zoom * pixels.x / layout_room(layout).x;
    if (scale >= LEAST_SCALE)
        return true;
    const Vec2 enough = vec_scale(pixels, LEAST_SCALE / scale);
    return error_input(
        error,
        layout->strip.count > 0 ? N_("the size {size} is too small to hold the {panel} strip; in "
                                     "that shape it needs {needed}")
                                : N_("the size {size} is too small to hold the {panel} panel; in "
                                     "that shape it needs {needed}"),
        AS_TEXT("size", typed_size(vec(round(pixels.x), round(pixels.y)), SIZE_PIXELS).text),
        AS_TEXT("panel", panel_choices[layout->panel].name),
        AS_TEXT("needed", typed_size(vec(ceil(enough.x), ceil(enough.y)), SIZE_PIXELS).text));
}

static bool take_part(const char *from, const char *to, Name *part) {
    from += strspn(from, " ");
    while (to > from && to[-1] == ' ')
        to--;
    if (to <= from || to - from >= (ptrdiff_t)sizeof part->text)
        return false;
    *part = name_of(label("%.*s", (int)(to - from), from).text);
    return true;
}

bool sweep_parse(const char *text, Sweep *sweep, Error *error) {
    const char *equals = strchr(text, '='), *colon = equals ? strchr(equals, ':') : NULL;
    Sweep read;
    if (!colon || strchr(colon + 1, ':') || !take_part(text, equals, &read.key) ||
        !take_part(equals + 1, colon, &read.from) ||
        !take_part(colon + 1, text + strlen(text), &read.to))
        return error_input(error, "\"{word}\" is not KEY=FROM:TO, as in bullet.speed=8:6",
                           AS_EXCERPT("word", text));
    *sweep = read;
    return true;
}

bool film_check_shots(double shots, Error *error) {
    return (shots >= 2 && shots <= SWEPT_MOST && shots == floor(shots)) ||
           error_input(error, "a fan has a whole number of shots from 2 to {most}, not {n}",
                       AS_COUNT("most", SWEPT_MOST),
                       AS_TEXT("n", language_number(number_exact(shots)).text));
}

bool film_check_seconds(double seconds, Error *error) {
    return (seconds >= 0.1 && seconds <= FILM_MAX_SECONDS) ||
           error_input(error, "an animation lasts from 0.1 to {most} seconds, not {n}",
                       AS_COUNT("most", FILM_MAX_SECONDS),
                       AS_TEXT("n", language_number(number_exact(seconds)).text));
}

bool layout_check_text(double points, Error *error) {
    return (points >= LEAST_TEXT_POINTS && points <= MOST_TEXT_POINTS) ||
           error_input(error, "text is from {least} to {most} points, not {n}",
                       AS_COUNT("least", LEAST_TEXT_POINTS), AS_COUNT("most", MOST_TEXT_POINTS),
                       AS_TEXT("n", language_number(number_exact(points)).text));
}

FigureLayout choices_layout(const Choices *choices) {
    FigureLayout layout = choices->layout;
    if (choices->product != PRODUCT_STRIP)
        layout.strip.count = 0;
    const Film film = layout.film;
    layout.film.shots = 0;
    if (choices->product == PRODUCT_FAN)
        layout.film =
            (Film){.sweep = film.sweep, .shots = film.shots > 0 ? film.shots : FAN_USUAL_SHOTS};
    else if (!choices_animated(choices))
        layout.film = (Film){0};
    return layout;
}
