// The water or the air that the bullet moves through, and a river's banks. The ripples are fixed in
// the water, so they drift with the current as time goes by.
#include "view/arena/layers.h"

enum { RIPPLE_POINTS = 13, MOST_RIPPLES = 24 };
// On the screen.
static const double RIPPLE_LENGTH = 34, RIPPLE_HEIGHT = 2.2, HEAD = 4.5;

// The ground about the middle of the view, along the stream and across it.
typedef struct Water {
    Arena *arena;
    Vec2 along, across;
    Vec2 middle;  // along and across
    double half;  // the view lies within this of the middle
    Range stream; // across, from bank to bank
    double opacity;
} Water;

static Vec2 on_screen(const Water *water, double along, double across) {
    return arena_on_ground(water->arena,
                           vec_along(vec_scale(water->along, along), water->across, across));
}

static Range in_view(const Water *water, Range across) {
    const double low = water->middle.y - water->half, high = water->middle.y + water->half;
    return (Range){clamp(across.low, low, high), clamp(across.high, low, high)};
}

static void fill_band(const Water *water, Range across, Colour colour) {
    const Range band = in_view(water, across);
    const double from = water->middle.x - water->half, to = water->middle.x + water->half;
    const Vec2 corners[] = {on_screen(water, from, band.low), on_screen(water, to, band.low),
                            on_screen(water, to, band.high), on_screen(water, from, band.high)};
    if (band.high > band.low)
        draw_fill(water->arena->list, corners, COUNT(corners), colour_fade(colour, water->opacity));
}

static void draw_bank(const Water *water, double across) {
    if (fabs(across - water->middle.y) < water->half)
        draw_line(water->arena->list, on_screen(water, water->middle.x - water->half, across),
                  on_screen(water, water->middle.x + water->half, across),
                  pen_solid(2.4, colour_fade(water->arena->theme->ripple, water->opacity)));
}

// Air is a straight streak and water a wave. A head shows the way that either goes.
static void draw_ripple(const Water *water, Vec2 at) {
    const Arena *arena = water->arena;
    const Vec2 way = vec_unit(arena_vector(arena, water->along)), side = vec_perp(way);
    const double height = arena_looks(arena) == LOOKS_AIRCRAFT ? 0 : RIPPLE_HEIGHT;
    const Pen pen = pen_solid(1.5, colour_fade(arena->theme->ripple, water->opacity));
    const bool flows = air_has_current(&arena->stage->scene->rules.bullet.air);
    Vec2 points[RIPPLE_POINTS];
    for (int i = 0; i < RIPPLE_POINTS; i++) {
        const double share = (double)i / (RIPPLE_POINTS - 1);
        points[i] = vec_along(vec_along(at, way, (share - 0.5) * RIPPLE_LENGTH), side,
                              height * sin(4 * PI * share) * (flows ? 1 - share * share : 1));
    }
    draw_curve(arena->list, points, RIPPLE_POINTS, pen);
    const Vec2 tip = points[RIPPLE_POINTS - 1], base = vec_along(tip, way, -HEAD);
    if (flows)
        draw_curve(arena->list,
                   (Vec2[]){vec_along(base, side, HEAD), tip, vec_along(base, side, -HEAD)}, 3,
                   pen);
}

static void draw_ripples(const Water *water) {
    const Arena *arena = water->arena;
    const double pitch = 2 * arena_grid_step(arena), clear = 10 / arena->lens.zoom;
    const double drift = vec_length(arena->stage->scene->rules.bullet.air.current) * arena->now;
    const int count = (int)fmin(ceil(water->half / pitch), MOST_RIPPLES);
    const Rect view = rect_inset(arena->lens.box, -RIPPLE_LENGTH, -RIPPLE_LENGTH);
    for (int row = -2 * count; row <= 2 * count; row++) {
        // Between the lines of the grid, and each row half a pitch on from the last.
        const double line = round(2 * water->middle.y / pitch) + row,
                     across = (line + 0.5) * pitch / 2;
        const double first =
            fmod(drift + (line + 0.5) * pitch / 2, pitch) + round(water->middle.x / pitch) * pitch;
        if (across < water->stream.low + clear || across > water->stream.high - clear)
            continue;
        for (int i = -count - 1; i <= count + 1; i++) {
            const Vec2 at = on_screen(water, first + i * pitch, across);
            if (rect_has(view, at))
                draw_ripple(water, at);
        }
    }
}

void arena_water(Arena *arena) {
    const Rules *rules = &arena->stage->scene->rules;
    const Looks looks = arena_looks(arena);
    const Rect box = arena->lens.box;
    const bool flows = air_has_current(&rules->bullet.air), river = looks == LOOKS_RIVER;
    // A tilted picture has a floor instead.
    if (arena->list->muted || !arena_has_craft(arena) || arena->projection.raised == 1)
        return;
    const Vec2 along = flows || river ? scene_downstream(arena->stage->scene) : vec(1, 0);
    const Vec2 across = vec_perp(along), middle = arena_ground_under(arena, rect_centre(box));
    const double near = vec_dot(across, rules->shooter.position),
                 far = vec_dot(across, rules->target.position);
    const Range all = {-INFINITY, INFINITY};
    const Water water = {arena,
                         along,
                         across,
                         vec(vec_dot(along, middle), vec_dot(across, middle)),
                         0.6 * vec_length(vec(box.w, box.h)) / arena->lens.zoom,
                         river ? (Range){fmin(near, far), fmax(near, far)} : all,
                         1 - arena->projection.raised};
    if (river)
        fill_band(&water, all, arena->theme->land);
    if (looks != LOOKS_AIRCRAFT)
        fill_band(&water, water.stream, arena->theme->water);
    draw_bank(&water, water.stream.low);
    draw_bank(&water, water.stream.high);
    if (flows || looks != LOOKS_AIRCRAFT)
        draw_ripples(&water);
}
