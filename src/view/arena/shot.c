// The single shot: its flight, how it ends, and the ghosts of earlier ones.
#include "base/number.h"
#include "view/arena/arena.h"

void arena_track(Arena *arena, const Shot *shot, double from, double to, Pen pen) {
    Vec2 points[49];
    const int count = shot->gravity != 0 ? COUNT(points) : 2;
    for (int i = 0; i < count; i++)
        points[i] = arena_point(arena, shot_position(shot, mix(from, to, (double)i / (count - 1))));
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
        draw_line(arena->list, vec_along(at, out, 14), vec_along(at, out, 20),
                  pen_solid(2.2, colour_fade(arena->theme->ink, opacity)));
    }
}

static void draw_ghosts(Arena *arena) {
    const Stage *stage = arena->stage;
    for (int i = 0; i < stage->ghost_count; i++) {
        const Ghost *ghost = &stage->ghosts[i];
        const Colour colour = colour_fade(arena->theme->shooter, 0.38 - 0.07 * i);
        const Vec2 end = shot_position(&ghost->shot, ghost->shot.closest);
        arena_track(arena, &ghost->shot, ghost->shot.fired, ghost->shot.closest,
                    pen_solid(1.5, colour));
        if (ghost->shot.hit)
            draw_disc(arena->list, arena_point(arena, end), 3.5, colour);
        else
            arena_outcome(arena, end, false, 0.4);
        if (i < 2)
            arena_note(arena,
                       shot_position(&ghost->shot,
                                     mix(ghost->shot.fired, ghost->shot.closest, 0.72 - 0.2 * i)),
                       vec_perp(ghost->shot.muzzle.velocity), arena->theme->soft,
                       label("%s: %s", ghost->by, ghost->shot.hit ? "hit" : "missed").text);
    }
}

static void draw_ending(Arena *arena, const Shot *shot) {
    const Theme *theme = arena->theme;
    const PathState target = study_ship(arena->study, 0, shot->closest);
    const Vec2 bullet = shot_position(shot, shot->closest);
    const Vec2 at = arena_point(arena, target.position);
    const double radius = arena->stage->scene->rules.target.radius * arena->lens.zoom;
    draw_ring(arena->list, at, radius, pen_solid(1.4, theme->target));
    draw_disc(arena->list, at, 2.5, theme->target);
    arena_outcome(arena, shot->hit ? target.position : bullet, shot->hit, 1);
    labels_block(&arena->labels, rect_around(at, shot->hit ? 36 : 14, shot->hit ? 36 : 14));
    const Label when = label("at frame %s", number_short(shot->closest, 2).text);
    if (shot->hit) {
        labels_add(&arena->labels, (Tag){.anchor = at,
                                         .clearance = clamp(radius, 21, 40),
                                         .side = shot->muzzle.velocity,
                                         .colour = theme->ink,
                                         .title = label("hit"),
                                         .note = when});
        return;
    }
    draw_line(arena->list, at, arena_point(arena, bullet), pen_solid(2, theme->fault));
    const Number miss = number_short(shot->miss, 2);
    labels_add(&arena->labels, (Tag){.anchor = vec_mix(at, arena_point(arena, bullet), 0.5),
                                     .clearance = 8,
                                     .side = shot->muzzle.velocity,
                                     .colour = theme->fault,
                                     .title = result_cut_short(&arena->study->result)
                                                  ? label("still %s px away", miss.text)
                                                  : label("missed by %s px", miss.text),
                                     .note = when});
}

void arena_shot(Arena *arena) {
    const Result *result = &arena->study->result;
    const Shot *shot = &result->shot;
    const double frame = arena->stage->moment.frame;
    if (arena->list->muted)
        return;
    draw_ghosts(arena);
    if (!result->solution.fires || frame <= shot->fired)
        return;
    const double until = shot->hit ? fmin(frame, shot->closest) : frame;
    arena_track(arena, shot, shot->fired, until, pen_solid(2.4, arena->theme->shooter));
    draw_disc(arena->list, arena_point(arena, shot_position(shot, until)), 5,
              arena->theme->shooter);
    if (frame >= shot->closest)
        draw_ending(arena, shot);
}
