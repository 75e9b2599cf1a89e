// The owners put together: the clock, the passes, and carrying out what the views ask.
#include "app/core/app.h"

#include "app/commands/command.h"
#include "app/core/request.h"
#include "app/core/shell.h"
#include "app/dialogs/picker.h"
#include "app/export/export.h"
#include "base/memory.h"
#include "platform/clipboard.h"
#include "scene/preset.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const double LONGEST_TICK = 0.1;
static const double KEEP_DELAY = 0.4;
enum { EVOLUTION_SLICES = 4 };

static Stage bare_stage(App *app) {
    studies_follow(app->studies, &app->document.scene, app->document.revision);
    return stage_of(&app->document.scene, app->studies);
}

// The moment belongs to the playback from here on.
void app_start_playback(App *app) {
    View *view = &app->document.scene.view;
    playback_start(&app->playback, bare_stage(app).timeline, view);
    view->step = -1;
    app->player.live = false;
    app->stale = true;
}

// Behind a lesson that is opened at the start waits the opening scene.
static void start_lesson(App *app, AppStart start) {
    Error error;
    Scene opening;
    if (!lesson_file_open(app, start.lesson, &error) ||
        !preset_load(PRESET_OPENING, &opening, &error)) {
        app_complain(app, &error);
        return;
    }
    classroom_leave(app);
    app_open(app, &opening, preset_at(0)->title.text, NULL);
    document_forget(&app->document);
    scene_release(&opening);
    classroom_show(app, start.slide);
    classroom_vary(app, start.scene);
}

App *app_new(AppStart start) {
    App *app = NEW(App, 1);
    app->commands = (Commands){command_face, command_tip};
    app->measure = start.measure;
    app->devices = (Devices){.window = start.window, .pointer = {-1, -1}};
    app->studies = studies_new();
    app->picker = picker_new();
    app->exporter = exporter_new();
    app->keep_at = INFINITY;
    workspace_load(&app->workspace, start.home);
    document_open(&app->document, start.scene, start.name, start.path);
    app_start_playback(app);
    if (start.lesson)
        start_lesson(app, start);
    return app;
}

void app_free(App *app) {
    classroom_free(app);
    app_keep(app);
    picker_free(app->picker);
    exporter_free(app->exporter);
    studies_free(app->studies);
    document_free(&app->document);
    ui_free(&app->ui);
    draw_free(&app->list);
    free(app);
}

double app_scale(const App *app) {
    return app->classroom.presenting ? workspace_presenting_scale(app->devices.window)
                                     : workspace_scale(&app->workspace, app->devices.window);
}

bool app_unsaved(const App *app) {
    return app->classroom.open ? lesson_file_unsaved(&app->classroom.file)
                               : document_unsaved(&app->document);
}

const char *app_title(const App *app) {
    const LessonFile *file = &app->classroom.file;
    if (!app->classroom.open)
        return app->document.source->name.text;
    return file->now.lesson.title.text[0] ? file->now.lesson.title.text : file->stem.text;
}

void app_resize(App *app, Vec2 window) {
    app->devices.window = vec(fmax(window.x, 1), fmax(window.y, 1));
    app->stale = true;
}

Stage app_stage(App *app) {
    Stage stage = bare_stage(app);
    stage.moment = app->playback.moment;
    stage.conceal = classroom_conceals(app);
    stage.log = exporter_log(app->exporter);
    return stage;
}

Scene app_snapshot(const App *app) {
    Scene scene = app->document.scene;
    scene.view.step = app->playback.moment.step;
    scene.view.frame = app->playback.moment.frame;
    return scene;
}

void app_follow(App *app) {
    // Whoever starts on new work has declined the offer of the old.
    if (app->workspace.notice.command && strcmp(app->workspace.notice.command, "restore") == 0)
        app->workspace.notice = (Notice){0};
    playback_follow(&app->playback, bare_stage(app).timeline);
    app->keep_at = fmin(app->keep_at, app->devices.now + (app->player.live ? 10 : KEEP_DELAY));
    app->stale = true;
}

void app_edit(App *app, Scene *edited) {
    if (document_edit(&app->document, edited,
                      app->player.live ? app->player.gesture : app->ui.gesture))
        app_follow(app);
    scene_release(edited);
}

void app_set(App *app, const char *key, double value) {
    Scene scene = scene_copy(&app->document.scene);
    Error error;
    if (!scene_set_number(&scene, key, value, &error))
        app_complain(app, &error);
    app_edit(app, &scene);
}

void app_keep(App *app) {
    Workspace *workspace = &app->workspace;
    const Keeper *keeper = &app->document.source->keeper;
    const bool had = keeper->path[0];
    Error error;
    app->keep_at = INFINITY;
    bool kept = document_keep(&app->document, workspace->home, &error);
    if (kept && had != (keeper->path[0] != '\0')) {
        memcpy(workspace->unsaved, keeper->path, sizeof workspace->unsaved);
        kept = workspace_store(workspace, &error);
    }
    if (!kept) {
        error_prefix(&error, "No copy of unsaved work is being kept");
        app_complain(app, &error);
    }
}

void app_open(App *app, const Scene *scene, const char *name, const char *path) {
    classroom_leave(app);
    const bool unsaved = document_unsaved(&app->document);
    app_keep(app);
    document_open(&app->document, scene, name, path);
    app_start_playback(app);
    app->workspace.notice = (Notice){0};
    if (unsaved)
        app_notify(
            app, "Your unsaved scene is kept: Undo brings it back, and it is listed under Scenes.");
}

void app_show(App *app, Dialog dialog) {
    app_play_live(app, false);
    // Dialogs are laid out for the usual size of type.
    if (dialog)
        classroom_present(app, false);
    app->dialog = dialog;
    app->stale = true;
}

void app_notify(App *app, const char *format, ...) {
    char text[FILE_MAX_PATH];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    app->workspace.notice = (Notice){.text = sentence("%s", text),
                                     .until = app->devices.now + 4 + 0.04 * (double)strlen(text)};
    app->stale = true;
}

void app_complain(App *app, const Error *error) {
    app_notify(app, "%s", error->message);
    app->workspace.notice.error = true;
    app->workspace.notice.until += 8;
}

Input app_pass(App *app, Input input, bool drawing) {
    const double scale = app_scale(app);
    const Theme *theme = theme_get(app->workspace.theme);
    Requests requests;
    requests.count = 0;
    Stage stage = app_stage(app);
    stage.requests = &requests;
    stage.commands = &app->commands;
    stage.speed = playback_speed(&app->playback);
    stage.live = app->player.live;
    stage.ghosts = app->playback.ghosts;
    stage.ghost_count = app->playback.ghost_count;

    input.now = app->devices.now;
    input.pointer = vec_scale(app->devices.pointer, 1 / scale);
    input.shift = app->devices.shift;
    app->devices.moved = false;
    app->stale = !drawing;
    draw_begin(&app->list, vec_scale(app->devices.window, 1 / scale), theme->backdrop,
               app->measure);
    app->list.muted = !drawing;
    ui_begin(&app->ui, &app->list, theme, input);
    shell_draw(app, &stage);
    ui_end(&app->ui);
    // Handing over a field's text takes one more pass when the field came before the click.
    app->stale |= app->ui.left.name.text[0] != '\0';
    requests_carry_out(app, &requests);
    if (app->ui.copied.length > 0)
        clipboard_write(app->ui.copied.bytes);
    text_free(&app->ui.copied);
    return app->ui.input;
}

static bool experimenting(App *app) {
    const Stage stage = app_stage(app);
    return stage.scene->view.page == PAGE_EXPLORE && stage_tab(&stage) == PLOT_EXPERIMENT &&
           !evolve_done(studies_evolution(app->studies));
}

static void advance(App *app, double seconds) {
    Notice *notice = &app->workspace.notice;
    if (app->player.live) {
        app_advance_live(app, seconds);
    } else if (playback_moving(&app->playback)) {
        playback_advance(&app->playback, seconds);
        app->stale = true;
    }
    classroom_follow(app);
    // In a drag, every shot on the way would become a ghost.
    if (!ui_dragging(&app->ui))
        playback_watch(&app->playback, app_stage(app).study);
    app->busy = experimenting(app);
    for (int i = 0; i < EVOLUTION_SLICES && app->busy; i++)
        studies_evolve(app->studies);
    app->busy |= exporter_work(app);
    if (notice->text.text[0] && app->devices.now >= notice->until) {
        *notice = (Notice){0};
        app->stale = true;
    }
    if (app->devices.now >= app->keep_at && !ui_dragging(&app->ui))
        app_keep(app);
}

void app_set_clock(App *app, double now) {
    // Time spent at rest is no part of what starts moving now.
    if (!app->player.live && !playback_moving(&app->playback))
        app->ticked = now;
    app->devices.now = now;
}

bool app_frame(App *app, double now) {
    app_set_clock(app, now);
    if (app->devices.moved && (ui_dragging(&app->ui) || app->player.live))
        app_pass(app, (Input){0}, false);
    advance(app, clamp(now - app->ticked, 0, LONGEST_TICK));
    app->ticked = now;
    if (!app->stale && !app->busy && !app->devices.moved && now < app->ui.wake_at)
        return false;
    app_pass(app, (Input){0}, true);
    return true;
}

double app_wake_at(const App *app) {
    if (app->stale || app->busy || app->devices.moved || app->player.live ||
        playback_moving(&app->playback))
        return app->devices.now;
    const Notice *notice = &app->workspace.notice;
    const double keep_at = ui_dragging(&app->ui) ? INFINITY : app->keep_at;
    return fmin(fmin(app->ui.wake_at, keep_at), notice->text.text[0] ? notice->until : INFINITY);
}
