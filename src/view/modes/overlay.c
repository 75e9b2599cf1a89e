// The world in the arena: the burst bot's cone, sightings and plan; the turret's rings, band and
// ray; and every bullet in the air.
#include "sim/modes/ray.h"
#include "view/arena/arena.h"

enum { MOST_BULLETS = 160 };
static const double MARK_FRAMES = 45;
static const double STREAK_FRAMES = 4;

static void draw_bullets(Arena *arena) {
    const History *history = arena->stage->history;
    const double time = arena->stage->moment.frame;
    const int fired = history_flying(history, time).end;
    for (int i = max_int(0, fired - MOST_BULLETS); i < fired; i++) {
        const Round *round = history_round(history, i);
        const Shot *shot = &round->shot;
        if (shot->hit && time >= shot->contact) {
            arena_outcome(arena, shot_position(shot, shot->contact), true,
                          1 - (time - shot->contact) / MARK_FRAMES);
            continue;
        }
        const bool passed = time >= round->decided;
        if (passed)
            arena_outcome(arena, shot_position(shot, round->decided), false,
                          1 - (time - round->decided) / (2 * MARK_FRAMES));
        const Colour colour = colour_fade(arena->theme->shooter, passed ? 0.45 : 1);
        const Vec2 at = arena_point(arena, shot_position(shot, time));
        arena_track(arena, shot, fmax(shot->fired, time - STREAK_FRAMES), time,
                    pen_solid(2, colour_fade(colour, 0.45)));
        draw_polyline(arena->list, &at, 1, 8, colour);
    }
}

static void draw_plan(Arena *arena, const Frame *frame, Vec2 origin) {
    const BotFrame *bot = &frame->bot;
    const Theme *theme = arena->theme;
    for (int i = 0; i < 2; i++) {
        if (bot->sightings[i].frame < 0)
            continue;
        const Vec2 at = arena_point(arena, bot->sightings[i].position);
        draw_diamond(arena->list, at, 6, theme->target);
        draw_diamond(arena->list, at, 3.5, theme->panel);
        labels_add(&arena->labels, (Tag){.anchor = at,
                                         .clearance = 14,
                                         .side = vec(1, i ? 0.5 : -0.5),
                                         .colour = theme->target,
                                         .quiet = true,
                                         .title = label("sighting %d", i + 1)});
    }
    for (int i = bot->spent; i < bot->planned; i++) {
        const Round *round = history_round(arena->stage->history, bot->first_round + i);
        const Vec2 aim = arena_point(arena, round->aim);
        draw_line(arena->list, origin, aim, pen_dashed(1.1, colour_fade(theme->shooter, 0.6)));
        draw_ship(arena->list, aim, vec_angle(round->believed.velocity), 10, theme->target, true);
        if (i == bot->planned - 1)
            arena_tag(
                arena, round->aim, 13, vec_sub(aim, origin), theme->target,
                label("%d planned aim%s", i + 1 - bot->spent, i > bot->spent ? "s" : "").text);
    }
}

static void draw_bot(Arena *arena, const Frame *frame, Vec2 origin, double angle) {
    const Rect box = arena->lens.box;
    const double cone = arena->stage->scene->rules.burst.cone;
    const double far = fmin(vec_distance(origin, rect_centre(box)) + box.w + box.h, 1e6);
    const Colour colour = arena->theme->shooter;
    if (frame->bot.state != BOT_SHOOTING) {
        draw_sector(arena->list, origin, far, angle - cone / 2, cone, colour_fade(colour, 0.09));
        for (int side = -1; side <= 1; side += 2)
            draw_line(arena->list, origin,
                      vec_along(origin, vec_at_angle(angle + side * cone / 2), far),
                      pen_solid(1, colour_fade(colour, 0.5)));
        arena_note(arena, vec_along(frame->shooter, vec_at_angle(angle), 120 / arena->lens.zoom),
                   vec_at_angle(angle), colour, "scan cone");
    }
    draw_plan(arena, frame, origin);
}

static void draw_turret(Arena *arena, const Frame *frame, Vec2 origin, double angle) {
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

void arena_world(Arena *arena) {
    const Stage *stage = arena->stage;
    if (arena->list->muted)
        return;
    const Frame *frame = history_frame(stage->history, stage->moment.frame);
    const Vec2 origin = arena_point(arena, study_shooter(arena->study, stage->moment.frame));
    const double angle = history_angle(stage->history, stage->moment.frame);
    if (stage->scene->rules.mode == MODE_BURST)
        draw_bot(arena, frame, origin, angle);
    else if (stage->scene->rules.mode == MODE_TURRET)
        draw_turret(arena, frame, origin, angle);
    draw_bullets(arena);
}
