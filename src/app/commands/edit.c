// Commands that change the scene, or how it is looked at.
#include "app/commands/command.h"

#include "base/random.h"
#include "scene/keys/acts.h"

// In front of a class, no step leads to another scene, and with a tool in hand only ink is undone.
static bool can_travel(const App *app, const Mementos *steps) {
    return steps->count > 0 &&
           !(app_screen(app)->presenting &&
             (app->ink.tool != INK_NONE || steps->at[steps->count - 1]->source));
}

static bool can_undo(const App *app) {
    return can_travel(app, &app->editor.document.undo);
}

static bool can_redo(const App *app) {
    return can_travel(app, &app->editor.document.redo);
}

static void travel(App *app, int way) {
    editor_travel(&app->editor, (Travel)way);
}

static void fit(App *app) {
    app->editor.document.scene.view.camera = (Camera){0};
}

static void repair(App *app) {
    const Stage stage = app_stage(app);
    const Fault fault = stage_fault(&stage);
    Scene scene = scene_copy(stage.scene);
    Error error;
    // A message about the fault no longer holds.
    notices_clear(&app->notices);
    if (fault.repair_key && !fault_repair(&fault, &scene, &error))
        editor_tell_refusal(&app->editor, &error);
    editor_repair(&app->editor, &scene);
}

static bool has_room(const App *app) {
    return app->editor.document.scene.rules.enemy_count < MAX_ENEMIES;
}

// Somewhere on the right of what is on show, and each a different kind from the last.
static void add_enemy(App *app) {
    static const PathKind kinds[] = {PATH_SINE, PATH_HOMING, PATH_ZIGZAG,
                                     PATH_ARC,  PATH_CIRCLE, PATH_LINE};
    Scene scene = scene_copy(&app->editor.document.scene);
    const Camera seen = app->editor.seen;
    Random random = random_start(scene.rules.seed, (uint64_t)scene.rules.enemy_count);
    const int decimals = number_decimals(seen.width / 500);
    Ship ship = scene_defaults_of(&scene).rules.target;
    ship.position.x = clamp(
        number_round(seen.centre.x + seen.width * random_between(&random, 0.05, 0.35), decimals),
        -1e7, 1e7);
    ship.position.y = clamp(
        number_round(seen.centre.y + seen.height * random_between(&random, -0.3, 0.3), decimals),
        -1e7, 1e7);
    ship.velocity = vec(-3 / scene.rules.beat, 0);
    ship.path = kinds[scene.rules.enemy_count % COUNT(kinds)];
    Error error;
    if (!scene_add_enemy(&scene, &ship, &error))
        editor_tell_refusal(&app->editor, &error);
    editor_edit(&app->editor, &scene);
}

static void redraw(App *app) {
    Scene scene = scene_copy(&app->editor.document.scene);
    Error error;
    if (!scene_set_points(&scene, "target.points", (Points){0}, &error))
        editor_tell_refusal(&app->editor, &error);
    editor_edit(&app->editor, &scene);
}

static bool probing(const App *app) {
    return app->editor.document.scene.view.probe >= 0;
}

static void probe(App *app) {
    editor_set(&app->editor, "view.probe",
               probing(app) ? -1 : fmin(ceil(app_stage(app).study->frames / 3), MAX_FRAMES));
}

static void hand(App *app) {
    editor_set(&app->editor, "hand.aim", !app->editor.document.scene.rules.by_hand);
}

static bool hand_may_aim(const App *app) {
    return scene_key_acts(&app->editor.document.scene, "hand.aim");
}

static const Command commands[] = {
    {.name = "undo",
     .label = N_("Undo"),
     .keys = {"Ctrl+Z"},
     .run_with = travel,
     .value = TRAVEL_UNDO,
     .enabled = can_undo,
     .key_use = KEY_USE_REPEATS},
    {.name = "redo",
     .label = N_("Redo"),
     .keys = {"Ctrl+Shift+Z", "Ctrl+Y"},
     .run_with = travel,
     .value = TRAVEL_REDO,
     .enabled = can_redo,
     .key_use = KEY_USE_REPEATS},
    {.name = "fit",
     .label = NC_("zoom to fit", "Fit"),
     .help = N_("Zoom so that everything is in view"),
     .keys = {"F"},
     .run = fit},
    {.name = "probe",
     .label = N_("Show the time marker"),
     .help = N_("See where the target is at any time"),
     .keys = {"P"},
     .run = probe,
     .on = probing,
     .label_on = N_("Hide the time marker")},
    {.name = "hand",
     .label = N_("Aim by hand"),
     .keys = {"H"},
     .run = hand,
     .enabled = hand_may_aim},
    {.name = "enemy.add",
     .label = N_("Add an enemy"),
     .keys = {"E"},
     .run = add_enemy,
     .enabled = has_room},
    {.name = "redraw",
     .label = N_("Draw it again"),
     .help = N_("Clear the drawn path"),
     .run = redraw},
    {.name = "repair",
     .label = N_("Repair"),
     .help = N_("Repair the fault that is named"),
     .run = repair},
};

const CommandGroup edit_commands = {N_("Scene"), commands, COUNT(commands), true};
