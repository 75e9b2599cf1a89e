// The command line, parsed and checked. An option that a command does not take never gets here.
#pragma once

#include "app/export/layout.h"
#include "base/error.h"
#include "scene/scene.h"
#include "study/code/takeaway.h"
#include "study/report/report.h"

typedef enum CliCommand {
    CLI_WINDOW,
    CLI_SOLVE,
    CLI_SIMULATE,
    CLI_RENDER,
    CLI_HANDOUT,
    CLI_MARKS,
    CLI_CODE,
    CLI_CASES,
    CLI_CHECK,
    CLI_LINK,
    CLI_LIST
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
