#include "view/play/play.h"

#include "draw/paragraph.h"
#include "scene/lesson/placeholder.h"
#include "ui/menu.h"
#include "view/pages/page.h"
#include "view/pages/room.h"
#include "view/play/board.h"

// Homework counts its other slides too.
static int number_of(const Game *game, int level) {
    int number = 0;
    for (int i = 0; i <= level; i++)
        number += game->unaided || game->lesson.slides[i]->level.task != TASK_NONE;
    return number;
}

static Label title_of(const Game *game, int level) {
    const char *title = slide_shown(game->lesson.slides[level], WORDING_TITLE);
    return title[0] ? label("%d. %s", number_of(game, level), placeholder_unescaped(title).text)
                    : say_plain_label("Level {n}", AS_COUNT("n", number_of(game, level)));
}

static Label stars_words(int won, int all) {
    return say_plain_label("{won} of {all} stars", AS_NUMBER("won", won), AS_NUMBER("all", all));
}

static void ask_level(const Stage *stage, int level) {
    stage_ask(stage, (Request){.kind = REQUEST_PLAY_LEVEL, .number = level});
}

static void level_row(Ui *ui, const Stage *stage, Rect row, int level) {
    const Game *game = stage->game;
    const Label title = title_of(game, level);
    const bool chosen = level == game->level;
    const Touch touch =
        ui_touch(ui, label("play.level.%d", number_of(game, level)).text, row, REACH_KEYS);
    ui_describe(ui, (Description){.role = ROLE_ROW,
                                  .label = title.text,
                                  .value = stars_words(game->stars[level], LEVEL_ROUNDS).text,
                                  .on = chosen});
    if (chosen || touch.hover)
        draw_box(ui->list, row, 6, chosen ? ui->theme->highlight : ui->theme->hover);
    ui_mark(ui, touch, row, 6, CURSOR_HAND);
    if (touch.clicked)
        ask_level(stage, level);
    row = rect_inset(row, 8, 0);
    stars_draw(ui, cut_right(&row, 51), (1U << game->stars[level]) - 1);
    draw_text_in(ui->list, row, ALIGN_LEFT, chosen ? font_bold(15) : font_regular(15),
                 ui->theme->ink, title.text);
}

static void level_list(Ui *ui, const Stage *stage, Rect box) {
    const Game *game = stage->game;
    const Lesson *lesson = &game->lesson;
    const int count = number_of(game, lesson->count - 1);
    int won = 0;
    for (int i = 0; i < lesson->count; i++)
        won += game->stars[i];
    box = rect_inset(box, 8, 10);
    draw_text_in(ui->list, rect_inset(cut_top(&box, 28), 8, 0), ALIGN_LEFT, font_bold(16),
                 ui->theme->ink, lesson->title.text[0] ? lesson_title(lesson) : tr("Levels"));
    draw_text_in(ui->list, rect_inset(cut_top(&box, 22), 8, 0), ALIGN_LEFT, font_regular(15),
                 ui->theme->soft, stars_words(won, count * LEVEL_ROUNDS).text);
    cut_top(&box, 8);
    if (command_face(stage, "play.usual").enabled)
        command_button(ui, stage, "play.usual", cut_bottom(&box, ui_row_height(ui)), LOOK_LINK);
    const double height = clamp(floor(box.h / count), ui_row_height(ui), 44);
    Scroll scroll = ui_scroll_begin(ui, "play.list", box);
    for (int i = lesson_next_level(lesson, -1); i >= 0; i = lesson_next_level(lesson, i))
        level_row(ui, stage, cut_top(&scroll.content, height), i);
    ui_scroll_end(ui, &scroll);
}

static void level_menu(Ui *ui, const Stage *stage, Rect box) {
    const Game *game = stage->game;
    if (!ui_menu(ui, "play.levels", box,
                 (MenuButton){.label = tr("Level"), .value = title_of(game, game->level).text}))
        return;
    for (int i = lesson_next_level(&game->lesson, -1); i >= 0;
         i = lesson_next_level(&game->lesson, i))
        if (ui_menu_item(
                ui, (MenuItem){.name = name_of(label("play.level.%d", number_of(game, i)).text),
                               .label = title_of(game, i),
                               .keys = name_of(game->stars[i] > 0
                                                   ? stars_words(game->stars[i], LEVEL_ROUNDS).text
                                                   : ""),
                               .on = i == game->level}))
            ask_level(stage, i);
    if (command_face(stage, "play.usual").enabled)
        command_item(ui, stage, "play.usual", (ItemStyle){.apart = true});
}

static void draw_fitted(Ui *ui, Rect box, Font font, Colour colour, const char *text) {
    draw_paragraph(ui->list, box, paragraph_fit(ui->list, font, 11, text, box), colour, text);
}

// The level's name, its stars and its idea.
static void heading(Ui *ui, const Stage *stage, Rect *box, bool small) {
    const Game *game = stage->game;
    const double pad = small ? 12 : 24;
    Rect row = rect_inset(cut_top(box, small ? 54 : 56), pad, 5);
    stars_of_rounds(ui, stage, cut_right(&row, small ? 90 : 120));
    cut_right(&row, 10);
    if (small && game->unaided) {
        draw_text_in(ui->list, row, ALIGN_LEFT, font_bold(18), ui->theme->ink,
                     title_of(game, game->level).text);
    } else if (small) {
        level_menu(ui, stage, row);
    } else {
        const Label round = say_plain_label("Round {n} of {all}", AS_COUNT("n", game->round + 1),
                                            AS_COUNT("all", LEVEL_ROUNDS));
        draw_text_in(ui->list,
                     cut_right(&row, draw_text_width(ui->list, font_regular(17), round.text) + 16),
                     ALIGN_RIGHT, font_regular(17), ui->theme->soft, round.text);
        draw_text_in(ui->list, row, ALIGN_LEFT, font_bold(24), ui->theme->ink,
                     title_of(game, game->level).text);
    }
    const Sentence text = puzzle_words(game->puzzle, WORDING_TEXT);
    const Font font = font_regular(small ? 15 : 19);
    const double height =
        fmin(paragraph_height(ui->list, font, text.text, box->w - 2 * pad), box->h * 0.3);
    draw_fitted(ui, rect_inset(cut_top(box, ceil(height) + 1), pad, 0), font, ui->theme->ink,
                text.text);
    cut_top(box, 10);
}

static void controls(Ui *ui, const Stage *stage, Rect row) {
    const Game *game = stage->game;
    const bool last = lesson_next_level(&game->lesson, game->level) < 0;
    if (game->watched)
        return;
    if (game->phase == PHASE_WON) {
        play_command(ui, stage, &row, "play.act",
                     !game_level_over(game) ? tr("Next round")
                     : game->unaided        ? tr("Continue")
                     : last                 ? tr("First level")
                                            : tr("Next level"),
                     LOOK_CHOSEN);
        if (game_level_over(game))
            play_command(ui, stage, &row, "play.again", NULL, LOOK_PLAIN);
    } else {
        task_view(game)->controls(ui, stage, &row);
        play_command(ui, stage, &row, "play.call", NULL, LOOK_PLAIN);
    }
    // Not before the player has had a go.
    if (game->count > 0 && game->phase != PHASE_RUNNING && (game->count > 1 || game_told(game)))
        play_command(ui, stage, &row, "play.show", NULL, LOOK_LINK);
}

// How the round stands, beside the verdict.
static Label score_of(const Game *game) {
    const Standing standing = game->standing;
    const char *pattern = game_level_over(game) ? N_("Level done: {stars} of 3 stars")
                          : standing.star       ? N_("You earn a star")
                          : standing.won        ? ""
                          : standing.forfeited || standing.moves >= game->puzzle->par
                              ? N_("No star now, but you can continue")
                              : N_("{left} more {left|try|tries} for a star");
    return say_plain_label(pattern, AS_NUMBER("stars", game_stars(game)),
                           AS_NUMBER("left", game->puzzle->par - standing.moves));
}

static void status(Ui *ui, const Stage *stage, Rect box, bool small) {
    const Game *game = stage->game;
    const Judgement *told = game->trouble.text[0] ? NULL : game_told(game);
    if (game->phase == PHASE_SHOWING)
        return;
    if (told) {
        Rect row = cut_top(&box, small ? 28 : 36);
        const Colour colour = told->right ? ui->theme->ink : ui->theme->fault;
        cut_left(&row, draw_text_in(ui->list, row, ALIGN_LEFT, font_bold(small ? 19 : 26), colour,
                                    told->verdict.text)
                               .w +
                           14);
        draw_text_in(ui->list, row, ALIGN_LEFT, font_regular(small ? 14 : 18), ui->theme->soft,
                     score_of(game).text);
    }
    const Font font = font_regular(small ? 16 : 20);
    const double spare = box.h - paragraph_height(ui->list, font, game_sentence(game).text, box.w);
    cut_top(&box, told ? 0 : fmax(0, floor(spare / 2)));
    draw_fitted(ui, box, font, game->trouble.text[0] ? ui->theme->fault : ui->theme->ink,
                game_sentence(game).text);
}

// On a phone the words go over and under the board, or beside it when the phone is on its side.
static void small_view(Ui *ui, const Stage *stage, Rect box) {
    const bool beside = box.w > 1.3 * box.h && box.w > 640;
    Rect side = beside ? cut_right(&box, clamp(box.w * 0.42, 390, 420)) : (Rect){0};
    Rect *words = beside ? &side : &box;
    heading(ui, stage, words, true);
    const Rect row = rect_inset(cut_bottom(words, stage->game->watched ? 0 : 60), 12, 8);
    const Rect said =
        rect_inset(cut_bottom(words, beside ? words->h : fmin(104, words->h * 0.3)), 12, 4);
    ui_rule(ui, beside ? cut_right(&box, 1) : cut_top(&box, 1));
    ui_rule(ui, cut_bottom(&box, !beside));
    board_view(ui, stage, box);
    status(ui, stage, said, true);
    controls(ui, stage, row);
}

void play_view(Ui *ui, const Stage *stage, Rect box) {
    if (room_is_small(ui)) {
        small_view(ui, stage, box);
        return;
    }
    if (!stage->game->unaided) {
        level_list(ui, stage, cut_left(&box, room_inspector_width(ui)));
        ui_rule(ui, cut_left(&box, 1));
    }
    heading(ui, stage, &box, false);
    ui_rule(ui, cut_top(&box, 1));
    Rect foot = rect_inset(room_cut_bottom(ui, &box, 112), 24, 10);
    board_view(ui, stage, box);
    const double buttons = stage->game->watched ? 0 : clamp(foot.w * 0.4, 420, 460);
    const Rect row = rect_inset(cut_right(&foot, buttons), 0, (foot.h - 44) / 2);
    cut_right(&foot, 20);
    status(ui, stage, foot, foot.w < 400);
    controls(ui, stage, row);
}

// A figure has no game, and shows its scene as Explore does.
static void view(Ui *ui, const Stage *stage, Rect box) {
    (stage->game ? play_view : explore_page.view)(ui, stage, box);
}

static Sentence says(const Stage *stage) {
    const Judgement *told = stage->game ? game_told(stage->game) : NULL;
    if (!stage->game)
        return stage_sentence(stage);
    return told ? sentence("%s\n%s", told->verdict.text, game_sentence(stage->game).text)
                : game_sentence(stage->game);
}

const PageType play_page = {.view = view, .sentence = says, .apart = true};
