// Commands that play, present and write a lesson.
#include "app/commands/command.h"

#include "app/lesson/edit.h"

static bool is_open(const App *app) {
    return app_screen(app)->lesson;
}

static bool has_slide(const App *app) {
    return classroom_slide(&app->classroom) != NULL;
}

static bool is_presenting(const App *app) {
    return app_screen(app)->presenting;
}

// A stray key in front of a class must not change the lesson.
static bool may_write(const App *app) {
    return !is_presenting(app);
}

static bool is_writing(const App *app) {
    return is_open(app) && may_write(app);
}

static void lessons(App *app) {
    lessons_dialog_show(&app->lessons);
}

static void present(App *app) {
    go_to_screen(&app->navigator, is_open(app) ? SCREEN_PRESENT_LESSON : SCREEN_PRESENT_SCENE);
}

// Esc first stops whatever is going on within the slide.
static bool may_stop(const App *app) {
    return (is_presenting(app) || app->classroom.blank) && !app->editor.player.live;
}

static void stop(App *app) {
    if (app->classroom.blank)
        app->classroom.blank = false;
    else
        go_to_screen(&app->navigator, app_screen(app)->behind);
}

static void blank(App *app) {
    app->classroom.blank = !app->classroom.blank;
    editor_play_live(&app->editor, false);
}

static void restore(App *app) {
    classroom_show(&app->classroom, app->classroom.file.now.slide);
}

static bool may_recall(const App *app) {
    return is_open(app) && app->classroom.left_change.held;
}

static void recall(App *app) {
    classroom_recall(&app->classroom);
}

static void skip(App *app, int direction) {
    const Draft *now = &app->classroom.file.now;
    if (now->slide + direction < now->lesson.count)
        classroom_show(&app->classroom, now->slide + direction);
}

static bool is_guessing(const App *app) {
    return classroom_conceals(&app->classroom);
}

static void nudge(App *app, int direction) {
    clicker_nudge(&app->classroom, app_stride(app, direction));
}

static void add(App *app) {
    if (!lesson_edit_add(&app->classroom))
        return;
    if (is_open(app))
        restore(app);
    else
        go_to_screen(&app->navigator, SCREEN_LESSON);
}

static void start(App *app) {
    // From within a lesson, "this scene" is the slide's.
    if (is_open(app)) {
        const Scene snapshot = classroom_snapshot(&app->classroom);
        Scene scene = scene_copy(&snapshot);
        go_to_scene(&app->navigator, &scene, document_info(N_IN("built in", "New slide"), NULL));
        scene_release(&scene);
    }
    go_to_screen(&app->navigator, SCREEN_SCENE);
    classroom_take(&app->classroom, &(Lesson){0}, (DocumentInfo){0});
    add(app);
}

static bool may_delete(const App *app) {
    return is_writing(app) && app->classroom.file.now.lesson.count > 1;
}

static bool may_go_earlier(const App *app) {
    return is_writing(app) && app->classroom.file.now.slide > 0;
}

static bool may_go_later(const App *app) {
    const Draft *now = &app->classroom.file.now;
    return is_writing(app) && now->slide + 1 < now->lesson.count;
}

static void move(App *app, int direction) {
    lesson_edit_move(&app->classroom, direction);
}

static bool can_undo(const App *app) {
    return is_writing(app) && app->editor.document.undo.count + app->classroom.file.undo.count > 0;
}

static bool can_redo(const App *app) {
    return is_writing(app) && app->editor.document.redo.count + app->classroom.file.redo.count > 0;
}

static void travel(App *app, int way) {
    lesson_edit_travel(&app->classroom, (Travel)way);
}

static void next_click(App *app) {
    clicker_next(&app->classroom);
}

static void back_click(App *app) {
    clicker_back(&app->classroom);
}

static void close_lesson(App *app) {
    go_to_screen(&app->navigator, SCREEN_SCENE);
}

static void update(App *app) {
    lesson_edit_update(&app->classroom);
}

static void delete_slide(App *app) {
    lesson_edit_delete(&app->classroom);
}

static void handout(App *app, int answers) {
    exporter_pick_handout(&app->exporter, answers);
}

static const Command commands[] = {
    {.name = "lessons",
     .label = N_("Lessons"),
     .help = N_("Open or start a lesson"),
     .keys = {"4"},
     .run = lessons,
     .on = is_open},
    {.name = "present",
     .label = NC_("a button", "Present"),
     .help = N_("Present on the full screen"),
     .keys = {"F5", "Shift+F5"},
     .run = present,
     .enabled = app_on_scene},
    {.name = "present.stop",
     .label = N_("Stop"),
     .help = N_("Stop presenting"),
     .keys = {"Esc"},
     .run = stop,
     .enabled = may_stop},
    {.name = "slide.next",
     .label = "→",
     .help = N_("Show the next part, or the next slide"),
     .keys = {"PageDown"},
     .run = next_click,
     .enabled = has_slide},
    {.name = "slide.back",
     .label = "←",
     .help = N_("Go back"),
     .keys = {"PageUp"},
     .run = back_click,
     .enabled = has_slide},
    {.name = "slide.skip",
     .label = N_("Skip"),
     .help = N_("Skip to the next slide"),
     .keys = {"Ctrl+Right", "Ctrl+PageDown"},
     .run_with = skip,
     .value = 1,
     .enabled = is_open,
     .key_use = KEY_USE_REPEATS},
    {.name = "slide.skip.back",
     .label = N_("Skip back"),
     .help = N_("Skip to the previous slide"),
     .keys = {"Ctrl+Left", "Ctrl+PageUp"},
     .run_with = skip,
     .value = -1,
     .enabled = is_open,
     .key_use = KEY_USE_REPEATS},
    {.name = "blank",
     .label = N_("Blank screen"),
     .help = N_("Make the screen black"),
     .keys = {"B", "."},
     .run = blank,
     .enabled = has_slide},
    {.name = "slide.restore",
     .label = N_("Restore"),
     .help = N_("Show the slide as it was written"),
     .keys = {"R"},
     .run = restore,
     .enabled = is_open},
    {.name = "slide.recall",
     .label = N_("Bring back"),
     .help = N_("Bring back the last change to a slide’s scene"),
     .run = recall,
     .enabled = may_recall},
    {.name = "guess.up",
     .label = N_("Up"),
     .help = N_("Move the class’s guess"),
     .keys = {"Up", "Shift+Up"},
     .run_with = nudge,
     .value = -1,
     .enabled = is_guessing,
     .key_use = KEY_USE_REPEATS},
    {.name = "guess.down",
     .label = N_("Down"),
     .help = N_("Move it the other way"),
     .keys = {"Down", "Shift+Down"},
     .run_with = nudge,
     .value = 1,
     .enabled = is_guessing,
     .key_use = KEY_USE_REPEATS},
    {.name = "slide.add",
     .label = N_("Add slide"),
     .help = N_("Add what you see as a slide"),
     .keys = {"Ctrl+M"},
     .run = add,
     .enabled = may_write},
    {.name = "slide.update",
     .label = N_("Keep scene"),
     .help = N_("Give the slide the present scene, view and moment"),
     .run = update,
     .enabled = is_writing},
    {.name = "slide.delete",
     .label = N_("Delete"),
     .help = N_("Delete this slide"),
     .run = delete_slide,
     .enabled = may_delete},
    {.name = "slide.earlier",
     .label = N_("Move up"),
     .help = N_("Move this slide earlier"),
     .run_with = move,
     .value = -1,
     .enabled = may_go_earlier},
    {.name = "slide.later",
     .label = N_("Move down"),
     .help = N_("Move this slide later"),
     .run_with = move,
     .value = 1,
     .enabled = may_go_later},
    {.name = "lesson.start",
     .label = N_("New lesson"),
     .help = N_("Start a lesson from this scene"),
     .run = start},
    {.name = "lesson.close",
     .label = N_("Close lesson"),
     .help = N_("Go back to your own scene"),
     .run = close_lesson,
     .enabled = is_open},
    {.name = "handout",
     .label = N_("Handout"),
     .help = N_("Save the lesson as a PDF to print"),
     .run_with = handout,
     .value = false,
     .uses_lesson = true,
     .enabled = is_open},
    {.name = "handout.answers",
     .label = N_("With answers"),
     .help = N_("Save the handout with its answers"),
     .run_with = handout,
     .value = true,
     .uses_lesson = true,
     .enabled = is_open},
    // In a lesson, these take over the keys of the scene's own commands.
    {.name = "lesson.undo",
     .label = N_("Undo"),
     .keys = {"Ctrl+Z"},
     .run_with = travel,
     .value = TRAVEL_UNDO,
     .enabled = can_undo,
     .key_use = KEY_USE_REPEATS},
    {.name = "lesson.redo",
     .label = N_("Redo"),
     .keys = {"Ctrl+Shift+Z", "Ctrl+Y"},
     .run_with = travel,
     .value = TRAVEL_REDO,
     .enabled = can_redo,
     .key_use = KEY_USE_REPEATS},
    {.name = "lesson.save",
     .label = N_("Save"),
     .help = N_("Save the lesson"),
     .keys = {"Ctrl+S"},
     .run_with = run_save,
     .uses_lesson = true,
     .takes_typing = true,
     .enabled = is_open},
    {.name = "lesson.save.as",
     .label = N_("Save as"),
     .help = N_("Save under a new name"),
     .keys = {"Ctrl+Shift+S"},
     .run_with = run_save,
     .value = true,
     .uses_lesson = true,
     .takes_typing = true,
     .enabled = is_open},
};

const CommandGroup lesson_commands = {N_("Lessons"), commands, COUNT(commands), false};
