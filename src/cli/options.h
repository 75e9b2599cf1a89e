// The command line, parsed and checked. An option that a command does not take never gets here.
#pragma once

#include "app/export/layout.h"
#include "study/code/takeaway.h"
#include "study/report/report.h"

// Each is a bit, so that an option can list the commands that take it.
typedef enum CliCommand {
    CLI_WINDOW = 1 << 0,
    CLI_SOLVE = 1 << 1,
    CLI_SIMULATE = 1 << 2,
    CLI_RENDER = 1 << 3,
    CLI_HANDOUT = 1 << 4,
    CLI_MARKS = 1 << 5,
    CLI_CODE = 1 << 6,
    CLI_CASES = 1 << 7,
    CLI_CHECK = 1 << 8,
    CLI_LINK = 1 << 9,
    CLI_LIST = 1 << 10
} CliCommand;

typedef enum CliTopic {
    CLI_PRESETS,
    CLI_SOLVERS,
    CLI_KEYS,
    CLI_LESSONS,
    CLI_LABELS,
    CLI_CONTROLS,
    CLI_LICENCES,
    CLI_LANGUAGES
} CliTopic;
typedef enum CliTheme { CLI_THEME_UNSET = -1, CLI_LIGHT, CLI_DARK, CLI_PRINT } CliTheme;

// Strings point into the program's arguments, and are NULL when not given.
typedef struct Options {
    CliCommand command;
    CliTopic topic;     // of `list`
    bool help, version; // with either, nothing else is checked

    const Language *language; // NULL when not given

    const char *file, *preset;
    const char **sets; // each "KEY=VALUE", in order
    int set_count;
    int slide; // from 1; 0 when not given

    ReportFormat format; // text when not given
    int frames;

    const CodeLanguage *code_language;
    Takeaway takeaway;
    int seed;
    const char *input;

    const char *base, *embed; // of `link`
    bool homework;

    const char **handins; // of `marks`
    int handin_count;

    const char *output;
    Panel panel; // unset when not given
    Strip strip;
    CliTheme theme;
    int width, height; // 0 when not given in pixels; with the scale, within the limit
    Vec2 paper;        // the size, when it is given in millimetres
    double scale;      // 0 when not given
    double text;       // likewise
    Film film;         // its end is --step or --frame
    int step;          // −1 when not given
    double frame;      // −1 when not given
    bool transparent, opaque, answers;
} Options;

// Puts --language into use, even if another option is wrong. Release with options_free, even after
// an error.
bool options_parse(int count, char *const *arguments, Options *options, Error *error);
void options_free(Options *options);

// Appends the help of options->command.
void options_help(const Options *options, Text *out);
