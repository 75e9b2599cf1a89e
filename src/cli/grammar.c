// What may be typed: a row for each command, and a row and a reader for each option.
#include "cli/grammar.h"

#include "aim/trace.h"
#include "base/file.h"
#include "base/number.h"
#include "render/files/figure.h"
#include "scene/keys/figure.h"
#include "scene/lesson/lesson.h"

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

const CommandRow command_rows[] = {
    {CLI_WINDOW, "", "[FILE]", "open the window",
     "FILE is a scene, a lesson, the name of a built-in lesson, or a PNG or SVG that\n"
     "leadshot exported. With no FILE or preset, the window opens on the preset\n"
     "\"opening\". F1 there lists the keys.\n",
     "--preset halving-skips --theme dark", 0},
    {CLI_SOLVE, "solve", "[FILE]", "aim one shot and print each step",
     "Runs the scene's solver, flies the shot against the target's true path, and prints\n"
     "the steps and the verdict. With no FILE or preset, every key has its default.\n"
     "The status is 0 whether or not an intercept exists.\n",
     "--set target.x=400 --set bullet.speed=5 --set solver.name=quadratic",
     (1 << REPORT_FORMAT_COUNT) - 1},
    {CLI_SIMULATE, "simulate", "[FILE] --frames N", "run the world and print each frame",
     "Prints the target and the shooter in frames 0 to N, and each shot fired by then.\n"
     "With no FILE or preset, every key has its default.\n",
     "--set shooter.mode=turret --frames 600 --format csv", TEXT | JSON | CSV},
    {CLI_RENDER, "render", "[FILE] -o OUT", "draw a figure, with no display",
     "Draws a .png, .svg, .pdf or .gif, and needs no display. A PNG or SVG carries its\n"
     "scene, panel, size, theme and framing, and opens again as FILE. With no FILE or\n"
     "preset, it draws \"opening\".\n"
     "A .gif plays the search and the shot, as far as --step or --frame if one is given.\n"
     "So do numbered frames, 30 a second: put a run of # in the name, as in f-####.png.\n",
     "--preset halving-skips --panel bdif -o skips.svg", 0},
    {CLI_HANDOUT, "handout", "LESSON -o OUT.pdf", "print a lesson as a PDF",
     "LESSON is a lesson file or a built-in name (see: list lessons). The PDF has its\n"
     "figures and questions, then practice problems; --answers adds the key.\n",
     "quadratic -o quadratic.pdf --answers", 0},
    {CLI_MARKS, "marks", "LESSON FILE...", "mark a class's homework",
     "A FILE, or a folder of them, holds hand-ins. They are marked afresh from the\n"
     "answers. One that is damaged, repeated or of another lesson is named, and the rest\n"
     "are marked. The status is 0 whenever any could be.\n",
     "aiming ada.txt ben.txt --format csv", TEXT | CSV},
    {CLI_CODE, "code", "LANGUAGE", "print aiming code to use in a game",
     "LANGUAGE is c, csharp, gdscript, javascript or python. It prints two functions: the\n"
     "safe quadratic for a straight course, and a safe search over any path.\n",
     "python --for straight", 0},
    {CLI_CASES, "cases", "", "print problems for your own code",
     "Prints sixty problems as CSV, with the shooter at the origin. Add a column named\n"
     "time with your answers, empty for no shot, and give the result to check.\n",
     "--seed 2", 0},
    {CLI_CHECK, "check", "[FILE] --input MINE", "check your own code's output",
     "MINE is your answers to the cases, or the log of one search. A log is compared\n"
     "with the scene's solver; with no FILE or preset, every key has its default.\n"
     "The status is 0 whenever MINE could be read.\n",
     "--preset opening --input my-log.txt", TEXT | JSON},
    {CLI_LINK, "link", "[FILE]", "print a link that opens it in a browser",
     "The link carries the whole scene or lesson after its #, and opens it in\n"
     "leadshot.html. With --embed it shows one live panel, for an iframe.\n"
     "With no FILE or preset, it carries \"opening\".\n",
     "--preset sine --base https://example.org/leadshot.html", 0},
    {CLI_LIST, "list", "TOPIC", "list what is built in",
     "TOPIC is one of:\n"
     "  presets    the built-in scenes, for --preset\n"
     "  solvers    the methods, for --set solver.name=NAME\n"
     "  keys       every key of a scene, with its default and its limits\n"
     "  labels     the names of the labels and titles, for --set labels.NAME.text=WORDS\n"
     "  lessons    the built-in lessons, to give as FILE or LESSON\n"
     "  controls   where each control is in the window's first frame; this one also\n"
     "             takes the window's FILE and options\n"
     "  licences   the terms of the fonts and libraries that are inside the program\n"
     "  languages  the languages, for --language\n",
     "keys --format json", TEXT | JSON},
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
        list = label("%s%s%s", list.text, i + 1 < count && names[i + 1] ? ", " : " or ", names[i]);
    return list;
}

bool grammar_choose(const char *word, const char *const *names, int count, int *index,
                    Error *error) {
    for (int i = 0; i < count && names[i]; i++)
        if (strcasecmp(word, names[i]) == 0) {
            *index = i;
            return true;
        }
    return error_set(error, ERROR_INPUT, "\"%.60s\" will not do; it takes %s", word,
                     grammar_choices(names, count).text);
}

static bool read_real(const char *text, double low, double high, double *value, Error *error) {
    if (!number_parse(text, value, error))
        return false;
    if (*value < low || *value > high)
        return error_set(error, ERROR_INPUT, "%s is out of range (%s to %s)",
                         number_exact(*value).text, number_exact(low).text,
                         number_exact(high).text);
    return true;
}

static bool read_whole(const char *text, int low, int high, int *value, Error *error) {
    double real = 0;
    if (!read_real(text, low, high, &real, error))
        return false;
    if (real != floor(real))
        return error_set(error, ERROR_INPUT, "%s is not a whole number", number_exact(real).text);
    *value = (int)real;
    return true;
}

static bool take_set(Options *options, const char *value, Error *error) {
    if (!strchr(value, '='))
        return error_set(error, ERROR_INPUT, "\"%.100s\" is not KEY=VALUE, as in bullet.speed=8",
                         value);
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
    if (options->command == CLI_MARKS)
        return true;
    for (int i = 0; extensions[i]; i++)
        if (file_has_extension(value, extensions[i]) &&
            (!only_pdf || strcmp(extensions[i], "pdf") == 0))
            return true;
    return error_set(error, ERROR_INPUT, "\"%.300s\" must end in %s", value,
                     only_pdf ? ".pdf" : ".png, .svg, .pdf or .gif");
}

static bool take_panel(Options *options, const char *value, Error *error) {
    const char *names[PANEL_COUNT];
    for (int i = 0; i < PANEL_COUNT; i++)
        names[i] = panel_choice(i).name;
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
        return error_set(error, ERROR_INPUT,
                         "\"%.60s\" is not WIDTHxHEIGHT, as in 1600x900 or 85x60mm", value);
    Label width = label("%.*s", (int)(by - value), value);
    Label height = label("%s", by + (times ? strlen("×") : 1));
    const double across = cut_paper_unit(&width), down = cut_paper_unit(&height);
    options->width = options->height = 0;
    options->paper = vec(0, 0);
    if (across > 0 || down > 0)
        return (read_paper(width.text, across > 0 ? across : down, &options->paper.x, error) ||
                error_prefix(error, "the width")) &&
               (read_paper(height.text, down > 0 ? down : across, &options->paper.y, error) ||
                error_prefix(error, "the height"));
    return (read_whole(width.text, 1, FIGURE_MAX_SIDE, &options->width, error) ||
            error_prefix(error, "the width")) &&
           (read_whole(height.text, 1, FIGURE_MAX_SIDE, &options->height, error) ||
            error_prefix(error, "the height"));
}

static bool take_scale(Options *options, const char *value, Error *error) {
    if (!number_parse(value, &options->scale, error))
        return false;
    return options->scale > 0 || error_set(error, ERROR_INPUT, "the scale must be above 0");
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
        return error_set(error, ERROR_INPUT, "only one key can be swept at a time");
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
    return language_is_catalogue(&file) ||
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

enum { USE_DRAWING = USE_WINDOW | USE_CONTROLS | USE_RENDER };

const OptionRow option_rows[] = {
    {"--frames", NULL, "N", USE_SIMULATE, "the last frame, 0 to 100000",
     .field = offsetof(Options, frames), .most = MAX_FRAMES},
    {"--output", "-o", "OUT", USE_RENDER | USE_HANDOUT | USE_MARKS,
     "the file to write; its ending picks the format", take_output},
    {"--preset", NULL, "NAME", USE_SCENE, "start from a built-in scene (see: list presets)",
     .field = offsetof(Options, preset)},
    {"--set", NULL, "KEY=VALUE", USE_SCENE,
     "change one key; repeatable; a script may be @FILE (see: list keys)", take_set},
    {"--slide", NULL, "N", USE_SCENE, "the slide to take when FILE is a lesson, from 1",
     .field = offsetof(Options, slide), .least = 1, .most = MAX_SLIDES},
    // The help adds the command's own formats.
    {"--format", NULL, "F",
     USE_SOLVE | USE_SIMULATE | USE_MARKS | USE_CHECK | USE_LIST | USE_CONTROLS, NULL, take_format},
    {"--panel", NULL, "P", USE_RENDER,
     "figure (the default), window, arena, bdif, roots,\nplot, steps, code, race, race-arena, "
     "race-plot,\nrace-table or map",
     take_panel},
    {"--size", NULL, "WxH", USE_DRAWING,
     "the size in pixels, such as 1600x900; a figure\nalso takes paper, such as 85x60mm",
     take_size},
    {"--scale", NULL, "N", USE_RENDER, "enlarge the same layout N times", take_scale},
    {"--text", NULL, "POINTS", USE_RENDER, "the size of the smallest text", take_text},
    {"--theme", NULL, "T", USE_DRAWING, "light, dark or print", .field = offsetof(Options, theme),
     .choices = themes},
    {"--step", NULL, "N", USE_RENDER, "show this step of the search; 0 is before it",
     .field = offsetof(Options, step), .most = TRACE_MAX_STEPS},
    {"--steps", NULL, "A,B,C", USE_RENDER, "draw a strip of these steps side by side", take_steps},
    {"--frame", NULL, "N", USE_RENDER, "show this frame of the flight", take_frame},
    {"--from-step", NULL, "N", USE_RENDER, "start an animation at this step", take_from_step},
    {"--from-frame", NULL, "N", USE_RENDER, "start it at this frame", take_from_frame},
    {"--seconds", NULL, "N", USE_RENDER, "how long an animation lasts", take_seconds},
    {"--sweep", NULL, "KEY=FROM:TO", USE_RENDER, "animate a key, or draw it as a fan of shots",
     take_sweep},
    {"--count", NULL, "N", USE_RENDER, "how many shots a fan has; 12 if not given", take_shots},
    {"--transparent", NULL, NULL, USE_RENDER, "leave the background clear",
     .field = offsetof(Options, transparent)},
    {"--opaque", NULL, NULL, USE_RENDER, "fill it, when FILE remembers a clear one",
     .field = offsetof(Options, opaque)},
    {"--base", NULL, "URL", USE_LINK, "where the page is; leadshot.html if not given",
     .field = offsetof(Options, base)},
    {"--embed", NULL, "PANEL", USE_LINK, "show only this panel, such as figure or arena",
     .field = offsetof(Options, embed)},
    {"--homework", NULL, NULL, USE_LINK, "give the lesson as homework, to answer and not edit",
     .field = offsetof(Options, homework)},
    {"--answers", NULL, NULL, USE_HANDOUT, "add the answers", .field = offsetof(Options, answers)},
    {"--for", NULL, "WHAT", USE_CODE, "straight, path or both (the default)",
     .field = offsetof(Options, takeaway), .choices = takeaway_names},
    {"--seed", NULL, "N", USE_CASES, "other numbers in the same kinds of problem",
     .field = offsetof(Options, seed), .most = INT_MAX},
    {"--input", NULL, "MINE", USE_CHECK, "your program's output",
     .field = offsetof(Options, input)},
    {"--language", NULL, "L", ALL, N_("the language of the words (see: list languages)"),
     take_language},
    {0},
};
