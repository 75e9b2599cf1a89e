// A file is tried as labelled lines, as a table with a header, and as a bare table, and is
// whichever first gives a row. Lines that cannot be rows are passed over; one that is half a row is
// an error.
#include "study/check/rows.h"

#include "base/memory.h"
#include "study/check/log.h"

#include <ctype.h>
#include <string.h>

enum { MAX_COLUMNS = 64 };

// A space stands for any run of blanks.
static const char delimiters[] = "\t;|, ";

typedef struct Reader {
    const char *start, *end, *next;
    Cell text; // the line in hand
    int line;
    Found *found;
    int count, capacity;
    bool gap;       // since the last row
    int ended;      // the line that closed the search, or 0
    char delimiter; // 0 for labelled lines, and until a table is found
    Found total;    // a row with words for its t: a total, unless more rows follow it
    Error *error;
} Reader;

typedef struct Cells {
    Cell at[MAX_COLUMNS];
    int count;  // up to the last that is not empty
    int filled; // not empty
    int numbers;
} Cells;

// Lines end in LF, CRLF or a lone CR.
static bool next_line(Reader *reader) {
    if (reader->next >= reader->end)
        return false;
    const char *at = reader->next;
    while (at < reader->end && *at != '\n' && *at != '\r')
        at++;
    reader->text = (Cell){reader->next, (int)(at - reader->next)};
    if (at + 1 < reader->end && at[0] == '\r' && at[1] == '\n')
        at++;
    reader->next = at + (at < reader->end);
    reader->line++;
    return true;
}

static void restart(Reader *reader) {
    reader->next = reader->start;
    reader->line = reader->ended = 0;
    reader->gap = false;
    reader->delimiter = 0;
    reader->total.line = 0;
}

static bool begins_with(Cell text, int at, const char *word) {
    for (; *word; word++, at++)
        if (at >= text.length || tolower((unsigned char)text.at[at]) != (unsigned char)*word)
            return false;
    return true;
}

// Dots, with nothing else but the punctuation of a table.
static bool is_gap(Cell text) {
    int dots = 0;
    for (int at = 0; at < text.length; at++) {
        if (begins_with(text, at, "…") || begins_with(text, at, "⋮")) {
            dots += 3;
            at += 2;
        } else if (text.at[at] == '.') {
            dots++;
        } else if (!strchr(" \t,;|\"[]()", text.at[at])) {
            return false;
        }
    }
    return dots >= 2;
}

static bool add_row(Reader *reader, Cell t, Cell bdif) {
    if (reader->ended)
        return error_set(reader->error, ERROR_INPUT,
                         "line %d: a second search starts here; keep only one", reader->line);
    if (reader->count == IMPORTED_MAX_ROWS)
        return error_set(reader->error, ERROR_INPUT, "line %d: a log may have %d rows at most",
                         reader->line, IMPORTED_MAX_ROWS);
    const Found row =
        reader->total.line ? reader->total : (Found){{t, bdif}, reader->line, reader->gap};
    for (int i = 0; i < QUANTITIES; i++) {
        const Cell cell = row.cells[i];
        const char *name = i == T ? "t" : "bdif";
        if (cell.length == 0)
            return error_set(reader->error, ERROR_INPUT, "line %d: %s is missing", reader->line,
                             name);
        if (!cell_is_number(cell))
            return error_set(reader->error, ERROR_INPUT, "line %d: %s is \"%.*s\", not a number",
                             row.line, name, min_int(cell.length, 40), cell.at);
    }
    GROW(reader->found, reader->capacity, reader->count + 1);
    reader->found[reader->count++] = row;
    reader->gap = false;
    return true;
}

static int skip(Cell text, int at, const char *letters) {
    while (at < text.length && strchr(letters, text.at[at]))
        at++;
    return at;
}

// What follows "name:" or "name=". `at` is NULL when the line has no such label.
static Cell labelled(Cell text, const char *name) {
    for (int at = 0; at < text.length; at++) {
        const bool joined =
            at > 0 && (isalnum((unsigned char)text.at[at - 1]) || text.at[at - 1] == '_');
        if (joined || !begins_with(text, at, name))
            continue;
        const int sign = skip(text, at + (int)strlen(name), " \t\"");
        if (sign == text.length || !strchr(":=", text.at[sign]))
            continue;
        const int from = skip(text, sign + 1, " \t");
        int to = from;
        while (to < text.length && !strchr(" \t;|\")]}\033", text.at[to]) &&
               (text.at[to] != ',' ||
                (to + 1 < text.length && isdigit((unsigned char)text.at[to + 1]))))
            to++;
        return (Cell){text.at + from, to - from};
    }
    return (Cell){0};
}

static bool find_labelled(Reader *reader) {
    for (restart(reader); next_line(reader);) {
        const Cell bdif = labelled(reader->text, "bdif");
        Cell t = {0};
        static const char *const names[] = {"t", "frame", "time"};
        for (int i = 0; i < COUNT(names) && bdif.at && !t.at; i++)
            t = labelled(reader->text, names[i]);
        // A title such as "frame: time, bdif: gap" is not a row.
        const bool title =
            t.at && !cell_is_number(t) && !cell_is_number(bdif) && reader->count == 0;
        if (t.at && !title && !add_row(reader, t, bdif))
            return false;
        if (!t.at && reader->count > 0 && labelled(reader->text, "number of tries").at)
            reader->ended = reader->line;
        reader->gap |= is_gap(reader->text);
    }
    return true;
}

static Cells split(Cell text, char delimiter) {
    Cells cells;
    cells.count = cells.filled = cells.numbers = 0;
    // Markdown's leading bar is not a column.
    int at = delimiter == ' ' || delimiter == '|' ? skip(text, 0, " \t") : 0;
    at += delimiter == '|' && at < text.length && text.at[at] == '|';
    for (int column = 0; at < text.length && column < MAX_COLUMNS; column++) {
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
        at = delimiter == ' ' ? skip(text, at, " \t") : at + 1;
    }
    return cells;
}

// A unit may follow in brackets: "t (frames)".
static bool is_named(Cell cell, const char *name) {
    const int from = skip(cell, 0, "# ");
    if (!begins_with(cell, from, name))
        return false;
    const int after = skip(cell, from + (int)strlen(name), " ");
    return after == cell.length || strchr("([", cell.at[after]);
}

typedef struct Header {
    int columns[QUANTITIES]; // −1 when missing
    int width;
    bool hash;         // it starts with "#", which may be a comment mark and not a column
    const char *twice; // a name that heads two columns
    const char *lacks; // the name that is missing, when the other column only counts the steps
} Header;

static int find_column(const Cells *cells, const char *name, Header *header) {
    int found = -1;
    for (int i = 0; i < cells->count; i++)
        if (is_named(cells->at[i], name)) {
            header->twice = found >= 0 ? name : header->twice;
            found = i;
        }
    return found;
}

static bool counts_steps(Cell heading) {
    static const char *const names[] = {"step", "try", "tries", "index", "n", "i", ""};
    for (int i = 0; i < COUNT(names); i++)
        if (is_named(heading, names[i]))
            return true;
    return false;
}

static bool read_header(Cell text, char delimiter, Header *header) {
    static const char *const t_names[] = {"t", "time", "frame", "frames"};
    const Cells cells = split(text, delimiter);
    *header = (Header){{-1, -1}, cells.count, .hash = false};
    header->hash = cells.count > 0 && cells.at[0].length == 1 && cells.at[0].at[0] == '#';
    int *columns = header->columns;
    columns[BDIF] = find_column(&cells, "bdif", header);
    for (int i = 0; i < COUNT(t_names) && columns[T] < 0; i++)
        columns[T] = find_column(&cells, t_names[i], header);
    // Of two columns, one name is enough.
    if (cells.count == 2 && cells.filled == 2 && (columns[T] < 0) != (columns[BDIF] < 0)) {
        const int other = 1 - max_int(columns[T], columns[BDIF]);
        if (counts_steps(cells.at[other]))
            header->lacks = columns[T] < 0 ? "t" : "bdif";
        columns[columns[T] < 0 ? T : BDIF] = other;
    }
    return cells.numbers == 0 && columns[T] >= 0 && columns[BDIF] >= 0;
}

// Anything but a label such as "Total", or an empty cell.
static bool means_number(Cell cell) {
    const int at = skip(cell, 0, "+-.,");
    return cell_is_number(cell) || (at < cell.length && isdigit((unsigned char)cell.at[at])) ||
           is_named((Cell){cell.at + at, cell.length - at}, "nan") ||
           is_named((Cell){cell.at + at, cell.length - at}, "inf");
}

static bool add_table_row(Reader *reader, const Header *header) {
    const Cells cells = split(reader->text, reader->delimiter);
    Cell pair[QUANTITIES];
    const int shift = header->hash && reader->delimiter == ' ' && cells.count == header->width - 1;
    for (int i = 0; i < QUANTITIES; i++) {
        const int column = header->columns[i] - shift;
        pair[i] = column >= 0 && column < cells.count ? cells.at[column] : (Cell){"", 0};
    }
    const bool has_t = means_number(pair[T]), has_bdif = means_number(pair[BDIF]);
    const bool prose = reader->delimiter == ' ' && (cells.count == 0 || !means_number(cells.at[0]));
    const bool has_label = cells.count > 0 && cells.at[0].length > 0 &&
                           isalpha((unsigned char)cells.at[0].at[0]) && !means_number(cells.at[0]);
    const bool labelled_total = has_label && (!has_t || header->columns[BDIF] == 0);
    if (labelled_total && !prose && !has_t && header->columns[T] == 0 && cell_is_number(pair[BDIF]))
        reader->total = (Found){{pair[T], pair[BDIF]}, reader->line, false};
    if ((!has_t && !has_bdif) || prose || labelled_total ||
        (cells.numbers == 0 && cells.filled == 1))
        return true;
    if (cells.count > header->width && cells.numbers > header->width && reader->delimiter == ',')
        return error_set(reader->error, ERROR_INPUT,
                         "line %d: %d numbers under %d headings; if the commas are decimal commas, "
                         "separate the columns with semicolons",
                         reader->line, cells.numbers, header->width);
    return add_row(reader, pair[T], pair[BDIF]);
}

static bool find_headed(Reader *reader) {
    Header header = {0};
    for (restart(reader); next_line(reader);) {
        Header candidate;
        const char *delimiter = delimiters;
        // Once there are rows, only their own kind of header starts another table.
        while (*delimiter && ((reader->count > 0 && *delimiter != reader->delimiter) ||
                              !read_header(reader->text, *delimiter, &candidate)))
            delimiter++;
        if (*delimiter && candidate.twice)
            return error_set(reader->error, ERROR_INPUT, "line %d: two columns are named %s",
                             reader->line, candidate.twice);
        if (*delimiter && candidate.lacks)
            return error_set(reader->error, ERROR_INPUT, "line %d: no column is named %s",
                             reader->line, candidate.lacks);
        if (*delimiter) {
            reader->ended = reader->count > 0 ? reader->line : 0;
            reader->delimiter = *delimiter;
            header = candidate;
        } else if (is_gap(reader->text)) {
            reader->gap = true;
        } else if (reader->delimiter && !add_table_row(reader, &header)) {
            return false;
        }
    }
    return true;
}

// The first line of numbers alone decides how the columns are split, and which two are used.
static bool start_bare(Reader *reader, Header *header) {
    for (const char *delimiter = delimiters; *delimiter; delimiter++) {
        const Cells cells = split(reader->text, *delimiter);
        if (cells.numbers < 2 || (cells.numbers < cells.filled && !cell_is_number(cells.at[0])) ||
            (*delimiter == ' ' && cells.numbers < cells.filled))
            continue;
        // "20,5 294,18" is two numbers with decimal commas.
        if (*delimiter == ',' && cells.numbers < cells.filled &&
            split(reader->text, ' ').numbers == 2)
            continue;
        if (cells.numbers > 2)
            return error_set(reader->error, ERROR_INPUT,
                             "line %d: %d numbers and no header; name the columns t and bdif%s",
                             reader->line, cells.numbers,
                             *delimiter == ',' ? ", or use semicolons if these are decimal commas"
                                               : "");
        header->width = cells.count;
        for (int i = 0, found = 0; found < QUANTITIES; i++)
            if (cell_is_number(cells.at[i]))
                header->columns[found++] = i;
        reader->delimiter = *delimiter;
        break;
    }
    return true;
}

static bool find_bare(Reader *reader) {
    Header header = {0};
    for (restart(reader); next_line(reader);) {
        if (is_gap(reader->text))
            reader->gap = true;
        else if ((!reader->delimiter && !start_bare(reader, &header)) ||
                 (reader->delimiter && !add_table_row(reader, &header)))
            return false;
    }
    return true;
}

static bool check_text(Reader *reader) {
    const Cell all = {reader->start, (int)(reader->end - reader->start)};
    const bool marked = begins_with(all, 0, "\xFF\xFE") || begins_with(all, 0, "\xFE\xFF");
    if (marked || (all.length >= 4 && !all.at[0] != !all.at[1] && !all.at[2] != !all.at[3]))
        return error_set(reader->error, ERROR_INPUT,
                         "line 1: the file is in UTF-16; save it as UTF-8, or as \"CSV UTF-8\"");
    if (begins_with(all, 0, "pk\003\004"))
        return error_set(
            reader->error, ERROR_INPUT,
            "line 1: this is a workbook or an archive, not text; save the sheet as CSV");
    if (begins_with(all, 0, "\xEF\xBB\xBF"))
        reader->start += 3;
    for (restart(reader); next_line(reader);) {
        if (reader->line > IMPORTED_MAX_LINES)
            return error_set(reader->error, ERROR_INPUT, "a log may have %d lines at most",
                             IMPORTED_MAX_LINES);
        if (memchr(reader->text.at, '\0', (size_t)reader->text.length))
            return error_set(reader->error, ERROR_INPUT, "line %d: a zero byte; this is not text",
                             reader->line);
    }
    return true;
}

static bool find_rows(Reader *reader) {
    if (!check_text(reader) || !find_labelled(reader) ||
        (reader->count == 0 && !find_headed(reader)) || (reader->count == 0 && !find_bare(reader)))
        return false;
    return reader->count > 0 ||
           error_set(reader->error, ERROR_INPUT,
                     "no steps found; give lines such as \"frame:20.0 bdif:294.18\", or two "
                     "columns, t and bdif");
}

bool imported_rows_find(const char *bytes, size_t size, FoundRows *rows, Error *error) {
    Reader reader = {.start = bytes, .end = bytes + size, .error = error};
    const bool ok = find_rows(&reader);
    *rows = (FoundRows){reader.found, reader.count, reader.gap, reader.delimiter};
    return ok;
}
