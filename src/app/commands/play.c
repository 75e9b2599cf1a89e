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
        play_session_open(play_session, open_lesson(app), app->devices.now);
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

static void nudge(App *app, int direction) {
    game_nudge(&app->play_session.game, app_stride(app, direction));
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
    play_session_open(&app->play_session, NULL, app->devices.now);
}

static const Command commands[] = {
    {.name = "page.play",
     .label = NC_("a page", "Play"),
     .help = N_("Aim it yourself, level by level"),
     .keys = {"5"},
     .run = enter,
     .enabled = has_levels,
     .on = app_in_game},
    {.name = "play.act",
     .label = NC_("a move in the game", "Go"),
     .help = N_("Fire, try, start or continue"),
     .keys = {"Space", "Enter"},
     .run = act,
     .enabled = playing},
    {.name = "play.less",
     .label = N_("Anticlockwise, or earlier"),
     .help = N_("Aim anticlockwise, or earlier"),
     .keys = {"Up", "Left", "Shift+Up", "Shift+Left"},
     .run_with = nudge,
     .value = -1,
     .enabled = aiming,
     .key_use = KEY_USE_REPEATS},
    {.name = "play.more",
     .label = N_("Clockwise, or later"),
     .help = N_("Aim clockwise, or later"),
     .keys = {"Down", "Right", "Shift+Down", "Shift+Right"},
     .run_with = nudge,
     .value = 1,
     .enabled = aiming,
     .key_use = KEY_USE_REPEATS},
    {.name = "play.call",
     .label = N_("No shot"),
     .help = N_("Say that no aim can hit"),
     .keys = {"N"},
     .run = call,
     .enabled = may_call},
    {.name = "play.show",
     .label = N_("Show me"),
     .help = N_("See the answer, and get no star for it"),
     .keys = {"M"},
     .run = show,
     .enabled = may_show},
    {.name = "play.again",
     .label = N_("Play again"),
     .help = N_("Start the level again"),
     .keys = {"R"},
     .run = again,
     .enabled = may_repeat},
    {.name = "play.usual",
     .label = N_("Back to the usual levels"),
     .help = N_("Play the built-in levels"),
     .run = restore,
     .enabled = may_restore},
};

const CommandGroup play_commands = {NC_("a page", "Play"), commands, COUNT(commands), false};
