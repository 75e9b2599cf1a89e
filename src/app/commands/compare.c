// Commands that compare solvers and explain their failures.
#include "app/commands/command.h"

#include "study/shot/breaker.h"

int page_shown(const App *app) {
    return (int)app_view(app)->page;
}

// A page opens at the start of its own timeline, and plays.
static void turn_to(App *app, int page) {
    if (page == page_shown(app))
        return;
    if (page == PAGE_RACE)
        scene_race_own_method(&app->editor.document.scene);
    editor_play_live(&app->editor, false);
    notices_clear(&app->notices);
    app->editor.document.scene.view.page = (Page)page;
    playback_start(&app->editor.playback, app_stage(app).timeline, &(View){.step = -1});
}

static void break_solver(App *app) {
    editor_play_live(&app->editor, false);
    Scene scene = scene_copy(&app->editor.document.scene);
    // The fault is that of one shot, and a run of them would hide it.
    const bool repeated = !rules_fire_once(&scene.rules);
    scene.rules.mode = MODE_SINGLE;
    scene.rules.reload = 0;
    const Breakage breakage = breaker_find(&scene);
    const Sentence once = repeated && breakage.outcome != BREAK_NONE
                              ? say(&scene.terms, "{The shooter} now fires one shot.")
                              : (Sentence){0};
    notices_show(&app->notices, words_then(breakage.says, once).text);
    if (breakage.outcome == BREAK_NONE) {
        scene_release(&scene);
        return;
    }
    scene.view.page = PAGE_EXPLORE;
    scene.view.plot = PLOT_AIM;
    scene.view.ship = 0;
    scene.view.camera = (Camera){0};
    scene.view.axes = (Axes){0};
    editor_edit(&app->editor, &scene);
    const Stage stage = app_stage(app);
    playback_start(&app->editor.playback, stage.timeline,
                   &(View){.step = stage.timeline.steps, .frame = stage.study->frames});
}

static bool shows_two(const App *app) {
    return view_shows_two(&app->editor.document.scene.view);
}

static bool exploring(const App *app) {
    return page_shown(app) == PAGE_EXPLORE;
}

// It starts with another method: a search, or beside that search a formula.
static void beside(App *app) {
    Scene scene = scene_copy(&app->editor.document.scene);
    const int search = solver_for(ROLE_SAFE_SEARCH);
    const int other = scene.rules.solver.solver == search ? solver_for(ROLE_SAFE_FORMULA) : search;
    const bool opens = !shows_two(app);
    Error ignored;
    editor_play_live(&app->editor, false);
    scene_set(&scene, "view.beside.key", opens ? "solver.name" : "", &ignored);
    scene_set(&scene, "view.beside.value",
              opens ? param_choice(param_find("solver.name"), other) : "", &ignored);
    editor_edit(&app->editor, &scene);
    editor_follow(&app->editor);
}

static const Command commands[] = {
    {.name = "page.race",
     .label = N_("Race"),
     .help = N_("Compare the methods in a race"),
     .keys = {"2"},
     .run_with = turn_to,
     .value = PAGE_RACE,
     .chosen = page_shown},
    {.name = "page.map",
     .label = N_("Map"),
     .help = N_("See on a map where a method fails"),
     .keys = {"3"},
     .run_with = turn_to,
     .value = PAGE_MAP,
     .chosen = page_shown},
    {.name = "beside",
     .label = N_("Side by side"),
     .help = N_("Show the scene twice, with one thing changed"),
     .keys = {"J"},
     .run = beside,
     .enabled = exploring,
     .on = shows_two},
    {.name = "break",
     .label = N_("Break this method"),
     .help = N_("Find a scene in which the method fails"),
     .keys = {"X"},
     .run = break_solver,
     .enabled = app_on_scene},
    {.name = "causes",
     .label = N_("Why it missed"),
     .help = N_("Show the causes of a miss"),
     .keys = {"W"},
     .flag = "view.causes",
     .enabled = app_on_scene},
};

const CommandGroup compare_commands = {N_("Compare"), commands, COUNT(commands), false};
