// Commands that open, save and capture.
#include "app/commands/command.h"

#include <string.h>

static void scenes(App *app) {
    gallery_show(&app->gallery);
}

static void your_work(App *app) {
    app_keep(app);
    work_dialog_show(&app->your_work);
}

void run_open(App *app) {
    files_pick(&app->files,
               (Pick){.title = tr("Open a scene, lesson, picture, script, hand-in or log"),
                      .verb = tr("Open"),
                      .endings = ".json,.png,.svg,.lua,.csv,.tsv,.txt,.log"});
}

void run_save(App *app, int as) {
    files_save(&app->files, as);
}

static bool is_offered(const App *app) {
    return notices_offering(&app->notices, "restore");
}

static void restore(App *app) {
    WorkList list = store_list(&app->store);
    notices_clear(&app->notices);
    for (int i = 0; i < list.count; i++)
        if (strcmp(list.at[i].id.text, app->workspace.offered.text) == 0)
            files_open_work(&app->files, &list.at[i]);
    work_list_free(&list);
}

static void capture(App *app) {
    // The last capture's message is no part of the next picture.
    notices_clear(&app->notices);
    app->window_requests.capture = true;
}

static const Command commands[] = {
    {.name = "scenes",
     .label = N_("Scenes"),
     .help = N_("Choose a scene from the gallery"),
     .keys = {"G"},
     .run = scenes},
    {.name = "work",
     .label = N_("Your work"),
     .help = N_("List the saved and unsaved work on this device"),
     .run = your_work},
    {.name = "open",
     .label = N_("Open"),
     .help = N_("Open a file, or drop one here"),
     .keys = {"Ctrl+O"},
     .run = run_open},
    {.name = "save",
     .label = N_("Save"),
     .help = N_("Save the scene"),
     .keys = {"Ctrl+S"},
     .run_with = run_save,
     .takes_typing = true},
    {.name = "save.as",
     .label = N_("Save as"),
     .help = N_("Save under a new name"),
     .keys = {"Ctrl+Shift+S"},
     .run_with = run_save,
     .value = true,
     .takes_typing = true},
    {.name = "restore",
     .label = N_("Restore"),
     .help = N_("Open the unsaved work"),
     .run = restore,
     .enabled = is_offered},
    {.name = "capture",
     .label = N_("Screenshot"),
     .help = N_("Save a picture of the window as a PNG file"),
     .keys = {"F12"},
     .run = capture,
     .key_use = KEY_USE_ANYWHERE},
};

const CommandGroup file_commands = {N_("Files"), commands, COUNT(commands), false};
