// The world in the arena: what the mode shows of itself, and every bullet in the air.
#include "view/modes/mode.h"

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

void arena_world(Arena *arena) {
    const ModeView *mode = mode_view(&arena->stage->scene->rules);
    if (arena->list->muted)
        return;
    if (mode->overlay)
        mode->overlay(arena);
    draw_bullets(arena);
}
