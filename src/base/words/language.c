#include "base/words/language.h"

#include "base/text.h"
#include "base/utf8.h"

#include <string.h>

static Language languages[] = {
    {"en", VERBATIM("English")}, {"es", VERBATIM("Español")}, {"de", VERBATIM("Deutsch")}};

static _Thread_local const Language *now = languages;
static _Thread_local bool decimal_comma;

static const char *look_up(const char *message) {
    return now->catalogue ? catalogue_find(now->catalogue, message) : NULL;
}

const Language *language_at(int row) {
    if (row >= COUNT(languages))
        return NULL;
    if (row > 0 && !languages[row].catalogue)
        languages[row].catalogue =
            asset_find(label("languages/%s.packed", languages[row].code).text);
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
