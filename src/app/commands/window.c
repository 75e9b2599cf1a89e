// Commands for the window itself.
#include "app/commands/command.h"

static void store(App *app) {
    if (!workspace_store(&app->workspace, &app->store))
        notices_complain(&app->notices, &app->store.cause);
}

static bool is_dark(const App *app) {
    return app->workspace.theme == THEME_DARK;
}

static void theme(App *app) {
    app->workspace.theme = app->workspace.usual_theme = is_dark(app) ? THEME_LIGHT : THEME_DARK;
    app->workspace.theme_chosen = true;
    store(app);
}

static bool shows_all(const App *app) {
    return app->workspace.all_settings;
}

static void all_settings(App *app) {
    app->workspace.all_settings = !shows_all(app);
    store(app);
}

static void resize(App *app, int steps) {
    if (workspace_resize(&app->workspace, app->devices.window, steps))
        store(app);
    else
        notices_show(&app->notices,
                     steps > 0 ? tr("Text and buttons cannot be any bigger in this window.")
                               : tr("Text and buttons cannot be any smaller in this window."));
}

static void usual_size(App *app) {
    app->workspace.size = 0;
    store(app);
}

static void full_screen(App *app) {
    app->window_requests.full_screen = !app->window_requests.full_screen;
}

static void tour(App *app) {
    ui_tour(&app->ui);
}

static bool has_notice(const App *app) {
    return app->notices.shown.text.text[0];
}

static void dismiss(App *app) {
    notices_clear(&app->notices);
}

static void quit(App *app) {
    app_keep(app);
    if (!homework_may_leave(&app->session, "quit"))
        return;
    if (!store_at_risk(&app->store) || app->dialogs.answer == QUERY_RISKY) {
        app->window_requests.quit = true;
        return;
    }
    // Only the editor's screens have Save as, and Your work.
    if (app_screen(app)->homework)
        go_to_screen(&app->navigator, app_screen(app)->behind);
    dialogs_ask(&app->dialogs,
                (Query){tr("Quit, and lose unsaved work?"),
                        say_plain("No copy of it could be kept: {cause}",
                                  AS_TEXT("cause", app->store.cause.message)),
                        .safe = app_unsaved(app) ? (Reply){tr("Save as"), "save.as"}
                                                 : (Reply){tr("Show the work"), "work"},
                        .risky = {tr("Quit anyway"), "quit"}});
}

static void explore(App *app) {
    app->editor.document.scene.view.page = PAGE_EXPLORE;
}

static const Command commands[] = {
    {.name = "page.explore",
     .label = N_("Explore"),
     .help = N_("Watch one method"),
     .keys = {"1"},
     .run = explore,
     .chosen = page_shown,
     .value = PAGE_EXPLORE},
    {.name = "settings.all",
     .label = N_("All settings"),
     .help = N_("Show every setting, or only the usual ones"),
     .keys = {"A"},
     .run = all_settings,
     .enabled = app_on_scene,
     .on = shows_all},
    {.name = "find",
     .label = N_("Find a setting or command"),
     .keys = {"Ctrl+K"},
     .run = finder_show,
     .takes_typing = true},
    {.name = "theme",
     .label = N_("Dark theme"),
     .help = N_("Change between the light and dark themes"),
     .keys = {"T"},
     .run = theme,
     .on = is_dark,
     .label_on = N_("Light theme")},
    {.name = "bigger",
     .label = N_("Bigger"),
     .help = N_("Make text and buttons bigger"),
     .keys = {"Ctrl++", "Ctrl+="},
     .run_with = resize,
     .value = 1,
     .key_use = KEY_USE_ANYWHERE},
    {.name = "smaller",
     .label = N_("Smaller"),
     .help = N_("Make text and buttons smaller"),
     .keys = {"Ctrl+-"},
     .run_with = resize,
     .value = -1,
     .key_use = KEY_USE_ANYWHERE},
    {.name = "usual.size",
     .label = N_("Usual size"),
     .help = N_("Give text and buttons their usual size"),
     .keys = {"Ctrl+0"},
     .run = usual_size,
     .key_use = KEY_USE_ANYWHERE},
    {.name = "full.screen",
     .label = N_("Full screen"),
     .keys = {"F11"},
     .run = full_screen,
     .key_use = KEY_USE_ANYWHERE},
    {.name = "help",
     .label = N_("Help"),
     .help = N_("How to use leadshot"),
     .keys = {"F1"},
     .run = help_toggle,
     .takes_typing = true,
     .key_use = KEY_USE_ANYWHERE},
    {.name = "explain",
     .label = N_("Explain the screen"),
     .help = N_("Explain each word and mark in turn"),
     .keys = {"Shift+F1"},
     .run = tour},
    {.name = "dismiss",
     .label = N_("Close"),
     .help = N_("Close a message or a dialog"),
     .keys = {"Esc"},
     .run = dismiss,
     .enabled = has_notice},
    {.name = "quit",
     .label = N_("Quit"),
     .help = N_("Quit. Unsaved work is kept."),
     .keys = {"Ctrl+Q"},
     .run = quit,
     .takes_typing = true,
     .key_use = KEY_USE_ANYWHERE},
};

const CommandGroup window_commands = {N_("Window"), commands, COUNT(commands), false};
