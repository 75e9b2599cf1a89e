#include "base/words/language.h"

#include "base/text.h"
#include "base/utf8.h"

#include <string.h>

static Language languages[] = {
    {"en", VERBATIM("English")}, {"es", VERBATIM("Español")}, {"de", VERBATIM("Deutsch")}};

static _Thread_local const Language *now = languages;
static _Thread_local bool decimal_comma;

// A .mo file starts with these numbers. Each table has a length and an offset for each message,
// sorted by the English text.
typedef enum Header { MAGIC = 0, MESSAGE_COUNT = 8, ORIGINALS = 12, TRANSLATIONS = 16 } Header;
enum { HEADER_BYTES = 20, ENTRY_BYTES = 8 };

static uint64_t number_at(const Asset *file, uint64_t offset) {
    const unsigned char *at = (const unsigned char *)file->bytes + offset;
    return at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24;
}

static uint64_t text_offset(const Asset *file, Header table, uint64_t row) {
    return number_at(file, number_at(file, table) + ENTRY_BYTES * row + 4);
}

static bool table_fits(const Asset *file, Header table) {
    const uint64_t count = number_at(file, MESSAGE_COUNT);
    bool fits = number_at(file, table) + ENTRY_BYTES * count <= file->size;
    for (uint64_t row = 0; fits && row < count; row++)
        fits = text_offset(file, table, row) < file->size;
    return fits;
}

bool language_is_catalogue(const Asset *file) {
    return file->size >= HEADER_BYTES && number_at(file, MAGIC) == 0x950412de &&
           table_fits(file, ORIGINALS) && table_fits(file, TRANSLATIONS);
}

// NULL when the catalogue lacks it.
static const char *look_up(const char *message) {
    const Asset *file = now->catalogue;
    // The empty message is the catalogue's own header.
    if (!file || !*message)
        return NULL;
    for (uint64_t low = 0, high = number_at(file, MESSAGE_COUNT); low < high;) {
        const uint64_t middle = (low + high) / 2;
        const int order = strcmp(message, file->bytes + text_offset(file, ORIGINALS, middle));
        if (order == 0)
            return file->bytes + text_offset(file, TRANSLATIONS, middle);
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

const Language *language_at(int row) {
    if (row >= COUNT(languages))
        return NULL;
    if (row > 0 && !languages[row].catalogue)
        languages[row].catalogue = asset_find(label("languages/%s.mo", languages[row].code).text);
    return &languages[row];
}

const Language *language_find(const char *code) {
    for (int row = 0; row < COUNT(languages); row++)
        if (text_starts_with(code, languages[row].code) &&
            strchr("-_.", code[strlen(languages[row].code)]))
            return language_at(row);
    return NULL;
}

const Language *language_now(void) {
    return now;
}

const Language *language_use(const Language *language) {
    const Language *before = now;
    now = language;
    // Translators: a point or a comma. With a comma, a point is written (1,5; 2).
    decimal_comma = *tr(NC_("decimal mark", ".")) == ',';
    return before;
}

const char *tr(const char *message) {
    if (!message)
        return NULL;
    const char *found = look_up(message), *mark = strchr(message, '\004');
    return found ? found : mark ? mark + 1 : message;
}

const char *tr_in(const char *context, const char *text) {
    if (!now->catalogue || !text)
        return text;
    Text message = {0};
    text_add(&message, "%s\004%s", context, text);
    const char *found = look_up(message.bytes);
    text_free(&message);
    return found ? found : text;
}

bool language_has_decimal_comma(void) {
    return decimal_comma;
}

Number language_number(Number number) {
    // Translators: it stands in place of a number that does not exist.
    if (now->catalogue && strcmp(number.text, "none") == 0)
        utf8_copy(number.text, sizeof number.text, tr(NC_("no number", "none")));
    char *point = decimal_comma ? strchr(number.text, '.') : NULL;
    if (point)
        *point = ',';
    return number;
}
