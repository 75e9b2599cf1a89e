#include "app/commands/command.h"
#include "app/lesson/edit.h"

#include <assert.h>
#include <string.h>

const CommandGroup *command_group(int index) {
    // The pen and a lesson come first, since they give some keys a meaning of their own.
    static const CommandGroup *const groups[] = {
        &pointing_commands, &lesson_commands,    &playback_commands, &edit_commands,
        &compare_commands,  &viewpoint_commands, &annotate_commands, &file_commands,
        &export_commands,   &play_commands,      &window_commands,   &homework_commands};
    return index < COUNT(groups) ? groups[index] : NULL;
}

const Command *command_find(const char *name) {
    for (int index = 0; command_group(index); index++) {
        const CommandGroup *group = command_group(index);
        for (int i = 0; i < group->count; i++)
            if (group->commands[i].name[0] == name[0] && strcmp(group->commands[i].name, name) == 0)
                return &group->commands[i];
    }
    return NULL;
}

static bool is_enabled(const App *app, const Command *command) {
    if (app_screen(app)->homework && !command_suits_pupil(command))
        return false;
    for (int i = 0; app_in_game(app) && command_group(i); i++)
        for (int k = 0; command_group(i)->on_scene && k < command_group(i)->count; k++)
            if (command == &command_group(i)->commands[k])
                return false;
    return !command->enabled || command->enabled(app);
}

// False while the user has yet to say whether a change to the slide's scene is part of the lesson.
static bool settle_slide_change(App *app, const Command *command) {
    if (!classroom_dragged(&app->classroom) || app->dialogs.answer == QUERY_RISKY)
        return true;
    if (app->dialogs.answer == QUERY_SAFE) {
        lesson_edit_update(&app->classroom);
        return true;
    }
    dialogs_ask(&app->dialogs, (Query){tr("Keep the change to this slide?"),
                                       say_plain("You have changed this slide’s scene. The change "
                                                 "is not part of the lesson until you keep it."),
                                       .safe = {tr("Keep the change"), command->name},
                                       .risky = {tr("Leave it out"), command->name}});
    return false;
}

static bool is_on(const App *app, const Command *command) {
    return command->flag     ? scene_number(&app->editor.document.scene, command->flag) != 0
           : command->chosen ? command->chosen(app) == command->value
                             : command->on && command->on(app);
}

void command_run(App *app, const char *name) {
    const Command *command = command_find(name);
    assert(command);
    if (!is_enabled(app, command))
        return;
    const bool ready = !command->uses_lesson || settle_slide_change(app, command);
    if (command->flag)
        editor_set(&app->editor, command->flag, !is_on(app, command));
    else if (ready && command->run_with)
        command->run_with(app, command->value);
    else if (ready)
        command->run(app);
    app->dialogs.answer = QUERY_UNANSWERED;
    playback_fit(&app->editor.playback, app_stage(app).timeline);
    app->stale = true;
    app_settle(app);
}

static bool has_key(const Command *command, const char *chord) {
    for (int i = 0; i < COMMAND_KEYS && command->keys[i]; i++)
        if (strcmp(command->keys[i], chord) == 0)
            return true;
    return false;
}

const Command *command_for_chord(const App *app, const char *chord, bool shielded) {
    for (int group = 0; command_group(group); group++)
        for (int i = 0; i < command_group(group)->count; i++) {
            const Command *command = &command_group(group)->commands[i];
            if (has_key(command, chord) && is_enabled(app, command) &&
                (!shielded || command->key_use == KEY_USE_ANYWHERE))
                return command;
        }
    return NULL;
}

bool command_shows_key(const Command *command) {
    return command->keys[0] && !pane_loses_chord(command->keys[0]);
}

static const char *key_shown(const char *key) {
    // Translators: as it is written on your country's keyboards.
    static const char *const names[] = {
        N_IN("a key", "Ctrl"),   N_IN("a key", "Shift"),  N_IN("a key", "Space"),
        N_IN("a key", "Enter"),  N_IN("a key", "Esc"),    N_IN("a key", "Home"),
        N_IN("a key", "End"),    N_IN("a key", "PageUp"), N_IN("a key", "PageDown"),
        N_IN("a key", "Delete"), N_IN("a key", "Left"),   N_IN("a key", "Right"),
        N_IN("a key", "Up"),     N_IN("a key", "Down"),   N_IN("a key", "Cmd"),
        N_IN("a key", "plus"),   N_IN("a key", "minus")};
    key = strcmp(key, "+") == 0 ? "plus" : strcmp(key, "-") == 0 ? "minus" : key;
    for (int i = 0; i < COUNT(names); i++)
        if (strcmp(names[i], key) == 0)
            return tr_in("a key", names[i]);
    return key;
}

Label command_chord(const char *chord) {
    const char *plus = strchr(chord + 1, '+');
    if (!plus)
        return label("%s", key_shown(chord));
    const bool apple = pane_uses_command_key() && text_starts_with(chord, VERBATIM("Ctrl+")) &&
                       strcmp(chord, VERBATIM("Ctrl+M")) != 0;
    const Label held =
        apple ? label("%s", VERBATIM("Cmd")) : label("%.*s", (int)(plus - chord), chord);
    return label("%s+%s", key_shown(held.text), command_chord(plus + 1).text);
}

CommandFace command_face_in_app(const Commands *commands, const char *name) {
    const App *app = (const App *)commands;
    const Command *command = command_find(name);
    assert(command);
    const bool on = is_on(app, command);
    return (CommandFace){
        .label = on && command->label_on ? command->label_on : command->label,
        .help = command_help(command),
        .keys = name_of(command_shows_key(command) ? command_chord(command->keys[0]).text : ""),
        .enabled = is_enabled(app, command),
        .on = on && !command->label_on};
}
