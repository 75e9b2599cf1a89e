// What the world is measured against: the grid, the numbered axes and the scale bar, all in the
// scene's own units.
#include "base/number.h"
#include "draw/erase.h"

#include "view/arena/layers.h"
#include "view/kit/lettering.h"
#include "view/kit/plot.h"

enum { MOST_LINES = 200 };
static const double NUMBER_ROW = 20, NUMBER_COLUMN = 44, HATCH = 11;

void arena_card(Arena *arena) {
    ui_panel(arena->ui, rect_inset(arena->lens.box, -2, -2));
}

// A length of the world that is round in the scene's units, and at least this long on the screen.
static double round_length(const Arena *arena, double least) {
    const Units *units = &arena->terms->units;
    return units_unshown(units, DIM_LENGTH,
                         nice_step(units_shown(units, DIM_LENGTH, least / arena->lens.zoom)));
}

double arena_grid_step(const Arena *arena) {
    return round_length(arena, 52);
}

static bool is_numbered(const Arena *arena) {
    return arena_shows(arena, LAYER_AXES) && arena_is_numbered(arena);
}

// Evenly spaced lines across one direction of the view.
typedef struct Ruling {
    double index;        // of the first, counted from the origin
    double first, pitch; // on the screen
    int count;
} Ruling;

// Numbered axes are fixed to whoever stands still, and their grid with them. Any other grid is
// fixed to the ground.
static Ruling ruling_of(const Arena *arena, bool upright, double step) {
    const Rect box = arena->lens.box;
    const Vec2 corner =
        (is_numbered(arena) ? arena_under : arena_ground_under)(arena, vec(box.x, box.y));
    const double edge = (upright ? corner.x : corner.y) / step;
    const double pitch = step * arena->lens.zoom;
    const double offset = clamp(ceil(edge) - edge, 0, 1) * pitch;
    return (Ruling){ceil(edge), (upright ? box.x : box.y) + offset, pitch,
                    (int)clamp(ceil(((upright ? box.w : box.h) - offset) / pitch), 0, MOST_LINES)};
}

static void draw_across(const Arena *arena, bool upright, double at, Colour colour) {
    const Rect box = arena->lens.box;
    draw_line(arena->list, upright ? vec(at, box.y) : vec(box.x, at),
              upright ? vec(at, rect_bottom(box)) : vec(rect_right(box), at), pen_solid(1, colour));
}

// Pixels and frames on the screen's axes have no place that a problem would name.
bool arena_is_numbered(const Arena *arena) {
    const Units *units = &arena->terms->units, *plain = &terms_default()->units;
    return units->axes != plain->axes || units->pixel != plain->pixel ||
           units->frame != plain->frame;
}

void arena_ground(Arena *arena) {
    const Ground *ground = &arena->stage->scene->rules.ground;
    const Rect box = arena->lens.box;
    const double y = fmax(arena_on_ground(arena, vec(0, ground->y)).y, box.y - 2);
    if (!ground->solid || (y > rect_bottom(box) && !arena->projection.turned))
        return;
    const Vec2 middle =
        arena->projection.turned
            ? arena_on_ground(arena, vec(study_shooter(arena->study, 0).x, ground->y))
            : vec(rect_centre(box).x, y);
    const Vec2 along = arena_way(arena, 0), hatch = arena_vector(arena, vec(-7, 7));
    const double half = box.w / 2 + HATCH, slid = fmod(arena->slide.x * arena->lens.zoom, HATCH);
    for (int i = 0; i * HATCH < 2 * half + HATCH; i++) {
        const Vec2 at = vec_along(middle, along, i * HATCH - half - slid);
        draw_line(arena->list, at, vec_add(at, hatch),
                  pen_solid(1, colour_fade(arena->theme->soft, 0.6)));
    }
    draw_line(arena->list, vec_along(middle, along, -half), vec_along(middle, along, half),
              pen_solid(2, arena->theme->soft));
    labels_add(&arena->labels,
               (Tag){.name = "ground",
                     .anchor = middle,
                     .clearance = 10,
                     .side = vec(0, 1),
                     .colour = arena->theme->soft,
                     .title = say_plain_label("ground"),
                     .quiet = true,
                     .stays = true,
                     .meaning = N_("The ground. {The bullet} stops when it gets here.")});
}

void arena_grid(Arena *arena) {
    if (arena->projection.turned) {
        arena_floor(arena);
        return;
    }
    for (int upright = 0; upright < 2; upright++) {
        const Ruling ruling = ruling_of(arena, upright, arena_grid_step(arena));
        for (int i = 0; i < ruling.count; i++)
            draw_across(arena, upright, ruling.first + i * ruling.pitch,
                        is_numbered(arena) && ruling.index + i == 0 ? arena->theme->track
                                                                    : arena->theme->grid);
    }
}

Number arena_axis_number(const Arena *arena, bool along_x, double at) {
    const Units *units = &arena->terms->units;
    const double step = units_shown(units, DIM_LENGTH, arena_grid_step(arena));
    return language_number(number_short(units_shown(units, along_x ? DIM_LENGTH : DIM_Y, at),
                                        number_decimals(step * 1.001)));
}

Label arena_axis_title(const Arena *arena, bool along_x) {
    static const char *const titles[2][2] = {
        {"y, {unit:length}", "x, {unit:length}"},
        {N_("north, {unit:length}"), N_("east, {unit:length}")}};
    return say_label(arena->terms, titles[arena->terms->units.axes == AXES_COMPASS][along_x]);
}

static void draw_numbers(Arena *arena, bool upright, Rect strip) {
    const double step = arena_grid_step(arena);
    const Ruling ruling = ruling_of(arena, upright, step);

    const Font font = font_regular(13);
    Rect boxes[MOST_LINES];
    int count = 0;
    for (int i = 0; i < ruling.count; i++) {
        const double at = ruling.first + i * ruling.pitch;
        const Number number = arena_axis_number(arena, upright, (ruling.index + i) * step);
        const double width = draw_text_width(arena->list, font, number.text);
        const Vec2 middle = upright ? vec(at, rect_centre(strip).y) : vec(strip.x + width / 2, at);
        const Rect box = rect_around(middle, width + 4, 16);
        const bool within = upright ? box.x > strip.x && rect_right(box) < rect_right(strip)
                                    : box.y > strip.y && rect_bottom(box) < rect_bottom(strip);
        if (!within || (count > 0 && rect_overlaps(rect_inset(box, -4, 0), boxes[count - 1])))
            continue;
        draw_text(arena->list, middle, ALIGN_CENTRE, font, arena->theme->soft, number.text);
        labels_expect(&arena->labels, box);
        // A stub of line left before a number would read as a minus.
        labels_block(&arena->labels, upright ? box : rect(box.x - 8, box.y, box.w + 8, box.h));
        boxes[count++] = box;
    }
}

static void draw_north(Arena *arena) {
    const Rect box = arena->lens.box;
    const Vec2 top = vec(rect_right(box) - ARENA_INSET - 12,
                         box.y + ARENA_INSET + arena_view_box(arena).h * 1.2);
    const Rect room = rect(top.x - 12, top.y - 2, 24, 56);
    draw_text(arena->list, vec(top.x, top.y + 7), ALIGN_CENTRE, font_bold(15), arena->theme->ink,
              tr(NC_("north", "N")));
    draw_arrow(arena->list, vec(top.x, top.y + 52), vec(top.x, top.y + 18),
               pen_solid(2, arena->theme->ink));
    labels_expect(&arena->labels, room);
    labels_block(&arena->labels, rect(room.x, room.y, room.w, 18));
    arena_explain(arena, rect_centre(room), 24,
                  N_("North. A bearing is an angle measured clockwise from here."));
}

void arena_axes(Arena *arena) {
    if (arena->projection.turned) {
        arena_turned_axes(arena);
        return;
    }
    if (!is_numbered(arena))
        return;

    Rect room = rect_inset(arena->lens.box, 6, 2);
    Rect row = cut_bottom(&room, NUMBER_ROW);
    const Font font = font_bold(13);
    const Label x = arena_axis_title(arena, true), y = arena_axis_title(arena, false);
    const Title across = {"arena-x",
                          x.text,
                          font,
                          arena->theme->soft,
                          .align = ALIGN_RIGHT,
                          .own_width = room.w * 0.6};
    const Title up = {"arena-y",
                      y.text,
                      font,
                      arena->theme->soft,
                      .align = ALIGN_LEFT,
                      .own_width = room.w * 0.6};
    const double taller = lettering_growth(arena->ui, arena->stage, across);
    const double lower = lettering_growth(arena->ui, arena->stage, up);
    const Rect titles[] = {
        lettering_title(arena->ui, arena->stage, rect(row.x, row.y - taller, row.w, row.h + taller),
                        across),
        lettering_title(arena->ui, arena->stage, rect(room.x, room.y, room.w, 24 + lower), up)};
    cut_top(&room, NUMBER_ROW + 4 + lower);
    for (int i = 0; i < COUNT(titles); i++)
        arena_keep_clear(arena, titles[i]);
    const Scene *scene = arena->stage->scene;
    const Label rider = rider_text(scene, viewpoint_rider(scene), RIDER_AXES);
    if (arena->projection.rides && rider.text[0])
        labels_add(&arena->labels,
                   (Tag){.anchor = vec(room.x, cut_top(&room, 2 * NUMBER_ROW).y + NUMBER_ROW + 6),
                         .side = vec(1, 0),
                         .colour = arena->theme->soft,
                         .title = rider,
                         .quiet = true,
                         .stays = true,
                         .loose = true});
    cut_right(&row, titles[0].w + 6);
    draw_numbers(arena, true, row);
    cut_bottom(&room, arena_shows(arena, LAYER_SCALE) ? 40 : 0);
    draw_numbers(arena, false, cut_left(&room, NUMBER_COLUMN));
    if (arena->terms->units.axes == AXES_COMPASS)
        draw_north(arena);
}

static Label scale_text(const Arena *arena) {
    return say_label(arena->terms, "{bar}", AS_LENGTH("bar", round_length(arena, 56), DIGITS(2)));
}

Rect arena_scale_box(const Arena *arena) {
    const Rect box = arena->lens.box;
    const double text = draw_text_width(arena->list, font_regular(13), scale_text(arena).text) + 8;
    return rect(box.x + ARENA_INSET + 4,
                rect_bottom(box) - ARENA_INSET - 28 -
                    (is_numbered(arena) && !arena->projection.turned ? NUMBER_ROW - 4 : 0),
                fmax(round_length(arena, 56) * arena->lens.zoom, text), 26);
}

void arena_scale(Arena *arena) {
    const Rect box = arena_scale_box(arena);
    const double y = rect_bottom(box), end = box.x + round_length(arena, 56) * arena->lens.zoom;
    const Font font = font_regular(13);
    const Label length = scale_text(arena);
    Rect place = rect(box.x + 4, box.y + 4, draw_text_width(arena->list, font, length.text), 14);
    // In a low arena the shooter may stand just here.
    const Rect shooter = rect_around(arena_point(arena, study_shooter(arena->study, 0)), 26, 26);
    if (rect_overlaps(place, shooter))
        place.x = rect_right(shooter) + 6;
    const Rect text = draw_text(arena->list, vec(place.x, box.y + 11), ALIGN_LEFT, font,
                                arena->theme->soft, length.text);
    draw_erase_lines(arena->list, &text, 1);
    const Vec2 bar[] = {{box.x, y - 5}, {box.x, y}, {end, y}, {end, y - 5}};
    draw_curve(arena->list, bar, COUNT(bar), pen_solid(1.4, arena->theme->soft));
    arena_explain(arena, rect_centre(box), box.w / 2,
                  N_("This bar shows the scale of the picture."));
}
