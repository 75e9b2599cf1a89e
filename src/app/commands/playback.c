// Commands that move along the timeline.
#include "app/commands/command.h"

static bool is_live(const App *app) {
    return app->editor.player.live;
}

static bool is_playing(const App *app) {
    return app->editor.playback.playing || is_live(app);
}

static void play(App *app) {
    if (app->editor.player.live)
        editor_play_live(&app->editor, false);
    else if (app->editor.playback.playing)
        playback_seek(&app->editor.playback, app->editor.playback.moment);
    else
        playback_play(&app->editor.playback);
}

static void step_by(App *app, int count) {
    editor_play_live(&app->editor, false);
    playback_step(&app->editor.playback, app->devices.shift ? 10 * count : count);
}

static void back(App *app) {
    step_by(app, -1);
}

static void step(App *app) {
    step_by(app, 1);
}

// It goes on playing if it was.
static void restart(App *app) {
    const bool playing = app->editor.playback.playing;
    editor_play_live(&app->editor, false);
    playback_seek(&app->editor.playback, moment_at(app->editor.playback.timeline, 0, 0));
    if (playing)
        playback_play(&app->editor.playback);
}

static void finish(App *app) {
    editor_play_live(&app->editor, false);
    playback_seek(&app->editor.playback, moment_end(app->editor.playback.timeline));
}

static void fire(App *app) {
    editor_play_live(&app->editor, false);
    const Stage stage = app_stage(app);
    const int count = stage.history ? history_shot_count(stage.history) : 0;
    if (count == 0) {
        playback_fire(&app->editor.playback);
        return;
    }
    // A shooter that keeps firing is taken on to its next shot.
    const int next = history_tally(stage.history, stage.moment.frame).fired;
    playback_seek(&app->editor.playback,
                  moment_at(stage.timeline, 0,
                            history_round(stage.history, next < count ? next : 0)->shot.fired));
    playback_play(&app->editor.playback);
}

static void watch(App *app) {
    command_run(app, "page.explore");
    command_run(app, "fit");
    playback_fit(&app->editor.playback, app_stage(app).timeline);
    restart(app);
    playback_play(&app->editor.playback);
}

static bool fires_once(const App *app) {
    return rules_fire_once(&app->editor.document.scene.rules);
}

static void next_speed(App *app) {
    playback_change_speed(&app->editor.playback, 1, true);
}

static void faster(App *app) {
    playback_change_speed(&app->editor.playback, 1, false);
}

static void slower(App *app) {
    playback_change_speed(&app->editor.playback, -1, false);
}

static void live(App *app) {
    editor_play_live(&app->editor, !app->editor.player.live);
}

static const Command commands[] = {
    {.name = "play",
     .label = "Play",
     .help = "Play or pause",
     .keys = {"Space"},
     .run = play,
     .on = is_playing,
     .label_on = "Pause"},
    {.name = "step",
     .label = "Forward",
     .help = "One on; ten with Shift",
     .keys = {"Right", "Shift+Right"},
     .run = step,
     .key_use = KEY_USE_REPEATS},
    {.name = "back",
     .label = "Back",
     .help = "One back; ten with Shift",
     .keys = {"Left", "Shift+Left"},
     .run = back,
     .key_use = KEY_USE_REPEATS},
    {.name = "restart",
     .label = "Restart",
     .help = "Go to the start",
     .keys = {"Home"},
     .run = restart},
    {.name = "finish", .label = "Finish", .help = "Go to the end", .keys = {"End"}, .run = finish},
    {.name = "fire",
     .label = "Fire",
     .help = "Skip the working, and send it off",
     .keys = {"Enter"},
     .run = fire},
    {.name = "watch",
     .label = "Watch it",
     .help = "Play this scene from the start, on the Explore page",
     .run = watch},
    {.name = "trace",
     .label = "Trace",
     .help = "The meeting leaves marks as you drag",
     .flag = "view.trace",
     .enabled = fires_once},
    {.name = "speed", .label = "Speed", .help = "The next playback speed", .run = next_speed},
    {.name = "slower", .label = "Slower", .help = "Play slower", .keys = {"["}, .run = slower},
    {.name = "faster", .label = "Faster", .help = "Play faster", .keys = {"]"}, .run = faster},
    {.name = "live",
     .label = "Steer",
     .help = "Steer the target yourself, under fire",
     .keys = {"L"},
     .run = live,
     .on = is_live,
     .label_on = "Stop"},
    {.name = "live.stop",
     .label = "Stop",
     .help = "Stop steering",
     .keys = {"Esc"},
     .run = live,
     .enabled = is_live},
};

const CommandGroup playback_commands = {"Timeline", commands, COUNT(commands), true};
