// What a goal other than meeting draws: the right-angled triangle that gives the nearest approach,
// the headings that keep away, and the two where they are nearest.
#include "view/arena/layers.h"

// On the screen.
static const double WEDGE = 150;

static void draw_distance(Arena *arena, Vec2 bullet, Vec2 target, Vec2 side, const char *note) {
    const GoalPlan *plan = &arena->study->plan;
    draw_line(arena->list, bullet, target, pen_solid(2.6, arena->theme->gap));
    labels_add(
        &arena->labels,
        (Tag){.name = "nearest",
              .anchor = vec_mix(bullet, target, 0.5),
              .clearance = fmax(6, TARGET_SIZE + 4 - vec_distance(bullet, target) / 4),
              .side = side,
              .colour = arena->theme->gap,
              .title = say_label(arena->terms, "nearest {it}",
                                 AS_LENGTH("it", plan->distance, FROM(SOURCE_NEAREST))),
              .note = say_label(arena->terms, note, AS_TIME("t", plan->time)),
              .stays = true,
              .meaning = N_("The shortest distance between {the bullet} and {the target}.")});
}

// The target is held at its start, and the bullet goes by with the relative velocity.
static void draw_relative_way(Arena *arena) {
    const GoalPlan *plan = &arena->study->plan;
    const Vec2 start = arena->study->problem.shooter.position, w = vec_sub(plan->u, plan->v);
    const Vec2 foot = vec_along(start, w, plan->time), target = vec_add(start, plan->r);
    const Vec2 corner = arena_at_time(arena, foot, 0), from = arena_at_time(arena, start, 0);
    draw_line(arena->list, from, vec_mix(from, corner, 1.25), pen_dashed(1.6, arena->theme->ink));
    draw_line(arena->list, from, arena_at_time(arena, target, 0),
              pen_dashed(1.2, arena->theme->soft));
    arena_right_angle(arena, corner, vec_sub(from, corner),
                      arena_vector(arena, vec_sub(target, foot)));
    draw_distance(arena, corner, arena_at_time(arena, target, 0), arena_vector(arena, w), "");
    arena_note(arena, "relative-path", vec_mix(from, corner, 0.8),
               arena_vector(arena, vec_sub(foot, target)), arena->theme->ink,
               say_label(arena->terms, "as {the target} sees it").text);
}

// On each of these the bullet goes away along the line of sight as fast as the target comes.
static void draw_safe_headings(Arena *arena) {
    const Study *study = arena->study;
    const GoalPlan *plan = &study->plan;
    const double coming = -vec_dot(vec_unit(plan->r), plan->v) / vec_length(plan->u);
    const double half = to_degrees(acos(clamp(coming, -1, 1))), away = vec_angle(plan->u);
    const Vec2 at = arena_at_time(arena, study->problem.shooter.position, 0);
    const double radius = fmin(WEDGE, 0.3 * fmin(arena->lens.box.w, arena->lens.box.h));
    if (!arena->projection.turned)
        draw_sector(arena->list, at, radius, away - half, 2 * half,
                    colour_fade(arena->theme->gap, 0.14));
    arena_arc(arena, at, radius, away - half, 2 * half, pen_solid(2, arena->theme->gap));
    const Vec2 side = arena_vector(arena, vec_at_angle(away + 0.6 * half));
    arena_note(arena, "keep-away", vec_along(at, side, radius), side, arena->theme->gap,
               say_label(arena->terms, "these headings keep away").text);
}

void arena_goal_working(Arena *arena) {
    const Stage *stage = arena->stage;
    const GoalPlan *plan = &arena->study->plan;
    if (stage->conceal)
        return;
    if (plan->kind == PLAN_ESCAPES && stage_reached(stage, STEP_TURN))
        draw_safe_headings(arena);
    if (plan->time > 0 && !plan->meets && stage->moment.frame == 0 &&
        stage_reached(stage, STEP_ANSWER))
        draw_relative_way(arena);
}

void arena_goal_nearest(Arena *arena) {
    const Study *study = arena->study;
    const Shot *shot = &study->result.shot;
    const GoalPlan *plan = &study->plan;
    const Vec2 w = vec_sub(plan->u, plan->v);
    const Vec2 bullet = arena_shot_at(arena, shot, shot->closest),
               target = arena_ship_at(arena, 0, shot->closest);
    // Only the two themselves see a right angle here.
    if (plan->time > 0 &&
        arena->projection.viewpoint.with_target + arena->projection.viewpoint.with_bullet == 1 &&
        !arena->projection.turned)
        arena_right_angle(arena, bullet, vec_scale(w, -1), vec_sub(target, bullet));
    draw_distance(arena, bullet, target,
                  plan->time > 0 ? arena_vector(arena, w) : vec_perp(vec_sub(target, bullet)),
                  plan->time > 0 ? N_("after {t}") : N_("at the start"));
    if (plan->time > 0 && arena->now > shot->closest)
        arena_draw_bullet(arena, shot, shot->closest, arena->theme->shooter, true);
}
