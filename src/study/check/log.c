// Once the rows are found, the decimal mark is settled from all their cells together, since
// "78,125" alone could mean two things. Only then are the numbers read.
#include "study/check/log.h"

#include "base/file.h"
#include "base/memory.h"
#include "study/check/rows.h"

#include <limits.h>
#include <string.h>

static bool has_comma(Cell cell) {
    return memchr(cell.at, ',', (size_t)cell.length) != NULL;
}

static bool choose_mark(const FoundRows *table, char *mark, Error *error) {
    const Found *proof = NULL, *doubt = NULL;
    *mark = '.';
    for (int i = 0; i < table->count * QUANTITIES; i++) {
        const Found *row = &table->found[i / QUANTITIES];
        const Cell cell = row->cells[i % QUANTITIES];
        const char shown = cell_decimal_mark(cell);
        if (shown && proof && shown != *mark)
            return error_set(error, ERROR_INPUT,
                             "line %d: a decimal %s, but line %d has a decimal %s", row->line,
                             shown == ',' ? "comma" : "point", proof->line,
                             shown == ',' ? "point" : "comma");
        if (shown && !proof) {
            proof = row;
            *mark = shown;
        }
        doubt = !doubt && has_comma(cell) ? row : doubt;
    }
    if (proof || !doubt)
        return true;
    // Semicolons are used because the comma is taken, and printf groups no thousands.
    *mark = ',';
    const Cell cell = doubt->cells[has_comma(doubt->cells[T]) ? T : BDIF];
    return table->delimiter == ';' || table->delimiter == 0 ||
           error_set(
               error, ERROR_INPUT,
               "line %d: the comma in \"%.*s\" could be a decimal comma or separate thousands; "
               "write decimal points",
               doubt->line, min_int(cell.length, 40), cell.at);
}

// Spreadsheets drop trailing zeros, so "20" among "78.125" is not just any number that rounds to
// 20. A column is printed to so many decimals or to so many digits; allow the looser.
static double slack_of(Reading reading, int finest_place, int most_digits) {
    const int by_digits = reading.last_place - (most_digits - reading.digits);
    return 0.5 * pow(10, reading.value == 0 ? finest_place : max_int(finest_place, by_digits));
}

static bool read_column(const FoundRows *table, int quantity, char mark, ImportedRow *rows,
                        Error *error) {
    Reading *readings = NEW(Reading, table->count);
    int finest_place = INT_MAX, most_digits = 0;
    for (int i = 0; i < table->count; i++) {
        if (!cell_read(table->found[i].cells[quantity], mark, &readings[i], error)) {
            free(readings);
            return error_prefix(error, "line %d", table->found[i].line);
        }
        finest_place = min_int(finest_place, readings[i].last_place);
        most_digits = max_int(most_digits, readings[i].digits);
    }
    for (int i = 0; i < table->count; i++) {
        *(quantity == T ? &rows[i].t : &rows[i].bdif) = readings[i].value;
        *(quantity == T ? &rows[i].t_slack : &rows[i].bdif_slack) =
            slack_of(readings[i], finest_place, most_digits);
        rows[i].line = table->found[i].line;
        rows[i].after_gap = table->found[i].after_gap;
    }
    free(readings);
    return true;
}

bool imported_log_read(const char *bytes, size_t size, ImportedLog *log, Error *error) {
    if (size > FILE_MAX_BYTES)
        return error_set(error, ERROR_INPUT, "a log may be %d MiB at most", FILE_MAX_BYTES >> 20);
    FoundRows table;
    char mark = '.';
    bool ok = imported_rows_find(bytes, size, &table, error) && choose_mark(&table, &mark, error);
    ImportedRow *rows = ok ? NEW(ImportedRow, table.count) : NULL;
    ok = ok && read_column(&table, T, mark, rows, error) &&
         read_column(&table, BDIF, mark, rows, error);
    if (ok) {
        imported_log_free(log);
        *log = (ImportedLog){rows, table.count, table.ends_in_gap};
    } else {
        free(rows);
    }
    free(table.found);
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
