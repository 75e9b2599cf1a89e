#include "app/play/session.h"

#include "study/play/stars.h"
#include "view/pages/page.h"
#include "view/play/play.h"

void play_session_free(PlaySession *play_session) {
    game_free(&play_session->game);
}

static int total(const Game *game) {
    int stars = 0;
    for (int i = 0; i < game->lesson.count; i++)
        stars += game->stars[i];
    return stars;
}

// Empty when nothing is kept. A record that is missing reads as empty too.
static Text read_record(const PlaySession *play_session, Text *record) {
    Text path = {0};
    Error ignored;
    if (!play_session->editor->workspace->home)
        return path;
    text_add(&path, "%sstars.json", play_session->editor->workspace->home);
    file_read(path.bytes, record, &ignored);
    return path;
}

void play_session_open(PlaySession *play_session, const Lesson *lesson, uint32_t seed) {
    Game *game = &play_session->game;
    Lesson usual = lesson_builtin_levels();
    play_session->own = lesson && !lesson_same(lesson, &usual);
    game_set(game, lesson ? lesson : &usual, seed);
    lesson_release(&usual);
    Text record = {0};
    Text path = read_record(play_session, &record);
    Error error;
    if (record.length > 0 &&
        !stars_read(record.bytes, (size_t)record.length, &game->lesson, game->stars, &error))
        notices_say(play_session->editor->notices,
                    "The stars in %s could not be read, so they start again: %s", path.bytes,
                    error.message);
    text_free(&record);
    text_free(&path);
    play_session->stars = total(game);
    play_session->asked = 0;
    int level = game->level;
    while (level >= 0 && game->stars[level] > 0)
        level = lesson_next_level(&game->lesson, level);
    if (level > game->level)
        game_start(game, level);
}

uint32_t play_session_seed(double now) {
    return (uint32_t)fmod(fabs(now) * 1e6, 4294967296.0);
}

bool play_session_on_show(const PlaySession *play_session) {
    return page_type(play_session->editor->document.scene.view.page)->apart;
}

void play_session_enter(PlaySession *play_session) {
    Editor *editor = play_session->editor;
    editor_play_live(editor, false);
    if (play_session->shown == editor->document.revision)
        editor_undo(editor);
    notices_clear(editor->notices);
    play_session->shown = play_session->asked = 0;
    editor->document.scene.view.page = PAGE_PLAY;
    editor->playback.playing = false;
}

void play_session_show_round(PlaySession *play_session) {
    Editor *editor = play_session->editor;
    game_forfeit(&play_session->game);
    const Scene scene = game_scene(&play_session->game);
    editor->document.scene.view.page = PAGE_EXPLORE;
    editor_open(editor, &scene, "Your round", NULL);
    play_session->shown = editor->document.revision;
    notices_say(editor->notices,
                "This is your round. Your own scene is kept: Undo brings it back.");
    notices_offer(editor->notices, "page.play");
}

void play_session_request(PlaySession *play_session, const Request *request) {
    Game *game = &play_session->game;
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

void play_session_advance(PlaySession *play_session, double seconds) {
    const bool *held = play_session->held;
    game_advance(&play_session->game, seconds,
                 vec(held[WAY_RIGHT] - held[WAY_LEFT], held[WAY_DOWN] - held[WAY_UP]));
}

// The record is read again, since another window may have added to it.
static void keep_stars(PlaySession *play_session) {
    const Game *game = &play_session->game;
    Text record = {0}, json = {0};
    Text path = read_record(play_session, &record);
    Error error;
    stars_write(text_string(&record), (size_t)record.length, &game->lesson, game->stars, &json);
    if (path.length > 0 && !file_write(path.bytes, json.bytes, (size_t)json.length, &error))
        notices_complain(play_session->editor->notices, &error);
    text_free(&record);
    text_free(&json);
    text_free(&path);
}

void play_session_settle(PlaySession *play_session) {
    const Game *game = &play_session->game;
    if (!game->puzzle)
        return;
    if (total(game) > play_session->stars && !game->unaided)
        keep_stars(play_session);
    play_session->stars = total(game);
    // On a touch screen the keyboard would cover the problem before it had been read.
    const uint64_t move = ((uint64_t)game->puzzle->seed << 24) + (uint64_t)game->answers + 1;
    if (move != play_session->asked && game->phase == PHASE_READY &&
        puzzle_takes(game->puzzle, MOVE_NUMBER) &&
        !play_session->editor->workspace->preferences.fingers)
        ui_focus(play_session->editor->ui, PLAY_ANSWER_FIELD);
    play_session->asked = move;
}
