// The one table of commands, which feeds the buttons, the shortcuts and the help. Each group has a
// file in this room, and command.c lists them.
#pragma once

#include "app/model/app_state.h"

enum { COMMAND_KEYS = 4 };

typedef enum KeyUse {
    KEY_USE_PLAIN,
    KEY_USE_REPEATS, // a held key runs it again
    KEY_USE_ANYWHERE // its key works in a dialog and in a field too
} KeyUse;

typedef struct Command {
    const char *name;
    const char *label; // for its button
    const char *help;  // a few words; NULL if the label says it all
    // Chords such as "Ctrl+Shift+Z", the one to show first. Of commands that share a chord, the
    // first that is enabled runs.
    const char *keys[COMMAND_KEYS];
    void (*run)(App *app);
    // In place of `run`, for commands that differ only in a value, such as a direction or a tool.
    void (*run_with)(App *app, int value);
    int value;
    int (*chosen)(const App *app); // in place of `on`: it is lit while this gives its value
    const char *flag; // in place of `run` and `on`: the key of a flag that it turns on and off
    bool (*enabled)(const App *app); // NULL for always
    bool (*on)(const App *app);      // whether its button is lit; NULL for never
    const char *label_on;            // its label while it is; NULL for the same
    KeyUse key_use;
    bool takes_typing; // its key first hands over what is being typed into a field
    bool uses_lesson;  // it sends the lesson out, so a change to the slide is asked about first
} Command;

typedef struct CommandGroup {
    const char *title; // in the help
    const Command *commands;
    int count;
    bool on_scene; // its commands work on the scene, and so rest while the game is on show
} CommandGroup;

extern const CommandGroup playback_commands, edit_commands, file_commands, window_commands;
extern const CommandGroup annotate_commands, compare_commands, export_commands, lesson_commands;
extern const CommandGroup play_commands, homework_commands, viewpoint_commands, pointing_commands;

// What rows run that is in another file.
void run_open(App *app);
void run_save(App *app, int as);
int page_shown(const App *app);
// The dialog that finds any setting or command by a few typed letters.
void finder_show(App *app);
// F1: the idea in a few lines, the pointer, and every key in the table of commands.
void help_toggle(App *app);

// Whether it works while homework has the window.
bool command_suits_pupil(const Command *command);

// NULL past the last.
const CommandGroup *command_group(int index);
// NULL when there is none.
const Command *command_find(const char *name);
// Does nothing while the command is disabled.
void command_run(App *app, const char *name);
// What a key would run, or NULL. `shielded`: a dialog or a field has the keyboard.
const Command *command_for_chord(const App *app, const char *chord, bool shielded);
static inline const char *command_help(const Command *command) {
    return command->help ? command->help : command->label;
}
// Whether it has a first chord, which a browser does not keep for itself.
bool command_shows_key(const Command *command);
// The chord as the keyboards of this platform and language name it.
Label command_chord(const char *chord);

// The table as the views ask it, through the app's `commands`.
CommandFace command_face_in_app(const Commands *commands, const char *name);
