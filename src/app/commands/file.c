// Commands that open, save and capture.
#include "app/commands/command.h"

static void scenes(App *app) {
    app_keep(app);
    app->dialogs.shown = &app->gallery.dialog;
}

static void unsaved(App *app) {
    gallery_turn_to_unsaved(&app->gallery);
    scenes(app);
}

static void open_file(App *app) {
    files_pick(&app->files);
}

static void save(App *app) {
    files_save_scene(&app->files, false);
}

static void save_as(App *app) {
    files_save_scene(&app->files, true);
}

static void save_anyway(App *app) {
    files_replace(&app->files);
}

static void restore(App *app) {
    files_restore(&app->files);
}

static void capture(App *app) {
    // The last capture's message is no part of the next picture.
    notices_clear(&app->notices);
    app->window_requests.capture = true;
}

static const Command commands[] = {
    {.name = "scenes",
     .label = "Scenes",
     .help = "The gallery of scenes",
     .keys = {"G"},
     .run = scenes},
    {.name = "unsaved",
     .label = "Unsaved work",
     .help = "The copies of unsaved work",
     .run = unsaved},
    {.name = "open",
     .label = "Open",
     .help = "Open a file, or drop one here",
     .keys = {"Ctrl+O"},
     .run = open_file},
    {.name = "save",
     .label = "Save",
     .help = "Save the scene",
     .keys = {"Ctrl+S"},
     .run = save,
     .takes_typing = true},
    {.name = "save.as",
     .label = "Save as",
     .help = "Save under a new name",
     .keys = {"Ctrl+Shift+S"},
     .run = save_as,
     .takes_typing = true},
    {.name = "save.anyway",
     .label = "Replace",
     .help = "Save over a file that has changed",
     .run = save_anyway},
    {.name = "restore", .label = "Restore", .help = "Open the unsaved work", .run = restore},
    {.name = "capture",
     .label = "Capture",
     .help = "Capture the window as a PNG",
     .keys = {"F12"},
     .run = capture,
     .key_use = KEY_USE_ANYWHERE},
};

const CommandGroup file_commands = {"Files", commands, COUNT(commands), false};
