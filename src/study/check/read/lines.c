#include "study/check/read/lines.h"

#include "base/file.h"
#include "base/words/words.h"

#include <string.h>

// Lines end in LF, CRLF or a lone CR.
bool lines_next(Lines *lines) {
    if (lines->next >= lines->end)
        return false;
    const char *at = lines->next;
    while (at < lines->end && *at != '\n' && *at != '\r')
        at++;
    lines->text = (Cell){lines->next, (int)(at - lines->next)};
    if (at + 1 < lines->end && at[0] == '\r' && at[1] == '\n')
        at++;
    lines->next = at + (at < lines->end);
    lines->number++;
    return true;
}

void lines_restart(Lines *lines) {
    lines->next = lines->start;
    lines->number = 0;
}

static void add_without_colours(Cell all, Text *plain) {
    for (int at = cell_has_at(all, 0, BYTE_ORDER_MARK) ? 3 : 0; at < all.length;) {
        const char *escape = memchr(all.at + at, '\033', (size_t)(all.length - at));
        const int end = escape ? (int)(escape - all.at) : all.length;
        text_add_bytes(plain, all.at + at, (size_t)(end - at));
        at = 1 + (cell_has_at(all, end, "\033[") ? cell_skip(all, end + 2, "0123456789;?") : end);
    }
}

bool lines_open(const char *bytes, size_t size, Text *plain, Lines *lines, Error *error) {
    if (size > FILE_MAX_BYTES)
        return error_input(error, "the file may be {most} MiB at most",
                           AS_COUNT("most", FILE_MAX_BYTES >> 20));
    const Cell all = {bytes, (int)size};
    if (size >= 4 && !bytes[0] != !bytes[1] && !bytes[2] != !bytes[3])
        return error_input(
            error, "line 1: the file seems to be UTF-16 with no byte-order mark; save it as "
                   "UTF-8");
    if (cell_has_at(all, 0, "pk\003\004"))
        return error_input(
            error, "line 1: this is a workbook or an archive, not text; save the sheet as CSV");
    add_without_colours(all, plain);
    *lines = (Lines){.start = text_string(plain), .end = text_string(plain) + plain->length};
    for (lines_restart(lines); lines_next(lines);) {
        if (lines->number > LINES_MAX)
            return error_input(error, "the file may have {most} lines at most",
                               AS_COUNT("most", LINES_MAX));
        if (memchr(lines->text.at, '\0', (size_t)lines->text.length))
            return error_input(error, "line {line}: a zero byte; this is not text",
                               AS_COUNT("line", lines->number));
    }
    lines_restart(lines);
    return true;
}

bool lines_is_omission(Cell line) {
    int dots = 0;
    for (int at = 0; at < line.length; at++) {
        if (cell_has_at(line, at, "…") || cell_has_at(line, at, "⋮")) {
            dots += 3;
            at += 2;
        } else if (line.at[at] == '.') {
            dots++;
        } else if (!strchr(" \t,;|\"[]()", line.at[at])) {
            return false;
        }
    }
    return dots >= 2;
}

// A pair as a language prints it: "(20, 431.5)" or "[20, 431.5],".
static Cell unbracketed(Cell line) {
    const int first = cell_skip(line, 0, " \t");
    int last = line.length - 1;
    while (last > first && strchr(" \t,", line.at[last]))
        last--;
    if (last <= first || !strchr("([", line.at[first]) || !strchr(")]", line.at[last]) ||
        memchr(line.at + first + 1, line.at[first], (size_t)(last - first - 1)))
        return line;
    return (Cell){line.at + first + 1, last - first - 1};
}

Cells lines_split(Cell line, char delimiter) {
    const Cell text = unbracketed(line);
    Cells cells;
    cells.count = cells.filled = cells.numbers = 0;
    // Markdown's leading bar is not a column.
    int at = delimiter == ' ' || delimiter == '|' ? cell_skip(text, 0, " \t") : 0;
    at += delimiter == '|' && at < text.length && text.at[at] == '|';
    for (int column = 0; at < text.length && column < LINES_MAX_COLUMNS; column++) {
        const int from = at;
        for (bool quoted = false; at < text.length; at++) {
            quoted ^= text.at[at] == '"';
            if (!quoted && (text.at[at] == delimiter || (delimiter == ' ' && text.at[at] == '\t')))
                break;
        }
        const Cell cell = cell_trim((Cell){text.at + from, at - from});
        cells.at[column] = cell;
        if (cell.length > 0) {
            cells.count = column + 1;
            cells.filled++;
            cells.numbers += cell_is_number(cell);
        }
        at = delimiter == ' ' ? cell_skip(text, at, " \t") : at + 1;
    }
    return cells;
}
