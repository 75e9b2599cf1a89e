// The turret in the arena: its rings, the wedge in which it may fire, and its ray.
#include "sim/modes/ray.h"
#include "study/modes/turret.h"
#include "view/modes/turret/turret.h"

typedef struct Turret {
    const TurretRules *rules;
    const Frame *frame;
    Vec2 origin;  // on the screen
    double reach; // of its marks, on the screen
    double angle;
} Turret;

static Vec2 world_at(const Arena *arena, const Turret *turret, double angle, double reach) {
    return vec_along(turret->frame->shooter, vec_at_angle(angle), reach / arena->lens.zoom);
}

static void draw_band(Arena *arena, const Turret *turret) {
    const TurretFrame *state = &turret->frame->turret;
    const Colour colour = arena->theme->target;
    const double band = turret->rules->band, from = state->wanted - band;
    const Pen edge = state->locked ? pen_solid(1.6, colour) : pen_dotted(1.4, colour);
    draw_sector(arena->list, turret->origin, turret->reach, from, 2 * band,
                colour_fade(colour, 0.08));
    for (int side = 0; side < 2; side++) {
        const Vec2 end =
            vec_along(turret->origin, vec_at_angle(from + 2 * side * band), turret->reach);
        draw_line(arena->list, turret->origin, end, edge);
        labels_expect_line(&arena->labels, (Vec2[]){turret->origin, end}, 2);
    }
    draw_arc(arena->list, turret->origin, turret->reach, from, 2 * band, edge);
    mode_note(arena, "band", world_at(arena, turret, state->wanted + band, turret->reach),
              vec_at_angle(state->wanted + 70), colour,
              state->locked ? tr("lined up") : tr("fires only in here"), TERM_LINED_UP);
}

static void draw_seam(Arena *arena, const Turret *turret) {
    draw_line(arena->list, turret->origin, vec_add(turret->origin, vec(0, turret->reach)),
              pen_dotted(1.6, arena->theme->soft));
    mode_note(arena, "turret-reach", world_at(arena, turret, 90, turret->reach), vec(1, 0.3),
              arena->theme->soft, tr("seam: 180° meets −180°"), TERM_SEAM);
}

static void draw_long_way(Arena *arena, const Turret *turret) {
    const History *history = arena->stage->history;
    const int start =
        turret_long_way_start(history, history_index(history, arena->stage->moment.frame));
    if (start < 0)
        return;
    const Frame *first = history_frame(history, start);
    const double sweep = turret->frame->turret.wound - first->turret.wound,
                 radius = 0.72 * turret->reach;
    if (fabs(sweep) < 10)
        return;
    const Pen pen = pen_solid(2, arena->theme->fault);
    const double end = first->angle + sweep, neck = end - copysign(5, sweep);
    draw_arc(arena->list, turret->origin, radius, fmin(first->angle, neck),
             fabs(neck - first->angle), pen);
    draw_arrow(arena->list, vec_along(turret->origin, vec_at_angle(neck), radius),
               vec_along(turret->origin, vec_at_angle(end), radius), pen);
    const double middle = first->angle + sweep / 2;
    arena_note(arena, "ring", vec_along(turret->origin, vec_at_angle(middle), radius),
               vec_at_angle(middle), pen.colour,
               say_label(&arena->stage->scene->terms, "turned {turned} so far",
                         AS_ANGLE("turned", fabs(sweep), DECIMALS(0)))
                   .text);
}

static void draw_rings(Arena *arena, const Turret *turret) {
    for (int i = 0; i < RING_COUNT; i++) {
        const Ring *ring = &turret->rules->rings[i];
        const bool blocks = i == turret->frame->turret.ray.ring;
        const double across = 2 * ring->radius * arena->lens.zoom + 6;
        if (ring->gap >= 360)
            continue;
        labels_block(&arena->labels, rect_around(turret->origin, across, across));
        draw_arc(arena->list, turret->origin, ring->radius * arena->lens.zoom,
                 ring_gap_angle(ring, arena->stage->moment.frame) + ring->gap / 2, 360 - ring->gap,
                 pen_solid(blocks ? 5 : 3.5, blocks ? arena->theme->ink : arena->theme->soft));
    }
}

static void draw_ray(Arena *arena, const Turret *turret) {
    const Ray ray = turret->frame->turret.ray;
    const Colour colour = arena->theme->shooter;
    const Vec2 end = arena_on_ground(arena, ray.end);
    // A truncated ray goes its own way, so the barrel's true line is shown beside it.
    if (turret->rules->ray == RAY_INTEGER) {
        const Vec2 tip = vec_along(turret->frame->shooter, vec_at_angle(turret->angle), RAY_LENGTH);
        draw_line(arena->list, turret->origin, arena_on_ground(arena, tip),
                  pen_dashed(1.2, colour));
        arena_note(arena, "barrel", arena_on_ground(arena, tip), vec_at_angle(turret->angle - 60),
                   colour, tr("barrel"));
    }
    if (ray.ring >= 0) {
        draw_line(arena->list, turret->origin, end, pen_solid(2, colour));
        draw_disc(arena->list, end, 4.5, colour);
    } else {
        draw_arrow(arena->list, turret->origin, end, pen_solid(2, colour));
    }
    const Vec2 way = vec_sub(end, turret->origin);
    mode_note(arena, "ray", ray.end, ray.ring >= 0 ? way : vec_perp(way), colour,
              ray.ring >= 0 ? tr("a ring is in the way") : tr("the way is clear"), TERM_RAY);
}

void turret_overlay(Arena *arena) {
    const Stage *stage = arena->stage;
    const double time = stage->moment.frame;
    const Turret turret = {&stage->scene->rules.turret, history_frame(stage->history, time),
                           arena_on_ground(arena, study_shooter(arena->study, time)),
                           RAY_LENGTH * arena->lens.zoom * 1.15,
                           history_angle(stage->history, time)};
    draw_band(arena, &turret);
    if (turret.rules->rule == RULE_PUBLISHED)
        draw_seam(arena, &turret);
    draw_long_way(arena, &turret);
    if (!turret.rules->ringed)
        return;
    draw_rings(arena, &turret);
    draw_ray(arena, &turret);
}
