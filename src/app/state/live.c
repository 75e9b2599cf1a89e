// Live play: the player's frames go into the document, and the timeline shows the last.
#include "app/state/editor.h"
#include "view/pages/page.h"

static void show_live_frame(Editor *editor) {
    playback_seek(&editor->playback, moment_end(editor->playback.timeline));
}

void editor_play_live(Editor *editor, bool live) {
    if (live == editor->player.live)
        return;
    editor->player.live = false;
    if (!live) {
        editor_keep(editor);
        return;
    }
    // A recording goes on from the frame on show; anything else starts a new one.
    const Stage stage = editor_stage(editor);
    const int frame = stage.history && ship_type(&stage.scene->rules.target)->recorded
                          ? (int)stage.moment.frame
                          : 0;
    Scene scene = scene_copy(stage.scene);
    Error error;
    const bool started =
        player_start(&editor->player, &scene, frame,
                     fleet_unwrapped(stage.study->fleet, 0, frame).position, &error);
    editor->player.live = started;
    editor->player.gesture = ++editor->ui->gesture;
    scene.view.page = PAGE_EXPLORE;
    scene.view.plot = PLOT_AIM;
    scene.view.frame = 0;
    if (page_has_panels(&stage.scene->view))
        scene.view.camera = editor->seen;
    if (!started) {
        editor_tell_refusal(editor, &error);
        scene_release(&scene);
        return;
    }
    editor_edit(editor, &scene);
    show_live_frame(editor);
    ui_focus(editor->ui, "");
}

void editor_advance_live(Editor *editor, double seconds) {
    Scene scene = scene_copy(&editor->document.scene);
    Error error;
    const bool recorded = player_advance(&editor->player, &scene,
                                         seconds * playback_speed(&editor->playback), &error);
    editor_edit(editor, &scene);
    show_live_frame(editor);
    if (recorded && editor->playback.timeline.frames < editor->player.frame)
        error_input(&error, "This method needs too much calculation to play for longer.");
    else if (recorded)
        return;
    editor_play_live(editor, false);
    editor_tell_refusal(editor, &error);
}
