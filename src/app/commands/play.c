// Commands of the Play page.
#include "app/commands/command.h"

static const Lesson *open_lesson(const App *app) {
    return app_screen(app)->lesson ? &app->classroom.file.now.lesson : NULL;
}

static bool has_levels(const App *app) {
    return !app_screen(app)->presenting &&
           (!open_lesson(app) || lesson_next_level(open_lesson(app), -1) >= 0);
}

// From a lesson it plays that lesson's levels, starting at the slide on show if that is one.
static void enter(App *app) {
    PlaySession *play_session = &app->play_session;
    if (open_lesson(app)) {
        const int level = lesson_next_level(open_lesson(app), app->classroom.file.now.slide - 1);
        play_session_open(play_session, open_lesson(app), play_session_seed(app->devices.now));
        if (level >= 0)
            game_start(&play_session->game, level);
        go_to_screen(&app->navigator, SCREEN_SCENE);
    }
    play_session_enter(play_session);
}

static bool playing(const App *app) {
    return app_in_game(app) && app->play_session.game.puzzle;
}

static void act(App *app) {
    game_act(&app->play_session.game);
}

static bool aiming(const App *app) {
    const Puzzle *puzzle = app->play_session.game.puzzle;
    return playing(app) && (puzzle_takes(puzzle, MOVE_FIRE) || puzzle_takes(puzzle, MOVE_TRY));
}

static void less(App *app) {
    game_nudge(&app->play_session.game, app->devices.shift ? -10 : -1);
}

static void more(App *app) {
    game_nudge(&app->play_session.game, app->devices.shift ? 10 : 1);
}

static bool may_call(const App *app) {
    return playing(app) && puzzle_takes(app->play_session.game.puzzle, MOVE_CALL);
}

static void call(App *app) {
    game_move(&app->play_session.game, (PlayMove){.kind = MOVE_CALL});
}

static bool may_show(const App *app) {
    const Game *game = &app->play_session.game;
    return playing(app) && game->count > 0 && game->phase != PHASE_RUNNING && !game->unaided;
}

static void show(App *app) {
    play_session_show_round(&app->play_session);
}

static bool may_repeat(const App *app) {
    return playing(app) && !app->play_session.game.unaided;
}

static void again(App *app) {
    game_start(&app->play_session.game, app->play_session.game.level);
}

static bool may_restore(const App *app) {
    return may_repeat(app) && app->play_session.own;
}

static void restore(App *app) {
    play_session_open(&app->play_session, NULL, play_session_seed(app->devices.now));
}

static const Command commands[] = {
    {.name = "page.play",
     .label = "Play",
     .help = "Aim it yourself, level by level",
     .keys = {"5"},
     .run = enter,
     .enabled = has_levels,
     .on = app_in_game},
    {.name = "play.act",
     .label = "Go",
     .help = "Fire, try, start or go on",
     .keys = {"Space", "Enter"},
     .run = act,
     .enabled = playing},
    {.name = "play.less",
     .label = "Anticlockwise, or earlier",
     .help = "Aim anticlockwise, or earlier",
     .keys = {"Up", "Left", "Shift+Up", "Shift+Left"},
     .run = less,
     .enabled = aiming,
     .key_use = KEY_USE_REPEATS},
    {.name = "play.more",
     .label = "Clockwise, or later",
     .help = "Aim clockwise, or later",
     .keys = {"Down", "Right", "Shift+Down", "Shift+Right"},
     .run = more,
     .enabled = aiming,
     .key_use = KEY_USE_REPEATS},
    {.name = "play.call",
     .label = "No shot",
     .help = "Say that no aim can hit",
     .keys = {"N"},
     .run = call,
     .enabled = may_call},
    {.name = "play.show",
     .label = "Show me",
     .help = "See it solved, and give up its star",
     .keys = {"M"},
     .run = show,
     .enabled = may_show},
    {.name = "play.again",
     .label = "Play again",
     .help = "Start the level again",
     .keys = {"R"},
     .run = again,
     .enabled = may_repeat},
    {.name = "play.usual",
     .label = "Back to the usual levels",
     .help = "Play the built-in levels",
     .run = restore,
     .enabled = may_restore},
};

const CommandGroup play_commands = {"Play", commands, COUNT(commands), false};
