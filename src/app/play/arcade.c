#include "app/play/arcade.h"

#include "study/play/stars.h"
#include "view/pages/page.h"
#include "view/play/play.h"

void arcade_free(Arcade *arcade) {
    game_free(&arcade->game);
}

static int total(const Game *game) {
    int stars = 0;
    for (int i = 0; i < game->lesson.count; i++)
        stars += game->stars[i];
    return stars;
}

// Empty when nothing is kept. A record that is missing reads as empty too.
static Text read_record(const Arcade *arcade, Text *record) {
    Text path = {0};
    Error ignored;
    if (!arcade->editor->workspace->home)
        return path;
    text_add(&path, "%sstars.json", arcade->editor->workspace->home);
    file_read(path.bytes, record, &ignored);
    return path;
}

void arcade_open(Arcade *arcade, const Lesson *lesson, uint32_t seed) {
    Game *game = &arcade->game;
    Lesson usual = lesson_builtin_levels();
    arcade->own = lesson && !lesson_same(lesson, &usual);
    game_set(game, lesson ? lesson : &usual, seed);
    lesson_release(&usual);
    Text record = {0};
    Text path = read_record(arcade, &record);
    Error error;
    if (record.length > 0 &&
        !stars_read(record.bytes, (size_t)record.length, &game->lesson, game->stars, &error))
        notices_say(arcade->editor->notices,
                    "The stars in %s could not be read, so they start again: %s", path.bytes,
                    error.message);
    text_free(&record);
    text_free(&path);
    arcade->stars = total(game);
    arcade->asked = 0;
    int level = game->level;
    while (level >= 0 && game->stars[level] > 0)
        level = lesson_next_level(&game->lesson, level);
    if (level > game->level)
        game_start(game, level);
}

uint32_t arcade_seed(double now) {
    return (uint32_t)fmod(fabs(now) * 1e6, 4294967296.0);
}

bool arcade_on_show(const Arcade *arcade) {
    return page_type(arcade->editor->document.scene.view.page)->apart;
}

void arcade_enter(Arcade *arcade) {
    Editor *editor = arcade->editor;
    editor_play_live(editor, false);
    if (arcade->shown == editor->document.revision)
        editor_undo(editor);
    notices_clear(editor->notices);
    arcade->shown = arcade->asked = 0;
    editor->document.scene.view.page = PAGE_PLAY;
    editor->playback.playing = false;
}

void arcade_show_round(Arcade *arcade) {
    Editor *editor = arcade->editor;
    game_forfeit(&arcade->game);
    const Scene scene = game_scene(&arcade->game);
    editor->document.scene.view.page = PAGE_EXPLORE;
    editor_open(editor, &scene, "Your round", NULL);
    arcade->shown = editor->document.revision;
    notices_say(editor->notices,
                "This is your round. Your own scene is kept: Undo brings it back.");
    notices_offer(editor->notices, "page.play");
}

void arcade_request(Arcade *arcade, const Request *request) {
    Game *game = &arcade->game;
    if (request->kind == REQUEST_PLAY_AIM) {
        game->aim = request->number;
    } else if (request->kind == REQUEST_PLAY_LEVEL) {
        game_start(game, (int)request->number);
    } else if (request->kind == REQUEST_PLAY_STEER) {
        game->goal = request->point;
        game->pointing = true;
    } else if (request->kind == REQUEST_PLAY_TYPED) {
        game->typed = label("%s", request->text);
    }
}

void arcade_advance(Arcade *arcade, double seconds) {
    const bool *held = arcade->held;
    game_advance(&arcade->game, seconds,
                 vec(held[WAY_RIGHT] - held[WAY_LEFT], held[WAY_DOWN] - held[WAY_UP]));
}

// The record is read again, since another window may have added to it.
static void keep_stars(Arcade *arcade) {
    const Game *game = &arcade->game;
    Text record = {0}, json = {0};
    Text path = read_record(arcade, &record);
    Error error;
    stars_write(text_string(&record), (size_t)record.length, &game->lesson, game->stars, &json);
    if (path.length > 0 && !file_write(path.bytes, json.bytes, (size_t)json.length, &error))
        notices_complain(arcade->editor->notices, &error);
    text_free(&record);
    text_free(&json);
    text_free(&path);
}

void arcade_settle(Arcade *arcade) {
    const Game *game = &arcade->game;
    if (!game->puzzle)
        return;
    if (total(game) > arcade->stars && !game->unaided)
        keep_stars(arcade);
    arcade->stars = total(game);
    // On a touch screen the keyboard would cover the problem before it had been read.
    const uint64_t move = ((uint64_t)game->puzzle->seed << 24) + (uint64_t)game->answers + 1;
    if (move != arcade->asked && game->phase == PHASE_READY &&
        puzzle_takes(game->puzzle, MOVE_NUMBER) && !arcade->editor->workspace->manners.fingers)
        ui_focus(arcade->editor->ui, PLAY_ANSWER_FIELD);
    arcade->asked = move;
}
