// The aim as an angle: from the target's bearing on request, and on the scene's own axes wherever
// those are numbered.
#include "sim/gun.h"
#include "view/arena/layers.h"

static const double AIM_ARC = 52, LABEL_WIDTH = 84;

static void draw_lead(Arena *arena, Vec2 at, double aim) {
    const Problem *problem = &arena->study->problem;
    const Vec2 sight = vec_sub(problem->target.position, problem->shooter.position);
    const double range = vec_length(sight) * arena->lens.zoom;
    draw_line(arena->list, at, vec_along(at, arena_vector(arena, sight), arena->lens.zoom),
              pen_dashed(1.2, arena->theme->soft));
    arena_lead(arena, vec_angle(sight), angle_wrap(aim - vec_angle(sight)), range);
}

static void draw_direction(Arena *arena, Vec2 at, double aim) {
    const Units *units = &arena->terms->units;
    const bool compass = units->axes == AXES_COMPASS;
    const bool heads = scene_is_journey(&arena->study->scene);

    const double zero = units_unshown(units, DIM_DIRECTION, 0);
    const double sweep = compass ? units_shown(units, DIM_DIRECTION, aim) : angle_wrap(aim - zero);
    const Vec2 middle = arena_vector(arena, vec_at_angle(zero + sweep / 2));
    // Wide enough for its label to stand between the two arms, where that can be done.
    const double wanted = LABEL_WIDTH / to_radians(fmax(fabs(sweep), 1));
    const double radius = wanted < 2 * AIM_ARC ? fmax(wanted, AIM_ARC) : AIM_ARC;
    draw_line(arena->list, at, vec_along(at, arena_vector(arena, vec_at_angle(zero)), radius + 16),
              pen_solid(1.2, arena->theme->soft));
    arena_arc(arena, at, radius, zero, sweep, pen_solid(1.6, arena->theme->shooter));
    labels_add(
        &arena->labels,
        (Tag){.name = "aim",
              .anchor = vec_along(at, middle, radius),
              .clearance = 3,
              .side = middle,
              .colour = arena->theme->shooter,
              .title = say_label(arena->terms,
                                 heads ? N_("heading {aim}")

                                       : N_("aim {aim}"),
                                 AS_DIRECTION("aim", aim)),
              .stays = true,
              .meaning = compass ? N_("The direction to point in, measured clockwise from north.")
                                 : N_("The direction of the aim, measured from the x axis.")});
}

// Where the shot would have gone by its end, had it not fallen.
static void draw_unbent(Arena *arena, Vec2 origin, double aim) {
    const Shot *shot = &arena->study->result.shot;
    const double length = vec_length(shot->muzzle.velocity) * (shot->closest - shot->fired);
    const Vec2 ends[] = {
        arena_at(arena, origin, shot->fired),
        arena_at(arena, vec_along(origin, vec_at_angle(aim), length), shot->closest)};
    draw_line(arena->list, ends[0], ends[1], pen_dashed(1.4, arena->theme->shooter));
    labels_expect_line(&arena->labels, ends, COUNT(ends));
    labels_add(&arena->labels,
               (Tag){.name = "no-gravity",
                     .anchor = vec_mix(ends[0], ends[1], 0.6),
                     .clearance = 3,
                     .side = vec(0, -1),
                     .colour = arena->theme->shooter,
                     .title = say_plain_label(air_drags(&arena->study->scene.rules.bullet.air)
                                                  ? N_("line of the aim")
                                                  : N_("without gravity")),
                     .quiet = true,
                     .stays = true,
                     .meaning = N_("The line of the aim. {The bullet} falls away from it.")});
}

void arena_angles(Arena *arena) {
    const Stage *stage = arena->stage;
    const Study *study = arena->study;
    const Rules *rules = &stage->scene->rules;
    if (stage->history || stage->conceal || stage->moment.frame == 0 ||
        isnan(study_heading(study)) || (arena->projection.turned && !stage->scene->view.lead))
        return;
    const double aim = rules_by_hand(rules) ? rules->hand_angle
                                            : gun_angle(rules, study->result.solution.velocity);
    // The triangle shows the heading too, and a narrow arena has no room for both.
    if (rules_adrift(rules) && stage_shows_triangle(stage) && arena->lens.box.w < ARENA_NARROW &&
        !stage->scene->view.lead)
        return;
    const Vec2 origin = study->problem.shooter.position, at = arena_at_time(arena, origin, 0);
    // Where the shot does not leave the way that the barrel points, that way is shown too.
    if ((stage->scene->view.lead || arena_is_numbered(arena)) &&
        (arena->projection.rides || arena->projection.turned ||
         fabs(angle_wrap(aim - vec_angle(study->result.shot.muzzle.velocity))) > 1))
        draw_line(arena->list, at, vec_along(at, arena_vector(arena, vec_at_angle(aim)), 130),
                  pen_dashed(1.4, arena->theme->shooter));
    else if (arena_is_numbered(arena) && rules->bullet.gravity != 0)
        draw_unbent(arena, origin, aim);
    if (stage->scene->view.lead)
        draw_lead(arena, at, aim);
    else if (arena_is_numbered(arena) && !rules_by_hand(rules))
        draw_direction(arena, at, aim);
}
