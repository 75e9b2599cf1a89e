#include "study/check/answers.h"

#include "base/memory.h"
#include "study/check/read/lines.h"
#include "study/check/read/names.h"

#include <ctype.h>
#include <string.h>

// The problem's columns come first.
enum { TIME = CASE_COLUMNS, NAME, COLUMN_COUNT };
enum { HEADER_WITHIN = 1 << 20 }; // bytes

typedef struct Table {
    Lines rows; // at the header
    char delimiter;
    int columns[COLUMN_COUNT]; // −1 when missing
    int width;
    bool by_number; // the rows give only the number of one of our cases
    bool in_order;  // and not even that: each line under the heading is the next case
} Table;

static const char *column_name(int column) {
    return column == TIME ? "time" : column == NAME ? "case" : case_columns[column];
}

// Only letters and digits count, in any case, so "Target X" is target_x. A unit may follow.
static bool heading_is(Cell heading, const char *name) {
    for (int at = 0; at < heading.length && !strchr("([", heading.at[at]); at++) {
        name += *name == '_';
        const int letter = tolower((unsigned char)heading.at[at]);
        if (isalnum(letter) && letter != *name++)
            return false;
    }
    return *name == '\0';
}

// The first from `start` on that has the column's name, or −1.
static int find_heading(const Cells *headings, int column, int start) {
    for (int i = start; i < headings->count; i++)
        if (heading_is(headings->at[i], column_name(column)))
            return i;
    return -1;
}

// A log may print the target's position or velocity too, but it has a gap.
static bool heads_answers(const Cells *headings, Table *table) {
    int named = 0;
    for (int column = 0; column < COLUMN_COUNT; column++) {
        table->columns[column] = find_heading(headings, column, 0);
        named += column < CASE_COLUMNS && table->columns[column] >= 0;
    }
    table->width = headings->count;
    table->by_number = named == 0 && table->columns[NAME] >= 0 && table->columns[TIME] >= 0;
    return named == CASE_COLUMNS ||
           ((named >= 3 || table->by_number) &&
            names_choose(headings->at, headings->count).at[LOGGED_GAP] < 0);
}

static bool heads_times_alone(Table *table) {
    Lines first = table->rows;
    const Cell heading = lines_next(&first) ? cell_trim(first.text) : (Cell){"", 0};
    if (heading.length != (int)strlen("time") || !cell_has_at(heading, 0, "time"))
        return false;
    *table =
        (Table){.rows = first, .delimiter = '\t', .width = 1, .by_number = true, .in_order = true};
    for (int column = 0; column < COLUMN_COUNT; column++)
        table->columns[column] = column == TIME ? 0 : -1;
    return true;
}

static bool find_header(Table *table) {
    if (heads_times_alone(table))
        return true;
    while (lines_next(&table->rows))
        for (const char *delimiter = LINES_DELIMITERS; *delimiter; delimiter++) {
            const Cells headings = lines_split(table->rows.text, *delimiter);
            table->delimiter = *delimiter;
            if (headings.filled >= 2 && headings.numbers == 0 && heads_answers(&headings, table))
                return true;
        }
    return false;
}

bool answers_recognise(const char *text) {
    Text plain = {0};
    Table table = {0};
    const bool found = lines_open(text, strnlen(text, HEADER_WITHIN), &plain, &table.rows, NULL) &&
                       find_header(&table);
    text_free(&plain);
    return found;
}

bool case_scene(const Case *problem, Scene *scene, Error *error) {
    *scene = scene_default();
    return scene_set_number(scene, "target.x", problem->position.x, error) &&
           scene_set_number(scene, "target.y", problem->position.y, error) &&
           scene_set_number(scene, "target.vx", problem->velocity.x, error) &&
           scene_set_number(scene, "target.vy", problem->velocity.y, error) &&
           scene_set_number(scene, "bullet.speed", problem->speed, error);
}

static bool read_header(Table *table, Error *error) {
    if (!find_header(table))
        return error_input(error, "the header that `leadshot cases` prints is missing");
    const Cells headings = lines_split(table->rows.text, table->delimiter);
    for (int column = 0; column < COLUMN_COUNT; column++) {
        const int at = table->columns[column];
        if (at >= 0 && find_heading(&headings, column, at + 1) >= 0)
            return error_input(error, "line {line}: two columns are named {name}",
                               AS_COUNT("line", table->rows.number),
                               AS_TEXT("name", column_name(column)));
        if (at < 0 && column != NAME && !table->by_number)
            return error_input(error,
                               column == TIME ? N_("line {line}: no column is named {name}; add "
                                                   "one with your answers, empty for no shot")
                                              : N_("line {line}: no column is named {name}"),
                               AS_COUNT("line", table->rows.number),
                               AS_TEXT("name", column_name(column)));
    }
    return true;
}

static Cell cell_in(const Table *table, const Cells *cells, int column) {
    const int at = table->columns[column];
    return at >= 0 && at < cells->count ? cells->at[at] : (Cell){"", 0};
}

// Empty, a dash, or what a language or a spreadsheet prints for nothing. A leading # is passed
// over.
static bool means_no_shot(Cell cell) {
    static const char *const words[] = {"none",      "null",     "nil",     "nan",
                                        "inf",       "infinity", "∞",       VERBATIM("no shot"),
                                        "undefined", "nothing",  "missing", "false",
                                        "na",        "<na>",     "<null>",  "<nil>",
                                        "n/a",       "num!",     "div/0!",  "1.#inf",
                                        "1.#ind",    "1.#qnan"};
    const int sign = cell_skip(cell, 0, "+-");
    for (int i = 0; i < COUNT(words); i++)
        if (names_is((Cell){cell.at + sign, cell.length - sign}, words[i]))
            return true;
    return cell.length == sign;
}

// Passes over other output, which has few numbers.
static bool next_row(const Table *table, Lines *lines, Cells *cells) {
    while (lines_next(lines)) {
        *cells = lines_split(lines->text, table->delimiter);
        const bool is_due = lines->number - table->rows.number <= CASE_COUNT;
        if (table->in_order    ? is_due || cells->filled > 0
            : table->by_number ? cell_is_number(cell_in(table, cells, NAME))
                               : cells->numbers >= 3)
            return true;
    }
    return false;
}

static bool survey(const Table *table, int *count, char *mark, Error *error) {
    MarkEvidence evidence = {0};
    Cells cells;
    for (Lines lines = table->rows; next_row(table, &lines, &cells); ++*count) {
        if (*count == ANSWERS_MAX)
            return error_input(error, "line {line}: there may be {most} answers at most",
                               AS_COUNT("line", lines.number), AS_COUNT("most", ANSWERS_MAX));
        if (cells.count > table->width)
            return error_input(
                error,
                "line {line}: {cells} cells under {headings} {headings|heading|headings}; if a "
                "comma is a decimal comma, print a point",
                AS_COUNT("line", lines.number), AS_COUNT("cells", cells.count),
                AS_COUNT("headings", table->width));
        for (int column = 0; column <= TIME; column++) {
            const Cell cell = cell_in(table, &cells, column);
            if (cell_is_number(cell) && !mark_weigh(&evidence, cell, lines.number, error))
                return false;
        }
    }
    if (table->in_order && *count != CASE_COUNT)
        return error_input(error,
                           "a column of times alone needs a line for each of the {all} cases, and "
                           "this has {lines}; add a column named case to say which they are",
                           AS_COUNT("all", CASE_COUNT), AS_COUNT("lines", *count));
    return *count > 0 ? mark_settle(&evidence, table->delimiter, mark, error)
                      : error_input(error, "there are no rows under the header");
}

static Case usual_case(int index) {
    Case cases[CASE_COUNT];
    cases_make(CASES_USUAL_SEED, cases);
    return cases[index];
}

static bool look_up_case(Cell number, char mark, Case *problem, Error *error) {
    Reading reading;
    if (!cell_read(number, mark, &reading, error))
        return false;
    if (reading.value < 1 || reading.value > CASE_COUNT || reading.value != floor(reading.value))
        return error_input(error, "there is no case {case}; they go from 1 to {last}",
                           AS_TEXT("case", cell_label(number).text), AS_COUNT("last", CASE_COUNT));
    *problem = usual_case((int)reading.value - 1);
    return true;
}

static bool read_row(const Table *table, const Cells *cells, char mark, int index, Answered *row,
                     Error *error) {
    double values[TIME + 1] = {0};
    for (int column = table->by_number ? TIME : 0; column <= TIME; column++) {
        const Cell cell = cell_in(table, cells, column);
        Reading reading = {.value = NAN};
        if (!(column == TIME && means_no_shot(cell)) && !cell_read(cell, mark, &reading, error))
            return error_prefix(error, "%s", column_name(column));
        values[column] = reading.value;
    }
    row->problem = (Case){vec(values[0], values[1]), vec(values[2], values[3]), values[4]};
    row->time = values[TIME];
    if (cell_in(table, cells, NAME).length > 0)
        row->name = cell_label(cell_in(table, cells, NAME));
    if (table->in_order) {
        row->problem = usual_case(index);
        return true;
    }
    Scene scene;
    return table->by_number ? look_up_case(cell_in(table, cells, NAME), mark, &row->problem, error)
                            : case_scene(&row->problem, &scene, error);
}

bool answers_read(const char *bytes, size_t size, Answers *answers, Error *error) {
    Text plain = {0};
    Table table = {0};
    Answers read = {0};
    char mark = '.';
    bool ok = lines_open(bytes, size, &plain, &table.rows, error) && read_header(&table, error) &&
              survey(&table, &read.count, &mark, error);
    read.by_number = table.by_number;
    read.at = ok ? NEW(Answered, read.count) : NULL;
    Lines lines = table.rows;
    Cells cells;
    for (int i = 0; ok && next_row(&table, &lines, &cells); i++) {
        read.at[i].name = label("%d", i + 1);
        ok = read_row(&table, &cells, mark, i, &read.at[i], error) ||
             error_prefix(error, "%s",
                          say_plain_label("line {line}", AS_COUNT("line", lines.number)).text);
    }
    answers_free(ok ? answers : &read);
    if (ok)
        *answers = read;
    text_free(&plain);
    return ok;
}

void answers_free(Answers *answers) {
    free(answers->at);
    *answers = (Answers){0};
}
