// --help, put together from the tables in grammar.c. The window's help is the program's.
#include "base/utf8.h"
#include "cli/grammar.h"

#include <string.h>

enum { LINE_WIDTH = 88, NAME_WIDTH = 20, CALL_WIDTH = 39 };

// Breaks the lines at spaces. The first starts at `column`, and the others are indented to it.
static void add_paragraph(Text *out, int column, const char *text) {
    for (int used = column; *text;) {
        const int length = (int)strcspn(text, " \n");
        const int letters = utf8_length(label("%.*s", length, text).text);
        if (used > column && (text[-1] == '\n' || used + 1 + letters > LINE_WIDTH)) {
            text_add(out, "\n%*s", column, "");
            used = column;
        }
        text_add(out, "%s%.*s", used > column ? " " : "", length, text);
        used += (used > column) + letters;
        text += length + (text[length] != '\0');
    }
    text_add(out, "\n");
}

static void add_entry(Text *out, int width, const char *name, const char *help) {
    text_add(out, "  %-*s", width, name);
    add_paragraph(out, 2 + width, help);
}

static void add_options(Text *out, const CommandRow *command) {
    const char *names[REPORT_FORMAT_COUNT + 1];
    grammar_formats(command, names);
    for (const OptionRow *row = option_rows; row->name; row++) {
        if (!(row->uses & (int)command->command))
            continue;
        const Label name =
            label("%s%s%s %s", row->short_name ? row->short_name : "", row->short_name ? ", " : "",
                  row->name, row->value ? row->value : "");
        add_entry(out, NAME_WIDTH, name.text,
                  row->help
                      ? tr(row->help)
                      // Translators: "text" is the name of a format, so keep it.
                      : say_plain_label(
                            "{formats}; text if not given",
                            AS_TEXT("formats", grammar_choices(names, REPORT_FORMAT_COUNT).text))
                            .text);
    }
    add_entry(out, NAME_WIDTH, "-h, --help", tr("show this help"));
}

static Label call(const CommandRow *command, const char *rest) {
    return label(VERBATIM("leadshot %s%s%s"), command->name, command->name[0] ? " " : "", rest);
}

void options_help(const Options *options, Text *out) {
    const CommandRow *command = grammar_command(options->command);
    const bool program = command->command == CLI_WINDOW;
    if (program) {
        text_add(out, "%s\n\n%s\n", tr("leadshot shows how to aim at a moving target."),
                 tr("Usage:"));
        for (const CommandRow *row = command_rows; row->name; row++)
            add_entry(out, CALL_WIDTH, call(row, row->usage).text, tr(row->summary));
    } else {
        text_add(out, "%s %s [OPTIONS]\n", tr("Usage:"), call(command, command->usage).text);
    }
    text_add(out, "\n");
    add_paragraph(out, 0, tr(command->details));
    for (int i = 0; command->command == CLI_LIST && topic_names[i]; i++)
        add_entry(out, NAME_WIDTH, topic_names[i], tr(topic_summaries[i]));
    text_add(out, "\n%s\n", program ? tr("The window's options:") : tr("Options:"));
    add_options(out, command);
    if (program)
        add_entry(out, NAME_WIDTH, "--version", tr("show the version"));
    text_add(out, "\n%s\n  %s\n", tr("Example:"), call(command, command->example).text);
    if (!program)
        return;
    text_add(out, "\n");
    add_paragraph(out, 0,
                  tr("Each command has its own help, as in: leadshot solve --help\n"
                     "Exit status: 0 done, 2 a wrong call or bad input, 1 any other failure."));
}
