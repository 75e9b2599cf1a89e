#include "study/check/read/cell.h"

#include "base/words/words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct Plain {
    char text[400]; // room for any double that %f prints
} Plain;

bool cell_has_at(Cell cell, int at, const char *word) {
    for (; *word; word++, at++)
        if (at >= cell.length || tolower((unsigned char)cell.at[at]) != (unsigned char)*word)
            return false;
    return true;
}

int cell_skip(Cell cell, int at, const char *letters) {
    while (at < cell.length && strchr(letters, cell.at[at]))
        at++;
    return at;
}

Label cell_label(Cell cell) {
    Label shown = label("%.*s", min_int(cell.length, 60), cell.at);
    for (char *at = shown.text; *at; at++)
        *at = (char)(isprint((unsigned char)*at) ? *at : *at == '\t' ? ' ' : '?');
    return shown;
}

static bool is_padding(char letter) {
    return letter && strchr(" \t\"'*`", letter);
}

Cell cell_trim(Cell cell) {
    while (cell.length > 0 && is_padding(cell.at[0])) {
        cell.at++;
        cell.length--;
    }
    while (cell.length > 0 && is_padding(cell.at[cell.length - 1]))
        cell.length--;
    return cell;
}

static int prefix_length(Cell cell, int at, const char *prefix) {
    return cell_has_at(cell, at, prefix) ? (int)strlen(prefix) : 0;
}

// A plain space groups thousands only where a decimal comma follows, as in "1 431,51".
static bool groups_thousands(Cell cell, int at) {
    if (at == 0 || !isdigit((unsigned char)cell.at[at - 1]) || cell.at[at] != ' ')
        return false;
    while (cell_has_at(cell, at, " ") && cell_skip(cell, at + 1, FIGURES) == at + 4)
        at += 4;
    return cell_has_at(cell, at, ",");
}

// In ASCII, without the spaces that group thousands. Empty when it is too long.
static void make_plain(Cell cell, Plain *plain) {
    int length = 0;
    for (int at = 0; at < cell.length && cell.length < COUNT(plain->text);) {
        const int minus = prefix_length(cell, at, "−");
        const int space = prefix_length(cell, at, "\u00A0") + prefix_length(cell, at, "\u202F") +
                          groups_thousands(cell, at);
        if (!space)
            plain->text[length++] = (char)(minus ? '-' : cell.at[at]);
        at += max_int(1, minus + space);
    }
    plain->text[length] = '\0';
}

static const char *unsigned_part(const char *text) {
    return text + (*text == '-' || *text == '+');
}

bool cell_is_number(Cell cell) {
    Plain plain;
    make_plain(cell, &plain);
    const char *at = unsigned_part(plain.text);
    const size_t length = strspn(at, FIGURES ".,");
    if (strcspn(at, FIGURES) >= length)
        return false;
    at += length;
    if (*at != 'e' && *at != 'E')
        return *at == '\0';
    at = unsigned_part(at + 1);
    return *at && at[strspn(at, FIGURES)] == '\0';
}

// Whether the digits before `end` are grouped in threes by `separator`.
static bool is_grouped(const char *digits, const char *end, char separator) {
    const size_t first = strspn(digits, FIGURES);
    if (first < 1 || first > 3 || *digits == '0')
        return false;
    for (const char *at = digits + first; at < end; at += 4)
        if (*at != separator || strspn(at + 1, FIGURES) != 3)
            return false;
    return true;
}

// '.' or ',' if this number can be read in one way only; otherwise 0. "1,234" gives 0.
static char cell_decimal_mark(Cell cell) {
    Plain plain;
    make_plain(cell, &plain);
    const char *digits = unsigned_part(plain.text);
    const char *point = strrchr(digits, '.'), *comma = strrchr(digits, ',');
    if (point && comma)
        return point > comma ? '.' : ',';
    const char *mark = point ? point : comma;
    if (!mark)
        return 0;
    if (!is_grouped(digits, digits + strlen(digits), *mark))
        return *mark;
    // Two separators cannot both be decimal marks.
    return (char)(strchr(digits, *mark) == mark ? 0 : point ? ',' : '.');
}

bool cell_read(Cell cell, char mark, Reading *reading, Error *error) {
    Plain plain;
    make_plain(cell, &plain);
    const char separator = mark == '.' ? ',' : '.';
    const char *digits = unsigned_part(plain.text);
    const char *whole_end = digits + strspn(digits, mark == '.' ? FIGURES "," : FIGURES ".");
    const bool grouped = strchr(digits, separator) != NULL;
    const char *first_mark = strchr(digits, mark);
    if (!cell_is_number(cell) || first_mark != strrchr(digits, mark) ||
        (grouped && (strchr(whole_end, separator) || !is_grouped(digits, whole_end, separator))))
        return error_input(error, "\"{text}\" is not a number",
                           AS_EXCERPT("text", cell_label(cell).text));

    char *to = plain.text;
    for (const char *from = plain.text; *from; from++)
        if (*from != separator)
            *to++ = (char)(*from == mark ? '.' : *from);
    *to = '\0';
    if (!number_parse(plain.text, &reading->value, error))
        return false;

    const char *point = strchr(digits, '.'), *exponent = digits + strspn(digits, FIGURES ".");
    const double power = *exponent ? clamp(strtod(exponent + 1, NULL), -400, 300) : 0;
    reading->last_place = (int)power - (point ? (int)(exponent - point - 1) : 0);
    reading->digits = 0;
    for (const char *at = digits + strspn(digits, "0."); at < exponent; at++)
        reading->digits += *at != '.';
    return true;
}

bool mark_weigh(MarkEvidence *evidence, Cell number, int line, Error *error) {
    const char shown = cell_decimal_mark(number);
    if (shown && evidence->proved && shown != evidence->proved)
        return error_input(
            error,
            shown == ',' ? N_("line {line}: a decimal comma, but line {other} has a decimal point")
                         : N_("line {line}: a decimal point, but line {other} has a decimal comma"),
            AS_COUNT("line", line), AS_COUNT("other", evidence->proof_line));
    if (shown && !evidence->proved) {
        evidence->proved = shown;
        evidence->proof_line = line;
    }
    if (!evidence->doubt_line && memchr(number.at, ',', (size_t)number.length)) {
        evidence->doubt = number;
        evidence->doubt_line = line;
    }
    return true;
}

bool mark_settle(const MarkEvidence *evidence, char delimiter, char *mark, Error *error) {
    *mark = (char)(evidence->proved ? evidence->proved : evidence->doubt_line ? ',' : '.');
    // Semicolons are used because the comma is taken, and printf groups no thousands.
    return evidence->proved || !evidence->doubt_line || delimiter == ';' || delimiter == 0 ||
           error_input(error,
                       "line {line}: the comma in \"{text}\" could be a decimal comma or separate "
                       "thousands; write decimal points",
                       AS_COUNT("line", evidence->doubt_line),
                       AS_TEXT("text", cell_label(evidence->doubt).text));
}
