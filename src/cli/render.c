#include "cli/commands.h"

bool cli_render(const Options *options, Error *error) {
    (void)options;
    return error_set(error, ERROR_SYSTEM, "this build cannot render");
}
