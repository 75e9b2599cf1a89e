#include "app/transfer/filer.h"

#include "app/commands/command.h"
#include "app/transfer/gallery.h"
#include "app/dialogs/picker.h"
#include "app/transfer/clipboard.h"
#include "app/files/folder.h"
#include "app/files/open.h"
#include "app/lesson/file.h"
#include "platform/places.h"
#include "render/files/figure.h"
#include "render/files/picture.h"
#include "view/figure/figure.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool open_document(App *app, const char *path, Error *error) {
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

bool files_open(App *app, const char *path, Error *error) {
    if (open_is_lesson(path))
        return lesson_file_open(app, path, error);
    Text file = {0};
    if (!file_read(path, &file, error))
        return false;
    // A broken scene is better explained by the reader of scenes.
    const bool log = clipboard_is_log(&file) && !file_has_extension(path, "json");
    const bool opened =
        log ? clipboard_check_log(app, &file, error) || error_prefix(error, "%s", path)
            : open_document(app, path, error);
    text_free(&file);
    return opened;
}

static bool open_text(App *app, const Text *text, Error *error) {
    Text carried = {0};
    const Text *json = picture_kind(text) == PICTURE_NONE ? text : &carried;
    Scene scene;
    const bool ok = (json == text || picture_scene(text, &carried, error)) &&
                    scene_read(text_string(json), (size_t)json->length, &scene, error);
    if (ok) {
        app_open(app, &scene, "Pasted scene", NULL);
        // It exists in no file, so it is unsaved work from the start.
        app->document.source->recovered = true;
        scene_release(&scene);
    }
    text_free(&carried);
    return ok;
}

void files_take_text(App *app, const char *pasted) {
    const size_t size = strlen(pasted);
    Text text = {0};
    Error error;
    bool taken = false;
    if (size > FILE_MAX_BYTES) {
        error_set(&error, ERROR_INPUT, "it is larger than the limit of 64 MiB");
    } else if (size == strspn(pasted, " \t\r\n")) {
        error_set(&error, ERROR_INPUT, "it is empty; copy a scene or a log first");
    } else {
        text_add_bytes(&text, pasted, size);
        taken = (clipboard_is_log(&text) ? clipboard_check_log : open_text)(app, &text, &error);
    }
    text_free(&text);
    if (taken) {
        app_show(app, NULL);
        return;
    }
    error_prefix(&error, "The pasted text");
    app_complain(app, &error);
}

void files_drop(App *app, const char *path) {
    Error error;
    if (files_open(app, path, &error))
        app_show(app, NULL);
    else
        app_complain(app, &error);
}

void files_offer_unsaved(App *app) {
    if (!file_exists(app->workspace.unsaved))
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
                            .extensions = {"json", "png", "svg", "csv", "tsv", "txt", "log"},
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
    app->window_requests.capture = true;
}

static bool write_capture(const Text *png, Text *path, Error *error) {
    char folder[FILE_MAX_PATH];
    places_working(folder);
    if (file_write_new(folder, "leadshot", "png", png, path, error))
        return true;
    const char *home = places_home();
    if (!home)
        return false;
    snprintf(folder, sizeof folder, "%s%cPictures", home, storage_separator());
    folder_make(folder);
    return file_write_new(folder, "leadshot", "png", png, path, error);
}

void files_captured(App *app, Pixels pixels) {
    const Scene scene = app_snapshot(app);
    const Stage stage = app_stage(app);
    Text words = {0};
    Text json = {0};
    Text png = {0};
    Text path = {0};
    Error error;
    scene_write(&scene, &json);
    figure_describe(&stage, PANEL_WINDOW, NULL, &words);
    if (figure_encode_pixels(pixels,
                             &(FigureNotes){.scene = json.bytes, .description = words.bytes}, &png,
                             &error) &&
        write_capture(&png, &path, &error))
        app_notify(app, "Captured %s", path.bytes);
    else
        app_complain(app, &error);
    text_free(&words);
    text_free(&json);
    text_free(&png);
    text_free(&path);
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
};

const CommandGroup file_commands = {"Files", commands, COUNT(commands)};
