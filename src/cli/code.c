// leadshot code: functions to take away.
#include "cli/commands.h"

bool cli_code(const Options *options, Error *error) {
    Text out = {0};
    takeaway_write(options->language, options->takeaway, &out);
    return cli_print(&out, error);
}
