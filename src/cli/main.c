// Parses the arguments, runs one command, and turns an error into one line and an exit status.
#include "cli/grammar.h"
#include "platform/process.h"

static bool run(const Options *options, Error *error) {
    Text out = {0};
    if (options->help)
        options_help(options, &out);
    else if (options->version)
        text_add(&out, VERBATIM("leadshot %s\n"), LEADSHOT_VERSION);
    else if (!grammar_command(options->command)->run(options, error))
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
