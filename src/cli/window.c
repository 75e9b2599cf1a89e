#include "cli/commands.h"

bool cli_window(const Options *options, Error *error) {
    (void)options;
    return error_set(error, ERROR_SYSTEM, "this build has no window");
}

bool cli_list_controls(const Options *options, Error *error) {
    return cli_window(options, error);
}
