// The app's start and end, its clock, the passes, and carrying out what the views ask.
#include "app/core/app.h"

#include "app/commands/command.h"
#include "app/core/shell.h"
#include "app/state/refusal.h"
#include "base/memory.h"
#include "platform/clipboard.h"

#include <string.h>

static const double LONGEST_TICK = 0.1;
// Of each frame, for slow work.
static const double STUDY_SECONDS = 0.006;

// Behind a lesson that is opened at the start waits the opening scene.
static void start_lesson(App *app, AppStart start) {
    Error error;
    Scene opening;
    preset_load(PRESET_OPENING, &opening, &error);
    editor_open(&app->editor, &opening, document_info(preset_at(0)->title.text, NULL));
    scene_release(&opening);
    if (!files_open(&app->files, start.source.lesson, &error)) {
        notices_complain(&app->notices, &error);
    } else if (app->editor.screen == SCREEN_LESSON) {
        classroom_show(&app->classroom, start.source.slide);
        classroom_vary(&app->classroom, start.scene);
    }
}

App *app_new(AppStart start) {
    App *app = NEW(App, 1);
    app->commands.face = command_face_in_app;
    app->measure = start.measure;
    app->devices = (Devices){.window = start.window, .pointer = {-1, -1}};
    app->keep_at = INFINITY;
    app->store.home = start.home;
    app->workspace = workspace_load(&app->store);
    app->workspace.languages.asked = start.language;
    app->workspace.languages.system =
        start.system_language ? start.system_language : language_now();
    workspace_speak(&app->workspace, NULL);
    app->editor = (Editor){.studies = studies_new_for_window(),
                           .ui = &app->ui,
                           .notices = &app->notices,
                           .workspace = &app->workspace,
                           .store = &app->store};
    app->classroom = (Classroom){.editor = &app->editor};
    app->play_session = (PlaySession){.editor = &app->editor};
    app->dialogs = (Dialogs){.ui = &app->ui};
    app->picker = (Picker){&app->dialogs, &app->notices};
    app->navigator = (Navigator){&app->classroom, &app->session};
    app->session.game = &app->play_session.game;
    app->session.dialogs = &app->dialogs;
    app->session.picker = &app->picker;
    app->session.notices = &app->notices;
    app->session.workspace = &app->workspace;
    app->session.store = &app->store;
    app->marking = (MarksDialog){.room = &app->classroom, .session = &app->session};
    app->files = (FileCommands){.navigator = &app->navigator,
                                .room = &app->classroom,
                                .dialogs = &app->dialogs,
                                .picker = &app->picker,
                                .marking = &app->marking};
    app->gallery = (Gallery){&app->files, .thumbnails = thumbnails_new()};
    app->lessons.files = app->your_work.files = app->assigning.files = &app->files;
    app->checker.files = app->snippets.files = &app->files;
    app->exporter = (Exporter){.choices.layout.scale = 1,
                               .make_window = window_figure_new,
                               .files = &app->files,
                               .editor = &app->editor,
                               .measure = start.measure};
    app_follow_preferences(app, start.preferences);
    if (start.themed)
        app->workspace.theme = start.theme;
    if (start.source.lesson)
        start_lesson(app, start);
    else
        editor_open(&app->editor, start.scene, document_info(start.source.name, start.source.path));
    app_settle(app);
    return app;
}

void app_free(App *app) {
    app_keep(app);
    classroom_free(&app->classroom);
    ink_free(&app->ink);
    work_list_free(&app->your_work.work);
    homework_free(&app->session);
    marks_dialog_free(&app->marking);
    game_free(&app->play_session.game);
    lessons_dialog_free(&app->lessons);
    thumbnails_free(app->gallery.thumbnails);
    folder_free(&app->picker.folder);
    exporter_free(&app->exporter);
    editor_free(&app->editor);
    store_free(&app->store);
    text_free(&app->devices.dropped);
    text_free(&app->devices.files);
    ui_free(&app->ui);
    draw_free(&app->list);
    free(app);
}

double app_scale(const App *app) {
    if (app->editor.screen == SCREEN_FIGURE)
        return app->embed.scale;
    // Dialogs but the gallery are laid out for the usual size of type.
    return app_screen(app)->presenting &&
                   (!app->dialogs.shown || app->dialogs.shown == &app->gallery.dialog)
               ? workspace_presenting_scale(app->devices.window)
               : workspace_scale(&app->workspace, app->devices.window);
}

Rect app_typing_box(const App *app) {
    const Control *field = ui_find(&app->ui, app->ui.edit.name.text);
    if (!field)
        return (Rect){0};
    const Rect box = app->ui.edit.code ? app->ui.edit.caret_box : field->box;
    const double scale = app_scale(app);
    return rect(box.x * scale, box.y * scale, fmax(1, box.w * scale), box.h * scale);
}

void app_follow_preferences(App *app, SystemPreferences preferences) {
    workspace_follow(&app->workspace, preferences);
    app->editor.playback.still = preferences.still;
    app->stale = true;
}

void app_resize(App *app, Vec2 window) {
    app->devices.window = vec(fmax(window.x, 1), fmax(window.y, 1));
    embed_fit(app);
    app->stale = true;
}

// A picture that is being turned by hand must not lag behind the pointer.
static void follow_viewpoint(App *app) {
    Editor *editor = &app->editor;
    glide_follow(&editor->glide, &editor->document.scene, editor->seen,
                 app->workspace.preferences.still || ui_dragging(&app->ui));
}

Input app_pass(App *app, Input input, bool drawing) {
    const double scale = app_scale(app);
    const Theme *theme = theme_get(app->workspace.theme);
    Requests requests = {0};
    if (drawing)
        studies_forget_asks(app->editor.studies);
    if (app_in_game(app) && !app->play_session.game.puzzle)
        play_session_open(&app->play_session, NULL, app->devices.now);
    Stage stage = app_stage(app);
    stage.still = app->workspace.preferences.still;
    stage.presenting = app_screen(app)->presenting;
    stage.requests = &requests;
    stage.commands = &app->commands;
    stage.speed = playback_speed(&app->editor.playback);
    stage.playing = app->editor.playback.playing || app->editor.player.live;
    stage.live = app->editor.player.live;
    stage.ghosts = app->editor.playback.ghosts;
    stage.ghost_count = app->editor.playback.ghost_count;
    stage.meetings = &app->editor.playback.meetings;
    follow_viewpoint(app);
    stage.glide = &app->editor.glide;

    input.now = app->devices.now;
    input.pointer = vec_scale(app->devices.pointer, 1 / scale);
    input.shift = app->devices.shift;
    input.finger = app->workspace.preferences.fingers;
    input.touching = app->devices.touching;
    app->devices.moved = false;
    app->stale = !drawing;
    draw_begin(&app->list, vec_scale(app->devices.window, 1 / scale), theme->backdrop,
               app->measure);
    app->list.muted = !drawing;
    const Name edited = app->ui.edit.name;
    const bool handing = app->ui.left.name.text[0];
    const uint64_t notice = app->notices.edition;
    ui_begin(&app->ui, &app->list, theme, input);
    shell_draw(app, &stage);
    ui_end(&app->ui);
    // Handing over a field's text takes one more pass when the field came before the click.
    const bool moved_on = strcmp(edited.text, app->ui.edit.name.text) != 0;
    app->stale |= handing || app->ui.left.name.text[0] || moved_on;
    // Typing the old value again is a correction too, though it makes no edit.
    if (edited.text[0] && moved_on && app->notices.edition == notice)
        refusal_withdraw(&app->notices);
    requests_carry_out(app, &requests);
    free(requests.at);
    follow_viewpoint(app);
    app_settle(app);
    if (app->ui.copied.length > 0)
        clipboard_write(app->ui.copied.bytes);
    text_free(&app->ui.copied);
    return app->ui.input;
}

static bool attempts_moving(const App *app) {
    return slide_attempt_moving(&app->session.shown) || marks_dialog_moving(&app->marking);
}

static bool studying(const App *app) {
    return studies_progress(app->editor.studies) < 1;
}

// A dialog pauses the game.
static bool game_going(const App *app) {
    return app_in_game(app) && !app->dialogs.shown && game_moving(&app->play_session.game);
}

static bool moving(const App *app) {
    return app->editor.player.live || playback_moving(&app->editor.playback) || game_going(app) ||
           attempts_moving(app) || app->editor.glide.left > 0;
}

static void advance(App *app, double seconds) {
    if (game_going(app)) {
        play_session_advance(&app->play_session, seconds);
        app->stale = true;
    } else if (app->editor.player.live) {
        editor_advance_live(&app->editor, seconds);
        app->stale = true;
    } else if (playback_moving(&app->editor.playback) && !ui_holds_mark(&app->ui)) {
        playback_advance(&app->editor.playback, seconds);
        app->stale = true;
    }
    app->stale |= attempts_moving(app) || app->editor.glide.left > 0;
    glide_advance(&app->editor.glide, seconds);
    slide_attempt_advance(&app->session.shown, seconds);
    marks_dialog_advance(&app->marking, seconds);
    clicker_follow(&app->classroom);
    const Stage stage = app_stage(app);
    playback_trace(&app->editor.playback, &stage);
    // In a drag, every shot on the way would become a ghost.
    if (!ui_dragging(&app->ui))
        playback_watch(&app->editor.playback, stage.study);
    app->busy = studying(app);
    if (app->busy) {
        studies_advance(app->editor.studies, deadline_in(STUDY_SECONDS));
        // A history may turn out too costly to reach the end.
        playback_fit(&app->editor.playback, app_stage(app).timeline);
    }
    app->busy |= exporter_work(&app->exporter);
    app->busy |= gallery_work(&app->gallery, deadline_in(STUDY_SECONDS));
    if (app->devices.now >= notices_due(&app->notices) && !ui_dragging(&app->ui))
        notices_clear(&app->notices);
    if (app->devices.now >= app->keep_at && !ui_dragging(&app->ui))
        app_keep(app);
    app_settle(app);
}

void app_set_clock(App *app, double now) {
    // Time spent at rest is no part of what starts moving now.
    if (!moving(app))
        app->ticked = now;
    app->devices.now = app->notices.now = now;
}

bool app_frame(App *app, double now) {
    app_set_clock(app, now);
    if (app->devices.moved && (ui_dragging(&app->ui) || app->editor.player.live || game_going(app)))
        app_pass(app, (Input){0}, false);
    advance(app, clamp(now - app->ticked, 0, LONGEST_TICK));
    app->ticked = now;
    if (!app->stale && !app->busy && !app->devices.moved && now < app->ui.wake_at)
        return false;
    app_pass(app, (Input){0}, true);
    // Rows have come or gone over a slider in hand. Its list has scrolled to keep it in place.
    if (ui_dragging(&app->ui) && app->ui.wake_at <= now)
        app_pass(app, (Input){0}, true);
    return true;
}

double app_wake_at(const App *app) {
    if (app->stale || app->busy || studying(app) || thumbnails_waiting(app->gallery.thumbnails) ||
        app->devices.moved || moving(app))
        return app->devices.now;
    if (ui_dragging(&app->ui))
        return app->ui.wake_at;
    return fmin(fmin(app->ui.wake_at, app->keep_at), notices_due(&app->notices));
}
