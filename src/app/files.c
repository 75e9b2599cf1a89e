#include "app/files.h"

#include "app/command.h"
#include "app/folder.h"
#include "app/gallery.h"
#include "app/open.h"
#include "app/picker.h"
#include "render/figure.h"
#include "study/standalone.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

bool files_open(App *app, const char *path, Error *error) {
    Scene scene;
    Origin origin;
    // The file may be the copy of this very scene.
    app_keep(app);
    if (!open_scene(path, &scene, &origin, error))
        return false;
    const bool recovered = keeper_owns(app->workspace.home, path);
    app_open(app, &scene, recovered ? "Unsaved work" : file_name(path),
             origin == ORIGIN_SCENE && !recovered ? path : NULL);
    scene_release(&scene);
    if (recovered) {
        Source *source = app->document.source;
        source->recovered = true;
        snprintf(source->keeper.path, sizeof source->keeper.path, "%s", path);
    }
    return true;
}

void files_drop(App *app, const char *path) {
    Error error;
    if (files_open(app, path, &error))
        app_show(app, NULL);
    else
        app_complain(app, &error);
}

void files_offer_unsaved(App *app) {
    struct stat file;
    if (stat(app->workspace.unsaved, &file) != 0)
        return;
    app_notify(app, "Unsaved work from last time was kept. It is also listed under Scenes.");
    app->workspace.notice.command = "restore";
    app->workspace.notice.until += 8;
    // It is offered once.
    Workspace next = app->workspace;
    Error ignored;
    next.unsaved[0] = '\0';
    workspace_store(&next, &ignored);
}

static void restore(App *app) {
    Text path = {0};
    text_add(&path, "%s", app->workspace.unsaved);
    files_drop(app, path.bytes);
    text_free(&path);
}

static void open_file(App *app) {
    picker_show(app, (Pick){.title = "Open a scene, a lesson, a picture or a log",
                            .verb = "Open",
                            .extensions = {"json", "png", "svg", "csv", "txt", "log"},
                            .chosen = files_open});
}

static bool save_to(App *app, const char *path, Error *error) {
    // A scene that is playing opens playing; one that is paused opens at that moment.
    View view = app_snapshot(app).view;
    if (app->playback.playing) {
        view.step = -1;
        view.frame = 0;
    }
    if (!document_save(&app->document, &view, path, error))
        return false;
    app_notify(app, "Saved %s", path);
    return true;
}

static void save_as(App *app) {
    const Source *source = app->document.source;
    picker_show(app, (Pick){.title = "Save the scene",
                            .verb = "Save",
                            .extensions = {"json"},
                            .name = source->path[0] ? file_name(source->path) : "scene.json",
                            .chosen = save_to});
}

static void save(App *app) {
    Error error;
    if (!app->document.source->path[0])
        save_as(app);
    else if (!save_to(app, app->document.source->path, &error))
        app_complain(app, &error);
}

static void scenes(App *app) {
    app_keep(app);
    app_show(app, gallery_dialog);
}

static void capture(App *app) {
    // The last capture's message is no part of the next picture.
    app->workspace.notice = (Notice){0};
    app->wishes.capture = true;
}

static bool write_capture(const Text *png, Text *path, Error *error) {
    char folder[FILE_MAX_PATH];
    if (file_write_new(getcwd(folder, sizeof folder) ? folder : ".", "leadshot", "png", png, path,
                       error))
        return true;
    const char *home = getenv("HOME");
    if (!home)
        return false;
    snprintf(folder, sizeof folder, "%s/Pictures", home);
    folder_make(folder);
    return file_write_new(folder, "leadshot", "png", png, path, error);
}

void files_captured(App *app, Pixels pixels) {
    const Scene scene = app_snapshot(app);
    const Stage stage = app_stage(app);
    const Sentence words = stage_sentence(&stage);
    Text json = {0};
    Text png = {0};
    Text path = {0};
    Error error;
    scene_write(&scene, &json);
    if (figure_encode_pixels(pixels, &(FigureNotes){.scene = json.bytes, .description = words.text},
                             &png, &error) &&
        write_capture(&png, &path, &error))
        app_notify(app, "Captured %s", path.bytes);
    else
        app_complain(app, &error);
    text_free(&json);
    text_free(&png);
    text_free(&path);
}

static void copy_code(App *app) {
    const Study *study = app_stage(app).study;
    Text code = {0};
    standalone_write(study, &code);
    SDL_SetClipboardText(code.bytes);
    text_free(&code);
    app_notify(app, "Copied %s as a C function that compiles by itself.", study->solver->name);
}

static const Command commands[] = {
    {.name = "scenes",
     .label = "Scenes",
     .help = "The gallery of scenes",
     .keys = {"G"},
     .run = scenes},
    {.name = "open",
     .label = "Open",
     .help = "Open a file, or drop one here",
     .keys = {"Ctrl+O"},
     .run = open_file},
    {.name = "save", .label = "Save", .help = "Save the scene", .keys = {"Ctrl+S"}, .run = save},
    {.name = "save.as",
     .label = "Save as",
     .help = "Save under a new name",
     .keys = {"Ctrl+Shift+S"},
     .run = save_as},
    {.name = "restore", .label = "Restore", .help = "Open the unsaved work", .run = restore},
    {.name = "capture",
     .label = "Capture",
     .help = "Capture the window as a PNG",
     .keys = {"F12"},
     .run = capture,
     .manner = MANNER_ANYWHERE},
    {.name = "copy.code",
     .label = "Copy as C",
     .help = "Copy the solver as a C function that compiles by itself",
     .run = copy_code},
};

const CommandGroup file_commands = {"Files", commands, COUNT(commands)};
