// Two passes: the first sorts the arguments into options and plain words, which settles the
// command; the second reads each option's value. So options may come before the command too.
#include "cli/options.h"

#include "base/memory.h"
#include "cli/grammar.h"
#include "scene/keys/nearest.h"

#include <limits.h>
#include <string.h>

typedef struct Given {
    const OptionRow *row; // NULL for a plain word
    const char *value;
    bool literal; // a word after "--" is a file, whatever it looks like
} Given;

static bool is_name(const char *argument, size_t length, const char *name) {
    return name && strlen(name) == length && strncmp(argument, name, length) == 0;
}

static const OptionRow *find_option(const char *argument, Error *error) {
    const size_t length = strcspn(argument, "=");
    const Label typed = label("%.*s", length < 60 ? (int)length : 60, argument);
    Nearest nearest = {.typed = typed.text};
    for (const OptionRow *row = option_rows; row->name; row++) {
        if (is_name(argument, length, row->name) || is_name(argument, length, row->short_name))
            return row;
        nearest_offer(&nearest, row->name);
    }
    nearest_offer(&nearest, "--help");
    nearest_offer(&nearest, "--version");
    if (!nearest.best.text[0])
        error_input(error, "unknown option {option} (see --help)", AS_TEXT("option", typed.text));
    else
        error_input(error, "unknown option {option}; the nearest is {nearest}",
                    AS_TEXT("option", typed.text), AS_TEXT("nearest", nearest.best.text));
    return NULL;
}

// `*at` moves on to the value when that is the next argument.
static bool sort_option(int count, char *const *arguments, int *at, Given *given, Error *error) {
    const OptionRow *row = find_option(arguments[*at], error);
    if (!row)
        return false;
    const char *equals = strchr(arguments[*at], '=');
    if (equals && !row->value)
        return error_input(error, "{option} takes no value", AS_TEXT("option", row->name));
    *given = (Given){row, equals ? equals + 1 : NULL, false};
    if (equals || !row->value)
        return true;
    if (*at + 1 == count || strncmp(arguments[*at + 1], "--", 2) == 0)
        return error_input(error, "{option} needs a value: {option} {value}",
                           AS_TEXT("option", arguments[*at]), AS_TEXT("value", row->value));
    given->value = arguments[++*at];
    return true;
}

// Reads on past an error, and keeps the first, since a later --help makes it moot.
static bool sort_arguments(int count, char *const *arguments, Given *given, Options *options,
                           Error *error) {
    bool ok = true, literal = false;
    for (int i = 1; i < count; i++) {
        const char *argument = arguments[i];
        Error later;
        if (literal || argument[0] != '-' || !argument[1])
            *given++ = (Given){NULL, argument, literal};
        else if (strcmp(argument, "--") == 0)
            literal = true;
        else if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0)
            options->help = true;
        else if (strcmp(argument, "--version") == 0)
            options->version = true;
        else if (sort_option(count, arguments, &i, given, ok ? error : &later))
            given++;
        else
            ok = false;
    }
    return ok;
}

// The list ends at an entry with neither option nor value.
static const Given *next_word(const Given *given) {
    while (given->row)
        given++;
    return given->value ? given : NULL;
}

// Returns the first word that is not the command's name.
static const Given *read_command(const Given *given, Options *options) {
    const Given *word = next_word(given);
    for (const CommandRow *row = command_rows; word && !word->literal && row->name; row++)
        if (row->name[0] && strcmp(word->value, row->name) == 0) {
            options->command = row->command;
            return next_word(word + 1);
        }
    return word;
}

static int use_of(const Options *options) {
    return options->command == CLI_LIST && options->topic == CLI_CONTROLS ? USE_CONTROLS
                                                                          : (int)options->command;
}

// Empty for the window.
static Label called(const Options *options) {
    const char *name = grammar_command(options->command)->name;
    return options->command == CLI_LIST ? label("%s %s", name, topic_names[options->topic])
                                        : label("%s", name);
}

// Without a command the first word is a file; a bare one that does not exist is more likely a slip.
static bool check_for_slip(const char *word, Error *error) {
    if (!*word || strpbrk(word, "./\\") || file_exists(word) || lesson_builtin_find(word) >= 0)
        return true;
    Nearest nearest = {.typed = word};
    for (const CommandRow *row = command_rows; row->name; row++)
        if (row->name[0])
            nearest_offer(&nearest, row->name);
    if (!nearest.best.text[0])
        return error_input(error, "\"{word}\" is neither a command nor a file (see --help)",
                           AS_EXCERPT("word", word));
    return error_input(
        error,
        "\"{word}\" is neither a command nor a file; the nearest command is {nearest} (see --help)",
        AS_EXCERPT("word", word), AS_TEXT("nearest", nearest.best.text));
}

static bool read_code_language(const Given *word, Options *options, Error *error) {
    const char *names[LANGUAGE_COUNT];
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        names[i] = code_language_at(i)->name;
    int row = 0;
    if (!word)
        return error_input(error, "code needs a language: {choices}",
                           AS_TEXT("choices", grammar_choices(names, LANGUAGE_COUNT).text));
    if (!grammar_choose(word->value, names, LANGUAGE_COUNT, &row, error))
        return error_prefix(error, "code");
    options->code_language = code_language_at(row);
    return true;
}

static bool read_words(const Given *word, Options *options, Error *error) {
    if (options->command == CLI_WINDOW && word && !check_for_slip(word->value, error))
        return false;
    if (options->command == CLI_LIST) {
        int topic = 0;
        if (!word)
            return error_input(error, "list needs a topic: {choices}",
                               AS_TEXT("choices", grammar_choices(topic_names, INT_MAX).text));
        if (!grammar_choose(word->value, topic_names, INT_MAX, &topic, error))
            return error_prefix(error, "list");
        options->topic = (CliTopic)topic;
        word = next_word(word + 1);
    }
    if (options->command == CLI_CODE) {
        if (!read_code_language(word, options, error))
            return false;
        word = next_word(word + 1);
    }
    if (word && !(use_of(options) & (CLI_LIST | CLI_CODE | CLI_CASES))) {
        options->file = word->value;
        word = next_word(word + 1);
    }
    for (; word && options->command == CLI_MARKS; word = next_word(word + 1))
        options->handins[options->handin_count++] = word->value;
    return !word ||
           error_input(
               error,
               strchr(word->value, '=') ? N_("\"{word}\" is one word too many; is --set missing?")
               : options->command == CLI_WINDOW
                   ? N_("\"{word}\" is one word too many: the window takes one FILE")
               : options->file ? N_("\"{word}\" is one word too many: {command} takes one FILE")
                               : N_("\"{word}\" is one word too many: {command} takes no FILE"),
               AS_TEXT("word", word->value), AS_TEXT("command", called(options).text));
}

static const char *spelling(const OptionRow *row) {
    return row->short_name ? row->short_name : row->name;
}

static bool read_options(const Given *given, Options *options, Error *error) {
    for (; given->row || given->value; given++) {
        const OptionRow *row = given->row;
        if (!row)
            continue;
        if (!(row->uses & use_of(options)))
            return error_input(error,
                               options->command == CLI_WINDOW
                                   ? N_("the window does not take {option} (see --help)")
                                   : N_("{command} does not take {option} (see --help)"),
                               AS_TEXT("command", called(options).text),
                               AS_TEXT("option", spelling(row)));
        if (!grammar_take(row, given->value, options, error))
            return error_prefix(error, "%s", spelling(row));
    }
    return true;
}

static bool check_together(const Options *options, Error *error) {
    if (options->file && options->preset)
        return error_input(error, "give either a file ({file}) or --preset, not both",
                           AS_TEXT("file", options->file));
    if (options->command == CLI_SIMULATE && options->frames < 0)
        return error_input(error, "simulate needs --frames N");
    if (options->command == CLI_CHECK && !options->input)
        return error_input(error, "check needs --input MINE, your program's output");
    if (use_of(options) & (CLI_RENDER | CLI_HANDOUT) && !options->output)
        return error_input(error, "{command} needs -o OUT, the file to write",
                           AS_TEXT("command", called(options).text));
    if (options->strip.count > 0 && (options->step >= 0 || options->frame >= 0))
        return error_input(error, "give either --steps or {option}, not both",
                           AS_TEXT("option", options->step >= 0 ? "--step" : "--frame"));
    if (options->width > 0 && options->command != CLI_RENDER &&
        (options->width < WINDOW_LEAST_WIDTH || options->height < WINDOW_LEAST_HEIGHT))
        return error_input(
            error,
            "--size {width}x{height}: the window needs at least {least_width}x{least_height}",
            AS_COUNT("width", options->width), AS_COUNT("height", options->height),
            AS_COUNT("least_width", WINDOW_LEAST_WIDTH),
            AS_COUNT("least_height", WINDOW_LEAST_HEIGHT));
    if (options->paper.x > 0 && options->command != CLI_RENDER)
        return error_input(error, "--size: the window is measured in pixels");
    if (options->transparent && options->opaque)
        return error_input(error, "give either --transparent or --opaque, not both");
    if (max_int(1, max_int(options->width, options->height)) * options->scale > FIGURE_MAX_SIDE)
        return error_input(error, "--size times --scale is past the limit of {most} px a side",
                           AS_COUNT("most", FIGURE_MAX_SIDE));
    return true;
}

// Before all else, so that any other error is told in it.
static bool read_language(int count, char *const *arguments, Options *options, Error *error) {
    const char *value = NULL;
    for (int i = 1; i < count && strcmp(arguments[i], "--") != 0; i++)
        if (text_starts_with(arguments[i], "--language="))
            value = strchr(arguments[i], '=') + 1;
        else if (strcmp(arguments[i - 1], "--language") == 0 && arguments[i][0] != '-')
            value = arguments[i];
    if (value && !grammar_language(value, &options->language, error))
        return error_prefix(error, "--language");
    if (value)
        language_use(options->language);
    return true;
}

bool options_parse(int count, char *const *arguments, Options *options, Error *error) {
    *options = (Options){.command = CLI_WINDOW,
                         .sets = NEW(const char *, count),
                         .handins = NEW(const char *, count),
                         .frames = -1,
                         .seed = CASES_USUAL_SEED,
                         .theme = CLI_THEME_UNSET,
                         .panel = PANEL_UNSET,
                         .step = -1,
                         .frame = -1};
    if (!read_language(count, arguments, options, error))
        return false;
    Given *given = NEW(Given, count + 1);
    const bool sorted = sort_arguments(count, arguments, given, options, error);
    const Given *word = read_command(given, options);
    const bool ok = options->help || options->version ||
                    (sorted && read_words(word, options, error) &&
                     read_options(given, options, error) && check_together(options, error));
    free(given);
    return ok;
}

void options_free(Options *options) {
    free((void *)options->sets);
    free((void *)options->handins);
    options->sets = options->handins = NULL;
}
