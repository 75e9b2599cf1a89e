#include "study/check/answers.h"

#include "base/memory.h"
#include "study/check/read/lines.h"
#include "study/check/read/mark.h"
#include "study/check/read/names.h"

#include <string.h>

// The problem's columns come first.
enum { TIME = CASE_COLUMNS, NAME, COLUMN_COUNT };

typedef struct Table {
    Lines rows; // at the header
    char delimiter;
    int columns[COLUMN_COUNT]; // −1 when missing
    int width;
} Table;

static const char *column_name(int column) {
    return column == TIME ? "time" : column == NAME ? "case" : case_columns[column];
}

bool answers_recognise(const char *text) {
    const Cell all = {text, (int)strnlen(text, 1 << 20)};
    for (int at = 0; at < all.length; at++)
        if (cell_has_at(all, at, case_columns[2]))
            for (int next = at; next < min_int(all.length, at + 20); next++)
                if (cell_has_at(all, next, case_columns[3]) &&
                    cell_skip(all, next + (int)strlen(case_columns[3]), " \"") ==
                        cell_skip(all, next + (int)strlen(case_columns[3]), " \":="))
                    return true;
    return false;
}

bool case_scene(const Case *problem, Scene *scene, Error *error) {
    *scene = scene_default();
    return scene_set_number(scene, "target.x", problem->position.x, error) &&
           scene_set_number(scene, "target.y", problem->position.y, error) &&
           scene_set_number(scene, "target.vx", problem->velocity.x, error) &&
           scene_set_number(scene, "target.vy", problem->velocity.y, error) &&
           scene_set_number(scene, "bullet.speed", problem->speed, error);
}

static bool place_columns(Table *table, const Cells *headings, Error *error) {
    table->width = headings->count;
    for (int column = 0; column < COLUMN_COUNT; column++) {
        table->columns[column] = -1;
        for (int i = 0; i < headings->count; i++) {
            if (!names_is(headings->at[i], column_name(column)))
                continue;
            if (table->columns[column] >= 0)
                return error_set(error, ERROR_INPUT, "two columns are named %s",
                                 column_name(column));
            table->columns[column] = i;
        }
        if (table->columns[column] < 0 && column != NAME)
            return error_set(error, ERROR_INPUT, "no column is named %s%s", column_name(column),
                             column == TIME ? "; add one with your answers, empty for no shot"
                                            : "");
    }
    return true;
}

static bool find_header(Table *table, Error *error) {
    while (lines_next(&table->rows))
        for (const char *delimiter = LINES_DELIMITERS; *delimiter; delimiter++) {
            const Cells headings = lines_split(table->rows.text, *delimiter);
            table->delimiter = *delimiter;
            for (int i = 0; i < headings.count; i++)
                if (headings.count > 2 && names_is(headings.at[i], case_columns[2]))
                    return place_columns(table, &headings, error) ||
                           error_prefix(error, "line %d", table->rows.number);
        }
    return error_set(error, ERROR_INPUT, "the header that `leadshot cases` prints is missing");
}

static Cell cell_in(const Table *table, const Cells *cells, int column) {
    const int at = table->columns[column];
    return at >= 0 && at < cells->count ? cells->at[at] : (Cell){"", 0};
}

// Empty, or what a language prints for nothing.
static bool means_no_shot(Cell cell) {
    static const char *const words[] = {"none", "null", "nil", "nan", "inf", "infinity", "no shot"};
    const int sign = cell_skip(cell, 0, "+-");
    for (int i = 0; i < COUNT(words); i++)
        if (names_is((Cell){cell.at + sign, cell.length - sign}, words[i]))
            return true;
    return cell.length == 0;
}

// Passes over other output, which has few numbers.
static bool next_row(const Table *table, Lines *lines, Cells *cells) {
    while (lines_next(lines)) {
        *cells = lines_split(lines->text, table->delimiter);
        if (cells->numbers >= 3)
            return true;
    }
    return false;
}

static bool survey(const Table *table, int *count, char *mark, Error *error) {
    MarkEvidence evidence = {0};
    Cells cells;
    for (Lines lines = table->rows; next_row(table, &lines, &cells); ++*count) {
        if (*count == ANSWERS_MAX)
            return error_set(error, ERROR_INPUT, "line %d: there may be %d answers at most",
                             lines.number, ANSWERS_MAX);
        if (cells.count > table->width)
            return error_set(error, ERROR_INPUT,
                             "line %d: %d cells under %d headings; if a comma is a decimal comma, "
                             "print a point",
                             lines.number, cells.count, table->width);
        for (int column = 0; column <= TIME; column++) {
            const Cell cell = cell_in(table, &cells, column);
            if (cell_is_number(cell) && !mark_weigh(&evidence, cell, lines.number, error))
                return false;
        }
    }
    return *count > 0 ? mark_settle(&evidence, table->delimiter, mark, error)
                      : error_set(error, ERROR_INPUT, "there are no rows under the header");
}

static bool read_row(const Table *table, const Cells *cells, char mark, Answered *row,
                     Error *error) {
    double values[TIME + 1];
    for (int column = 0; column <= TIME; column++) {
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
    Scene scene;
    return case_scene(&row->problem, &scene, error);
}

bool answers_read(const char *bytes, size_t size, Answers *answers, Error *error) {
    Text plain = {0};
    Table table = {0};
    Answers read = {0};
    char mark = '.';
    bool ok = lines_open(bytes, size, &plain, &table.rows, error) && find_header(&table, error) &&
              survey(&table, &read.count, &mark, error);
    read.at = ok ? NEW(Answered, read.count) : NULL;
    Lines lines = table.rows;
    Cells cells;
    for (int i = 0; ok && next_row(&table, &lines, &cells); i++) {
        read.at[i].name = label("%d", i + 1);
        ok = read_row(&table, &cells, mark, &read.at[i], error) ||
             error_prefix(error, "line %d", lines.number);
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
