// The subcommands. Each prints to standard output; main checks that it arrived.
#pragma once

#include "app/core/app.h"
#include "app/files/open.h"
#include "cli/options.h"

bool cli_window(const Options *options, Error *error);
bool cli_solve(const Options *options, Error *error);
bool cli_simulate(const Options *options, Error *error);
bool cli_render(const Options *options, Error *error);
bool cli_handout(const Options *options, Error *error);
bool cli_marks(const Options *options, Error *error);
bool cli_code(const Options *options, Error *error);
bool cli_cases(const Options *options, Error *error);
bool cli_check(const Options *options, Error *error);
bool cli_link(const Options *options, Error *error);
bool cli_list(const Options *options, Error *error);

// The scene that the options ask for: the file, the preset or the command's own starting point,
// then each --set, then --step and --frame in its view. On success it is to be released.
// If there is a FILE, `origin` says what kind it was; it may be NULL.
bool cli_source(const Options *options, Scene *scene, Origin *origin, Error *error);
// The same, for a command that shows the window or a picture of it. On success `scene` is to be
// released, and `start` points to it.
bool cli_window_start(const Options *options, Scene *scene, AppStart *start, Error *error);
// Writes `text` to standard output and frees it.
bool cli_print(Text *text, Error *error);
// Writes to standard error, unless the warning is empty.
void cli_warn(Sentence warning);
