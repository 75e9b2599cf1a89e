// The subcommands, one to a file. Each prints to standard output; main checks that it arrived.
#pragma once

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
bool cli_list_controls(const Options *options, Error *error);

// Names, on standard error, any letters that were drawn as boxes.
void cli_warn_of_boxes(const Measure *measure);
// Writes `text` to standard output and frees it.
bool cli_print(Text *text, Error *error);
