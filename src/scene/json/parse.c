// One pass over the bytes refuses what cJSON would let through or not explain: other encodings,
// NULs, decimal commas and sheer size. It follows the nesting only to be able to name the key.
#include "base/utf8.h"
#include "base/words/words.h"
#include "scene/json/json.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

typedef struct Level {
    const char *opened; // its bracket
    const char *key;    // of the present member of an object
    int key_length;
    int index; // of the present item of a list
} Level;

typedef struct Scan {
    const char *start, *end;
    Level levels[JSON_MAX_DEPTH];
    int depth;
    const char *open_quote; // the first text that runs past the end of its line
} Scan;

// Columns count letters, as editors do.
static bool refuse_at(const Scan *scan, const char *place, const char *cause, Error *error) {
    int line = 1, column = 1;
    for (const char *at = scan->start; at < place; at += utf8_decode(at).size) {
        const bool ends_line = *at == '\n' || (*at == '\r' && at[1] != '\n');
        line += ends_line;
        column = ends_line ? 1 : column + 1;
    }
    return error_input(error, "line {line}, column {column}: {cause}", AS_COUNT("line", line),
                       AS_COUNT("column", column), AS_TEXT("cause", cause));
}

static bool refuse_key(const Scan *scan, const char *place, const char *cause, Error *error) {
    Label key = {{0}};
    for (int i = 0; i < scan->depth; i++) {
        const Level *level = &scan->levels[i];
        const char *dot = key.text[0] ? "." : "";
        if (*level->opened == '{' && level->key)
            key = label("%s%s%.*s", key.text, dot, level->key_length, level->key);
        else if (*level->opened == '[' && i + 1 < scan->depth)
            key = label("%s%s%d", key.text, dot, level->index);
    }
    return refuse_at(scan, place, sentence("%s%s%s", key.text, key.text[0] ? ": " : "", cause).text,
                     error);
}

static bool check_encoding(const Scan *scan, Error *error) {
    const char *at = scan->start;
    if (scan->end - at > 1 && !at[0] != !at[1])
        return error_input(error,
                           "the text seems to be UTF-16 with no byte-order mark; save it as UTF-8");
    while (at < scan->end) {
        const Utf8 letter = utf8_decode(at);
        if (!letter.valid)
            return refuse_at(scan, at, tr("this is not UTF-8 text; save it as UTF-8"), error);
        if (letter.code == 0)
            return refuse_at(scan, at, tr("a NUL byte; this is not a text file"), error);
        at += letter.size;
    }
    return true;
}

// Returns the closing quote, the end of the text, or NULL on an error.
static const char *scan_string(Scan *scan, const char *quote, Error *error) {
    const char *at = quote + 1;
    for (; *at && *at != '"'; at++) {
        if (*at == '\n' && !scan->open_quote)
            scan->open_quote = quote;
        if (*at != '\\' || !at[1])
            continue;
        // cJSON would end the text at \u0000, and reads a bad \u as that.
        const bool bad_code = at[1] == 'u' && strspn(at + 2, "0123456789abcdefABCDEF") < 4;
        if (text_starts_with(at, "\\u0000") || bad_code || !strchr("\"\\/bfnrtu", at[1])) {
            refuse_key(scan, at,
                       text_starts_with(at, "\\u0000")
                           ? tr("a text cannot hold \\u0000")
                           : tr("a backslash in a text is written \\\\"),
                       error);
            return NULL;
        }
        at++;
    }
    if (!*at && !scan->open_quote)
        scan->open_quote = quote;
    if (*at && scan->depth > 0 && at[1 + strspn(at + 1, BLANK)] == ':') {
        scan->levels[scan->depth - 1].key = quote + 1;
        scan->levels[scan->depth - 1].key_length = min_int((int)(at - quote - 1), 60);
    }
    return at;
}

// As other programs write such numbers.
static bool is_not_finite(const char *at) {
    return (*at == 'N' && text_starts_with(at, "NaN")) ||
           (*at == 'I' && text_starts_with(at, VERBATIM("Infinity")));
}

static bool scan_structure(Scan *scan, JsonLimit limit, Error *error) {
    int values = 0;
    for (const char *at = scan->start; at < scan->end; at++) {
        if (*at == '"') {
            at = scan_string(scan, at, error);
            if (!at)
                return false;
        } else if (*at == '{' || *at == '[') {
            if (scan->depth == JSON_MAX_DEPTH)
                return refuse_at(scan, at,
                                 say_plain_label("brackets nest past the limit of {most}",
                                                 AS_COUNT("most", JSON_MAX_DEPTH))
                                     .text,
                                 error);
            scan->levels[scan->depth++] = (Level){.opened = at};
            values++;
        } else if ((*at == '}' || *at == ']') && scan->depth > 0) {
            scan->depth--;
        } else if (scan->depth > 0 && !scan->open_quote && is_not_finite(at)) {
            return refuse_key(scan, at, tr("a number must be finite, not NaN or Infinity"), error);
        } else if (*at == ',' && scan->depth > 0) {
            Level *level = &scan->levels[scan->depth - 1];
            if (*level->opened == '{' && !scan->open_quote && isdigit((unsigned char)at[-1]) &&
                isdigit((unsigned char)at[1]))
                return refuse_key(scan, at,
                                  tr("a decimal comma or a thousands separator; write the number "
                                     "with a point only, as in 1234.5"),
                                  error);
            level->index++;
            values++;
        }
        if (values > limit.values)
            return refuse_at(
                scan, at,
                say_plain("too many values; {limits}", AS_TEXT("limits", tr(limit.reason))).text,
                error);
    }
    return true;
}

// The last letter before `at` that is not blank; the start of the text when there is none.
static const char *before(const Scan *scan, const char *at) {
    while (at > scan->start && strchr(BLANK, *--at)) {
    }
    return at;
}

// cJSON stops one byte into a member's name that does not start with a quote.
static const char *true_stop(const Scan *scan, const char *stop) {
    if (stop - scan->start < 2 || strchr("\"{," BLANK, stop[-1]))
        return stop;
    const char lead = *before(scan, stop - 1);
    const bool value = strchr("0123456789", stop[-1]) && lead == ',';
    return (lead == '{' || lead == ',') && !value ? stop - 1 : stop;
}

static bool explain_syntax(const Scan *scan, const char *stop, Error *error) {
    if (scan->open_quote && scan->open_quote <= stop)
        return refuse_at(scan, scan->open_quote, tr("this text has no closing quote"), error);
    const char *at = true_stop(scan, stop);
    const char *last = before(scan, at);
    if (!at[strspn(at, BLANK)] && scan->depth > 0) {
        const char *opened = scan->levels[scan->depth - 1].opened;
        return refuse_at(scan, opened,
                         say_plain_label("this {bracket} is never closed",
                                         AS_TEXT("bracket", *opened == '{' ? "{" : "["))
                             .text,
                         error);
    }
    if ((*at == '}' || *at == ']') && *last == ',')
        return refuse_at(scan, last, tr("JSON allows no comma after the last item"), error);
    const char *cause = tr("this is not valid JSON");
    if (*at == '/' || *at == '#')
        cause = tr("JSON allows no comments");
    else if (*at == '\'' || text_starts_with(at, "“") || text_starts_with(at, "”") ||
             text_starts_with(at, "‘"))
        cause = tr("JSON needs straight double quotes (\")");
    else if (at == last || strchr(BLANK, *last))
        cause = tr("this is not JSON, which starts with a curly bracket");
    else if (!strchr("{[,:", *last) && (*at == '"' || *at == '{' || *at == '['))
        cause = tr("a comma or a colon is missing before this");
    else if (*last == ':' && (*at == '+' || *at == '.' || text_starts_with(at, "−")))
        cause = tr("a JSON number starts with a digit or a plain -");
    else if (strchr("{[,:", *last) && isalpha((unsigned char)*at))
        cause = tr("JSON needs quotes around every word but true, false and null");
    return refuse_at(scan, at, cause, error);
}

cJSON *json_parse(const char *bytes, size_t size, JsonLimit limit, Error *error) {
    Scan scan = {.start = bytes + (text_starts_with(bytes, BYTE_ORDER_MARK) ? 3 : 0),
                 .end = bytes + size};
    if (!check_encoding(&scan, error) || !scan_structure(&scan, limit, error))
        return NULL;
    if (!scan.start[strspn(scan.start, BLANK)]) {
        error_input(error, "it is empty");
        return NULL;
    }
    const char *stop = scan.start;
    cJSON *root = cJSON_ParseWithOpts(scan.start, &stop, false);
    if (!root) {
        explain_syntax(&scan, stop, error);
        return NULL;
    }
    stop += strspn(stop, BLANK);
    if (*stop) {
        refuse_at(&scan, stop, tr("there is more text after the end of the JSON"), error);
        cJSON_Delete(root);
        return NULL;
    }
    return root;
}

const char *json_kind(const cJSON *node) {
    if (cJSON_IsBool(node))
        return cJSON_IsTrue(node) ? "true" : "false";
    // Translators: this and the next three are the kinds of value in a file. They are put into
    // messages such as "a number is needed, not {kind}".
    if (cJSON_IsNumber(node))
        return tr("a number");
    if (cJSON_IsString(node))
        return tr("text");
    if (cJSON_IsArray(node))
        return tr("a list");
    return cJSON_IsObject(node) ? tr("an object") : "null";
}

bool json_number(const cJSON *node, double *value, Error *error) {
    if (cJSON_IsString(node))
        return number_parse(node->valuestring, value, error);
    if (!cJSON_IsNumber(node))
        return error_input(error, "a number is needed, not {kind}",
                           AS_TEXT("kind", json_kind(node)));
    if (!isfinite(node->valuedouble))
        return error_input(error, "the number is too large");
    *value = node->valuedouble;
    return true;
}

bool json_whole(const cJSON *object, const char *key, int least, int most, int *whole,
                Error *error) {
    const cJSON *node = cJSON_GetObjectItem(object, key);
    double value = *whole;
    if (node && !json_number(node, &value, error))
        return error_prefix(error, "%s", key);
    if (node && (value < least || value > most || value != floor(value)))
        return error_input(error, "{key}: it takes a whole number from {least} to {most}",
                           AS_TEXT("key", key), AS_COUNT("least", least), AS_COUNT("most", most));
    *whole = (int)value;
    return true;
}

bool json_repeats(const cJSON *object, const cJSON *member) {
    for (const cJSON *other = object->child; other != member; other = other->next)
        if (strcasecmp(other->string, member->string) == 0)
            return true;
    return false;
}

bool json_version(const cJSON *object, int newest, int *version, Error *error) {
    const cJSON *node = cJSON_GetObjectItem(object, "version");
    double stated = *version;
    if (node && !json_number(node, &stated, error))
        return error_prefix(error, "version");
    if (stated > newest)
        return error_input(
            error, "version {version} is newer than this leadshot reads (version {newest})",
            AS_TEXT("version", number_exact(stated).text), AS_COUNT("newest", newest));
    if (stated < 1 || stated != floor(stated))
        return error_input(error, "version: {version} is not a version; they count from 1",
                           AS_TEXT("version", number_exact(stated).text));
    *version = (int)stated;
    return true;
}
