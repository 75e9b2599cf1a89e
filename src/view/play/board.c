#include "view/play/board.h"

#include "base/words/name.h"
#include "study/play/task.h"
#include "view/arena/burst.h"

#include <assert.h>

// Seconds for which a click on the board cannot cut short a shot or its outcome.
static const double OUTCOME_SECONDS = 0.45;
// Seconds for which a mouse must stay for its aim to be meant.
static const double REST = 0.3;
enum { PATH_POINTS = 160 };

const TaskView *task_view(const Game *game) {
    static const TaskView *const views[] = {NULL, &fire_view, &search_view, &number_view,
                                            &dodge_view};
    static_assert(COUNT(views) == TASK_COUNT, "every task has a row, in the order of Task");
    return views[game->puzzle->slide->level.task];
}

bool board_ready(const Board *board) {
    return board->game->phase == PHASE_READY;
}

Vec2 board_target_at(const Board *board, double frame) {
    return arena_point(&board->arena, study_ship(board->puzzle->study, 0, frame).position);
}

double board_target_size(const Board *board) {
    return clamp(board->puzzle->slide->scene.rules.target.radius * board->arena.lens.zoom, 12, 40);
}

void board_target(Board *board, Vec2 at, double heading, double opacity) {
    Arena *arena = &board->arena;
    const double size = board_target_size(board);
    draw_disc(arena->list, at, board->puzzle->slide->scene.rules.target.radius * arena->lens.zoom,
              colour_fade(arena->theme->target, 0.16 * opacity));
    arena_draw_target(arena, at, heading, size,
                      colour_mix(arena->theme->panel, arena->theme->target, opacity), false);
    labels_block(&arena->labels, rect_around(at, 1.7 * size, 1.7 * size));
}

static void name_ship(Board *board, Vec2 at, double clearance, Vec2 side, Colour colour,
                      const char *name) {
    labels_add(&board->arena.labels, (Tag){.anchor = at,
                                           .clearance = clearance,
                                           .side = side,
                                           .colour = colour,
                                           .title = name_shown(name)});
}

void board_gun(Board *board, double frame, double angle) {
    Arena *arena = &board->arena;
    const Game *game = board->game;
    const Vec2 at = arena_point(arena, study_shooter(board->puzzle->study, frame));
    const bool kicks =
        game->phase == PHASE_SHOWING && game_judgement(game)->fires && !board->page->still;
    const double recoil = kicks ? 9 * fmax(0, 1 - game->since / 0.2) : 0;
    const double size = clamp(13 * arena->lens.zoom, 10, 16);
    if (!arena_has_craft(arena))
        draw_line(arena->list, at, vec_along(at, vec_at_angle(angle), 2.2 * size - recoil),
                  pen_solid(size / 2, arena->theme->shooter));
    if (arena_has_craft(arena) && board_ready(board))
        arena_draw_craft(arena, at, angle, 1.4 * size, arena->theme->shooter, false);
    else
        draw_disc(arena->list, at, arena_has_craft(arena) ? size / 2 : size, arena->theme->shooter);
    labels_block(&arena->labels, rect_around(at, 2 * size, 2 * size));
    if (board_ready(board) && game->count == 0)
        name_ship(board, at, size + 4, vec(0, 1), arena->theme->shooter,
                  puzzle_terms(board->puzzle)->names.shooter);
}

void board_path(Board *board) {
    Vec2 points[PATH_POINTS];
    for (int i = 0; i < PATH_POINTS; i++)
        points[i] = board_target_at(board, 1.3 * board->puzzle->span * i / (PATH_POINTS - 1));
    draw_curve(board->arena.list, points, PATH_POINTS, pen_dotted(2.4, board->arena.theme->target));
}

void board_dot(Board *board, Vec2 at, Colour colour) {
    draw_disc(board->arena.list, at, 3.5, colour);
}

void board_mark(Board *board, Vec2 at, int number, Colour colour, bool filled) {
    Arena *arena = &board->arena;
    const double radius = arena->lens.box.w < 560 ? 8.5 : 12;
    const Rect box = rect_around(at, 2 * radius, 2 * radius);
    if (!rect_holds(arena->labels.box, box) || !labels_free(&arena->labels, box) || number > 99)
        return;
    draw_disc(arena->list, at, radius, filled ? colour : arena->theme->panel);
    draw_ring(arena->list, at, radius, pen_solid(1.6, colour));
    draw_text(arena->list, at, ALIGN_CENTRE, font_bold(radius + 3),
              filled ? arena->theme->panel : colour, label("%d", number).text);
    labels_block(&arena->labels, box);
}

void board_reach(Board *board, double time) {
    Arena *arena = &board->arena;
    const Study *study = board->puzzle->study;
    const Vec2 centre = arena_point(arena, study_reach_centre(study, time));
    const double radius = study->problem.bullet.speed * time * arena->lens.zoom;
    draw_disc(arena->list, centre, radius, colour_fade(arena->theme->shooter, 0.06));
    draw_ring(arena->list, centre, radius, pen_solid(1.8, arena->theme->shooter));
}

void board_burst(Board *board, Vec2 at) {
    Arena *arena = &board->arena;
    const double size = board_target_size(board);
    const double share = board->page->still ? 1 : fmin(board->game->since / BURST_SECONDS, 1);
    const double out = 1 - pow(1 - share, 3);
    board->prize = vec(at.x + size + 42, at.y - size - 30);
    for (int ray = 0; ray < 8; ray++) {
        const Vec2 way = vec_at_angle(ray * 45 + 22.5);
        draw_line(arena->list, vec_along(at, way, (size + 6) * out),
                  vec_along(at, way, (size + 16) * out), pen_solid(3, arena->theme->ink));
    }
    labels_block(&arena->labels, rect_around(at, 2 * size + 26, 2 * size + 26));
    burst_draw(arena, at, size, share * BURST_SECONDS);
}

static void draw_bullet(Board *board, const Shot *shot, double frame) {
    Arena *arena = &board->arena;
    arena_track(arena, shot, 0, frame, pen_solid(2.6, arena->theme->shooter));
    arena_draw_bullet(arena, shot, frame, arena->theme->shooter, false);
}

void board_action(Board *board, double angle) {
    Arena *arena = &board->arena;
    const Game *game = board->game;
    const Judgement *last = board_ready(board) ? NULL : game_judgement(game);
    const Vec2 at = board_target_at(board, game->frame);
    if (last && last->reaches)
        board_reach(board, game->frame);
    board_target(board, at, fleet_heading(board->puzzle->study->fleet, 0, game->frame), 1);
    if (last && last->fires)
        draw_bullet(board, &last->shot, game->frame);
    board_gun(board, game->frame, last && last->fires ? last->angle : angle);
    if (!last && game->count == 0)
        name_ship(board, at, board_target_size(board) + 4, vec(1, 0), arena->theme->target,
                  puzzle_terms(board->puzzle)->names.target);
    if (!last || game->phase != PHASE_WON || !last->fires)
        return;
    board_burst(board, at);
}

// Whether the pointer is elsewhere than in the pass before, so that at rest it leaves the keys be.
static bool pointer_moved(Ui *ui) {
    const Vec2 was = vec(*ui_slot(ui, "play.x"), *ui_slot(ui, "play.y"));
    *ui_slot(ui, "play.x") = ui->input.pointer.x;
    *ui_slot(ui, "play.y") = ui->input.pointer.y;
    return vec_distance(was, ui->input.pointer) > 0;
}

// A mouse on its way to the buttons drags the aim along, so on leaving the board it gives back the
// aim at which it last rested.
static void keep_rested_aim(Board *board, bool over) {
    Ui *ui = board->arena.ui;
    const bool was_over = *ui_slot(ui, "play.over") > 0;
    if (!was_over || !board_ready(board) || ui->input.now - *ui_slot(ui, "play.moved") >= REST)
        *ui_slot(ui, "play.rested") = board->aim;
    else if (!over) {
        board->aim = *ui_slot(ui, "play.rested");
        stage_ask(board->page, (Request){.kind = REQUEST_PLAY_AIM, .number = board->aim});
    }
    *ui_slot(ui, "play.moved") = ui->input.now;
    *ui_slot(ui, "play.over") = over && !ui->input.released;
}

// A mouse acts as it is pressed. A finger has no hover, so it aims while it is down and acts as it
// lifts; but a run starts at once, to be steered.
static void take_pointer(Board *board, const TaskView *view) {
    Ui *ui = board->arena.ui;
    const Game *game = board->game;
    const Rect box = board->arena.lens.box;
    const bool moved = pointer_moved(ui);
    if (!view->pointing || game->watched)
        return;
    const Touch touch = ui_touch(ui, "play.board", box, REACH_POINTER);
    ui_describe(ui, (Description){.role = ROLE_SURFACE, .label = tr(view->pointing)});
    ui_mark(ui, touch, box, 0, game->phase == PHASE_WON ? CURSOR_HAND : CURSOR_CROSS);
    const Vec2 place = lens_world(&board->arena.lens, ui->input.pointer);
    const bool lifts = ui->input.touching && !view->steers;
    const bool acts = lifts ? touch.held && ui->input.released && rect_has(box, ui->input.pointer)
                            : touch.pressed;
    const bool points = (touch.hover || touch.held) && (moved || touch.pressed || acts);
    if ((moved || ui->input.released) && view->aim && !ui->input.touching)
        keep_rested_aim(board, touch.hover || touch.held);
    if (points && view->aim && board_ready(board)) {
        board->aim = view->aim(board, place);
        stage_ask(board->page, (Request){.kind = REQUEST_PLAY_AIM, .number = board->aim});
    }
    // Taps that were meant to steer must not start another run, so that takes the button.
    const bool ignored =
        game->count > 0 && (view->steers || (game->since < OUTCOME_SECONDS && !board_ready(board)));
    if (acts && !ignored)
        stage_command(board->page, "play.act");
    if (points && view->steers)
        stage_ask(board->page, (Request){.kind = REQUEST_PLAY_STEER, .point = place});
}

static void draw_prize(Board *board) {
    Arena *arena = &board->arena;
    const double radius = arena->lens.box.w < 560 ? 22 : 30;
    const Rect room = rect_inset(arena->lens.box, 1.4 * radius, 1.4 * radius);
    const Vec2 at = vec(clamp(board->prize.x, room.x, rect_right(room)),
                        clamp(board->prize.y, room.y, rect_bottom(room)));
    star_of_round(arena->ui, board->page, at, radius);
    labels_block(&arena->labels, rect_around(at, 2 * radius, 2 * radius));
}

void board_view(Ui *ui, const Stage *stage, Rect box) {
    const Game *game = stage->game;
    const TaskView *view = task_view(game);
    Scene scene = game->puzzle->slide->scene;
    scene.view.camera = game->puzzle->camera;
    if (game->phase == PHASE_WON && game_judgement(game) && game_judgement(game)->fires &&
        !stage->still)
        scene.view.camera.centre = vec_along(scene.view.camera.centre, burst_shake(game->since),
                                             scene.view.camera.width / box.w);
    const Stage round = {.scene = &scene,
                         .study = game->puzzle->study,
                         .studies = game->puzzle->studies,
                         .moment.frame = air_has_current(&scene.rules.bullet.air) ? game->frame : 0,
                         .conceal = true};
    Board board = {.page = stage, .game = game, .puzzle = game->puzzle, .aim = game->aim};
    arena_begin(&board.arena, ui, &round, box);
    board.arena.labels.size = box.w < 560 ? 14 : 18;
    ui_name_step(ui, label("%d %u %d %d", game->level, game->puzzle->seed, game->count,
                           game->phase == PHASE_RUNNING ? PHASE_READY : (int)game->phase)
                         .text);
    take_pointer(&board, view);
    arena_wind(&board.arena);
    board.prize = vec(rect_centre(box).x, box.y + 60);
    if (!ui->list->muted)
        view->draw(&board);
    if (game->standing.star)
        draw_prize(&board);
    arena_end(&board.arena);
}
