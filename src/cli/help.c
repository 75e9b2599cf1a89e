// --help, put together from the tables in grammar.c. The window's help is the program's.
#include "cli/grammar.h"

#include <string.h>

enum { NAME_WIDTH = 20 };

static void add_entry(Text *out, const char *name, const char *help) {
    do {
        const int length = (int)strcspn(help, "\n");
        text_add(out, "  %-*s%.*s\n", NAME_WIDTH, name, length, help);
        help += length;
        name = "";
    } while (*help++);
}

static void add_options(Text *out, const CommandRow *command) {
    for (const OptionRow *row = option_rows; row->name; row++) {
        if (!(row->uses & 1 << command->command))
            continue;
        const Label name =
            label("%s%s%s %s", row->short_name ? row->short_name : "", row->short_name ? ", " : "",
                  row->name, row->value ? row->value : "");
        const char *formats[REPORT_FORMAT_COUNT + 1];
        grammar_formats(command, formats);
        add_entry(out, name.text,
                  row->help ? row->help
                            : label("%s; text if not given",
                                    grammar_choices(formats, REPORT_FORMAT_COUNT).text)
                                  .text);
    }
    add_entry(out, "-h, --help", "show this help");
}

static Label call(const CommandRow *command, const char *rest) {
    return label("leadshot %s%s%s", command->name, command->name[0] ? " " : "", rest);
}

void options_help(const Options *options, Text *out) {
    const CommandRow *command = grammar_command(options->command);
    const bool program = command->command == CLI_WINDOW;
    if (program) {
        text_add(out, "leadshot shows how to aim at a moving target.\n\nUsage:\n");
        for (const CommandRow *row = command_rows; row->name; row++)
            text_add(out, "  %-39s%s\n", call(row, row->usage).text, row->summary);
    } else {
        text_add(out, "Usage: %s [OPTIONS]\n", call(command, command->usage).text);
    }
    text_add(out, "\n%s\n%s:\n", command->details, program ? "The window's options" : "Options");
    add_options(out, command);
    if (program)
        add_entry(out, "--version", "show the version");
    text_add(out, "\nExample:\n  %s\n", call(command, command->example).text);
    if (program)
        text_add(out, "\nEach command has its own help, as in: leadshot solve --help\n"
                      "Exit status: 0 done, 2 a wrong call or bad input, 1 any other failure.\n");
}
