// Columns of numbers, under a header or bare.
#include "study/check/read/rows.h"

#include "base/words/words.h"

#include <ctype.h>

typedef struct Header {
    int columns[LOGGED_COUNT]; // −1 when missing
    int width;
    bool hash;         // it starts with "#", which may be a comment mark and not a column
    bool indented;     // so there is room for row numbers that have no heading
    bool numbered;     // the rows have those
    const char *lacks; // the name that is missing, when the other column only counts the tries
    Naming naming;
} Header;

// A unit that stands alone, as in "t (frames)" split at spaces, heads no column.
static Cells headings_of(Cell line, char delimiter) {
    Cells cells = lines_split(line, delimiter);
    if (delimiter != ' ')
        return cells;
    int kept = 0;
    for (int i = 0; i < cells.count; i++)
        if (i == 0 || cell_skip(cells.at[i], 0, "([") == 0)
            cells.at[kept++] = cells.at[i];
    cells.filled -= cells.count - kept;
    cells.count = kept;
    return cells;
}

// Everyday words head a table only if numbers stand under them, past any rule or blank line.
static bool heads_numbers(Lines ahead, char delimiter, int width) {
    for (int i = 0; i < 3 && lines_next(&ahead); i++)
        if (cell_skip(ahead.text, 0, " \t-=+|:,;") < ahead.text.length) {
            const Cells cells = lines_split(ahead.text, delimiter);
            return cells.numbers >= 2 && (delimiter != ' ' || cells.count >= width - 1);
        }
    return false;
}

static bool read_header(const Lines *lines, char delimiter, Header *header) {
    const Cells cells = headings_of(lines->text, delimiter);
    if (cells.numbers > 0 || cells.filled < 2)
        return false;
    const Naming naming = names_choose(cells.at, cells.count);
    *header = (Header){{naming.at[LOGGED_TIME], naming.at[LOGGED_GAP]},
                       cells.count,
                       .hash = cells.at[0].length == 1 && cells.at[0].at[0] == '#',
                       .indented = cell_skip(lines->text, 0, " \t") > 0,
                       .naming = naming};
    int *columns = header->columns;
    // Of two columns, one name is enough.
    if (cells.count == 2 && (columns[LOGGED_TIME] < 0) != (columns[LOGGED_GAP] < 0)) {
        const int other = 1 - max_int(columns[LOGGED_TIME], columns[LOGGED_GAP]);
        if (names_counts_tries(cells.at[other]))
            header->lacks = columns[LOGGED_TIME] < 0 ? "t" : "gap";
        columns[columns[LOGGED_TIME] < 0 ? LOGGED_TIME : LOGGED_GAP] = other;
    }
    return columns[LOGGED_TIME] >= 0 && columns[LOGGED_GAP] >= 0 &&
           (naming.sure || heads_numbers(*lines, delimiter, cells.count));
}

static bool take_header(Reader *reader, const Header *header, char delimiter) {
    const Cells cells = headings_of(reader->lines.text, delimiter);
    if (!names_check(header->naming, cells.at, reader->lines.number, reader->error))
        return false;
    if (header->lacks)
        return error_input(reader->error, "line {line}: no column is named {name}",
                           AS_COUNT("line", reader->lines.number), AS_TEXT("name", header->lacks));
    for (int i = 0; i < LOGGED_COUNT; i++)
        reader->taken[i] = label("“%s”", cell_label(cells.at[header->columns[i]]).text);
    reader->ended = reader->count > 0 ? reader->lines.number : 0;
    reader->delimiter = delimiter;
    return true;
}

// Some programs number the rows, from 0 or 1, and give the numbers no heading.
static bool settle_numbering(Reader *reader, const Cells *cells, Header *header) {
    if (reader->count > 0 || reader->delimiter == ',' || cells->count != header->width + 1 ||
        !cell_is_number(cells->at[header->width]) ||
        !(names_is(cells->at[0], "0") || names_is(cells->at[0], "1")))
        return true;
    header->numbered = header->indented;
    return header->numbered ||
           error_input(reader->error,
                       "line {line}: {cells} cells under {headings} headings; if the first numbers "
                       "the rows, give it a heading too",
                       AS_COUNT("line", reader->lines.number), AS_COUNT("cells", cells->count),
                       AS_COUNT("headings", header->width));
}

// Anything but a label such as "Total", or an empty cell.
static bool means_number(Cell cell) {
    const int at = cell_skip(cell, 0, "+-.,");
    return cell_is_number(cell) || (at < cell.length && isdigit((unsigned char)cell.at[at])) ||
           names_is((Cell){cell.at + at, cell.length - at}, "nan") ||
           names_is((Cell){cell.at + at, cell.length - at}, "inf");
}

static bool add_table_row(Reader *reader, Header *header) {
    const Cells cells = lines_split(reader->lines.text, reader->delimiter);
    if (!settle_numbering(reader, &cells, header))
        return false;
    Cell pair[LOGGED_COUNT];
    const int shift = header->hash && reader->delimiter == ' ' && cells.count == header->width - 1;
    for (int i = 0; i < LOGGED_COUNT; i++) {
        const int column = header->columns[i] - shift + header->numbered;
        pair[i] = column >= 0 && column < cells.count ? cells.at[column] : (Cell){"", 0};
    }
    const bool has_t = means_number(pair[LOGGED_TIME]), has_gap = means_number(pair[LOGGED_GAP]);
    const bool prose = reader->delimiter == ' ' && (cells.count == 0 || !means_number(cells.at[0]));
    const bool has_label = cells.count > 0 && cells.at[0].length > 0 &&
                           isalpha((unsigned char)cells.at[0].at[0]) && !means_number(cells.at[0]);
    const bool labelled_total = has_label && (!has_t || header->columns[LOGGED_GAP] == 0);
    if (labelled_total && !prose && !has_t && header->columns[LOGGED_TIME] == 0 &&
        cell_is_number(pair[LOGGED_GAP]))
        reader->total = (Found){{pair[LOGGED_TIME], pair[LOGGED_GAP]}, reader->lines.number, false};
    if ((!has_t && !has_gap) || prose || labelled_total ||
        (cells.numbers == 0 && cells.filled == 1))
        return true;
    if (cells.count > header->width && cells.numbers > header->width && reader->delimiter == ',')
        return error_input(reader->error,
                           "line {line}: {numbers} numbers under {headings} headings; if the "
                           "commas are decimal commas, separate the columns with semicolons",
                           AS_COUNT("line", reader->lines.number),
                           AS_COUNT("numbers", cells.numbers), AS_COUNT("headings", header->width));
    return reader_add(reader, pair[LOGGED_TIME], pair[LOGGED_GAP]);
}

bool reader_find_headed(Reader *reader) {
    Header header = {0};
    for (reader_restart(reader); lines_next(&reader->lines);) {
        Header candidate;
        const char *delimiter = LINES_DELIMITERS;
        // Once there are rows, only their own kind of header starts another table.
        while (*delimiter && ((reader->count > 0 && *delimiter != reader->delimiter) ||
                              !read_header(&reader->lines, *delimiter, &candidate)))
            delimiter++;
        if (*delimiter) {
            if (!take_header(reader, &candidate, *delimiter))
                return false;
            header = candidate;
        } else if (lines_is_omission(reader->lines.text)) {
            reader->omission = true;
        } else if (reader->delimiter && !add_table_row(reader, &header)) {
            return false;
        }
    }
    return true;
}

// The first line of numbers alone decides how the columns are split, and which two are used.
static bool start_bare(Reader *reader, Cell above, Header *header) {
    for (const char *delimiter = LINES_DELIMITERS; *delimiter; delimiter++) {
        const Cells cells = lines_split(reader->lines.text, *delimiter);
        if (cells.numbers < 2 || (cells.numbers < cells.filled && !cell_is_number(cells.at[0])) ||
            (*delimiter == ' ' && cells.numbers < cells.filled))
            continue;
        // "20,5 294,18" is two numbers with decimal commas.
        if (*delimiter == ',' && cells.numbers < cells.filled &&
            lines_split(reader->lines.text, ' ').numbers == 2)
            continue;
        const Cells headings = headings_of(above, *delimiter);
        if (cells.numbers > 2 && headings.numbers == 0 && headings.count == cells.count)
            return error_input(
                reader->error,
                "line {line}: which of \"{text}\" are the time and the gap? Call them t and gap",
                AS_COUNT("line", reader->lines.number - 1),
                AS_TEXT("text", cell_label(above).text));
        if (cells.numbers > 2)
            return error_input(
                reader->error,
                *delimiter == ','
                    ? N_("line {line}: {n} numbers and no header; name the columns t and gap, or "
                         "use semicolons if these are decimal commas")
                    : N_("line {line}: {n} numbers and no header; name the columns t and gap"),
                AS_COUNT("line", reader->lines.number), AS_COUNT("n", cells.numbers));
        header->width = cells.count;
        for (int i = 0, found = 0; found < LOGGED_COUNT; i++)
            if (cell_is_number(cells.at[i])) {
                reader->taken[found] = say_plain_label("column {n}", AS_COUNT("n", i + 1));
                header->columns[found++] = i;
            }
        reader->delimiter = *delimiter;
        break;
    }
    return true;
}

bool reader_find_bare(Reader *reader) {
    Header header = {0};
    Cell above = {"", 0};
    for (reader_restart(reader); lines_next(&reader->lines); above = reader->lines.text) {
        if (lines_is_omission(reader->lines.text))
            reader->omission = true;
        else if ((!reader->delimiter && !start_bare(reader, above, &header)) ||
                 (reader->delimiter && !add_table_row(reader, &header)))
            return false;
    }
    return true;
}
