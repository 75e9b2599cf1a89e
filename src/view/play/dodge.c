// Dodging: the player's ship, the bullets in the air, and where each was meant to meet it.
#include "view/play/board.h"

enum { TRAIL = 60, TAIL = 8, GUIDED_TAIL = 40 };

static void draw_bullets(Board *board, const Dodge *dodge) {
    Arena *arena = &board->arena;
    const Colour colour = arena->theme->shooter;
    const bool guided = bullet_is_guided(&dodge->scene.rules.bullet);
    const Flying flying = history_flying(dodge->history, dodge->frame);
    for (int i = flying.first; i < flying.end; i++) {
        const Round *round = history_round(dodge->history, i);
        const Shot *shot = &round->shot;
        if (shot->fired > dodge->frame || shot->ends < dodge->frame)
            continue;
        if (!guided && dodge->frame < shot->fired + round->time)
            draw_ring(arena->list, arena_point(arena, round->aim), 7,
                      pen_solid(1.4, colour_fade(colour, 0.6)));
        arena_track(arena, shot, fmax(shot->fired, dodge->frame - (guided ? GUIDED_TAIL : TAIL)),
                    dodge->frame, pen_solid(3, colour_fade(colour, 0.4)));
        draw_disc(arena->list, arena_point(arena, shot_position(shot, dodge->frame)), 6, colour);
    }
}

// Returns the way that the ship last went.
static double draw_trail(Board *board, const Dodge *dodge) {
    const Points input = dodge->scene.rules.target.input;
    Vec2 points[TRAIL], at = dodge->position;
    int count = 0;
    double heading = NAN;
    for (int i = input.count - 1; i >= 0 && count < TRAIL; i--) {
        points[count++] = arena_point(&board->arena, at);
        at = vec_sub(at, input.at[i]);
        if (isnan(heading) && vec_length(input.at[i]) > 0)
            heading = vec_angle(input.at[i]);
    }
    draw_curve(board->arena.list, points, count,
               pen_solid(2, colour_fade(board->arena.theme->target, 0.4)));
    return isnan(heading) ? -90 : heading;
}

static void draw_clock(Board *board, double share) {
    Arena *arena = &board->arena;
    Rect bar = rect(arena->lens.box.x + 12, arena->lens.box.y + 8, arena->lens.box.w - 24, 8);
    draw_box(arena->list, bar, 4, arena->theme->border);
    draw_box(arena->list, cut_left(&bar, fmax(8, bar.w * share)), 4, arena->theme->ink);
}

static void draw(Board *board) {
    Arena *arena = &board->arena;
    const Dodge *dodge = &board->game->dodge;
    const Rules *rules = &board->puzzle->slide->scene.rules;
    const Camera field = board->puzzle->camera;
    const Vec2 start = arena_point(arena, rules->target.position);
    draw_frame(
        arena->list,
        rect_inset(rect_around(arena_point(arena, field.centre), field.width * arena->lens.zoom,
                               field.height * arena->lens.zoom),
                   1, 1),
        8, 1.5, arena->theme->track);
    if (dodge->frame > 0) {
        const Vec2 at = arena_point(arena, dodge->position);
        board_target(board, at, draw_trail(board, dodge), dodge->hit ? 0.5 : 1);
        draw_bullets(board, dodge);
        board_gun(board, dodge->frame, history_angle(dodge->history, dodge->frame));
        draw_clock(board, (double)dodge->frame / dodge_frames(board->puzzle));
        if (dodge->hit)
            board_burst(board, at);
    } else {
        board_gun(board, 0, vec_angle(vec_sub(rules->target.position, rules->shooter.position)));
    }
    if (dodge->frame > 0 && !board_ready(board))
        return;
    board_target(board, start, -90, 1);
    labels_add(&arena->labels, (Tag){.anchor = start,
                                     .clearance = board_target_size(board) + 4,
                                     .side = vec(1, 0),
                                     .colour = arena->theme->target,
                                     .title = say_plain_label("you start here")});
}

static void controls(Ui *ui, const Stage *stage, Rect *row) {
    if (stage->game->phase == PHASE_READY)
        play_command(ui, stage, row, "play.act",
                     stage->game->count > 0 ? tr("Try again") : tr(NC_("begin", "Start")),
                     LOOK_CHOSEN);
}

const TaskView dodge_view = {
    .draw = draw, .controls = controls, .pointing = N_("Steer"), .steers = true};
