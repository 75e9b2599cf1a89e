// The world in the arena: what the mode shows of itself, and every bullet in the air.
#include "study/modes/shots.h"
#include "view/arena/layers.h"
#include "view/modes/mode.h"

enum { MOST_BULLETS = 160 };
static const double MARK_FRAMES = 45;
static const double STREAK_FRAMES = 4;
// Across each mark, on the screen.
static const double HIT_SIZE = 54, MISS_SIZE = 13;

// One mark stands for all the hits, or all the misses, that would overlap it.
typedef struct Pile {
    Vec2 at; // on the screen
    bool hit;
    double opacity;
    int count; // of those that are not fading
} Pile;

typedef struct Piles {
    Pile at[MOST_BULLETS];
    int count;
} Piles;

// The first to be added to a spot is the one that is drawn.
static void pile_up(Piles *piles, Pile pile) {
    for (int i = 0; i < piles->count; i++)
        if (piles->at[i].hit == pile.hit &&
            vec_distance(piles->at[i].at, pile.at) < (pile.hit ? HIT_SIZE : MISS_SIZE)) {
            piles->at[i].count += pile.count;
            return;
        }
    if (pile.opacity > 0 && piles->count < COUNT(piles->at))
        piles->at[piles->count++] = pile;
}

static void draw_piles(Arena *arena, const Piles *piles) {
    for (int i = 0; i < piles->count; i++) {
        const Pile *pile = &piles->at[i];
        const Vec2 at = pile->at;
        const double size = pile->hit ? HIT_SIZE : MISS_SIZE;
        arena_outcome(arena, at, pile->hit, pile->opacity);
        if (pile->count > 1)
            labels_add(&arena->labels,
                       (Tag){.name = pile->hit ? "hits" : "misses",
                             .anchor = at,
                             .clearance = size / 2,
                             .side = vec(1, 0.6),
                             .colour = pile->hit ? arena->theme->ink : arena->theme->fault,
                             .title = say_label(arena->terms,
                                                pile->hit ? N_("{n} hits") : N_("{n} misses"),
                                                AS_NUMBER("n", pile->count))});
    }
}

static void draw_bullets(Arena *arena, Piles *piles) {
    const History *history = arena->stage->history;
    const double time = arena->stage->moment.frame;
    const int fired = history_flying(history, time).end;
    for (int i = fired - 1; i >= max_int(0, fired - MOST_BULLETS); i--) {
        const Round *round = history_round(history, i);
        const Shot *shot = &round->shot;
        if (shot->hit && time >= shot->contact) {
            pile_up(piles, (Pile){arena_shot_at(arena, shot, shot->contact), true,
                                  1 - (time - shot->contact) / MARK_FRAMES, 0});
            continue;
        }
        const bool passed = time >= round->decided;
        if (passed)
            pile_up(piles, (Pile){arena_shot_at(arena, shot, round->decided), false,
                                  1 - (time - round->decided) / (2 * MARK_FRAMES), 0});
        if (time > shot->ends || (passed && round->track))
            continue;
        const Colour colour = colour_fade(arena->theme->shooter, passed ? 0.45 : 1);
        const Vec2 at = arena_shot_at(arena, shot, time);
        arena_track(arena, shot, fmax(shot->fired, time - STREAK_FRAMES), time,
                    pen_solid(2, colour_fade(colour, 0.45)));
        draw_polyline(arena->list, &at, 1, 8, colour);
    }
}

// The shot that the sentence speaks of keeps its track, and so does the rest of its burst.
static void draw_latest(Arena *arena, Piles *piles) {
    const History *history = arena->stage->history;
    const double time = arena->stage->moment.frame;
    const int latest = history_tally(history, time).latest;
    if (latest < 0)
        return;
    const Round *round = history_round(history, latest);
    const Theme *theme = arena->theme;
    const Terms *terms = &arena->stage->scene->terms;
    for (int back = 0; back <= round->nth; back++) {
        const Round *each = round - back;
        const bool hit = round_has_hit(each, time);
        const double end = hit ? each->shot.contact : fmin(time, each->decided);
        arena_track(arena, &each->shot, each->shot.fired, end,
                    pen_solid(1.4, colour_fade(theme->shooter, 0.5)));
        if (hit || time >= each->decided)
            pile_up(piles, (Pile){arena_shot_at(arena, &each->shot, end), hit, 1, 1});
    }
    if (round_has_hit(round, time))
        return;
    const double frame = fmin(round->shot.closest, round->decided);
    const Vec2 passed = arena_shot_at(arena, &round->shot, frame),
               target = arena_ship_at(arena, 0, frame);
    draw_line(arena->list, passed, target, pen_dashed(1.6, theme->fault));
    mode_note(arena, "passed", arena_ground_under(arena, passed), vec_sub(passed, target),
              theme->fault,
              say_label(terms, "shot {n} missed by {miss}", AS_NUMBER("n", latest + 1),
                        AS_LENGTH("miss", round->passed_by, DECIMALS(1)))
                  .text,
              TERM_MISS);
    if (round->surprise <= arena->stage->scene->rules.target.radius)
        return;
    const Vec2 aim = arena_at(arena, round->aim, frame);
    draw_ship(arena->list, aim, vec_angle(round->believed.velocity), 11, theme->target, true);
    arena_note(arena, "aimed", aim, round->believed.velocity, theme->target, tr("aimed here"));
}

void arena_world(Arena *arena) {
    const ModeView *mode = mode_view(&arena->stage->scene->rules);
    if (arena->list->muted)
        return;
    if (mode->overlay)
        mode->overlay(arena);
    Piles piles = {0};
    draw_latest(arena, &piles);
    draw_bullets(arena, &piles);
    draw_piles(arena, &piles);
}
