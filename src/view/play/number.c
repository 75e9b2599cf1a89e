// Working out a number: the problem's diagram, with what is given, and a field for the answer.
#include "draw/paragraph.h"
#include "study/lesson/slide.h"
#include "study/play/task.h"
#include "ui/field.h"
#include "view/play/board.h"
#include "view/play/play.h"

static void draw_givens(Board *board) {
    Arena *arena = &board->arena;
    const Theme *theme = arena->theme;
    const Terms *terms = puzzle_terms(board->puzzle);
    const Rules *rules = &board->puzzle->slide->scene.rules;
    const Vec2 gun = arena_point(arena, rules->shooter.position),
               target = board_target_at(board, 0);
    const Vec2 way = vec_unit(rules->target.velocity),
               tip = vec_along(target, way, board_target_size(board) + 56);
    draw_line(arena->list, gun, target, pen_solid(1.4, theme->soft));
    labels_add(&arena->labels,
               (Tag){.anchor = vec_mix(gun, target, 0.5),
                     .clearance = 6,
                     .side = vec_perp(vec_sub(target, gun)),
                     .colour = theme->ink,
                     .title = say_label(terms, "{range}",
                                        AS_LENGTH("range", vec_distance(rules->shooter.position,
                                                                        rules->target.position)))});
    if (!board_ready(board))
        return;
    labels_add(&arena->labels, (Tag){.anchor = gun,
                                     .clearance = 20,
                                     .side = vec(0.3, -1),
                                     .colour = theme->shooter,
                                     .title = say_label(terms, "{bullet}: {speed}",
                                                        AS_SPEED("speed", rules->bullet.speed))});
    if (vec_length(rules->target.velocity) == 0)
        return;
    draw_arrow(arena->list, target, tip, pen_solid(3, theme->target));
    labels_add(&arena->labels,
               (Tag){.anchor = tip,
                     .clearance = 10,
                     .side = vec_perp(way),
                     .colour = theme->target,
                     .title = say_label(terms, "{speed}",
                                        AS_SPEED("speed", vec_length(rules->target.velocity)))});
}

static void draw(Board *board) {
    board_path(board);
    draw_givens(board);
    board_action(board, slide_bearing(&board->puzzle->slide->scene));
}

static void controls(Ui *ui, const Stage *stage, Rect *row) {
    const Game *game = stage->game;
    const Label unit = slide_unit_shown(game->puzzle->slide);
    const Font font = font_regular(16);
    const Typed typed =
        ui_field(ui, PLAY_ANSWER_FIELD, cut_left(row, ui_is_narrow(ui) ? 104 : 170),
                 (Field){.kind = FIELD_NUMBER,
                         .value = game->typed.text,
                         .hint = ui_is_narrow(ui) ? tr("Answer") : tr("Your answer"),
                         .size = ui_is_narrow(ui) ? 0 : font.size});
    if (typed.text)
        stage_ask(stage, (Request){.kind = REQUEST_PLAY_TYPED, .text = typed.text});
    if (typed.entered)
        stage_command(stage, "play.act");
    draw_text_in(ui->list,
                 cut_left(row, fmin(draw_text_width(ui->list, font, unit.text), 100) + 16),
                 ALIGN_CENTRE, font, ui->theme->ink, unit.text);
    play_command(ui, stage, row, "play.act", tr(NC_("an answer", "Check")), LOOK_CHOSEN);
}

const TaskView number_view = {.draw = draw, .controls = controls};
