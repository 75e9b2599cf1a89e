// How a ship looks, and what it is called.
#include "sim/gun.h"
#include "view/arena/layers.h"

enum { MOST_HALF = 10 };
// An enemy fades this far into the background, over this share of the flight.
static const double PALEST = 0.68, RECEDING_SHARE = 0.25;

// One side of a symmetric outline, from the nose (1, 0) back.
typedef struct Half {
    int count;
    Vec2 at[MOST_HALF];
} Half;

static const Half BODY = {
    6, {{1, 0}, {0.8, 0.16}, {0.45, 0.28}, {0, 0.33}, {-0.6, 0.3}, {-0.9, 0.18}}};
static const Half WINGS = {4, {{0.12, 0}, {-0.42, 0.94}, {-0.74, 0.98}, {-0.62, 0}}};
static const Half WHOLE = {9,
                           {{1, 0},
                            {0.8, 0.16},
                            {0.45, 0.28},
                            {-0.06, 0.33},
                            {-0.42, 0.94},
                            {-0.74, 0.98},
                            {-0.65, 0.29},
                            {-0.9, 0.18},
                            {-0.9, 0}}};
static const Half CANOPY = {5, {{0.56, 0}, {0.47, 0.1}, {0.3, 0.14}, {0.13, 0.1}, {0.05, 0}}};

static const Half HULL = {
    6, {{1.1, 0}, {0.8, 0.26}, {0.35, 0.43}, {-0.3, 0.46}, {-0.95, 0.36}, {-0.95, 0}}};
static const Half CABIN = {2, {{0.2, 0.2}, {-0.45, 0.2}}};

// The body, the wings and the tail, and then all three in outline.
static const Half AIRCRAFT[] = {{4, {{1.1, 0}, {0.85, 0.15}, {-0.2, 0.15}, {-1, 0.05}}},
                                {4, {{0.5, 0}, {0.2, 1.1}, {0, 1.1}, {0, 0}}},
                                {4, {{-0.65, 0}, {-0.88, 0.45}, {-1.02, 0.45}, {-0.98, 0}}}};
static const Half AIRFRAME = {10,
                              {{1.1, 0},
                               {0.85, 0.15},
                               {0.46, 0.15},
                               {0.2, 1.1},
                               {0, 1.1},
                               {0, 0.15},
                               {-0.7, 0.09},
                               {-0.88, 0.45},
                               {-1.02, 0.45},
                               {-0.98, 0}}};

static Vec2 placed(Vec2 at, Vec2 along, Vec2 point, double side) {
    return vec_along(vec_along(at, along, point.x), vec_perp(along), side * point.y);
}

static int mirrored(const Half *half, Vec2 at, Vec2 along, Vec2 *points) {
    int count = 0;
    for (int i = 0; i < half->count; i++)
        points[count++] = placed(at, along, half->at[i], 1);
    for (int i = half->count - 1; i >= 0; i--)
        if (half->at[i].y != 0)
            points[count++] = placed(at, along, half->at[i], -1);
    return count;
}

void draw_ship(DrawList *list, Vec2 at, double heading, double size, Colour colour, bool hollow) {
    const Vec2 along = vec_scale(vec_at_angle(heading), size);
    Vec2 points[2 * MOST_HALF];
    if (hollow) {
        draw_outline(list, points, mirrored(&WHOLE, at, along, points), 1.4, colour);
        return;
    }
    for (int side = -1; side <= 1; side += 2) {
        for (int i = 0; i < WINGS.count; i++)
            points[i] = placed(at, along, WINGS.at[i], side);
        draw_fill(list, points, WINGS.count, colour);
    }
    draw_fill(list, points, mirrored(&BODY, at, along, points), colour);
    draw_fill(list, points, mirrored(&CANOPY, at, along, points),
              (Colour){255, 255, 255, colour.a});
}

Looks arena_looks(const Arena *arena) {
    return scene_looks(arena->stage->scene);
}

bool arena_has_craft(const Arena *arena) {
    const Looks looks = arena_looks(arena);
    return looks == LOOKS_BOAT || looks == LOOKS_RIVER || looks == LOOKS_AIRCRAFT;
}

void arena_draw_craft(const Arena *arena, Vec2 at, double heading, double size, Colour colour,
                      bool hollow) {
    DrawList *list = arena->list;
    const Vec2 along = vec_scale(vec_at_angle(heading), size);
    Vec2 points[2 * MOST_HALF];
    const bool flies = arena_looks(arena) == LOOKS_AIRCRAFT;
    if (hollow) {
        draw_outline(list, points, mirrored(flies ? &AIRFRAME : &HULL, at, along, points), 1.4,
                     colour);
    } else if (flies) {
        for (int i = 0; i < COUNT(AIRCRAFT); i++)
            draw_fill(list, points, mirrored(&AIRCRAFT[i], at, along, points), colour);
    } else {
        draw_fill(list, points, mirrored(&HULL, at, along, points), colour);
        draw_fill(list, points, mirrored(&CABIN, at, along, points),
                  (Colour){255, 255, 255, colour.a});
    }
}

void arena_draw_bullet(Arena *arena, const Shot *shot, double frame, Colour colour, bool hollow) {
    const Vec2 at = arena_shot_at(arena, shot, frame);
    const Vec2 own =
        vec_sub(shot_body(shot, frame).velocity, gun_carry(&arena->study->scene.rules));
    const bool craft = arena_has_craft(arena);
    if (craft)
        arena_draw_craft(arena, at, arena_heading(arena, vec_angle(own)), TARGET_SIZE, colour,
                         hollow);
    else
        draw_disc(arena->list, at, 5.5, colour);
    labels_block(&arena->labels, craft ? rect_around(at, 26, 26) : rect_around(at, 11, 11));
}

// A target that is to be reached, and does not move, is a place.
static bool is_place(const Arena *arena) {
    const Ship *target = &arena->stage->scene->rules.target;
    const Looks looks = arena_looks(arena);
    const bool flows = air_has_current(&arena->stage->scene->rules.bullet.air);
    return (looks == LOOKS_RIVER || looks == LOOKS_AIRCRAFT || flows) && ship_is_steady(target) &&
           vec_length(target->velocity) == 0;
}

void arena_draw_target(const Arena *arena, Vec2 at, double heading, double size, Colour colour,
                       bool hollow) {
    DrawList *list = arena->list;
    if (arena_looks(arena) == LOOKS_SHIP) {
        draw_ship(list, at, heading, size, colour, hollow);
    } else if (arena_has_craft(arena) && !is_place(arena)) {
        arena_draw_craft(arena, at, heading, size, colour, hollow);
    } else if (hollow) {
        draw_ring(list, at, size * 0.75, pen_solid(1.4, colour));
    } else {
        draw_disc(list, at, size * 0.75, colour);
        draw_disc(list, at, size * 0.25, (Colour){255, 255, 255, colour.a});
    }
}

Colour ship_colour(const Theme *theme, const Ship *ship, int index) {
    const PathType *type = ship_type(ship);
    return index == 0     ? theme->target
           : type->weaves ? theme->sine
           : type->chases ? theme->homing
                          : theme->enemy;
}

double arena_receded(const Arena *arena, int index) {
    const Stage *stage = arena->stage;
    const FaultKind *fault = arena->study->fault.kind;
    if (index == 0 || stage->timeline.real_time || stage_tab(stage) != PLOT_AIM ||
        (fault && fault->of_a_ship))
        return 0;
    return clamp(stage->moment.frame / (RECEDING_SHARE * arena->study->frames), 0, 1);
}

Colour arena_ship_colour(const Arena *arena, int index) {
    return colour_mix(ship_colour(arena->theme, fleet_ship(arena->study->fleet, index), index),
                      arena->theme->panel, PALEST * arena_receded(arena, index));
}

const char *ship_title(const Ship *ship, int index) {
    const PathType *type = ship_type(ship);
    return index == 0     ? N_("{The target}")
           : type->weaves ? N_("The weaving enemy")
           : type->chases ? N_("The homing enemy")
                          : N_("The enemy");
}

Label ship_name(const Terms *terms, const Ship *ship, int index) {
    const PathType *type = ship_type(ship);
    return say_label(terms, index == 0     ? "{target}"
                            : type->weaves ? N_("weaving enemy")
                            : type->chases ? N_("homing enemy")
                                           : N_("enemy"));
}
