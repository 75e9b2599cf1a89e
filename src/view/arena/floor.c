// What a turned picture is measured against: a floor, which is the world at the start, and an
// upright axis of time.
#include "base/number.h"
#include "draw/clip.h"
#include "view/arena/layers.h"
#include "view/kit/plot.h"

enum { SAMPLES = 16, MOST_LINES = 80 };
static const double TICK_PITCH = 44, AXIS_MARGIN = 58, AXIS_APART = 130, LEAST_AXIS = 30;

typedef struct Floor {
    Range x, y; // in the world
    double step;
} Floor;

static Range ruled(Range range, double step, double margin) {
    return (Range){floor((range.low - margin) / step) * step,
                   ceil((range.high + margin) / step) * step};
}

// It lies under the action. As the tilt goes back to 0, it spreads out to fill the view.
static Floor floor_of(const Arena *arena) {
    const Study *study = arena->study;
    const Projection *projection = &arena->projection;
    const Vec2 muzzle = study_shooter(study, 0);
    const double step = arena_grid_step(arena), view = arena->lens.box.w / arena->lens.zoom;
    Range x = {muzzle.x, muzzle.x}, y = {muzzle.y, muzzle.y};
    for (int i = 0; i <= SAMPLES; i++) {
        const double frame = projection->frames.high * i / SAMPLES;
        const Vec2 place =
            vec_sub(study_ship(study, 0, frame).position, projection_drift(projection, frame));
        if (i == 0 || vec_distance(place, muzzle) < view) {
            x = range_with(x, place.x);
            y = range_with(y, place.y);
        }
    }
    for (int i = 0; i < study->scene.rules.enemy_count && arena_shows(arena, LAYER_ENEMIES); i++) {
        x = range_with(x, study->scene.rules.enemies[i].position.x);
        y = range_with(y, study->scene.rules.enemies[i].position.y);
    }
    const double margin = mix(view, 0.35 * step, projection->raised);
    return (Floor){ruled(x, step, margin), ruled(y, step, margin), step};
}

// Along x, or else along y, at a place on the other axis.
static Vec2 floor_point(const Arena *arena, bool along_x, double along, double across) {
    return arena_on_ground(arena, along_x ? vec(along, across) : vec(across, along));
}

// Of a floor that is too large to rule, the part about the middle of the view.
static Range ruled_part(const Arena *arena, const Floor *floor, bool along_x) {
    const Range whole = along_x ? floor->x : floor->y;
    const Vec2 middle = arena_ground_under(arena, rect_centre(arena->lens.box));
    const double at =
        round(clamp(along_x ? middle.x : middle.y, whole.low, whole.high) / floor->step);
    return (Range){fmax(whole.low, (at - MOST_LINES / 2.0) * floor->step),
                   fmin(whole.high, (at + MOST_LINES / 2.0) * floor->step)};
}

static int lines_in(Range range, double step) {
    return (int)clamp(round((range.high - range.low) / step), 0, MOST_LINES) + 1;
}

void arena_floor(Arena *arena) {
    const Floor floor = floor_of(arena);
    const Theme *theme = arena->theme;
    const double raised = arena->projection.raised;
    const Vec2 corners[] = {floor_point(arena, true, floor.x.low, floor.y.low),
                            floor_point(arena, true, floor.x.high, floor.y.low),
                            floor_point(arena, true, floor.x.high, floor.y.high),
                            floor_point(arena, true, floor.x.low, floor.y.high)};
    draw_fill(arena->list, corners, COUNT(corners), colour_fade(theme->grid, 0.4 * raised));
    for (int along_x = 0; along_x < 2; along_x++) {
        const Range along = ruled_part(arena, &floor, along_x),
                    across = along_x ? floor.y : floor.x;
        for (int i = 0; i < lines_in(along, floor.step); i++)
            draw_line(arena->list,
                      floor_point(arena, along_x, along.low + i * floor.step, across.low),
                      floor_point(arena, along_x, along.low + i * floor.step, across.high),
                      pen_solid(1, colour_mix(theme->grid, theme->track, 0.45 * raised)));
    }
    draw_outline(arena->list, corners, COUNT(corners), 1, theme->track);
}

// Beside a point and clear of other text, or else not at all.
static void put_text(Arena *arena, Vec2 at, Vec2 side, Font font, const char *text) {
    const Vec2 size = vec(draw_text_width(arena->list, font, text) + 4, 16);
    const Vec2 way = vec_unit(side);
    const Rect box = rect_around(vec_add(at, vec(clamp(2 * way.x, -1, 1) * (size.x / 2 + 4),
                                                 clamp(2 * way.y, -1, 1) * (size.y / 2 + 3))),
                                 size.x, size.y);
    if (!labels_free(&arena->labels, rect_inset(box, -3, 0)) ||
        (arena_shows(arena, LAYER_SCALE) && rect_overlaps(box, arena_scale_box(arena))))
        return;
    draw_text(arena->list, rect_centre(box), ALIGN_CENTRE, font, arena->theme->soft, text);
    arena_keep_clear(arena, box);
}

// Along the nearer of the two edges that run this way, or the left one.
static void name_edge(Arena *arena, const Floor *floor, bool along_x) {
    const Range along = ruled_part(arena, floor, along_x), across = along_x ? floor->y : floor->x;
    const Vec2 outward = arena_vector(arena, along_x ? vec(0, 1) : vec(1, 0));
    const bool high = outward.y > 1e-3 * outward.x;
    const double edge = high ? across.high : across.low;
    const Vec2 side = vec_scale(outward, high ? 1 : -1);
    Vec2 from = floor_point(arena, along_x, along.low, edge);
    Vec2 to = floor_point(arena, along_x, along.high, edge);
    const bool numbered = arena_is_numbered(arena);

    if (vec_distance(from, to) < LEAST_AXIS)
        return;
    // An edge that is out of view is named as near to it as can be.
    const Rect room = rect_inset(arena->labels.box, 4, 4);
    clip_segment(room, &from, &to);
    const Vec2 middle = vec_mix(from, to, 0.5);
    for (int i = 1; numbered && i + 1 < lines_in(along, floor->step); i++) {
        const double at = (round(along.low / floor->step) + i) * floor->step;
        put_text(arena, floor_point(arena, along_x, at, edge), side, font_regular(13),
                 arena_axis_number(arena, along_x, at).text);
    }
    labels_add(&arena->labels,
               (Tag){.name = along_x ? "arena-x" : "arena-y",
                     .anchor = vec(clamp(middle.x, room.x, rect_right(room)),
                                   clamp(middle.y, room.y, rect_bottom(room))),
                     .clearance = numbered ? 20 : 2,
                     .side = side,
                     .colour = arena->theme->soft,
                     .title = arena_axis_title(arena, along_x),
                     .quiet = true,
                     .stays = true,
                     .meaning = N_("The floor is the usual picture, at the start.")});
}

// The axis is as far back as the shooter, so its heights are those of the cone's circles.
static double height_at(const Arena *arena, double frame) {
    return arena_point(arena, study_shooter(arena->study, 0)).y -
           frame * arena->projection.rise * arena->lens.zoom;
}

static double right_of_picture(const Arena *arena) {
    const Study *study = arena->study;
    const double top = arena->projection.frames.high, t = top - rules_wait(&study->scene.rules);
    const double rim = arena_at_time(arena, study_reach_centre(study, t), t).x +
                       study_reach(study, t) * arena->lens.zoom;
    return fmax(rim, fmax(arena_ship_at(arena, 0, 0).x, arena_ship_at(arena, 0, top).x));
}

Rect arena_time_axis(const Arena *arena) {
    const Rect box = arena->lens.box;
    const Range frames = arena->projection.frames;
    const double top = fmax(height_at(arena, frames.high), box.y + 40 + arena_view_box(arena).h);
    const double bottom =
        fmin(height_at(arena, frames.low),
             arena->stage->commands ? arena_buttons_box(arena).y - 2 : rect_bottom(box) - 14);
    return rect(clamp(right_of_picture(arena) + AXIS_APART, rect_centre(box).x,
                      rect_right(box) - AXIS_MARGIN),
                top, 0, fmax(bottom - top, 0));
}

static void draw_time(Arena *arena) {
    const Units *units = &arena->terms->units;
    const Rect axis = arena_time_axis(arena);
    const Pen pen = pen_solid(1.4, arena->theme->soft);
    const double pace = arena->projection.rise * arena->lens.zoom;
    const double zero = height_at(arena, -stage_clock(arena->stage, 0));
    if (axis.h < LEAST_AXIS)
        return;
    const double shown = nice_step(units_shown(units, DIM_TIME, TICK_PITCH / pace));
    const double pitch = units_unshown(units, DIM_TIME, shown) * pace;
    const double first = ceil((zero - rect_bottom(axis)) / pitch - 1e-6);
    const Label title = say_label(arena->terms, "time, {unit:time}");
    const double width = draw_text_width(arena->list, font_bold(13), title.text);
    draw_arrow(arena->list, vec(axis.x, rect_bottom(axis)), vec(axis.x, axis.y - 10), pen);
    labels_expect(&arena->labels, rect_inset(axis, -5, -10));
    put_text(arena, vec(fmin(axis.x, rect_right(arena->labels.box) - width / 2 - 8), axis.y - 10),
             vec(0, -1), font_bold(13), title.text);
    for (int i = 0; i < MOST_LINES && zero - (first + i) * pitch >= axis.y + 4; i++) {
        const Vec2 at = vec(axis.x, zero - (first + i) * pitch);
        draw_line(arena->list, at, vec(at.x + 4, at.y), pen);
        put_text(arena, vec(at.x + 3, at.y), vec(1, 0), font_regular(13),
                 language_number(number_short((first + i) * shown, number_decimals(shown * 1.001)))
                     .text);
    }
    const Vec2 now = vec(axis.x - 2, height_at(arena, arena->now));
    if (now.y >= axis.y && now.y <= rect_bottom(axis))
        draw_fill(arena->list, (Vec2[]){now, vec_add(now, vec(-9, 5)), vec_add(now, vec(-9, -5))},
                  3, arena->theme->ink);
}

void arena_turned_axes(Arena *arena) {
    const Floor floor = floor_of(arena);
    draw_time(arena);
    name_edge(arena, &floor, true);
    name_edge(arena, &floor, false);
}
