// The world in the arena: what the mode shows of itself, and every bullet in the air.
#include "study/modes/shots.h"
#include "view/arena/layers.h"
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
        if (time > shot->ends || (passed && round->track))
            continue;
        const Colour colour = colour_fade(arena->theme->shooter, passed ? 0.45 : 1);
        const Vec2 at = arena_point(arena, shot_position(shot, time));
        arena_track(arena, shot, fmax(shot->fired, time - STREAK_FRAMES), time,
                    pen_solid(2, colour_fade(colour, 0.45)));
        draw_polyline(arena->list, &at, 1, 8, colour);
    }
}

// The shot that the sentence speaks of keeps its track, and so does the rest of its burst.
static void draw_latest(Arena *arena) {
    const History *history = arena->stage->history;
    const double time = arena->stage->moment.frame;
    const int latest = history_tally(history, time).latest;
    if (latest < 0)
        return;
    const Round *round = history_round(history, latest);
    const Theme *theme = arena->theme;
    const Terms *terms = &arena->stage->scene->terms;
    for (const Round *each = round - round->nth; each <= round; each++) {
        const bool hit = round_has_hit(each, time);
        const double end = hit ? each->shot.contact : fmin(time, each->decided);
        arena_track(arena, &each->shot, each->shot.fired, end,
                    pen_solid(1.4, colour_fade(theme->shooter, 0.5)));
        if (hit || time >= each->decided)
            arena_outcome(arena, shot_position(&each->shot, end), hit, 1);
    }
    if (round_has_hit(round, time))
        return;
    const Vec2 passed = shot_position(&round->shot, fmin(round->shot.closest, round->decided));
    const Vec2 target =
        study_ship(arena->study, 0, fmin(round->shot.closest, round->decided)).position;
    draw_line(arena->list, arena_point(arena, passed), arena_point(arena, target),
              pen_dashed(1.6, theme->fault));
    mode_note(arena, passed, vec_sub(passed, target), theme->fault,
              say_label(terms, "shot {n} missed by {miss}", AS_NUMBER("n", latest + 1),
                        AS_LENGTH("miss", round->passed_by, DECIMALS(1)))
                  .text,
              TERM_MISS);
    if (round->surprise <= arena->stage->scene->rules.target.radius)
        return;
    const Vec2 aim = arena_point(arena, round->aim);
    draw_ship(arena->list, aim, vec_angle(round->believed.velocity), 11, theme->target, true);
    arena_note(arena, round->aim, round->believed.velocity, theme->target, "aimed here");
}

void arena_world(Arena *arena) {
    const ModeView *mode = mode_view(&arena->stage->scene->rules);
    if (arena->list->muted)
        return;
    if (mode->overlay)
        mode->overlay(arena);
    draw_latest(arena);
    draw_bullets(arena);
}
