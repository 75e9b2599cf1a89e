// Parses the arguments, runs one command, and turns an error into one line and an exit status.
#include "cli/commands.h"
#include "platform/process.h"

static bool run(const Options *options, Error *error) {
    static bool (*const commands[])(const Options *, Error *) = {
        [CLI_WINDOW] = cli_window, [CLI_SOLVE] = cli_solve,     [CLI_SIMULATE] = cli_simulate,
        [CLI_RENDER] = cli_render, [CLI_HANDOUT] = cli_handout, [CLI_LIST] = cli_list,
        [CLI_CODE] = cli_code,     [CLI_CASES] = cli_cases,     [CLI_CHECK] = cli_check,
        [CLI_LINK] = cli_link,     [CLI_MARKS] = cli_marks,
    };
    Text out = {0};
    if (options->help)
        options_help(options, &out);
    else if (options->version)
        text_add(&out, VERBATIM("leadshot %s\n"), LEADSHOT_VERSION);
    else if (!commands[options->command](options, error))
        return false;
    // Even with nothing to add, this finds out whether what the command printed was written.
    return cli_print(&out, error);
}

int main(int count, char **arguments) {
    process_start();
    Options options;
    Error error = {0};
    const bool ok = options_parse(count, arguments, &options, &error) && run(&options, &error);
    options_free(&options);
    if (ok)
        return 0;
    process_complain(error.message);
    return error.kind == ERROR_INPUT ? ERROR_INPUT : ERROR_SYSTEM;
}
