// The shooter and the ships. While the timeline plays they move on, and their handles stay at
// frame 0 with a hollow outline.
#include "base/number.h"
#include "sim/gun.h"
#include "view/arena/handle.h"
#include "view/kit/marks.h"
#include "view/modes/mode.h"

enum { MOST_NAMED = 8 };
static const double HALO = 20;
static const double ENEMY_HALO = 16;

Colour ship_colour(const Theme *theme, const Ship *ship, int index) {
    if (index == 0)
        return theme->target;
    return ship->path == PATH_SINE     ? theme->sine
           : ship->path == PATH_HOMING ? theme->homing
                                       : theme->enemy;
}

void draw_ship(DrawList *list, Vec2 at, double heading, double size, Colour colour, bool hollow) {
    const Vec2 along = vec_scale(vec_at_angle(heading), size);
    const Vec2 across = vec_perp(along);
    const Vec2 nose = vec_add(at, along);
    const Vec2 notch = vec_along(at, along, -0.35);
    const Vec2 stern = vec_along(at, along, -0.75);
    const Vec2 left = vec_along(stern, across, -0.62);
    const Vec2 right = vec_along(stern, across, 0.62);
    if (!hollow) {
        draw_fill(list, (Vec2[]){nose, left, notch}, 3, colour);
        draw_fill(list, (Vec2[]){nose, notch, right}, 3, colour);
        // Or a seam would show between the halves.
        draw_line(list, vec_mix(notch, nose, 0.05), vec_mix(notch, nose, 0.85),
                  pen_solid(2, colour));
    }
    draw_outline(list, (Vec2[]){nose, left, notch, right}, 4, hollow ? 1.4 : 1, colour);
}

static bool lit(Touch touch) {
    return touch.hover || touch.held || touch.focus;
}

static Label motion_of(Body body, bool grabbed) {
    if (grabbed)
        return label("(%s, %s)", number_short(body.position.x, 2).text,
                     number_short(body.position.y, 2).text);
    return label("%s px/frame", number_short(vec_length(body.velocity), 2).text);
}

// Draws the ship where it is now. Returns that place on the screen.
static Vec2 draw_flying(Arena *arena, int index, double size) {
    const Study *study = arena->study;
    const Colour colour = ship_colour(arena->theme, fleet_ship(study->fleet, index), index);
    const double frame = arena->stage->moment.frame;
    if (frame > 0 && !fleet_in_wave(study->fleet, index) && !arena->stage->live) {
        const PathState start = study_ship(study, index, 0);
        draw_ship(arena->list, arena_point(arena, start.position),
                  fleet_heading(study->fleet, index, 0), size, colour, true);
    }
    const PathState now = study_ship(study, index, frame);
    const Vec2 at = arena_point(arena, now.position);
    draw_ship(arena->list, at, fleet_heading(study->fleet, index, frame), size, colour, false);
    labels_block(&arena->labels, rect_around(at, 1.7 * size, 1.7 * size));
    return at;
}

static void draw_enemy(Arena *arena, int index) {
    const Stage *stage = arena->stage;
    Fleet *fleet = arena->study->fleet;
    const Ship *ship = fleet_ship(fleet, index);
    const Colour colour = ship_colour(arena->theme, ship, index);
    if (!fleet_present(fleet, index, stage->moment.frame))
        return;
    Touch touch = {0};
    const bool wave = fleet_in_wave(fleet, index);
    const bool selected = index == stage_ship(stage);
    if (wave) {
        const Vec2 at =
            arena_point(arena, study_ship(arena->study, index, stage->moment.frame).position);
        const Rect box = rect_around(at, 2 * ENEMY_HALO, 2 * ENEMY_HALO);
        touch = ui_touch(arena->ui, label("ship.%d", index).text, box, REACH_KEYS);
        ui_mark(arena->ui, touch, box, ENEMY_HALO, CURSOR_HAND);
        if (selected || touch.hover)
            draw_ring(arena->list, at, ENEMY_HALO + 1, pen_solid(selected ? 2 : 1, colour));
        // It is on the move, so the press itself selects it.
        if (touch.pressed || touch.clicked) {
            stage_set(stage, "view.ship", index);
            stage_set(stage, "view.plot", PLOT_SHIP);
        }
    } else if (!stage->live) {
        // A ship in flight is taken at the press, since it will have moved on by the release.
        const Rect flying = rect_around(
            arena_point(arena, study_ship(arena->study, index, stage->moment.frame).position), 24,
            24);
        const Touch caught =
            stage->moment.frame > 0
                ? ui_touch(arena->ui, label("ship.%d", index).text, flying, REACH_POINTER)
                : (Touch){0};
        ui_mark(arena->ui, caught, flying, 12, CURSOR_HAND);
        touch = handle_body(arena, label("enemies.%d", index - 1).text,
                            (Body){ship->position, ship->velocity}, ENEMY_HALO, colour);
        if (caught.pressed || (touch.clicked && !touch.dragged))
            stage_ask(stage, (Request){.kind = REQUEST_TARGET, .ship = index});
        if (touch.focus &&
            (ui_take_key(arena->ui, KEY_DELETE) || ui_take_key(arena->ui, KEY_BACKSPACE)))
            stage_ask(stage, (Request){.kind = REQUEST_REMOVE, .ship = index});
    }
    const Vec2 at = draw_flying(arena, index, 11);
    const Vec2 start = arena_point(arena, ship->position);
    if (fleet_count(fleet) <= MOST_NAMED || wave || selected || lit(touch))
        labels_add(
            &arena->labels,
            (Tag){.anchor = wave || stage->live ? at : start,
                  .clearance = ENEMY_HALO,
                  .side = vec(0.4, -1),
                  .colour = colour,
                  .title = label("%s", path_names[ship->path]),
                  .note = ship->path == PATH_HOMING &&
                                  ship->homing.divisor != ship_default().homing.divisor
                              ? label("divisor %s", number_short(ship->homing.divisor, 2).text)
                              : (Label){{0}},
                  .quiet = wave && !selected});
}

static double barrel_angle(const Arena *arena) {
    const Stage *stage = arena->stage;
    const Study *study = arena->study;
    const Rules *rules = &stage->scene->rules;
    if (stage->history)
        return history_angle(stage->history, stage->moment.frame);
    if (rules->by_hand)
        return rules->hand_angle;
    if (stage->moment.glide == stage->timeline.steps && study->result.solution.fires &&
        !stage->conceal)
        return gun_angle(rules, study->result.solution.velocity);
    const double t = isfinite(marks_time(stage)) ? marks_time(stage) : 0;
    return vec_angle(vec_sub(study_predicted(study, t), study_reach_centre(study, t)));
}

static void draw_shooter(Arena *arena) {
    const Stage *stage = arena->stage;
    const Body body = stage->scene->rules.shooter;
    const Colour colour = arena->theme->shooter;
    const Touch touch =
        stage->live ? (Touch){0} : handle_body(arena, "shooter", body, HALO, colour);
    const Vec2 start = arena_point(arena, body.position);
    const Vec2 at = arena_point(arena, study_shooter(arena->study, stage->moment.frame));
    draw_ring(arena->list, start, 10.5, pen_solid(1.4, colour));
    draw_line(arena->list, at, vec_along(at, vec_at_angle(barrel_angle(arena)), 24),
              pen_solid(6, colour));
    draw_disc(arena->list, at, 11.5, colour);
    labels_block(&arena->labels, rect_around(at, 24, 24));
    // Inside the rings there is no room for a name.
    if (mode_gear(&stage->scene->rules) > 0 && !touch.held)
        return;
    const bool telling = touch.held || vec_length(body.velocity) > 0;
    labels_add(&arena->labels, (Tag){.anchor = start,
                                     .clearance = HALO,
                                     .side = vec(0, 1),
                                     .colour = colour,
                                     .title = label("shooter"),
                                     .note = telling ? motion_of(body, touch.held) : (Label){{0}}});
}

static void draw_target(Arena *arena) {
    const Stage *stage = arena->stage;
    const Ship *ship = &stage->scene->rules.target;
    const Body body = {ship->position, ship->velocity};
    const Colour colour = arena->theme->target;
    const Touch touch = stage->live ? (Touch){0} : handle_body(arena, "target", body, HALO, colour);
    if (touch.clicked && !touch.dragged)
        stage_set(stage, "view.ship", 0);
    const Vec2 at = draw_flying(arena, 0, 13);
    if (stage->history)
        draw_ring(arena->list, at, ship->radius * arena->lens.zoom, pen_solid(1, colour));
    // The name goes with the ship once it has left its handle.
    const Vec2 start = arena_point(arena, body.position);
    const bool away =
        (stage->history && !touch.held && vec_distance(at, start) > HALO) || stage->live;
    labels_add(&arena->labels, (Tag){.anchor = away ? at : start,
                                     .clearance = HALO,
                                     .side = vec(1, -0.2),
                                     .colour = colour,
                                     .title = label("%s", stage->live ? "you" : "target"),
                                     .note = away ? (Label){{0}} : motion_of(body, touch.held)});
    if (away && !stage->live && stage_interactive(stage))
        labels_add(&arena->labels, (Tag){.anchor = start,
                                         .clearance = HALO,
                                         .side = vec(1, -0.2),
                                         .colour = colour,
                                         .title = label("start"),
                                         .quiet = true});
}

void arena_ships(Arena *arena) {
    for (int i = fleet_count(arena->study->fleet) - 1; i > 0; i--)
        draw_enemy(arena, i);
    draw_shooter(arena);
    draw_target(arena);
}
