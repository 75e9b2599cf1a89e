// Placing a search's tries: the time under the pointer, and the gap that each try has found.
#include "study/play/task.h"
#include "view/play/board.h"

enum { SAMPLES = 1000 };

static double aim(const Board *board, Vec2 place) {
    const Puzzle *puzzle = board->puzzle;
    double best = 0, least = INFINITY;
    for (int i = 0; i <= SAMPLES; i++) {
        const double t = puzzle->span * i / SAMPLES;
        const double distance = vec_distance(place, study_ship(puzzle->study, 0, t).position);
        if (distance < least) {
            least = distance;
            best = t;
        }
    }
    return search_time(puzzle, best);
}

static Label time_words(const Puzzle *puzzle, const char *pattern, double time) {
    return say_label(puzzle_terms(puzzle), pattern, AS_TIME("t", time, DIGITS(8)));
}

static void draw_gap(Board *board, const Judgement *tried) {
    Arena *arena = &board->arena;
    const Study *study = board->puzzle->study;
    const Vec2 expected = study_predicted(study, tried->until);
    const Vec2 along = vec_unit(vec_sub(expected, study_reach_centre(study, tried->until)));
    const Vec2 at = arena_point(arena, expected),
               tip = arena_point(arena, vec_along(expected, along, -tried->gap));
    board_reach(board, tried->until);
    draw_line(arena->list, at, tip, pen_solid(5, arena->theme->gap));
    labels_add(&arena->labels,
               (Tag){.anchor = tried->gap > 0 ? tip : at,
                     .clearance = 14,
                     .side = vec_scale(along, -1),
                     .colour = arena->theme->gap,
                     .title = say_label(puzzle_terms(board->puzzle),
                                        tried->gap > 0 ? N_("{gap} short") : N_("{gap} past"),
                                        AS_LENGTH("gap", fabs(tried->gap), DECIMALS(1))),
                     .note = time_words(board->puzzle, N_("after {t}"), tried->until)});
}

static void draw_next(Board *board) {
    Arena *arena = &board->arena;
    const Vec2 at = board_target_at(board, board->aim);
    const double size = board_target_size(board) + 3;
    draw_ring(arena->list, at, size, pen_solid(2.2, arena->theme->ink));
    labels_add(&arena->labels, (Tag){.anchor = at,
                                     .clearance = size + 3,
                                     .side = vec(1, 0),
                                     .colour = arena->theme->ink,
                                     .title = time_words(board->puzzle, N_("{t}?"), board->aim)});
}

static void draw(Board *board) {
    const Game *game = board->game;
    const Judgement *told = board_ready(board) ? game_told(game) : NULL;
    const Study *study = board->puzzle->study;
    const int tries = game->count - !board_ready(board);
    board_path(board);
    for (int i = 0; i < tries; i++)
        if (game->judgements[i].reaches)
            board_dot(board, board_target_at(board, game->judgements[i].until),
                      board->arena.theme->target);
    if (told && told->reaches)
        draw_gap(board, told);
    const double looking = board_ready(board) ? board->aim : game->frame;
    board_action(board, vec_angle(vec_sub(study_predicted(study, looking),
                                          study_reach_centre(study, looking))));
    for (int i = tries - 1; i >= 0; i--)
        if (game->judgements[i].reaches)
            board_mark(board, board_target_at(board, game->judgements[i].until), i + 1,
                       board->arena.theme->target, i == game->count - 1);
    if (board_ready(board) && board->aim > 0 && !(told && told->until == board->aim))
        draw_next(board);
}

static void controls(Ui *ui, const Stage *stage, Rect *row) {
    const Game *game = stage->game;
    play_nudgers(ui, stage, row,
                 time_words(game->puzzle,
                            ui_is_narrow(ui) ? NC_("a button that tries a time", "Try {t:bare}")
                                             : NC_("a button that tries a time", "Try {t}"),
                            game->aim)
                     .text,
                 ui_is_narrow(ui) ? 90 : 150);
}

const TaskView search_view = {
    .aim = aim, .draw = draw, .controls = controls, .pointing = N_("Try a time on the path")};
