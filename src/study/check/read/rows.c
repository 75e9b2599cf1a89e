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
        return error_input(reader->error, "line {line}: a second search starts here; keep only one",
                           AS_COUNT("line", reader->lines.number));
    if (reader->count == IMPORTED_MAX_ROWS)
        return error_input(reader->error, "line {line}: a log may have {most} rows at most",
                           AS_COUNT("line", reader->lines.number),
                           AS_COUNT("most", IMPORTED_MAX_ROWS));
    const Found row = reader->total.line
                          ? reader->total
                          : (Found){{t, gap}, reader->lines.number, reader->omission};
    for (int i = 0; i < LOGGED_COUNT; i++) {
        const Cell cell = row.cells[i];
        if (cell.length == 0)
            return error_input(reader->error,
                               i == LOGGED_TIME ? N_("line {line}: t is missing")
                                                : N_("line {line}: the gap is missing"),
                               AS_COUNT("line", reader->lines.number));
        if (!cell_is_number(cell))
            return error_input(
                reader->error,
                i == LOGGED_TIME ? N_("line {line}: t is \"{text}\", not a number")
                                 : N_("line {line}: the gap is \"{text}\", not a number"),
                AS_COUNT("line", row.line), AS_EXCERPT("text", cell_label(cell).text));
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
           error_input(
               reader->error,
               "no tries found; give lines such as \"t=20 gap=431.5\", or two columns, t and "
               "gap");
}
