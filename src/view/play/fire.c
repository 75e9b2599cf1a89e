// Aiming by hand: the guide, the dots that keep time, and what became of the last shot.
#include "study/play/task.h"
#include "view/play/board.h"

enum { MOST_MARKS = 40 };

static double aim(const Board *board, Vec2 place) {
    return vec_angle(vec_sub(place, study_shooter(board->puzzle->study, 0)));
}

static void draw_mark(Board *board, Vec2 at, int number, Colour colour, bool numbered) {
    if (numbered)
        board_mark(board, at, number, colour, false);
    else
        board_dot(board, at, colour);
}

static void draw_marks(Board *board, const Shot *guide, double until, bool numbered) {
    const Theme *theme = board->arena.theme;
    const int every = board->puzzle->slide->level.marks;
    for (int i = 1; every > 0 && i <= MOST_MARKS && i * every <= 1.3 * board->puzzle->span; i++)
        draw_mark(board, board_target_at(board, i * every), i, theme->target, numbered);
    for (int i = 1; guide && every > 0 && i <= MOST_MARKS && i * every <= until; i++)
        draw_mark(board, arena_point(&board->arena, shot_position(guide, i * every)), i,
                  theme->shooter, numbered);
}

// Each earlier shot stays as a faint line, to correct from.
static void draw_earlier(Board *board) {
    Arena *arena = &board->arena;
    const Game *game = board->game;
    const int told = game->count - !board_ready(board);
    for (int i = max_int(0, told - 4); i < told; i++) {
        const Judgement *shot = &game->judgements[i];
        if (!shot->fires)
            continue;
        const bool last = i == game->count - 1;
        arena_track(
            arena, &shot->shot, 0, shot->until,
            pen_solid(last ? 2.2 : 1.5, colour_fade(arena->theme->shooter, last ? 0.6 : 0.22)));
        if (shot->right && !last)
            draw_tick(arena->list, board_target_at(board, shot->until), 9,
                      pen_solid(3, arena->theme->ink));
    }
}

static void draw_outcome(Board *board, const Judgement *shot) {
    Arena *arena = &board->arena;
    const Terms *terms = puzzle_terms(board->puzzle);
    const Vec2 target = board_target_at(board, shot->until);
    const Vec2 bullet = arena_point(arena, shot_position(&shot->shot, shot->until));
    const double heading = fleet_heading(board->puzzle->study->fleet, 0, shot->until);
    if (shot->right) {
        board_target(board, target, heading, 0.5);
        board_burst(board, target);
        return;
    }
    draw_line(arena->list, bullet, target, pen_solid(2.4, arena->theme->fault));
    board_target(board, target, heading, 0.5);
    draw_cross(arena->list, bullet, 6, pen_solid(3, arena->theme->fault));
    labels_block(&arena->labels, rect_around(bullet, 16, 16));
    // On a phone two short lines stay nearer to what they name.
    const bool narrow = ui_is_narrow(arena->ui);
    const bool moved = vec_distance(target, board_target_at(board, 0)) > 0;
    // Translators: a second line under the name of the target or the bullet.
    const Label note = label("%s", narrow ? tr("was here") : "");
    labels_add(&arena->labels,
               (Tag){.anchor = target,
                     .clearance = board_target_size(board) + 4,
                     .side = vec_sub(target, bullet),
                     .colour = arena->theme->target,
                     .title = say_label(terms, narrow || !moved ? "{target}"
                                                                : N_("{the target} was here")),
                     .note = moved ? note : (Label){{0}}});
    labels_add(&arena->labels,
               (Tag){.anchor = bullet,
                     .clearance = 10,
                     .side = vec_sub(bullet, target),
                     .colour = arena->theme->shooter,
                     .title = say_label(terms, narrow ? "{bullet}" : N_("{the bullet} was here")),
                     .note = note});
}

static void draw_drift(Board *board) {
    Arena *arena = &board->arena;
    const Body gun = board->puzzle->slide->scene.rules.shooter;
    const Vec2 at = arena_point(arena, gun.position);
    if (vec_length(gun.velocity) == 0 && !rules_adrift(&board->puzzle->slide->scene.rules))
        return;
    if (vec_length(gun.velocity) > 0)
        draw_arrow(arena->list, at, vec_along(at, vec_unit(gun.velocity), 64),
                   pen_solid(2.4, arena->theme->shooter));
    draw_line(arena->list, at,
              vec_along(at, vec_at_angle(board->aim), arena->lens.box.w + arena->lens.box.h),
              pen_solid(1, arena->theme->track));
}

static void draw(Board *board) {
    const Level *level = &board->puzzle->slide->level;
    const Judgement *told = game_told(board->game);
    const bool ready = board_ready(board);
    const Shot guide = fire_preview(board->puzzle, board->aim);
    const double until =
        fmin(level->guide > 0 ? level->guide : 3 * board->puzzle->span, guide.ends);
    board_path(board);
    draw_earlier(board);
    if (ready) {
        draw_drift(board);
        arena_track(&board->arena, &guide, 0, until, pen_dashed(2.2, board->arena.theme->shooter));
    }
    draw_marks(board, ready ? &guide : NULL, until, false);
    if (ready && told && told->fires)
        draw_outcome(board, told);
    // In flight the ship passes over its dots; at rest they make way for it.
    if (board->game->phase == PHASE_SHOWING)
        draw_marks(board, NULL, 0, true);
    board_action(board, board->aim);
    if (board->game->phase != PHASE_SHOWING)
        draw_marks(board, ready ? &guide : NULL, until, true);
}

static void controls(Ui *ui, const Stage *stage, Rect *row) {
    play_nudgers(ui, stage, row,
                 scene_is_journey(&stage->game->puzzle->slide->scene)
                     ? tr(NC_("send the boat", "Go"))
                     : tr("Fire"),
                 0);
}

const TaskView fire_view = {
    .aim = aim, .draw = draw, .controls = controls, .pointing = N_("Aim and fire")};
