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

static void step(App *app, int direction) {
    editor_play_live(&app->editor, false);
    playback_step(&app->editor.playback, app_stride(app, direction));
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
    restart(app);
    playback_play(&app->editor.playback);
}

static bool fires_once(const App *app) {
    return rules_fire_once(&app->editor.document.scene.rules);
}

static void next_speed(App *app) {
    playback_change_speed(&app->editor.playback, 1, true);
}

static void change_speed(App *app, int doublings) {
    playback_change_speed(&app->editor.playback, doublings, false);
}

static void live(App *app) {
    editor_play_live(&app->editor, !app->editor.player.live);
}

static const Command commands[] = {
    {.name = "play",
     .label = N_("Play"),
     .help = N_("Play or pause"),
     .keys = {"Space"},
     .run = play,
     .on = is_playing,
     .label_on = N_("Pause")},
    {.name = "step",
     .label = N_("Forward"),
     .help = N_("One step forward, or ten with Shift"),
     .keys = {"Right", "Shift+Right"},
     .run_with = step,
     .value = 1,
     .key_use = KEY_USE_REPEATS},
    {.name = "back",
     .label = NC_("one step", "Back"),
     .help = N_("One step back, or ten with Shift"),
     .keys = {"Left", "Shift+Left"},
     .run_with = step,
     .value = -1,
     .key_use = KEY_USE_REPEATS},
    {.name = "restart",
     .label = N_("Restart"),
     .help = N_("Go to the start"),
     .keys = {"Home"},
     .run = restart},
    {.name = "finish",
     .label = NC_("go to the end", "Finish"),
     .help = N_("Go to the end"),
     .keys = {"End"},
     .run = finish},
    {.name = "fire",
     .label = NC_("a button", "Fire"),
     .help = N_("Skip the calculation, and start at once"),
     .keys = {"Enter"},
     .run = fire},
    {.name = "watch",
     .label = N_("Watch it"),
     .help = N_("Play this scene from the start, on the Explore page"),
     .run = watch},
    {.name = "trace",
     .label = NC_("a button", "Trace"),
     .help = N_("Mark each meeting point while you drag"),
     .flag = "view.trace",
     .enabled = fires_once},
    {.name = "speed",
     .label = NC_("of playback", "Speed"),
     .help = N_("Change how fast it plays"),
     .run = next_speed},
    {.name = "slower",
     .label = N_("Slower"),
     .help = N_("Play slower"),
     .keys = {"["},
     .run_with = change_speed,
     .value = -1},
    {.name = "faster",
     .label = N_("Faster"),
     .help = N_("Play faster"),
     .keys = {"]"},
     .run_with = change_speed,
     .value = 1},
    {.name = "live",
     .label = N_("Steer"),
     .help = N_("Steer the target yourself, and avoid the shots"),
     .keys = {"L"},
     .run = live,
     .on = is_live,
     .label_on = N_("Stop")},
    {.name = "live.stop",
     .label = N_("Stop"),
     .help = N_("Stop steering"),
     .keys = {"Esc"},
     .run = live,
     .enabled = is_live},
};

const CommandGroup playback_commands = {N_("Timeline"), commands, COUNT(commands), true};
