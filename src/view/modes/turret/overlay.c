// The turret in the arena: its rings, its band and its ray.
#include "sim/modes/ray.h"
#include "view/modes/turret/turret.h"

void turret_overlay(Arena *arena) {
    const Stage *stage = arena->stage;
    const Frame *frame = history_frame(stage->history, stage->moment.frame);
    const Vec2 origin = arena_point(arena, study_shooter(arena->study, stage->moment.frame));
    const double angle = history_angle(stage->history, stage->moment.frame);
    const TurretRules *rules = &arena->stage->scene->rules.turret;
    const TurretFrame *turret = &frame->turret;
    const Theme *theme = arena->theme;
    const double zoom = arena->lens.zoom;
    const double reach = RAY_LENGTH * zoom * 1.15;
    draw_sector(arena->list, origin, reach, turret->wanted - rules->band, 2 * rules->band,
                colour_fade(theme->target, 0.08));
    const Pen edge =
        turret->locked ? pen_solid(1.6, theme->target) : pen_dotted(1.4, theme->target);
    for (int side = -1; side <= 1; side += 2)
        draw_line(arena->list, origin,
                  vec_along(origin, vec_at_angle(turret->wanted + side * rules->band), reach),
                  edge);
    draw_arc(arena->list, origin, reach, turret->wanted - rules->band, 2 * rules->band, edge);
    arena_note(arena, vec_along(frame->shooter, vec_at_angle(turret->wanted), reach / zoom),
               vec_at_angle(turret->wanted - 70), theme->target,
               turret->locked ? "locked" : "lock band");
    if (rules->rule == RULE_PUBLISHED) {
        draw_line(arena->list, origin, vec_add(origin, vec(0, reach)),
                  pen_dotted(1.6, theme->soft));
        arena_note(arena, vec_add(frame->shooter, vec(0, reach / zoom)), vec(0, 1), theme->soft,
                   "seam");
    }
    for (int i = 0; i < RING_COUNT; i++) {
        const Ring *ring = &rules->rings[i];
        const double gap = ring_gap_angle(ring, arena->stage->moment.frame);
        if (ring->gap < 360)
            draw_arc(arena->list, origin, ring->radius * zoom, gap + ring->gap / 2, 360 - ring->gap,
                     pen_solid(i == turret->ray.ring ? 5 : 3.5,
                               i == turret->ray.ring ? theme->ink : theme->soft));
    }
    // A truncated ray goes its own way, so the barrel's true line is shown beside it.
    const Vec2 end = arena_point(arena, turret->ray.end);
    if (rules->ray == RAY_INTEGER)
        draw_line(arena->list, origin, vec_along(origin, vec_at_angle(angle), RAY_LENGTH * zoom),
                  pen_dashed(1.2, theme->shooter));
    draw_line(arena->list, origin, end, pen_solid(2, theme->shooter));
    if (turret->ray.ring >= 0)
        draw_disc(arena->list, end, 4.5, theme->shooter);
    else
        draw_arrow(arena->list, origin, end, pen_solid(2, theme->shooter));
    arena_note(arena, turret->ray.end, vec_perp(vec_sub(end, origin)), theme->shooter,
               turret->ray.ring >= 0 ? "blocked" : "clear");
}
