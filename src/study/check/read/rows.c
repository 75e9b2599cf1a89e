// A file is tried in several ways, the surest first, and is whichever first gives a row. Lines that
// cannot be rows are passed over; one that is half a row is an error.
#include "study/check/read/rows.h"

#include "base/memory.h"
#include "study/check/log.h"

void reader_restart(Reader *reader) {
    lines_restart(&reader->lines);
    reader->ended = 0;
    reader->omission = false;
    reader->delimiter = 0;
    reader->total.line = 0;
}

bool reader_add(Reader *reader, Cell t, Cell gap) {
    if (reader->ended)
        return error_set(reader->error, ERROR_INPUT,
                         "line %d: a second search starts here; keep only one",
                         reader->lines.number);
    if (reader->count == IMPORTED_MAX_ROWS)
        return error_set(reader->error, ERROR_INPUT, "line %d: a log may have %d rows at most",
                         reader->lines.number, IMPORTED_MAX_ROWS);
    const Found row = reader->total.line
                          ? reader->total
                          : (Found){{t, gap}, reader->lines.number, reader->omission};
    for (int i = 0; i < LOGGED_COUNT; i++) {
        const Cell cell = row.cells[i];
        const char *name = i == LOGGED_TIME ? "t" : "the gap";
        if (cell.length == 0)
            return error_set(reader->error, ERROR_INPUT, "line %d: %s is missing",
                             reader->lines.number, name);
        if (!cell_is_number(cell))
            return error_set(reader->error, ERROR_INPUT, "line %d: %s is \"%.*s\", not a number",
                             row.line, name, min_int(cell.length, 40), cell.at);
    }
    GROW(reader->found, reader->capacity, reader->count + 1);
    reader->found[reader->count++] = row;
    reader->omission = false;
    return true;
}

bool reader_find_rows(Reader *reader) {
    if (!reader_find_labelled(reader, true) ||
        (reader->count == 0 && !reader_find_headed(reader)) ||
        (reader->count == 0 && !reader_find_labelled(reader, false)) ||
        (reader->count == 0 && !reader_find_bare(reader)))
        return false;
    return reader->count > 0 ||
           error_set(reader->error, ERROR_INPUT,
                     "no tries found; give lines such as \"t=20 gap=431.5\", or two columns, t and "
                     "gap");
}
