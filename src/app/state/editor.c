#include "app/state/editor.h"

#include "app/state/refusal.h"
#include "scene/preset.h"
#include "view/pages/explore.h"
#include "view/pages/room.h"

#include <string.h>

void editor_free(Editor *editor) {
    studies_free(editor->studies);
    last_run_free(&editor->last_run);
    document_free(&editor->document);
    imported_log_free(&editor->log);
    answers_free(&editor->answers);
}

static Stage bare_stage(Editor *editor) {
    const Document *document = &editor->document;
    return last_run_stage(&editor->last_run, editor->studies, &document->scene, document->revision,
                          document->source->info.serial,
                          ui_dragging(editor->ui) || editor->player.live);
}

Stage editor_stage(Editor *editor) {
    Stage stage = bare_stage(editor);
    stage.moment = editor->playback.moment;
    stage.log = editor->log.count > 0 ? &editor->log : NULL;
    return stage;
}

Scene editor_snapshot(const Editor *editor) {
    Scene scene = editor->document.scene;
    scene.view.step = editor->playback.moment.step;
    scene.view.frame = editor->playback.moment.frame;
    return scene;
}

Scene editor_scene_to_save(const Editor *editor) {
    Scene scene = editor_snapshot(editor);
    if (editor->playback.playing) {
        scene.view.step = -1;
        scene.view.frame = 0;
    }
    return scene;
}

// The moment belongs to the playback from here on.
void editor_start_playback(Editor *editor) {
    View *view = &editor->document.scene.view;
    playback_start(&editor->playback, bare_stage(editor).timeline, view);
    view->step = -1;
    editor->player.live = false;
}

static void follow(Editor *editor, bool same_problem) {
    // Whoever starts on new work has declined the offer of the old.
    if (notices_offering(editor->notices, "restore"))
        notices_clear(editor->notices);
    playback_follow(&editor->playback, bare_stage(editor).timeline, same_problem);
}

void editor_follow(Editor *editor) {
    follow(editor, false);
}

static bool only_aim_differs(const Scene *a, const Scene *b) {
    Scene other = *b;
    other.rules.solver.solver = a->rules.solver.solver;
    other.rules.by_hand = a->rules.by_hand;
    other.rules.hand_angle = a->rules.hand_angle;
    return scene_same(a, &other);
}

void editor_compare_ghosts(Editor *editor) {
    Playback *playback = &editor->playback;
    for (; playback->ghost_count > 0; playback->ghost_count--) {
        const int row = solver_find(playback->ghosts[playback->ghost_count - 1].by);
        if (row >= 0 && row != editor->document.scene.rules.solver.solver)
            editor->document.scene.view.compare |= 1U << row;
    }
}

static void edit(Editor *editor, Scene *edited, bool same_problem) {
    if (document_edit(&editor->document, edited,
                      editor->player.live ? editor->player.gesture : editor->ui->gesture))
        follow(editor, same_problem);
    scene_release(edited);
}

void editor_edit(Editor *editor, Scene *edited) {
    edit(editor, edited, only_aim_differs(&editor->document.scene, edited));
}

void editor_repair(Editor *editor, Scene *repaired) {
    edit(editor, repaired, true);
}

void editor_set(Editor *editor, const char *key, double value) {
    Scene scene = scene_copy(&editor->document.scene);
    Error error;
    if (!scene_set_number(&scene, key, value, &error))
        editor_tell_refusal(editor, &error);
    editor_edit(editor, &scene);
}

void editor_keep(Editor *editor) {
    Document *document = &editor->document;
    DocumentInfo *info = &document->source->info;
    document->kept = document->revision;
    if (!editor->store->home || !document_unsaved(document)) {
        store_remove(editor->store, &info->copy);
        return;
    }
    Text json = {0};
    scene_write(&document->scene, &json);
    store_keep(editor->store, &info->copy, WORK_SCENE, info->serial, info->name.text, json.bytes);
    text_free(&json);
}

// However a preset is reached, it opens on the panel that makes its point.
static void show_preset_panel(Ui *ui, const char *title) {
    static const int panes[] = {[PRESET_ARENA] = PANE_NONE,
                                [PRESET_PLOT] = PANE_PLOT,
                                [PRESET_STEPS] = PANE_STEPS,
                                [PRESET_CODE] = PANE_CODE};
    for (int i = 0; i < preset_count() + template_count(); i++) {
        const Preset *preset = i < preset_count() ? preset_at(i) : template_at(i - preset_count());
        if (strcmp(preset->title.text, title) == 0)
            explore_show_pane(ui, panes[preset->panel]);
    }
}

void editor_open(Editor *editor, const Scene *scene, DocumentInfo info) {
    const bool unsaved = editor->document.source && document_unsaved(&editor->document);
    if (editor->document.source)
        editor_keep(editor);
    info.serial = info.serial ? info.serial : store_new_serial(editor->store);
    document_open(&editor->document, scene, &info);
    editor->glide = (Glide){0};
    editor_start_playback(editor);
    show_preset_panel(editor->ui, info.name.text);
    if (scene_shows_script(&editor->document.scene))
        explore_show_pane(editor->ui, PANE_CODE);
    notices_clear(editor->notices);
    if (unsaved)
        notices_say(editor->notices,
                    "Your unsaved scene is kept: Undo brings it back, and it is listed under "
                    "File, in Your work.");
}

void editor_travel(Editor *editor, Travel way) {
    editor_play_live(editor, false);
    // A message about the last edit no longer holds.
    notices_clear(editor->notices);
    editor_keep(editor);
    document_travel(&editor->document, way);
    editor_follow(editor);
}

void editor_tell_refusal(Editor *editor, const Error *error) {
    refusal_tell(editor->notices, editor->ui, &editor->document.scene.terms, error);
}
