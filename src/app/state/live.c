// Live play in the app: the player's frames go into the document, and the timeline shows the last.
#include "app/core/app.h"

static void show_live_frame(App *app) {
    playback_seek(&app->playback, moment_end(app->playback.timeline));
}

void app_play_live(App *app, bool live) {
    if (live == app->player.live)
        return;
    app->player.live = false;
    app->stale = true;
    if (!live) {
        app_keep(app);
        return;
    }
    // A recording goes on from the frame on show; anything else starts a new one.
    const Stage stage = app_stage(app);
    const int frame = stage.history && stage.scene->rules.target.path == PATH_PLAYED
                          ? (int)stage.moment.frame
                          : 0;
    Scene scene = scene_copy(stage.scene);
    Error error;
    const bool started =
        player_start(&app->player, &scene, frame,
                     fleet_unwrapped(stage.study->fleet, 0, frame).position, &error);
    app->player.live = started;
    app->player.gesture = ++app->ui.gesture;
    scene.view.page = PAGE_EXPLORE;
    scene.view.plot = PLOT_AIM;
    scene.view.frame = 0;
    if (stage.scene->view.page == PAGE_EXPLORE)
        scene.view.camera = app->seen;
    if (!started) {
        app_complain(app, &error);
        scene_release(&scene);
        return;
    }
    app_edit(app, &scene);
    show_live_frame(app);
    ui_focus(&app->ui, "");
}

void app_advance_live(App *app, double seconds) {
    Scene scene = scene_copy(&app->document.scene);
    Error error;
    const bool recorded =
        player_advance(&app->player, &scene, seconds * playback_speed(&app->playback), &error);
    app_edit(app, &scene);
    show_live_frame(app);
    if (recorded && app->playback.timeline.frames < app->player.frame)
        error_set(&error, ERROR_INPUT, "this solver is too costly to play for longer");
    else if (recorded)
        return;
    app_play_live(app, false);
    app_complain(app, &error);
}
