// The velocity triangle, laid at the shooter the same way up as the world. The bullet's arrow can
// end anywhere on a circle. It hits when the third side, which is its velocity as the target sees
// it, points along the line of sight; so the aims are where one line crosses that circle.
#include "view/arena/triangle.h"

#include "base/number.h"
#include "base/words/words.h"
#include "study/shot/velocities.h"
#include "study/words/derivation.h"
#include "view/arena/handle.h"
#include "view/arena/layers.h"

#include <string.h>

static const char HANDLES[] = "handle.triangle.";
// On the screen. A shorter side is not drawn or named.
static const double LEAST_SIDE = 6;
enum { SIGHTS = 4 };

typedef struct Triangle {
    Arena *arena;
    Velocities all;
    Vec2 origin;  // on the screen
    double scale; // screen units to a unit of speed
} Triangle;

// Its scale holds still while a corner is in hand, so that the corner follows the pointer.
static Triangle triangle_of(Arena *arena) {
    Ui *ui = arena->ui;
    Triangle triangle = {arena, velocities_of(arena->study),
                         arena_at_time(arena, arena->study->problem.shooter.position, 0), 0};
    triangle.scale = lens_speed_scale(arena->stage, &triangle.all, arena->lens.box);
    if (!stage_interactive(arena->stage))
        return triangle;
    double *held = ui_slot(ui, "triangle.scale");
    const char *name = ui_dragging(ui) ? ui->active.text : ui->focus.text;
    if (strncmp(name, HANDLES, strlen(HANDLES)) != 0 || !(*held > 0))
        *held = triangle.scale;
    triangle.scale = *held;
    return triangle;
}

static Vec2 corner(const Triangle *triangle, Vec2 velocity) {
    return vec_along(triangle->origin, arena_vector(triangle->arena, velocity), triangle->scale);
}

static Vec2 velocity_at(const Triangle *triangle, Vec2 point) {
    return projection_world_vector(
        &triangle->arena->projection,
        vec_scale(vec_sub(point, triangle->origin), 1 / triangle->scale));
}

static bool is_carried(const Triangle *triangle) {
    return vec_length(triangle->all.carry) > 0;
}

static bool is_working(const Study *study) {
    return velocities_are_working(study) && !rules_by_hand(&study->scene.rules);
}

// A method that works by the triangle draws each part as it comes to it.
static bool has_reached(const Triangle *triangle, StepKind kind) {
    const Stage *stage = triangle->arena->stage;
    if (stage->study->trace.construction == CONSTRUCTION_GOAL)
        return stage_reached(stage, STEP_TURN) ||
               (kind == STEP_TURN && stage->study->goal == GOAL_PASS);
    if (!is_working(stage->study))
        return !stage->conceal || rules_by_hand(&stage->scene->rules);
    return stage_reached(stage, kind) || stage_reached(stage, STEP_ANSWER);
}

typedef struct Side {
    Vec2 from, to; // velocities
    Vec2 inside;   // its name goes on the other side from this one
    Colour colour;
    NumberSource source;
    const char *title, *note, *meaning; // templates, in which {speed} is its length
    bool quiet;
} Side;

static const char *side_name(Side side) {
    return side.source == SOURCE_SIDEWAYS       ? "sideways"
           : side.source == SOURCE_BULLET_SPEED ? "triangle-bullet"
           : side.source == SOURCE_TARGET_SPEED ? "triangle-target"
                                                : "triangle-other";
}

static void name_side(const Triangle *triangle, Side side) {
    Arena *arena = triangle->arena;
    const Vec2 from = corner(triangle, side.from), to = corner(triangle, side.to);
    const Vec2 across = vec_perp(vec_sub(to, from));
    const Quantity speed = derivation_number(
        arena->terms, AS_SPEED("speed", vec_distance(side.from, side.to), FROM(side.source)));
    const bool flip = vec_dot(across, vec_sub(corner(triangle, side.inside), from)) > 0;
    labels_expect_line(&arena->labels, (Vec2[]){from, to}, 2);
    if (vec_distance(from, to) >= LEAST_SIDE)
        labels_add(&arena->labels,
                   (Tag){.name = side_name(side),
                         .anchor = vec_mix(from, to, 0.6),
                         .clearance = 4,
                         .side = vec_scale(across, flip ? -1 : 1),
                         .colour = side.colour,
                         .title = say_label(arena->terms, side.title, speed),
                         .note = say_label(arena->terms, side.note ? side.note : ""),
                         .quiet = side.quiet,
                         .stays = true,
                         .meaning = side.meaning});
}

static void draw_side(const Triangle *triangle, Side side) {
    draw_arrow(triangle->arena->list, corner(triangle, side.from), corner(triangle, side.to),
               pen_solid(side.quiet ? 2 : 3, side.colour));
    name_side(triangle, side);
}

// The foot of the perpendicular from a corner to the line of sight through the circle's centre.
static Vec2 foot_of(const Velocities *all, Vec2 velocity) {
    return vec_along(all->carry, all->sight, vec_dot(all->sight, vec_sub(velocity, all->carry)));
}

// The line only foretells a hit while both keep their velocities.
static bool is_steady(const Study *study) {
    const Rules *rules = &study->scene.rules;
    return ship_is_steady(&rules->target) && rules->bullet.gravity == 0 &&
           !bullet_curves(&rules->bullet) && !rules->arena.wrap &&
           rules->delay == rules_wait(rules) && !study_inheritance_differs(study) &&
           !study_current_differs(study);
}

static bool shows_aims(const Triangle *triangle) {
    const Arena *arena = triangle->arena;
    // Of the other goals, only the least speed is about meeting.
    if (arena->study->trace.construction == CONSTRUCTION_GOAL)
        return arena->study->goal == GOAL_SLOWEST && has_reached(triangle, STEP_TURN);
    return is_working(arena->study) ? has_reached(triangle, STEP_TURN)
                                    : is_steady(arena->study) && !arena->stage->conceal;
}

static void draw_circle(const Triangle *triangle) {
    // Translators: the second line under "every possible aim" or "every possible heading".
    static const char *const counts[2][3] = {
        {N_("none of them hits"), N_("one of them hits"), N_("two of them hit")},
        {N_("none of them gets there"), N_("one of them gets there"), N_("two of them get there")}};
    Arena *arena = triangle->arena;
    const Velocities *all = &triangle->all;
    const Colour colour = arena->theme->shooter;
    const bool journey = scene_is_journey(arena->stage->scene);
    const Vec2 middle = vec_add(vec_unit(vec_sub(all->target, all->carry)),
                                vec_unit(vec_sub(all->bullet, all->carry)));
    const Vec2 back = vec_scale(vec_unit(vec_along(middle, all->sight, 0.7)), -1);
    arena_circle(arena, corner(triangle, all->carry), all->speed * triangle->scale,
                 colour_fade(colour, 0.04), pen_solid(1.3, colour_fade(colour, 0.6)));
    labels_add(
        &arena->labels,
        (Tag){.name = "triangle-circle",
              .anchor = corner(triangle, vec_along(all->carry, back, all->speed)),
              .clearance = 3,
              .side = arena_vector(arena, back),
              .colour = colour,
              .title = say_label(arena->terms,
                                 journey ? N_("every possible heading") : N_("every possible aim")),
              .note = say_label(arena->terms, shows_aims(triangle) && is_steady(arena->study)
                                                  ? counts[journey][all->aim_count]
                                                  : ""),
              .quiet = true,
              .stays = true,
              .meaning = N_("Wherever it is aimed, {the bullet}’s arrow ends on this circle. "
                            "For the two to meet, it must end on the dashed line too.")});
}

static void draw_line_to_match(const Triangle *triangle) {
    Arena *arena = triangle->arena;
    const Velocities *all = &triangle->all;
    const double past = vec_dot(all->sight, vec_sub(all->carry, all->target)) + 1.15 * all->speed;
    const Vec2 end = vec_along(all->target, all->sight, fmax(past, 0.5 * all->speed));
    draw_line(arena->list, corner(triangle, all->target), corner(triangle, end),
              pen_dashed(1.4, arena->theme->ink));
    if (!is_working(arena->study) || arena->stage->moment.frame > 0)
        draw_line(arena->list, triangle->origin,
                  arena_at_time(arena, arena->study->problem.target.position, 0),
                  pen_dashed(1.2, arena->theme->soft));
    arena_explain(
        arena, corner(triangle, end), 24,
        N_("This line is parallel to the line from {the shooter} to {the target}. An arrow "
           "that ends on it moves sideways as fast as {the target}."));
}

static void draw_aims(const Triangle *triangle) {
    static const char *const titles[2][2] = {
        {N_("this aim hits"), N_("this aim hits too")},
        {N_("this way gets there"), N_("this way gets there too")}};
    Arena *arena = triangle->arena;
    const Velocities *all = &triangle->all;
    for (int i = 0; i < all->aim_count; i++) {
        const Vec2 at = corner(triangle, all->aims[i]);
        const Vec2 centre = corner(triangle, all->carry);
        const bool other = vec_distance(at, corner(triangle, all->bullet)) > 2 * LEAST_SIDE;
        if (other)
            draw_line(arena->list, centre, at, pen_dashed(1.4, arena->theme->shooter));
        draw_disc(arena->list, at, 5, arena->theme->gap);
        if (other && is_steady(arena->study))
            labels_add(
                &arena->labels,
                (Tag){.name = "triangle-aim",
                      .anchor = at,
                      .clearance = 6,
                      .side = vec_sub(at, centre),
                      .colour = arena->theme->gap,
                      .title = say_label(arena->terms, titles[scene_is_journey(arena->stage->scene)]
                                                             [result_hit(&arena->study->result)]),
                      .quiet = true,
                      .stays = true});
    }
}

static void draw_sideways(const Triangle *triangle) {
    const Velocities *all = &triangle->all;
    const Theme *theme = triangle->arena->theme;
    const Vec2 foot = foot_of(all, all->target);
    draw_line(triangle->arena->list, corner(triangle, all->carry), corner(triangle, foot),
              pen_solid(1.2, theme->soft));
    draw_line(triangle->arena->list, corner(triangle, foot), corner(triangle, all->target),
              pen_solid(5, colour_fade(theme->target, 0.4)));
    name_side(triangle,
              (Side){foot, all->target, vec_mix(all->carry, all->bullet, 0.5), theme->target,
                     SOURCE_SIDEWAYS, N_("sideways {speed:bare}"),
                     .meaning = N_("How fast {the target} crosses the line to it. To meet it, "
                                   "{the bullet} must go as fast sideways."),
                     .quiet = true});
}

// The rough method bends the sideways speed round the circle, and so gets less of it.
static void draw_shortfall(const Triangle *triangle) {
    Arena *arena = triangle->arena;
    const Velocities *all = &triangle->all;
    const SightWork *work = &arena->study->trace.sight;
    const Vec2 foot = foot_of(all, all->bullet);
    const Quantity gets =
        AS_SPEED("speed", vec_distance(foot, all->bullet), DIGITS(4), FROM(SOURCE_NONE));
    const bool falls_short =
        !result_hit(&arena->study->result) && gets.value < fabs(work->sideways) - 1e-5 &&
        !words_same_digits(arena->terms, gets, AS_SPEED("needs", fabs(work->sideways), DIGITS(4)));
    arena_arc(arena, corner(triangle, all->carry), all->speed * triangle->scale, work->bearing,
              work->lead, pen_solid(5, colour_fade(arena->theme->target, 0.4)));
    draw_line(arena->list, corner(triangle, foot), corner(triangle, all->bullet),
              pen_solid(5, colour_fade(arena->theme->shooter, 0.3)));
    labels_add(
        &arena->labels,
        (Tag){
            .name = "triangle-short",
            .anchor = corner(triangle, all->bullet),
            .clearance = 10,
            .side = arena_vector(arena, vec_add(vec_unit(vec_sub(all->bullet, foot)), all->sight)),
            .colour = arena->theme->shooter,
            .title = say_label(arena->terms,
                               falls_short ? N_("gets only {speed:bare} sideways")
                                           : N_("gets {speed:bare} sideways"),
                               gets),
            .stays = true,
            .meaning = N_("This method bends the sideways speed round the circle, so {the bullet} "
                          "gets less of it than it needs.")});
}

static void draw_carry(const Triangle *triangle) {
    const Velocities *all = &triangle->all;
    draw_side(triangle,
              (Side){vec(0, 0), all->carry, all->bullet, triangle->arena->theme->soft,
                     all->inherited ? SOURCE_SHOOTER_SPEED : SOURCE_NONE,
                     all->inherited ? "{shooter} {speed:bare}" : "{current} {speed:bare}",
                     .meaning = N_("This carries {the bullet} along, wherever it is aimed.")});
}

static void draw_bullet(const Triangle *triangle) {
    const Velocities *all = &triangle->all;
    const Theme *theme = triangle->arena->theme;
    const bool carried = is_carried(triangle);
    const bool still = vec_length(all->target) == 0;
    draw_side(triangle, (Side){all->carry, all->bullet, carried ? vec(0, 0) : all->target,
                               theme->shooter, SOURCE_BULLET_SPEED, "{bullet} {speed:bare}",
                               !all->aimed && all->aim_count == 0 ? N_("too slow")
                               : carried                          ? N_("its heading")
                                                                  : NULL,
                               N_("The way that {the bullet} points, and its own speed.")});
    if (carried && all->aimed)
        draw_side(triangle,
                  (Side){vec(0, 0), all->bullet, all->carry, still ? theme->ink : theme->shooter,
                         SOURCE_NONE, N_("its track, at {speed:bare}"),
                         .meaning = N_("The way that {the bullet} really goes over the ground: its "
                                       "own velocity, added to what carries it."),
                         .quiet = !still});
}

static void draw_relative(const Triangle *triangle) {
    const Velocities *all = &triangle->all;
    const Study *study = triangle->arena->study;
    const bool closing = study->trace.construction == CONSTRUCTION_TRIANGLE && all->aim_count > 0 &&
                         vec_distance(all->bullet, all->aims[0]) < 1e-9 * all->speed;
    const bool narrow = triangle->arena->lens.box.w < ARENA_NARROW;
    draw_side(
        triangle,
        (Side){all->target, all->bullet, vec(0, 0), triangle->arena->theme->ink,
               closing ? SOURCE_CLOSING : SOURCE_NONE,
               // Translators: the speed at which the two come nearer.
               closing  ? N_("closing {speed:bare}")
               : narrow ? N_("relative {speed:bare}")
                        : N_("relative speed {speed:bare}"),
               narrow ? NULL : N_("as {the target} sees it"),
               N_("{The bullet}’s velocity minus the velocity of {the target}. If it points from "
                  "{the shooter} straight at {the target}, the two meet.")});
}

// A right aim keeps the line from the bullet to the target parallel to itself.
static void draw_sights(const Triangle *triangle) {
    Arena *arena = triangle->arena;
    const Study *study = arena->study;
    const Shot *shot = &study->result.shot;
    for (int i = 1; i < SIGHTS && study->result.solution.fires && !study_steers(study); i++) {
        const double frame = mix(shot->fired, study->frames, (double)i / SIGHTS);
        const Vec2 bullet = arena_shot_at(arena, shot, frame);
        if (frame > arena->stage->moment.frame)
            return;
        draw_line(arena->list, bullet, arena_ship_at(arena, 0, frame),
                  pen_dashed(1, colour_fade(arena->theme->soft, 0.7)));
        draw_disc(arena->list, bullet, 3.5, arena->theme->shooter);
    }
}

// Seen from the target, the time of a hit is one division.
static void name_closing(const Triangle *triangle) {
    Arena *arena = triangle->arena;
    const Study *study = arena->study;
    const Velocities *all = &triangle->all;
    const double range =
        vec_distance(study->problem.target.position, study->problem.shooter.position);
    const double speed = vec_distance(all->bullet, all->target);
    if (arena->projection.viewpoint.with_target < 1 || arena->projection.turned ||
        !arena_decided(arena) || !is_steady(study) || !(study->result.shot.miss <= 1e-6 * range))
        return;
    labels_add(
        &arena->labels,
        (Tag){
            .name = "closing",
            .anchor = vec_mix(triangle->origin, arena_expected_at(arena, 0), 0.7),
            .clearance = 5,
            .side = vec_perp(all->sight),
            .colour = arena->theme->ink,
            .title = say_label(arena->terms, "{range} at {speed}", AS_LENGTH("range", range),
                               AS_SPEED("speed", speed, DIGITS(4))),
            .note = say_label(arena->terms, "takes {t}", AS_TIME("t", range / speed)),
            .meaning = N_(
                "{The target} sees {the bullet} come straight at it, at the relative velocity.")});
}

void arena_triangle(Arena *arena) {
    if (!stage_shows_triangle(arena->stage) || arena->list->muted)
        return;
    const Triangle triangle = triangle_of(arena);
    const Velocities *all = &triangle.all;
    const bool polar = arena->study->trace.construction == CONSTRUCTION_POLAR;
    const bool working = is_working(arena->study);
    const bool turned = has_reached(&triangle, STEP_TURN);
    draw_circle(&triangle);
    draw_sights(&triangle);
    name_closing(&triangle);
    if (shows_aims(&triangle) || (working && has_reached(&triangle, STEP_SIDEWAYS)))
        draw_line_to_match(&triangle);
    if (working && has_reached(&triangle, STEP_SIDEWAYS) &&
        (polar || arena->stage->moment.frame == 0))
        draw_sideways(&triangle);
    if (working && polar && turned && all->aimed)
        draw_shortfall(&triangle);
    if (is_carried(&triangle))
        draw_carry(&triangle);
    draw_side(&triangle,
              (Side){vec(0, 0), all->target, turned ? all->bullet : all->sight,
                     arena->theme->target, SOURCE_TARGET_SPEED, "{target} {speed:bare}",
                     .meaning = N_("{The target}’s velocity, drawn again at {the shooter}.")});
    if (shows_aims(&triangle))
        draw_aims(&triangle);
    if (turned)
        draw_bullet(&triangle);
    if (all->aimed && !(working && polar) && vec_length(all->target) > 0 &&
        has_reached(&triangle, STEP_CLOSING))
        draw_relative(&triangle);
}

// Returns the velocity that the corner was dragged to, which is not finite when it was not.
static Vec2 take_corner(const Triangle *triangle, const char *name, Vec2 velocity, Colour colour,
                        const char *title, const char *tip) {
    Arena *arena = triangle->arena;
    const Vec2 at = corner(triangle, velocity);
    const Handle handle = handle_take(arena, label("%s%s", HANDLES, name).text, at, 10);
    handle_describe(arena, title, tip);
    // A hollow ring leaves the arrowhead to be seen.
    if (handle.touch.hover || handle.touch.held)
        ring_draw(arena->ui, at, handle.touch, colour);
    else if (handles_in_use(arena))
        draw_ring(arena->list, at, 9, pen_solid(1.2, colour_fade(colour, 0.6)));
    return handle.moved ? velocity_at(triangle, handle.to) : vec(NAN, NAN);
}

static void take_bullet(const Triangle *triangle) {
    Arena *arena = triangle->arena;
    const Velocities *all = &triangle->all;
    const bool by_hand = rules_by_hand(&arena->study->scene.rules);
    const Vec2 own =
        vec_sub(take_corner(triangle, "bullet", all->bullet, arena->theme->shooter,
                            N_("{The bullet}’s corner of the triangle"),
                            by_hand ? N_("Drag to change your aim and {the bullet}’s speed.")
                                    : N_("Drag in or out to change {the bullet}’s speed.")),
                all->carry);
    if (!vec_finite(own) || !(handle_speed(arena, vec_length(own)) > 0))
        return;
    stage_set(arena->stage, "bullet.speed", handle_speed(arena, vec_length(own)));
    if (by_hand)
        stage_set(arena->stage, "hand.angle", number_round(vec_angle(own), 1));
}

// To what a key holds, the change in the corner: after a delay the two are not the same.
static void set_pair(const Arena *arena, const char *x, const char *y, Vec2 from, Vec2 to) {
    const Scene *scene = arena->stage->scene;
    if (!vec_finite(to))
        return;
    stage_set(arena->stage, x, handle_speed(arena, scene_number(scene, x) + to.x - from.x));
    stage_set(arena->stage, y, handle_speed(arena, scene_number(scene, y) + to.y - from.y));
}

// A corner that lies on the shooter would take the press from it.
static bool stands_out(const Triangle *triangle, const char *name, Vec2 velocity) {
    const Ui *ui = triangle->arena->ui;
    const Label handle = label("%s%s", HANDLES, name);
    return vec_length(velocity) > 0 || name_is(&ui->active, handle.text) ||
           name_is(&ui->focus, handle.text);
}

void arena_triangle_handles(Arena *arena) {
    if (!stage_shows_triangle(arena->stage))
        return;
    const Triangle triangle = triangle_of(arena);
    const Velocities *all = &triangle.all;
    if (stands_out(&triangle, "target", all->target))
        set_pair(arena, "target.vx", "target.vy", all->target,
                 take_corner(&triangle, "target", all->target, arena->theme->target,
                             N_("{The target}’s corner of the triangle"),
                             N_("Drag to change {the target}’s speed and direction.")));
    if (stands_out(&triangle, "carry", all->carry))
        set_pair(arena, all->inherited ? "shooter.vx" : "current.x",
                 all->inherited ? "shooter.vy" : "current.y", all->carry,
                 take_corner(&triangle, "carry", all->carry, arena->theme->soft,
                             N_("The centre of the circle of aims"),
                             N_("Drag to change what carries {the bullet} along.")));
    if (has_reached(&triangle, STEP_TURN) && arena->study->goal != GOAL_SLOWEST)
        take_bullet(&triangle);
}

bool arena_triangle_side(Arena *arena, Mention mention, Vec2 ends[2]) {
    if (!stage_shows_triangle(arena->stage))
        return false;
    const Triangle triangle = triangle_of(arena);
    const Velocities *all = &triangle.all;
    const Vec2 foot = foot_of(all, all->target);
    const bool over_ground = fabs(mention.value - vec_length(all->target)) <= 1e-7 * mention.value;
    const struct {
        NumberSource source;
        Vec2 from, to;
    } sides[] = {{SOURCE_TARGET_SPEED, over_ground ? vec(0, 0) : all->carry, all->target},
                 {SOURCE_BULLET_SPEED, all->carry, all->bullet},
                 {SOURCE_SIDEWAYS, foot, all->target},
                 {SOURCE_AWAY, all->carry, foot},
                 {SOURCE_CLOSING, all->target, vec_along(all->target, all->sight, mention.value)}};
    for (int i = 0; i < COUNT(sides); i++)
        if (sides[i].source == mention.source) {
            ends[0] = corner(&triangle, sides[i].from);
            ends[1] = corner(&triangle, sides[i].to);
            return true;
        }
    return false;
}
