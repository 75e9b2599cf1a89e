// The shooter and the ships, where they are now. Their handles stay where they started, and
// dragging any other drawing of a ship moves that start.
#include "draw/clip.h"
#include "sim/gun.h"
#include "view/arena/handle.h"
#include "view/arena/layers.h"
#include "view/kit/glossary.h"
#include "view/kit/marks.h"
#include "view/modes/mode.h"

enum { MOST_NAMED = 8, MOST_INVITING = 3 };
static const double HALO = 21;
static const double ENEMY_HALO = 14;
static const double EDGE = 26;
static const double HIT_MARK = 31;

static Label prefix_of(int index) {
    return index == 0 ? label("target") : label("enemies.%d", index - 1);
}

static Label place_of(const Arena *arena, Vec2 position) {
    return say_label(arena->terms, "{place:bare}", AS_POINT("place", position));
}

static const char *meaning_of(const Ship *ship, int index) {
    const PathType *type = ship_type(ship);
    return index == 0     ? glossary_template(TERM_TARGET)
           : type->weaves ? glossary_template(TERM_WEAVING)
           : type->chases ? glossary_template(TERM_HOMING)
                          : N_("Another ship. Click it to aim at it.");
}

static bool has_left(const Arena *arena, Vec2 start, Vec2 now) {
    return vec_distance(arena_point(arena, start), arena_at(arena, now, arena->now)) > 2;
}

static void draw_member(const Arena *arena, int index, Vec2 at, double size, Colour colour) {
    const double heading =
        arena_heading(arena, fleet_heading(arena->study->fleet, index, arena->now));
    if (index == 0)
        arena_draw_target(arena, at, heading, size, colour, false);
    else
        draw_ship(arena->list, at, heading, size, colour, false);
}

// A ship that is out of view is drawn small at the edge, with a pointer to where it is.
static Vec2 draw_at_edge(Arena *arena, int index, Vec2 at, Colour colour) {
    Fleet *fleet = arena->study->fleet;
    const Ship *ship = fleet_ship(fleet, index);
    Vec2 middle = rect_centre(arena->lens.box);
    Vec2 edge = at;
    if (fleet_in_wave(fleet, index) || arena_receded(arena, index) > 0 ||
        !clip_segment(rect_inset(arena->lens.box, EDGE, EDGE), &middle, &edge))
        return at;
    const Vec2 way = vec_unit(vec_sub(at, middle));
    const Vec2 base = vec_along(edge, way, 16), wing = vec_scale(vec_perp(way), 6);
    draw_disc(arena->list, edge, 14, arena->theme->panel);
    draw_ring(arena->list, edge, 14, pen_solid(1.4, colour));
    draw_fill(arena->list,
              (Vec2[]){vec_along(edge, way, 24), vec_add(base, wing), vec_sub(base, wing)}, 3,
              colour);
    draw_member(arena, index, edge, 9, colour);
    labels_block(&arena->labels, rect_around(edge, 28, 28));
    if (arena_at_rest(arena) && (index == 0 || fleet_count(fleet) <= MOST_NAMED))
        labels_add(&arena->labels,
                   (Tag){.name = "out-of-view",
                         .anchor = edge,
                         .clearance = 16,
                         .side = vec_sub(vec_perp(way), way),
                         .colour = colour,
                         .quiet = true,
                         .title = ship_name(arena->terms, ship, index),
                         .note = say_plain_label("out of view"),
                         .meaning = N_(
                             "By now it has left the picture, in the direction of this arrow.")});
    return edge;
}

// Returns where it is drawn on the screen.
static Vec2 draw_flying(Arena *arena, int index, double size) {
    const Colour colour = arena_ship_colour(arena, index);
    const Vec2 at = arena_ship_at(arena, index, arena->now);
    if (!rect_has(arena->lens.box, at))
        return draw_at_edge(arena, index, at, colour);
    draw_member(arena, index, at, size, colour);
    labels_block(&arena->labels, rect_around(at, 1.6 * size, 1.6 * size));
    return at;
}

// Of the wave's ships in the air, only the first of each kind is named.
static bool leads_its_kind(const Arena *arena, int index) {
    const Fleet *fleet = arena->study->fleet;
    for (int i = index - 1; fleet_in_wave(fleet, i); i--)
        if (fleet_present(fleet, i, arena->now) &&
            fleet_ship(fleet, i)->path == fleet_ship(fleet, index)->path)
            return false;
    return true;
}

static void draw_wave_ship(Arena *arena, int index) {
    const Stage *stage = arena->stage;
    const Ship *ship = fleet_ship(arena->study->fleet, index);
    const Colour colour = ship_colour(arena->theme, ship, index);
    const bool selected = index == stage_ship(stage);
    const Vec2 at = draw_flying(arena, index, ENEMY_SIZE);
    const Rect box = rect_around(at, 34, 34);
    const Touch touch = ui_touch(arena->ui, label("ship.%d", index).text, box, REACH_KEYS);
    ui_rank(arena->ui, RANK_MARKER);
    const Label name = ship_name(arena->terms, ship, index);
    ui_describe(arena->ui, (Description){.role = ROLE_HANDLE, .label = name.text, .on = selected});
    ui_tip(arena->ui, tr("A ship of the wave. Click it to see how it moves."));
    ui_mark(arena->ui, touch, box, 17, CURSOR_HAND);
    if (selected || touch.hover)
        draw_ring(arena->list, at, 18, pen_solid(selected ? 2 : 1, colour));
    if (touch.clicked) {
        stage_set(stage, "view.ship", index);
        stage_set(stage, "view.plot", PLOT_SHIP);
    }
    if (selected || handle_attended(touch) || leads_its_kind(arena, index))
        labels_add(&arena->labels, (Tag){.name = label_numbered("enemy", index - 1),
                                         .anchor = at,
                                         .clearance = 17,
                                         .side = vec(0.4, -1),
                                         .colour = colour,
                                         .title = name,
                                         .quiet = !selected,
                                         .meaning = meaning_of(ship, index)});
}

// What tells it from another of the same name.
static Label detail_of(const Ship *ship) {
    const double divisor = ship->homing.divisor, usual = ship_default().homing.divisor;
    if (!ship_type(ship)->chases || divisor == usual)
        return (Label){{0}};
    return say_plain_label(divisor >= 10 * usual ? N_("barely turns: divisor {n}")
                           : divisor > usual     ? N_("turns gently: divisor {n}")
                                                 : N_("turns sharply: divisor {n}"),
                           AS_NUMBER("n", divisor));
}

// While the search goes on, a few enemies say that they can be aimed at instead.
static Label invitation(const Arena *arena, Touch touch) {
    const Stage *stage = arena->stage;
    const bool open = handles_in_use(arena) && !stage->conceal;
    const bool searching = stage->moment.frame == 0 && !stage->history &&
                           fleet_count(arena->study->fleet) <= MOST_INVITING;
    if (!open || !(searching || (handle_attended(touch) && arena->labels.pace == PACE_STILL)))
        return (Label){{0}};
    return say_label(arena->terms, ring_for_finger(arena->ui) ? N_("tap to aim at it")
                                                              : N_("click to aim at it"));
}

static void draw_enemy(Arena *arena, int index) {
    const Stage *stage = arena->stage;
    Fleet *fleet = arena->study->fleet;
    const Ship *ship = fleet_ship(fleet, index);
    const Colour colour = arena_ship_colour(arena, index);
    const Label name = ship_name(arena->terms, ship, index), prefix = prefix_of(index);
    const Vec2 start = arena_point(arena, ship->position);
    const bool away = has_left(arena, ship->position, fleet_at(fleet, index, arena->now).position);
    if (away && !stage->live) {
        draw_disc(arena->list, start, 5.5, arena->theme->panel);
        draw_ring(arena->list, start, 5.5, pen_solid(1.8, colour));
    }
    const Vec2 at = draw_flying(arena, index, ENEMY_SIZE);
    const Grip grip = {prefix.text, ship_title(ship, index), ship->position, ENEMY_HALO, colour,
                       true};
    const bool caught = away && handle_grab(arena, label("ship.%d", index).text, grip, at);
    const Touch touch = handle_place(arena, grip);
    if (caught || (touch.clicked && !touch.dragged))
        stage_ask(stage, (Request){.kind = REQUEST_TARGET, .ship = index});
    if (handle_deleted(arena->ui, touch))
        stage_ask(stage, (Request){.kind = REQUEST_REMOVE, .ship = index});
    const bool aside = arena_receded(arena, index) > 0 && !handle_attended(touch);
    const Label detail = detail_of(ship);
    if (fleet_count(fleet) <= MOST_NAMED || index == stage_ship(stage) || handle_attended(touch))
        labels_add(&arena->labels, (Tag){.name = label_numbered("enemy", index - 1),
                                         .anchor = stage->live ? at : start,
                                         .clearance = ENEMY_HALO,
                                         .side = vec(0, -1),
                                         .colour = aside ? arena->theme->soft
                                                         : ship_colour(arena->theme, ship, index),
                                         .title = name,
                                         .quiet = aside,
                                         .note = touch.dragged    ? place_of(arena, ship->position)
                                                 : detail.text[0] ? detail
                                                                  : invitation(arena, touch),
                                         .stays = !stage->live,
                                         .meaning = meaning_of(ship, index)});
}

void arena_enemies(Arena *arena) {
    Fleet *fleet = arena->study->fleet;
    for (int i = fleet_count(fleet) - 1; i > 0; i--)
        if (fleet_present(fleet, i, arena->now))
            (fleet_in_wave(fleet, i) ? draw_wave_ship : draw_enemy)(arena, i);
}

// A picture has no inspector beside it, and with no meeting the two speeds are the whole story.
static bool tells_speeds(const Arena *arena) {
    return !arena->stage->history && arena_shows(arena, LAYER_ARROWS) &&
           !stage_shows_triangle(arena->stage) &&
           (!stage_interactive(arena->stage) ||
            (!arena->stage->conceal && arena->stage->moment.frame > 0 &&
             isnan(result_earliest(&arena->study->result))));
}

void arena_arrows(Arena *arena) {
    const Rules *rules = &arena->stage->scene->rules;
    // The arrow of whoever stands still steps back, as an enemy's does.
    const Viewpoint *seen = &arena->projection.viewpoint;
    if (arena->stage->live)
        return;
    for (int i = arena->study->scene.rules.enemy_count; i >= 0; i--) {
        const Ship *ship = fleet_ship(arena->study->fleet, i);
        if (i == 0 || arena_shows(arena, LAYER_ENEMIES))
            handle_velocity(arena,
                            (Grip){prefix_of(i).text, ship_title(ship, i), ship->position,
                                   i == 0 ? HALO : ENEMY_HALO, arena_ship_colour(arena, i),
                                   i > 0 || seen->with_target == 1},
                            ship->velocity, i == 0 && seen->with_target < 1 && tells_speeds(arena));
    }
    handle_velocity(arena,
                    (Grip){"shooter", N_("{The shooter}"), rules->shooter.position, HALO,
                           arena->theme->shooter, seen->with_shooter == 1},
                    rules->shooter.velocity, seen->with_shooter < 1 && tells_speeds(arena));
}

static double barrel_angle(const Arena *arena) {
    const Stage *stage = arena->stage;
    const Study *study = arena->study;
    const Rules *rules = &stage->scene->rules;
    if (stage->history)
        return history_angle(stage->history, stage->moment.frame);
    if (rules_by_hand(rules))
        return rules->hand_angle;
    const double tried = isfinite(marks_time(stage)) ? marks_time(stage) : 0;
    // With nothing fired, the picture goes on to its own last moment, and leaves the last try.
    const double t = stage->moment.frame > 0 && !stage->conceal ? stage->timeline.frames : tried;
    // A search may end at one meeting while the user has picked another.
    const bool aimed = stage->moment.glide == stage->timeline.steps && !stage->moment.picked &&
                       (!study_intercept_chosen(study) || t == study->result.solution.time);
    if ((aimed || stage->moment.frame > 0) && study->result.solution.fires && !stage->conceal)
        return gun_angle(rules, study->result.solution.velocity);
    return vec_angle(vec_sub(study_predicted(study, t), study_reach_centre(study, t)));
}

static void draw_shooter(Arena *arena) {
    const Stage *stage = arena->stage;
    const Rules *rules = &stage->scene->rules;
    const Body body = rules->shooter;
    const Colour colour = arena->theme->shooter;
    const Grip grip = grip_of_shooter(arena, HALO);
    const Vec2 start = arena_point(arena, body.position);
    const Vec2 now = study_shooter(arena->study, arena->now),
               at_now = arena_at(arena, now, arena->now);
    // One that only rises through time is left on the floor, at the point of its cone.
    const bool away = has_left(arena, body.position, now) &&
                      (arena->projection.raised == 0 || vec_length(body.velocity) > 0);
    const Vec2 at = away ? at_now : start;
    if (away)
        handle_grab(arena, "handle.shooter.now", grip, at);
    const Touch touch = handle_place(arena, grip);
    if (away)
        draw_disc(arena->list, start, 10, colour_mix(colour, arena->theme->panel, 0.6));
    const Vec2 aim = arena_way(arena, barrel_angle(arena));
    if (arena_looks(arena) == LOOKS_SHIP || stage->history)
        draw_line(arena->list, at, vec_along(at, aim, 25), pen_solid(6, colour));
    else
        draw_arrow(arena->list, at, vec_along(at, aim, 28), pen_solid(2.4, colour));
    draw_disc(arena->list, at, 12, colour);
    labels_block(&arena->labels, rect_around(at, 24, 24));
    // Inside the rings there is no room for a name.
    if (mode_gear(rules) > 0 && !touch.held)
        return;
    // A rider leaves the ground behind: the shooter slides off with it, from where the bullet left.
    const bool slid = away && arena->projection.rides && vec_length(body.velocity) == 0;
    if (slid)
        labels_add(
            &arena->labels,
            (Tag){.name = "bullet-start",
                  .anchor = start,
                  .clearance = HALO + 1,
                  .side = vec(0, 1),
                  .colour = colour,
                  .title = say_label(arena->terms, "{bullet}"),
                  .note = say_label(arena->terms, arena->projection.viewpoint.with_bullet == 1
                                                      ? N_("stands still")
                                                      : N_("started here")),
                  .stays = true,
                  .meaning = N_("Where {the bullet} was at the start, from this point of view.")});
    const Label note = touch.held ? place_of(arena, body.position)
                       : slid     ? say_plain_label("slides with the ground")
                       : away     ? say_plain_label("started here")
                       : arena->projection.viewpoint.with_shooter == 1
                           ? say_plain_label("stands still")
                       : tells_speeds(arena) && arena->study->goal != GOAL_SLOWEST
                           ? say_label(arena->terms, "{bullet}: {speed}",
                                       AS_SPEED("speed", rules->bullet.speed, DIGITS(4)))
                           : (Label){{0}};
    labels_add(&arena->labels,
               (Tag){.name = "shooter",
                     .anchor = slid ? at : start,
                     .clearance = HALO + 1,
                     .side = arena->projection.frames.low < 0 ? vec(-aim.x, 0) : vec(0, 1),
                     .colour = colour,
                     .title = say_label(arena->terms, "{shooter}"),
                     .note = note,
                     .stays = true,
                     .meaning = glossary_template(TERM_SHOOTER)});
}

void arena_ghost(Arena *arena, const char *name, Vec2 world, double t, Colour colour) {
    const Vec2 at = arena_at_time(arena, world, t);
    const Vec2 velocity = problem_predicted_velocity(&arena->study->problem, fmax(t, 0));
    arena_draw_target(arena, at, arena_heading(arena, vec_angle(velocity)), ENEMY_SIZE, colour,
                      true);
    labels_block(&arena->labels, rect_around(at, 22, 22));
    handle_grab(arena, label("handle.target.%s", name).text, grip_of_target(arena, HALO), at);
}

static void name_flying_target(Arena *arena, Vec2 at) {
    const Stage *stage = arena->stage;
    const bool timed = !stage->history && !stage->live;
    if (timed && (!arena_at_rest(arena) || arena_names_root(arena, at) ||
                  (arena_decided(arena) && arena->study->result.shot.hit)))
        return;
    // Towards the shooter, or away from a start that is near enough to be taken for it.
    const Vec2 onwards = vec_sub(at, arena_point(arena, stage->scene->rules.target.position));
    const Vec2 inwards =
        vec_length(onwards) < 2 * HALO
            ? onwards
            : vec_sub(arena_point(arena, stage->scene->rules.shooter.position), at);
    labels_add(&arena->labels,
               (Tag){.name = "target-now",
                     .anchor = at,
                     .clearance = TARGET_SIZE + 3,
                     .side = !timed ? vec(1, -0.2) : vec_add(vec_unit(inwards), vec(0, -0.8)),
                     .colour = arena->theme->target,
                     .title = say_label(arena->terms, stage->live ? N_("you")
                                                      : timed     ? N_("{the target}")
                                                                  : "{target}"),
                     .note = timed ? say_label(arena->terms, "after {t}",
                                               marks_quantity(stage, "t",
                                                              stage->moment.frame > 0
                                                                  ? stage_clock(stage, arena->now)
                                                                  : fmax(marks_time(stage), 0)))
                                   : (Label){{0}},
                     .meaning = N_("Where {the target} is at this time.")});
}

static void draw_target(Arena *arena) {
    const Stage *stage = arena->stage;
    Fleet *fleet = arena->study->fleet;
    const Ship *ship = &stage->scene->rules.target;
    const Colour colour = arena->theme->target;
    const Vec2 start = arena_point(arena, ship->position);
    const Vec2 now = fleet_at(fleet, 0, arena->now).position;
    const bool away = has_left(arena, ship->position, now);
    if (away && !stage->live)
        arena_draw_target(arena, start, arena_heading(arena, fleet_heading(fleet, 0, 0)),
                          TARGET_SIZE, colour_mix(colour, arena->theme->panel, 0.55), false);
    const Vec2 at = draw_flying(arena, 0, TARGET_SIZE);
    if (away)
        handle_grab(arena, "handle.target.now", grip_of_target(arena, HALO), at);
    const Touch touch = handle_place(arena, grip_of_target(arena, HALO));
    if (touch.clicked && !touch.dragged)
        stage_set(stage, "view.ship", 0);
    const bool seen = rect_has(arena->lens.box, arena_at(arena, now, arena->now));
    const bool aiming = rules_by_hand(&stage->scene->rules) && stage->moment.frame == 0;
    if (seen && (stage->history || aiming) && ship->radius * arena->lens.zoom > TARGET_SIZE)
        arena_circle(arena, at, ship->radius * arena->lens.zoom, (Colour){0}, pen_solid(1, colour));
    if (seen && (stage->live || vec_distance(at, start) > HALO))
        name_flying_target(arena, at);
    if (stage->live)
        return;
    // One that stands still is hit where it is named.
    const bool stands = ship_is_steady(ship) && vec_length(ship->velocity) == 0;
    const bool inviting = handles_in_use(arena) && stage->moment.frame == 0;
    labels_add(&arena->labels, (Tag){.name = "target",
                                     .anchor = start,
                                     .clearance = stands ? HIT_MARK : HALO + 1,
                                     .side = vec(1, -0.2),
                                     .colour = colour,
                                     .title = say_label(arena->terms, "{target}"),
                                     .note = touch.held ? place_of(arena, ship->position)
                                             : inviting ? say_plain_label("drag me")
                                             : away     ? say_plain_label("started here")
                                             : arena->projection.viewpoint.with_target == 1
                                                 ? say_plain_label("stands still")
                                                 : (Label){{0}},
                                     .stays = true,
                                     .meaning = meaning_of(ship, 0)});
}

void arena_ships(Arena *arena) {
    draw_shooter(arena);
    draw_target(arena);
}
