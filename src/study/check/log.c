// The rows are found, then the decimal mark is settled, and only then are the numbers read.
#include "study/check/log.h"

#include "base/memory.h"
#include "study/check/read/rows.h"

#include <limits.h>
#include <string.h>

static bool choose_mark(const Reader *table, char *mark, Error *error) {
    MarkEvidence evidence = {0};
    for (int i = 0; i < table->count * LOGGED_COUNT; i++) {
        const Found *row = &table->found[i / LOGGED_COUNT];
        if (!mark_weigh(&evidence, row->cells[i % LOGGED_COUNT], row->line, error))
            return false;
    }
    return mark_settle(&evidence, table->delimiter, mark, error);
}

// Spreadsheets drop trailing zeros, so "20" among "78.125" is not just any number that rounds to
// 20. A column is printed to so many decimals or to so many digits; allow the looser.
static double slack_of(Reading reading, int finest_place, int most_digits) {
    const int by_digits = reading.last_place - (most_digits - reading.digits);
    return 0.5 * pow(10, reading.value == 0 ? finest_place : max_int(finest_place, by_digits));
}

static bool read_column(const Reader *table, Logged quantity, char mark, ImportedRow *rows,
                        Error *error) {
    Reading *readings = NEW(Reading, table->count);
    int finest_place = INT_MAX, most_digits = 0;
    for (int i = 0; i < table->count; i++) {
        if (!cell_read(table->found[i].cells[quantity], mark, &readings[i], error)) {
            free(readings);
            return error_prefix(
                error, "%s",
                say_plain_label("line {line}", AS_COUNT("line", table->found[i].line)).text);
        }
        finest_place = min_int(finest_place, readings[i].last_place);
        most_digits = max_int(most_digits, readings[i].digits);
    }
    for (int i = 0; i < table->count; i++) {
        *(quantity == LOGGED_TIME ? &rows[i].t : &rows[i].bdif) = readings[i].value;
        *(quantity == LOGGED_TIME ? &rows[i].t_slack : &rows[i].bdif_slack) =
            slack_of(readings[i], finest_place, most_digits);
        rows[i].line = table->found[i].line;
        rows[i].after_omission = table->found[i].after_omission;
    }
    free(readings);
    return true;
}

bool imported_log_read(const char *bytes, size_t size, ImportedLog *log, Error *error) {
    Text plain = {0};
    Reader table = {.error = error};
    char mark = '.';
    bool ok = lines_open(bytes, size, &plain, &table.lines, error) && reader_find_rows(&table) &&
              choose_mark(&table, &mark, error);
    ImportedRow *rows = ok ? NEW(ImportedRow, table.count) : NULL;
    ok = ok && read_column(&table, LOGGED_TIME, mark, rows, error) &&
         read_column(&table, LOGGED_GAP, mark, rows, error);
    if (ok) {
        imported_log_free(log);
        *log = (ImportedLog){rows, table.count, table.omission, table.taken[LOGGED_TIME],
                             table.taken[LOGGED_GAP]};
    } else {
        free(rows);
    }
    free(table.found);
    text_free(&plain);
    return ok;
}

void imported_log_assign(ImportedLog *log, const ImportedLog *from) {
    imported_log_free(log);
    if (!from || from->count == 0)
        return;
    *log = *from;
    log->rows = NEW(ImportedRow, from->count);
    memcpy(log->rows, from->rows, sizeof *log->rows * (size_t)from->count);
}

void imported_log_free(ImportedLog *log) {
    free(log->rows);
    *log = (ImportedLog){0};
}
