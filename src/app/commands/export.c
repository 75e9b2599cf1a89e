// Commands that get a figure or text out, and text in.
#include "app/commands/command.h"

#include "app/transfer/linking.h"
#include "study/code/scripts.h"
#include "study/code/takeaway.h"
#include "study/report/report.h"

static void show_export(App *app) {
    exporter_show(&app->exporter, app->workspace.theme);
}

typedef enum Clipping {
    CLIPPING_SCENE,
    CLIPPING_CSV,
    CLIPPING_MARKDOWN,
    CLIPPING_LOG,
    CLIPPING_CODE
} Clipping;

// Returns what to tell the user.
static Sentence write_clipping(Editor *editor, Clipping clipping, Text *out) {
    static const struct {
        ReportFormat format;
        const char *done;
    } traces[] = {
        [CLIPPING_CSV] = {REPORT_CSV, N_("Copied the steps of “{method}” as CSV.")},
        [CLIPPING_MARKDOWN] = {REPORT_MARKDOWN, N_("Copied the steps of “{method}” as Markdown.")},
        [CLIPPING_LOG] = {REPORT_LOG, N_("Copied the steps of “{method}” as a log.")}};
    const Study *study = editor_stage(editor).study;
    const Quantity method = AS_TEXT("method", tr(study->solver->title));
    if (clipping == CLIPPING_SCENE) {
        const Scene scene = editor_snapshot(editor);
        scene_write(&scene, out);
        return say_plain("Copied the scene as text. Paste it into leadshot to open it.");
    }
    if (clipping == CLIPPING_CODE && study->solver->script_key) {
        script_for_solver(&study->scene, out);
        return say_plain("Copied your method, in Lua.");
    }
    if (clipping == CLIPPING_CODE) {
        standalone_write(study, out);
        return say_plain("Copied “{method}” as a C function that compiles by itself.", method);
    }
    report_study(study, traces[clipping].format, out);
    return say_plain(traces[clipping].done, method);
}

static void copy(App *app, int clipping) {
    Text text = {0};
    notices_copy(&app->notices, &text, write_clipping(&app->editor, (Clipping)clipping, &text));
}

static bool stands_alone(const App *app) {
    const Rules *rules = &app->editor.document.scene.rules;
    return !solver_at(rules->solver.solver)->flies_trials && rules_goal(rules) == GOAL_MEET;
}

static void take_code(App *app) {
    snippets_show(&app->snippets);
}

static void check_code(App *app) {
    notices_clear(&app->notices);
    checker_show(&app->checker);
}

static void copy_link(App *app) {
    linking_copy(&app->classroom);
}

static void copy_embed(App *app) {
    linking_copy_embed(&app->classroom);
}

static void paste(App *app) {
    files_paste(&app->files);
}

static bool can_paste(const App *app) {
    return !app->dialogs.shown || app->dialogs.shown == &app->checker.dialog;
}

static void clear_log(App *app) {
    imported_log_assign(&app->editor.log, NULL);
}

static void unlock_axes(App *app) {
    app->editor.document.scene.view.axes = (Axes){0};
    app->editor.document.scene.view.span = view_default().span;
    editor_follow(&app->editor);
}

static const Command commands[] = {
    {.name = "export",
     .label = N_("Export"),
     .help = N_("Export a figure or an animation"),
     .keys = {"Ctrl+E"},
     .run = show_export,
     .enabled = app_on_scene},
    {.name = "copy",
     .label = N_("Copy"),
     .help = N_("Copy the scene as text"),
     .keys = {"Ctrl+C"},
     .run_with = copy,
     .value = CLIPPING_SCENE,
     .enabled = app_on_scene},
    {.name = "copy.csv",
     .label = N_("Copy steps as CSV"),
     .help = N_("Copy the steps, for a spreadsheet"),
     .run_with = copy,
     .value = CLIPPING_CSV,
     .enabled = app_on_scene},
    {.name = "copy.markdown",
     .label = N_("Copy steps as Markdown"),
     .help = N_("Copy the steps and the verdict, for an article"),
     .run_with = copy,
     .value = CLIPPING_MARKDOWN,
     .enabled = app_on_scene},
    {.name = "copy.log",
     .label = N_("Copy steps as a log"),
     .help = N_("Copy the steps as lines of a log"),
     .run_with = copy,
     .value = CLIPPING_LOG,
     .enabled = app_on_scene},
    {.name = "copy.link",
     .label = N_("Copy link"),
     .help = N_("Copy a link that opens this in a browser"),
     .run = copy_link,
     .uses_lesson = true},
    {.name = "copy.embed",
     .label = N_("Copy embed code"),
     .help = N_("Copy HTML that shows this as a live figure"),
     .run = copy_embed,
     .enabled = app_on_scene},
    {.name = "paste",
     .label = N_("Paste"),
     .help = N_("Paste a scene, or a log to check"),
     .keys = {"Ctrl+V"},
     .run = paste,
     .enabled = can_paste,
     .key_use = KEY_USE_ANYWHERE},
    {.name = "copy.code",
     .label = N_("Copy as C"),
     .help = N_("Copy the method as a C function that compiles by itself"),
     .run_with = copy,
     .value = CLIPPING_CODE,
     .enabled = stands_alone},
    {.name = "take",
     .label = N_("Code for your game"),
     .help = N_("Get aiming code for a game, in five programming languages"),
     .run = take_code},
    {.name = "check",
     .label = N_("Check my code"),
     .help = N_("Check the output of your own aiming code"),
     .run = check_code},
    {.name = "log.clear",
     .label = N_("Clear log"),
     .help = N_("Stop checking your log"),
     .run = clear_log},
    {.name = "axes.unlock",
     .label = NC_("zoom to fit", "Fit"),
     .help = N_("Undo the moving and zooming of the plot"),
     .run = unlock_axes},
};

const CommandGroup export_commands = {N_("Export"), commands, COUNT(commands), false};
