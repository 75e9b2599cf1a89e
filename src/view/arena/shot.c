// Bullets: the single shot in flight, and the ghosts of earlier ones.
#include "view/arena/layers.h"

void arena_track(Arena *arena, const Shot *shot, double from, double to, Pen pen) {
    Vec2 points[600];
    const int count = shot_outline(shot, from, to, 0.08 / arena->lens.zoom, points, COUNT(points));
    for (int i = 0; i < count; i++)
        points[i] = arena_point(arena, points[i]);
    draw_curve(arena->list, points, count, pen);
}

void arena_outcome(Arena *arena, Vec2 world, bool hit, double opacity) {
    const Vec2 at = arena_point(arena, world);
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
        const Track track = {copy.way, copy.knots, copy.knots};
        copy.shot.track = copy.knots > 0 ? &track : NULL;
        const Colour colour = colour_fade(arena->theme->shooter, 0.38 - 0.07 * i);
        const Vec2 end = shot_position(&ghost->shot, ghost->shot.closest);
        arena_track(arena, &ghost->shot, ghost->shot.fired, ghost->shot.closest,
                    pen_solid(1.5, colour));
        if (ghost->shot.hit)
            draw_disc(arena->list, arena_point(arena, end), 3.5, colour);
        else
            arena_outcome(arena, end, false, 0.4);
        if (i < 2)
            labels_add(&arena->labels,
                       (Tag){.anchor = arena_point(
                                 arena, shot_position(&ghost->shot,
                                                      mix(ghost->shot.fired, ghost->shot.closest,
                                                          0.72 - 0.2 * i))),
                             .clearance = 3,
                             .side = vec_perp(ghost->shot.muzzle.velocity),
                             .colour = arena->theme->soft,
                             .title = say_label(arena->terms,
                                                ghost->shot.hit ? "{by}: hit" : "{by}: missed",
                                                AS_TEXT("by", ghost->by)),
                             .quiet = true,
                             .segments = true,
                             .meaning = "An earlier shot, kept to compare with."});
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
    const double until = fmin(frame, shot->hit ? shot->closest : shot->ends);
    const Vec2 at = arena_point(arena, shot_position(shot, until));
    arena_track(arena, shot, shot->fired, until, pen_solid(2.4, arena->theme->shooter));
    draw_disc(arena->list, at, 5.5, arena->theme->shooter);
    labels_block(&arena->labels, rect_around(at, 11, 11));
    arena_explain(arena, at, 9, "The {bullet}. The line behind it is the way that it has flown.");
}
