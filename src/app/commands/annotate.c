// Commands that add to the arena's picture, or take from it.
#include "app/commands/command.h"

#include "view/kit/notes.h"
#include "view/kit/places.h"
#include "view/pages/page.h"

static bool has_arena(const App *app) {
    return page_has_panels(app_view(app)) &&
           (!app_screen(app)->lesson || classroom_slide(&app->classroom)->panels[SLIDE_ARENA]);
}

static int free_note(const Scene *scene) {
    int index = 0;
    while (index < scene->note_count && note_is_shown(&scene->notes[index]))
        index++;
    return index;
}

// Why no note can be added now, or NULL.
static const char *note_refusal(const App *app) {
    if (!has_arena(app))
        return tr("A note goes on the arena of one scene, and none is shown now.");
    if (classroom_conceals(&app->classroom))
        return tr("A note can be added once the answer is shown.");
    return free_note(&app->editor.document.scene) < MAX_NOTES
               ? NULL
               : tr("There is no room for another note. Remove one first.");
}

static bool can_add_note(const App *app) {
    return app_screen(app)->presenting || app_screen(app)->lesson || !note_refusal(app);
}

// The words meant for the note may be on their way. In a dialog they are no shortcuts.
static void refusal_dialog(Dialog *dialog, Dialogs *dialogs, Ui *ui) {
    const char *why = note_refusal(OWNER_OF(dialog, App, no_note));
    const Rect box = dialog_begin(dialogs, tr("No note was added"), vec(440, 160));
    if (!why || ui_take_key(ui, KEY_ENTER))
        dialogs->shown = NULL;
    else
        draw_paragraph(ui->list, box, font_regular(16), ui->theme->ink, why);
}

// Below the middle of what is on show, and each a little lower than the last.
static void add_note(App *app) {
    if (note_refusal(app)) {
        dialogs_show(&app->dialogs, &app->no_note, refusal_dialog);
        return;
    }
    Scene scene = scene_copy(&app->editor.document.scene);
    const Camera seen = app->editor.seen;
    const int index = free_note(&scene);
    const Vec2 place = vec(seen.centre.x, seen.centre.y + seen.height * 0.06 * (index % 5 - 1));
    Error error;
    scene.notes[index] = (SceneNote){0};
    if (!scene_set(&scene, label("notes.%d.text", index).text, tr("Your words"), &error) ||
        !scene_set_number(&scene, label("notes.%d.x", index).text, round(place.x), &error) ||
        !scene_set_number(&scene, label("notes.%d.y", index).text, round(place.y), &error))
        editor_tell_refusal(&app->editor, &error);
    scene.view.hide &= ~layer_bit(LAYER_NOTES);
    app->ui.lettering.editing = false;
    editor_edit(&app->editor, &scene);
    *ui_slot(&app->ui, OPEN_NOTE) = index + 1;
    ui_focus(&app->ui, label("field.notes.%d.text", index).text);
}

static void edit_labels(App *app) {
    app->ui.lettering.editing = !app->ui.lettering.editing;
    *ui_slot(&app->ui, OPEN_NOTE) = 0;
}

static bool editing_labels(const App *app) {
    return app->ui.lettering.editing;
}

// It is laid on the scene's own triangle: the shooter, the target, and the meeting once that is
// on show.
static void take_out(App *app, int which) {
    const MeasureTool tool = (MeasureTool)which;
    View *view = &app->editor.document.scene.view;
    const Stage stage = app_stage(app);
    const Vec2 from = stage.scene->rules.shooter.position, to = stage.scene->rules.target.position;
    const bool met = !stage.history && !stage.conceal && stage.moment.frame >= stage.study->frames;
    const Vec2 other =
        met ? place_of_meeting(stage.study) : vec_along(from, vec_perp(vec_sub(to, from)), -0.5);
    view->measure =
        view->measure.tool == tool ? (Measuring){0} : (Measuring){tool, from, to, other};
    view->hide &= ~layer_bit(LAYER_MEASURE);
}

static int tool_out(const App *app) {
    return (int)app_view(app)->measure.tool;
}

static bool fires_once(const App *app) {
    return has_arena(app) && rules_fire_once(&app->editor.document.scene.rules);
}

static bool is_clean(const App *app) {
    return app_view(app)->hide & LAYERS_CLEAN;
}

static void clean(App *app) {
    editor_set(&app->editor, "view.hide", app_view(app)->hide ^ LAYERS_CLEAN);
}

static const Command commands[] = {
    {.name = "note.add",
     .label = N_("Add a note"),
     .help = N_("Put your own words in the picture"),
     .keys = {"Ctrl+I"},
     .run = add_note,
     .enabled = can_add_note},
    {.name = "labels.edit",
     .label = N_("Edit labels"),
     .help = N_("Move, change or hide any label or title"),
     .run = edit_labels,
     .enabled = has_arena,
     .on = editing_labels},
    {.name = "ruler",
     .label = N_("Ruler"),
     .help = N_("Measure a distance and its direction"),
     .keys = {"M"},
     .run_with = take_out,
     .value = MEASURE_RULER,
     .enabled = has_arena,
     .chosen = tool_out},
    {.name = "protractor",
     .label = N_("Protractor"),
     .help = N_("Measure an angle"),
     .keys = {"O"},
     .run_with = take_out,
     .value = MEASURE_PROTRACTOR,
     .enabled = has_arena,
     .chosen = tool_out},
    {.name = "lead",
     .label = N_("Lead angle"),
     .help = N_("Show how far ahead the shot is aimed"),
     .flag = "view.lead",
     .enabled = fires_once},
    {.name = "clean",
     .label = N_("Clean"),
     .help = N_("Hide everything but the main parts of the picture"),
     .keys = {"C"},
     .run = clean,
     .on = is_clean},
};

const CommandGroup annotate_commands = {N_("Picture"), commands, COUNT(commands), true};
