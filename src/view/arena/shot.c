// Bullets: the single shot in flight, and the ghosts of earlier ones.
#include "sim/bounds.h"
#include "view/arena/layers.h"

enum { TRACK_POINTS = 600, MOVING_POINTS = 240 };

// A straight track is bent by the motion of a viewer who turns, so time is sampled evenly.
static int moving_track(const Arena *arena, const Shot *shot, Range frames, Vec2 *points) {
    const Bounds *bounds = &arena->stage->scene->rules.arena;
    const bool jumps = bounds->wrap && arena->projection.viewpoint.with_target > 0;
    const int parts = (int)clamp(8 * (frames.high - frames.low) / arena->stage->scene->rules.beat,
                                 32, MOVING_POINTS);
    Flight cursor = {0};
    Vec2 before = {0};
    int count = 0;
    for (int i = 0; i <= parts; i++) {
        const double frame = mix(frames.low, frames.high, (double)i / parts);
        const Vec2 tile =
            jumps ? bounds_tile(bounds, fleet_unwrapped(arena->study->fleet, 0, frame).position)
                  : before;
        if (i > 0 && vec_distance(tile, before) > 0)
            points[count++] = vec(NAN, NAN);
        points[count++] = arena_at(arena, shot_follow(shot, &cursor, frame).position, frame);
        before = tile;
    }
    return count;
}

void arena_track(Arena *arena, const Shot *shot, double from, double to, Pen pen) {
    Vec2 points[TRACK_POINTS];
    int count = 0;
    if (arena->projection.rides || arena->projection.turned) {
        count = moving_track(arena, shot, (Range){fmin(from, to), fmax(from, to)}, points);
    } else {
        count = shot_outline(shot, from, to, 0.08 / arena->lens.zoom, points, COUNT(points));
        for (int i = 0; i < count; i++)
            points[i] = arena_point(arena, points[i]);
    }
    draw_curve(arena->list, points, count, pen);
}

void arena_outcome(Arena *arena, Vec2 at, bool hit, double opacity) {
    if (!hit) {
        draw_cross(arena->list, at, 4.5, pen_solid(2.2, colour_fade(arena->theme->fault, opacity)));
        return;
    }
    for (int ray = 0; ray < 8; ray++) {
        const Vec2 out = vec_at_angle(ray * 45 + 22.5);
        draw_line(arena->list, vec_along(at, out, 19), vec_along(at, out, 26),
                  pen_solid(2.2, colour_fade(arena->theme->ink, opacity)));
    }
}

static void draw_ghosts(Arena *arena) {
    const Stage *stage = arena->stage;
    for (int i = 0; i < stage->ghost_count; i++) {
        Ghost copy = stage->ghosts[i];
        const Ghost *ghost = &copy;
        const Track track = {copy.way, copy.knots, copy.knots, copy.shot.air.current};
        copy.shot.track = copy.knots > 0 ? &track : NULL;
        const Colour colour = colour_fade(arena->theme->shooter, 0.38 - 0.07 * i);
        const Vec2 end = arena_shot_at(arena, &ghost->shot, ghost->shot.closest);
        arena_track(arena, &ghost->shot, ghost->shot.fired, ghost->shot.closest,
                    pen_solid(1.5, colour));
        if (ghost->shot.hit)
            draw_disc(arena->list, end, 3.5, colour);
        else
            arena_outcome(arena, end, false, 0.4);
        if (i < 2)
            labels_add(
                &arena->labels,
                (Tag){.name = "earlier-shot",
                      .anchor = arena_shot_at(
                          arena, &ghost->shot,
                          mix(ghost->shot.fired, ghost->shot.closest, 0.72 - 0.2 * i)),
                      .clearance = 3,
                      .side = vec_perp(ghost->shot.muzzle.velocity),
                      .colour = arena->theme->soft,
                      .title = say_label(arena->terms,
                                         ghost->shot.hit ? N_("{by}: hit") : N_("{by}: missed"),
                                         AS_TEXT("by", tr(ghost->by))),
                      .quiet = true,
                      .stays = true,
                      .meaning =
                          N_("An earlier path of {the bullet}, kept so that you can compare.")});
    }
}

void arena_shots(Arena *arena) {
    const Result *result = &arena->study->result;
    const Shot *shot = &result->shot;
    const double frame = arena->stage->moment.frame;
    if (arena->stage->history) {
        arena_world(arena);
        return;
    }
    if (arena->list->muted)
        return;
    draw_ghosts(arena);
    if (!result->solution.fires || frame <= shot->fired)
        return;
    const double until =
        fmin(fmin(frame, arena->study->landing.frame), shot->hit ? shot->closest : shot->ends);
    const Vec2 at = arena_shot_at(arena, shot, until);
    arena_track(arena, shot, shot->fired, until, pen_solid(2.4, arena->theme->shooter));
    // A craft in a current points one way and goes another, which a still picture must show too.
    for (int i = 2; i < 4 && arena_has_craft(arena) && rules_adrift(&arena->study->scene.rules);
         i++) {
        const double then = mix(shot->fired, arena->study->frames, i / 4.0);
        if (then < until)
            arena_draw_bullet(arena, shot, then, arena->theme->shooter, true);
    }
    arena_draw_bullet(arena, shot, until, arena->theme->shooter, false);
    arena_explain(arena, at, 9, N_("{The bullet}. The line behind it is its path so far."));
}
