// The tables of commands and options, which both the parser and the help read.
#pragma once

#include "cli/commands.h"

// A use is a command, except that `list controls` takes the window's options and so has its own.
enum {
    USE_CONTROLS = CLI_LIST << 1,
    USE_SCENE =
        CLI_WINDOW | CLI_SOLVE | CLI_SIMULATE | CLI_RENDER | CLI_CHECK | CLI_LINK | USE_CONTROLS
};

typedef struct CommandRow {
    CliCommand command;
    bool (*run)(const Options *options, Error *error);
    const char *name;    // "" for the window
    const char *usage;   // after the name
    const char *summary; // for the list of commands
    const char *details; // for its own help, which breaks the lines
    const char *example;
    int formats; // a bit for each ReportFormat that it offers
} CommandRow;

typedef struct OptionRow {
    const char *name, *short_name; // the second may be NULL
    const char *value;             // what the help calls it; NULL for a switch
    int uses;
    const char *help;
    // An error says what is wrong with the value; the parser adds the option's name.
    bool (*take)(Options *options, const char *value, Error *error);
    // Without `take`, where in Options the value is stored. It is the index of one of the
    // `choices`, if there are any, a whole number if `most` is set, and otherwise the text or the
    // switch itself.
    size_t field;
    const char *const *choices;
    int least, most;
} OptionRow;

// Each is ended by a row whose name is NULL.
extern const CommandRow command_rows[];
extern const OptionRow option_rows[];
// In the order of CliTopic and ended by NULL.
extern const char *const topic_names[];
// What each of them lists.
extern const char *const topic_summaries[];

const CommandRow *grammar_command(CliCommand command);
bool grammar_take(const OptionRow *row, const char *value, Options *options, Error *error);
// A built-in language's code, or a .mo file, which is kept until another is read.
bool grammar_language(const char *value, const Language **language, Error *error);
// The names of the formats that it offers, ended by NULL.
void grammar_formats(const CommandRow *command, const char *names[REPORT_FORMAT_COUNT + 1]);
// "text, json or csv": the first `count` names, or all that come before a NULL.
Label grammar_choices(const char *const *names, int count);
// Finds `word` among them in any letter case, or refuses it with the choices.
bool grammar_choose(const char *word, const char *const *names, int count, int *index,
                    Error *error);
