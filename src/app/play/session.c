#include "app/play/session.h"

#include "view/play/play.h"

static const char STARS[] = "stars.json";

static int total(const Game *game) {
    int stars = 0;
    for (int i = 0; i < game->lesson.count; i++)
        stars += game->stars[i];
    return stars;
}

void play_session_open(PlaySession *play, const Lesson *lesson, double now) {
    Game *game = &play->game;
    Lesson usual = lesson_builtin_levels();
    play->own = lesson && !lesson_same(lesson, &usual);
    game_set(game, lesson ? lesson : &usual, (uint32_t)fmod(fabs(now) * 1e6, 4294967296.0));
    lesson_release(&usual);
    Text record = store_get(play->editor->store, STARS);
    Error error;
    if (record.length > 0 &&
        !stars_read(record.bytes, (size_t)record.length, &game->lesson, game->stars, &error))
        notices_say(play->editor->notices,
                    "Your stars could not be read, so they start again: {cause}",
                    AS_TEXT("cause", error.message));
    text_free(&record);

    play->stars = total(game);
    play->asked = 0;
    int level = game->level;
    while (level >= 0 && game->stars[level] > 0)
        level = lesson_next_level(&game->lesson, level);
    if (level > game->level)
        game_start(game, level);
}

void play_session_enter(PlaySession *play) {
    Editor *editor = play->editor;
    editor_play_live(editor, false);
    if (play->shown == editor->document.revision)
        editor_travel(editor, TRAVEL_UNDO);
    notices_clear(editor->notices);
    play->shown = play->asked = 0;
    editor->document.scene.view.page = PAGE_PLAY;
    editor->playback.playing = false;
}

void play_session_show_round(PlaySession *play) {
    Editor *editor = play->editor;
    game_forfeit(&play->game);
    const Scene scene = game_scene(&play->game);
    editor->document.scene.view.page = PAGE_EXPLORE;
    editor_open(editor, &scene, document_info(N_IN("built in", "Your round"), NULL));
    play->shown = editor->document.revision;
    notices_say(editor->notices,
                "This is your round. Your own scene is kept: Undo brings it back.");
    notices_offer(editor->notices, "page.play");
}

void play_session_request(PlaySession *play, const Request *request) {
    Game *game = &play->game;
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

void play_session_advance(PlaySession *play, double seconds) {
    const bool *held = play->held;
    game_advance(&play->game, seconds,
                 vec(held[WAY_RIGHT] - held[WAY_LEFT], held[WAY_DOWN] - held[WAY_UP]));
}

// The record is read again, since another window may have added to it.
static void keep_stars(PlaySession *play) {
    const Game *game = &play->game;
    Store *store = play->editor->store;
    Text record = store_get(store, STARS), json = {0};
    stars_write(text_string(&record), (size_t)record.length, &game->lesson, game->stars, &json);
    if (!store_put(store, STARS, json.bytes))
        notices_complain(play->editor->notices, &store->cause);
    text_free(&record);
    text_free(&json);
}

void play_session_settle(PlaySession *play) {
    const Game *game = &play->game;
    if (!game->puzzle)
        return;
    if (total(game) > play->stars && !game->unaided)
        keep_stars(play);
    play->stars = total(game);
    // On a touch screen the keyboard would cover the problem before it had been read.
    const uint64_t move = ((uint64_t)game->puzzle->seed << 24) + (uint64_t)game->answers + 1;
    if (move != play->asked && game->phase == PHASE_READY &&
        puzzle_takes(game->puzzle, MOVE_NUMBER) && !play->editor->workspace->preferences.fingers)
        ui_focus(play->editor->ui, PLAY_ANSWER_FIELD);
    play->asked = move;
}
