// Numbers that follow their names. A line may hold several rows: a name that comes again starts
// the next.
#include "study/check/read/rows.h"

#include "base/words/words.h"

#include <ctype.h>
#include <string.h>

enum { MAX_FIELDS = 32 };

typedef struct Fields {
    Cell names[MAX_FIELDS], values[MAX_FIELDS];
    int count;
} Fields;

static bool is_letter(Cell text, int at) {
    return at < text.length && (isalpha((unsigned char)text.at[at]) || text.at[at] == '_');
}

static bool is_digit(Cell text, int at) {
    return at >= 0 && at < text.length && isdigit((unsigned char)text.at[at]);
}

static int name_end(Cell text, int at) {
    while (is_letter(text, at) || is_digit(text, at))
        at++;
    return at;
}

// Past a bracket after a name, as in "f(t)" or "t [s]".
static int past_bracket(Cell text, int at) {
    const int open = cell_skip(text, at, " ");
    if (!cell_has_at(text, open, "(") && !cell_has_at(text, open, "["))
        return at;
    const int close = name_end(text, open + 1);
    return cell_has_at(text, close, ")") || cell_has_at(text, close, "]") ? close + 1 : at;
}

static bool is_unit(Cell word) {
    static const char *const units[] = {"s", "ms", "f", "frames", "px", "m", "km", "cm", "ft", "h"};
    for (int i = 0; i < COUNT(units); i++)
        if (names_is(word, units[i]))
            return true;
    return false;
}

// It ends before a unit, or before the next name where the program printed no space.
static Cell value_at(Cell text, int from) {
    int to = from;
    while (to < text.length && to - from < 400 && !strchr(" \t;|\")]}:=", text.at[to]) &&
           (text.at[to] != ',' || is_digit(text, to + 1)))
        to++;
    while (is_digit(text, to - 1) && cell_has_at(text, to, " ") &&
           cell_skip((Cell){text.at, min_int(text.length, to + 5)}, to + 1, FIGURES) == to + 4 &&
           cell_skip(text, from, FIGURES " +-") >= to && to - from < 400)
        to = cell_skip(text, to + 4, FIGURES ".,");
    int word = to;
    while (word > from && is_letter(text, word - 1))
        word--;
    const bool named = cell_has_at(text, to, ":") || cell_has_at(text, to, "=");
    if (word > from && is_digit(text, word - 1) &&
        (named || is_unit((Cell){text.at + word, to - word})))
        to = word;
    while (to > from + 1 && strchr(".,", text.at[to - 1]))
        to--;
    return (Cell){text.at + from, to - from};
}

static bool add_fields(Reader *reader, const Fields *fields, bool sure) {
    const Naming naming = names_choose(fields->names, fields->count);
    if (naming.at[LOGGED_TIME] < 0 || naming.at[LOGGED_GAP] < 0 || naming.sure != sure)
        return true;
    const Cell t = fields->values[naming.at[LOGGED_TIME]];
    const Cell gap = fields->values[naming.at[LOGGED_GAP]];
    // Neither a title, such as "frame: time, bdif: gap", nor "time: 3, error: none" is a row.
    if (!cell_is_number(gap) && (!cell_is_number(t) || !sure) && reader->count == 0 &&
        !is_digit(gap, 0))
        return true;
    const int line = reader->lines.number;
    if (!names_check(naming, fields->names, line, reader->error))
        return false;
    for (int i = 0; i < LOGGED_COUNT; i++) {
        const Cell value = fields->values[naming.at[i]];
        const Label taken = label("“%s”", cell_label(fields->names[naming.at[i]]).text);
        if (memchr(value.at, ' ', (size_t)value.length) && !cell_is_number(value))
            return error_input(
                reader->error,
                "line {line}: the space in \"{text}\" could separate thousands or two numbers",
                AS_COUNT("line", line), AS_TEXT("text", cell_label(value).text));
        if (reader->count > 0 && !sure && strcmp(taken.text, reader->taken[i].text) != 0)
            return error_input(
                reader->error,
                "line {line} has {name} where earlier lines have {earlier}; keep one kind of line",
                AS_COUNT("line", line), AS_TEXT("name", taken.text),
                AS_TEXT("earlier", reader->taken[i].text));
        reader->taken[i] = taken;
    }
    return reader_add(reader, t, gap);
}

static bool holds(const Fields *fields, Cell name) {
    for (int i = 0; i < fields->count; i++)
        if (fields->names[i].length == name.length &&
            memcmp(fields->names[i].at, name.at, (size_t)name.length) == 0)
            return true;
    return false;
}

static bool read_line(Reader *reader, bool sure) {
    const Cell text = reader->lines.text;
    Fields fields;
    fields.count = 0;
    for (int at = 0; at < text.length;) {
        if (!is_letter(text, at)) {
            at = is_digit(text, at) ? name_end(text, at) : at + 1;
            continue;
        }
        const Cell name = {text.at + at, name_end(text, at) - at};
        at += name.length;
        const int sign = cell_skip(text, past_bracket(text, at), " \t\"'");
        const bool marked = cell_has_at(text, sign, ":") || cell_has_at(text, sign, "=");
        const Cell value = value_at(text, cell_skip(text, sign + marked, " \t"));
        if (!marked && (sure || !cell_is_number(value)))
            continue;
        if (fields.count == MAX_FIELDS || holds(&fields, name)) {
            if (!add_fields(reader, &fields, sure))
                return false;
            fields.count = 0;
        }
        fields.names[fields.count] = name;
        fields.values[fields.count++] = value;
        if (cell_is_number(value))
            at = (int)(value.at - text.at) + value.length;
    }
    return fields.count < 2 || add_fields(reader, &fields, sure);
}

static bool closes_search(Cell text) {
    for (int at = 0; at < text.length; at++)
        if (cell_has_at(text, at, VERBATIM("number of tries")))
            return true;
    return false;
}

bool reader_find_labelled(Reader *reader, bool sure) {
    for (reader_restart(reader); lines_next(&reader->lines);) {
        const int before = reader->count;
        if (!read_line(reader, sure))
            return false;
        if (before > 0 && reader->count == before && closes_search(reader->lines.text))
            reader->ended = reader->lines.number;
        reader->omission |= lines_is_omission(reader->lines.text);
    }
    return true;
}
