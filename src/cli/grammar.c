// What may be typed: a row for each command, and a row and a reader for each option.
#include "cli/grammar.h"

#include "scene/keys/choices.h"

#include <assert.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

enum { ALL = INT_MAX };
enum { TEXT = 1 << REPORT_TEXT, JSON = 1 << REPORT_JSON, CSV = 1 << REPORT_CSV };
// At 300 pixels to the inch, the longest side that a picture may have.
static const double MOST_MILLIMETRES = 1387;

const char *const topic_names[] = {"presets",  "solvers",  "keys",      "lessons", "labels",
                                   "controls", "licences", "languages", NULL};
static const char *const themes[] = {"light", "dark", "print", NULL};
static const char *const extensions[] = {"png", "svg", "pdf", "gif", NULL};

const char *const topic_summaries[] = {
    N_("the built-in scenes, for --preset"),
    N_("the methods, for --set solver.name=NAME"),
    N_("every key of a scene, with its default and its limits"),
    N_("the built-in lessons, to give as FILE or LESSON"),
    N_("the names of the labels and titles, for --set labels.NAME.text=WORDS"),
    (N_("where each control is when the window opens; this topic also takes the window's FILE and "
        "options")),
    N_("the licences of the fonts and libraries that are inside the program"),
    N_("the languages, for --language")};
static_assert(COUNT(topic_summaries) + 1 == COUNT(topic_names), "a summary for each topic");

// Translators: in the command line's messages, keep the options (--set), the commands (list keys)
// and the words in capitals (FILE) as they are.
const CommandRow command_rows[] = {
    {CLI_WINDOW, cli_window, "", "[FILE]", N_("open the window"),
     N_("FILE is a scene, a lesson, the name of a built-in lesson, or a PNG or SVG that leadshot "
        "exported. With no FILE or preset, the window opens on the preset \"opening\". F1 there "
        "lists the keyboard shortcuts."),
     VERBATIM("--preset halving-skips --theme dark"), 0},
    {CLI_SOLVE, cli_solve, "solve", "[FILE]", N_("aim one shot and print each step"),
     N_("Aims with the scene's method, tests the shot against the target's true path, and prints "
        "the steps and the verdict. With no FILE or preset, every key has its default. The exit "
        "status is 0 even if no meeting is possible."),
     VERBATIM("--set target.x=400 --set bullet.speed=5 --set solver.name=quadratic"),
     (1 << REPORT_FORMAT_COUNT) - 1},
    {CLI_SIMULATE, cli_simulate, "simulate", VERBATIM("[FILE] --frames N"),
     N_("run the scene and print each frame"),
     N_("Prints the target and the shooter in frames 0 to N, and each shot fired by then. With no "
        "FILE or preset, every key has its default."),
     VERBATIM("--set shooter.mode=turret --frames 600 --format csv"), TEXT | JSON | CSV},
    {CLI_RENDER, cli_render, "render", "[FILE] -o OUT", N_("draw a figure, with no window"),
     N_("Draws a .png, .svg, .pdf or .gif, and needs no display. A PNG or SVG contains its scene, "
        "panel, size, theme and view, and opens again as FILE. With no FILE or preset, it draws "
        "\"opening\".\nA .gif plays the search and the shot, as far as --step or --frame if one is "
        "given. So do numbered frames, 30 a second: put two or more # in the name, as in "
        "f-####.png."),
     VERBATIM("--preset halving-skips --panel bdif -o skips.svg"), 0},
    {CLI_HANDOUT, cli_handout, "handout", "LESSON -o OUT.pdf", N_("print a lesson as a PDF"),
     N_("LESSON is a lesson file or a built-in name (see: list lessons). The PDF has its figures "
        "and questions, then practice problems; --answers adds the answers."),
     VERBATIM("quadratic -o quadratic.pdf --answers"), 0},
    {CLI_MARKS, cli_marks, "marks", "LESSON FILE...", N_("mark a class's homework"),
     N_("A FILE, or a folder of them, holds hand-ins. The marks are worked out again from the "
        "answers. A hand-in that is damaged, repeated or of another lesson is named, and the "
        "others are marked. The exit status is 0 if at least one could be marked."),
     VERBATIM("aiming ada.txt ben.txt --format csv"), TEXT | CSV},
    {CLI_CODE, cli_code, "code", "LANGUAGE", N_("print aiming code to use in a game"),
     N_("LANGUAGE is c, csharp, gdscript, javascript or python. It prints two functions: the safe "
        "quadratic for a straight path, and a safe search for any path."),
     VERBATIM("python --for straight"), 0},
    {CLI_CASES, cli_cases, "cases", "", N_("print problems for your own code"),
     N_("Prints sixty problems as CSV, with the shooter at the origin. Add a column named \"time\" "
        "with your answers, empty for no shot, and give that file to the command \"check\"."),
     VERBATIM("--seed 2"), 0},
    {CLI_CHECK, cli_check, "check", VERBATIM("[FILE] --input MINE"),
     N_("check your own code's output"),
     N_("MINE is your answers to the cases, or the log of one search. A log is compared with the "
        "scene's method; with no FILE or preset, every key has its default. The exit status is 0 "
        "if MINE could be read."),
     VERBATIM("--preset opening --input my-log.txt"), TEXT | JSON},
    {CLI_LINK, cli_link, "link", "[FILE]", N_("print a link that opens FILE in a browser"),
     N_("The link contains the whole scene or lesson after its #, and opens it in leadshot.html. "
        "With --embed it shows one live panel, for an iframe. With no FILE or preset, it contains "
        "\"opening\"."),
     VERBATIM("--preset sine --base https://example.org/leadshot.html"), 0},
    {CLI_LIST, cli_list, "list", "TOPIC", N_("list what is built in"), N_("TOPIC is one of:"),
     VERBATIM("keys --format json"), TEXT | JSON},
    {0},
};

const CommandRow *grammar_command(CliCommand command) {
    const CommandRow *row = command_rows;
    while (row->name && row->command != command)
        row++;
    assert(row->name);
    return row;
}

void grammar_formats(const CommandRow *command, const char *names[REPORT_FORMAT_COUNT + 1]) {
    for (int i = 0; i < REPORT_FORMAT_COUNT; i++)
        if (command->formats & 1 << i)
            *names++ = report_format_names[i];
    *names = NULL;
}

Label grammar_choices(const char *const *names, int count) {
    Label list = label("%s", names[0]);
    for (int i = 1; i < count && names[i]; i++)
        list = i + 1 < count && names[i + 1]
                   ? label("%s, %s", list.text, names[i])
                   // Translators: the end of a list of choices, as in "text, json or csv".
                   : say_plain_label("{others} or {last}", AS_TEXT("others", list.text),
                                     AS_TEXT("last", names[i]));
    return list;
}

bool grammar_choose(const char *word, const char *const *names, int count, int *index,
                    Error *error) {
    for (int i = 0; i < count && names[i]; i++)
        if (strcasecmp(word, names[i]) == 0) {
            *index = i;
            return true;
        }
    return error_input(error, "\"{word}\" is not one of the choices; it takes {choices}",
                       AS_EXCERPT("word", word),
                       AS_TEXT("choices", grammar_choices(names, count).text));
}

static bool read_real(const char *text, double low, double high, double *value, Error *error) {
    if (!number_parse(text, value, error))
        return false;
    if (*value < low || *value > high)
        return error_input(error, "{value} is out of range ({low} to {high})",
                           AS_TEXT("value", number_exact(*value).text),
                           AS_TEXT("low", number_exact(low).text),
                           AS_TEXT("high", number_exact(high).text));
    return true;
}

static bool read_whole(const char *text, int low, int high, int *value, Error *error) {
    double real = 0;
    if (!read_real(text, low, high, &real, error))
        return false;
    if (real != floor(real))
        return error_input(error, "{value} is not a whole number",
                           AS_TEXT("value", number_exact(real).text));
    *value = (int)real;
    return true;
}

static bool take_set(Options *options, const char *value, Error *error) {
    if (!strchr(value, '='))
        return error_input(error, "\"{word}\" is not KEY=VALUE, as in bullet.speed=8",
                           AS_EXCERPT("word", value));
    options->sets[options->set_count++] = value;
    return true;
}

static bool take_format(Options *options, const char *value, Error *error) {
    const char *names[REPORT_FORMAT_COUNT + 1];
    int index = 0;
    grammar_formats(grammar_command(options->command), names);
    const bool ok = grammar_choose(value, names, ALL, &index, error) &&
                    grammar_choose(value, report_format_names, ALL, &index, error);
    options->format = (ReportFormat)index;
    return ok;
}

static bool take_output(Options *options, const char *value, Error *error) {
    const bool only_pdf = options->command == CLI_HANDOUT;
    options->output = value;
    if (options->command == CLI_MARKS || file_has_extension(value, "pdf"))
        return true;
    for (int i = 0; extensions[i] && !only_pdf; i++)
        if (file_has_extension(value, extensions[i]))
            return true;
    return error_input(error,
                       only_pdf ? N_("\"{file}\" must end in .pdf")
                                : N_("\"{file}\" must end in .png, .svg, .pdf or .gif"),
                       AS_TEXT("file", value));
}

static bool take_panel(Options *options, const char *value, Error *error) {
    const char *names[PANEL_COUNT];
    for (int i = 0; i < PANEL_COUNT; i++)
        names[i] = panel_choices[i].name;
    int index = 0;
    const bool ok = grammar_choose(value, names, PANEL_COUNT, &index, error);
    options->panel = (Panel)index;
    return ok;
}

// Cuts a unit of paper off the end of a side. Returns its millimetres, or 0 when there is none.
static double cut_paper_unit(Label *side) {
    static const struct {
        const char *name;
        double millimetres;
    } units[] = {{"mm", 1}, {"cm", 10}, {"in", 25.4}};
    size_t length = strlen(side->text);
    while (length > 0 && side->text[length - 1] == ' ')
        side->text[--length] = '\0';
    for (int i = 0; i < COUNT(units) && length > 2; i++)
        if (strcasecmp(side->text + length - 2, units[i].name) == 0) {
            side->text[length - 2] = '\0';
            return units[i].millimetres;
        }
    return 0;
}

static bool read_paper(const char *text, double unit, double *side, Error *error) {
    if (!read_real(text, 1 / unit, floor(MOST_MILLIMETRES / unit), side, error))
        return false;
    *side = number_round(*side * unit, 6);
    return true;
}

static bool take_size(Options *options, const char *value, Error *error) {
    const char *times = strstr(value, "×");
    const char *by = times ? times : strpbrk(value, "xX");
    if (!by)
        return error_input(error, "\"{word}\" is not WIDTHxHEIGHT, as in 1600x900 or 85x60mm",
                           AS_EXCERPT("word", value));
    Label width = label("%.*s", (int)(by - value), value);
    Label height = label("%s", by + (times ? strlen("×") : 1));
    const double across = cut_paper_unit(&width), down = cut_paper_unit(&height);
    options->width = options->height = 0;
    options->paper = vec(0, 0);
    const bool paper = across > 0 || down > 0;
    if (!(paper ? read_paper(width.text, across > 0 ? across : down, &options->paper.x, error)
                : read_whole(width.text, 1, FIGURE_MAX_SIDE, &options->width, error)))
        return error_prefix(error, "%s", tr("the width"));
    return (paper ? read_paper(height.text, down > 0 ? down : across, &options->paper.y, error)
                  : read_whole(height.text, 1, FIGURE_MAX_SIDE, &options->height, error)) ||
           error_prefix(error, "%s", tr("the height"));
}

static bool take_scale(Options *options, const char *value, Error *error) {
    if (!number_parse(value, &options->scale, error))
        return false;
    return options->scale > 0 || error_input(error, "the scale must be above 0");
}

static bool take_steps(Options *options, const char *value, Error *error) {
    return strip_parse(value, &options->strip, error);
}

static bool take_frame(Options *options, const char *value, Error *error) {
    return read_real(value, 0, MAX_FRAMES, &options->frame, error);
}

static bool take_text(Options *options, const char *value, Error *error) {
    Label points = label("%s", value);
    const size_t length = strlen(points.text);
    if (length > 2 && strcasecmp(points.text + length - 2, "pt") == 0)
        points.text[length - 2] = '\0';
    return number_parse(points.text, &options->text, error) &&
           layout_check_text(options->text, error);
}

static bool take_from_step(Options *options, const char *value, Error *error) {
    options->film.start.set = true;
    return read_whole(value, 0, TRACE_MAX_STEPS, &options->film.start.step, error);
}

static bool take_from_frame(Options *options, const char *value, Error *error) {
    options->film.start.set = true;
    return read_real(value, 0, MAX_FRAMES, &options->film.start.frame, error);
}

static bool take_seconds(Options *options, const char *value, Error *error) {
    return number_parse(value, &options->film.seconds, error) &&
           film_check_seconds(options->film.seconds, error);
}

static bool take_shots(Options *options, const char *value, Error *error) {
    double shots = 0;
    if (!number_parse(value, &shots, error) || !film_check_shots(shots, error))
        return false;
    options->film.shots = (int)shots;
    return true;
}

static bool take_sweep(Options *options, const char *value, Error *error) {
    if (options->film.sweep.key.text[0])
        return error_input(error, "only one key can be swept at a time");
    return sweep_parse(value, &options->film.sweep, error);
}

static bool read_catalogue(const char *path, const Language **language, Error *error) {
    static Text bytes;
    static Asset file;
    static Label code;
    static const Language tried = {code.text, code.text, &file};
    text_free(&bytes);
    if (!file_read(path, &bytes, error))
        return false;
    file = (Asset){path, text_string(&bytes), (size_t)bytes.length};
    code = label("%.*s", (int)strcspn(file_name(path), "."), file_name(path));
    *language = &tried;
    return catalogue_is_mo(&file) ||
           error_input(error,
                       "{file} is not a catalogue of messages; make one with msgfmt "
                       "--endianness=little",
                       AS_TEXT("file", path));
}

bool grammar_language(const char *value, const Language **language, Error *error) {
    if (file_has_extension(value, "mo"))
        return read_catalogue(value, language, error);
    Label codes = {0};
    for (int row = 0; language_at(row); row++)
        codes = label("%s%s%s", codes.text, row ? ", " : "", language_at(row)->code);
    *language = language_find(value);
    return *language ||
           error_input(error, "there is no language \"{word}\"; give {codes} or a .mo file",
                       AS_EXCERPT("word", value), AS_TEXT("codes", codes.text));
}

// options_parse has read it already.
static bool take_language(Options *options, const char *value, Error *error) {
    return options->language || grammar_language(value, &options->language, error);
}

bool grammar_take(const OptionRow *row, const char *value, Options *options, Error *error) {
    void *field = (char *)options + row->field;
    if (row->take)
        return row->take(options, value, error);
    if (row->choices)
        return grammar_choose(value, row->choices, ALL, field, error);
    if (row->most > 0)
        return read_whole(value, row->least, row->most, field, error);
    if (row->value)
        *(const char **)field = value;
    else
        *(bool *)field = true;
    return true;
}

enum { USE_DRAWING = CLI_WINDOW | USE_CONTROLS | CLI_RENDER };

const OptionRow option_rows[] = {
    {"--frames", NULL, "N", CLI_SIMULATE, N_("the last frame, 0 to 100000"),
     .field = offsetof(Options, frames), .most = MAX_FRAMES},
    {"--output", "-o", "OUT", CLI_RENDER | CLI_HANDOUT | CLI_MARKS,
     N_("the file to write; its ending chooses the format"), take_output},
    {"--preset", NULL, "NAME", USE_SCENE, N_("start from a built-in scene (see: list presets)"),
     .field = offsetof(Options, preset)},
    {"--set", NULL, "KEY=VALUE", USE_SCENE,
     N_("change one key; may be repeated; a script may be @FILE (see: list keys)"), take_set},
    {"--slide", NULL, "N", USE_SCENE, N_("the slide to take when FILE is a lesson, from 1"),
     .field = offsetof(Options, slide), .least = 1, .most = MAX_SLIDES},
    // The help adds the command's own formats.
    {"--format", NULL, "F",
     CLI_SOLVE | CLI_SIMULATE | CLI_MARKS | CLI_CHECK | CLI_LIST | USE_CONTROLS, NULL, take_format},
    {"--panel", NULL, "P", CLI_RENDER,
     N_("figure (the default), window, arena, bdif, roots, plot, steps, code, race, race-arena, "
        "race-plot, race-table or map"),
     take_panel},
    {"--size", NULL, "WxH", USE_DRAWING,
     N_("the size in pixels, such as 1600x900; a figure also takes a size on paper, such as "
        "85x60mm"),
     take_size},
    {"--scale", NULL, "N", CLI_RENDER, N_("enlarge the same layout N times"), take_scale},
    {"--text", NULL, "POINTS", CLI_RENDER, N_("the size of the smallest text"), take_text},
    {"--theme", NULL, "T", USE_DRAWING, N_("light, dark or print"),
     .field = offsetof(Options, theme), .choices = themes},
    {"--step", NULL, "N", CLI_RENDER, N_("show this step of the search; 0 is before it"),
     .field = offsetof(Options, step), .most = TRACE_MAX_STEPS},
    {"--steps", NULL, "A,B,C", CLI_RENDER, N_("draw a strip of these steps side by side"),
     take_steps},
    {"--frame", NULL, "N", CLI_RENDER, N_("show this frame of the flight"), take_frame},
    {"--from-step", NULL, "N", CLI_RENDER, N_("start an animation at this step"), take_from_step},
    {"--from-frame", NULL, "N", CLI_RENDER, N_("start an animation at this frame"),
     take_from_frame},
    {"--seconds", NULL, "N", CLI_RENDER, N_("how long an animation lasts"), take_seconds},
    {"--sweep", NULL, "KEY=FROM:TO", CLI_RENDER, N_("animate a key, or draw it as a fan of shots"),
     take_sweep},
    {"--count", NULL, "N", CLI_RENDER, N_("how many shots a fan has; 12 if not given"), take_shots},
    {"--transparent", NULL, NULL, CLI_RENDER, N_("make the background transparent"),
     .field = offsetof(Options, transparent)},
    {"--opaque", NULL, NULL, CLI_RENDER, N_("fill the background, when FILE has a transparent one"),
     .field = offsetof(Options, opaque)},
    {"--base", NULL, "URL", CLI_LINK, N_("where the page is; leadshot.html if not given"),
     .field = offsetof(Options, base)},
    {"--embed", NULL, "PANEL", CLI_LINK, N_("show only this panel, such as figure or arena"),
     .field = offsetof(Options, embed)},
    {"--homework", NULL, NULL, CLI_LINK, N_("give the lesson as homework, to answer and not edit"),
     .field = offsetof(Options, homework)},
    {"--answers", NULL, NULL, CLI_HANDOUT, N_("add the answers"),
     .field = offsetof(Options, answers)},
    {"--for", NULL, "WHAT", CLI_CODE, N_("straight, path or both (the default)"),
     .field = offsetof(Options, takeaway), .choices = takeaway_names},
    {"--seed", NULL, "N", CLI_CASES, N_("use other numbers in the same kinds of problem"),
     .field = offsetof(Options, seed), .most = INT_MAX},
    {"--input", NULL, "MINE", CLI_CHECK, N_("your program's output"),
     .field = offsetof(Options, input)},
    {"--language", NULL, "L", ALL, N_("the language of the words (see: list languages)"),
     take_language},
    {0},
};
