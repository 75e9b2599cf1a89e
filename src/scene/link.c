#include "scene/link.h"

#include "base/base64.h"
#include "base/memory.h"

#include <ctype.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#define SPACE " \t\r\n"
enum { MAX_SLIDE_DIGITS = 4, MAX_PANEL_LETTERS = 20 };

static void add_packed(const Text *json, Text *address) {
    uLongf size = compressBound((uLong)json->length);
    Bytef *packed = NEW(Bytef, size);
    compress2(packed, &size, (const Bytef *)text_string(json), (uLong)json->length,
              Z_BEST_COMPRESSION);
    Text digits = {0};
    base64_encode(&digits, (const char *)packed, size);
    for (const char *digit = digits.bytes; *digit; digit++)
        if (!strchr("=\n", *digit))
            text_add_bytes(address, *digit == '+' ? "-" : *digit == '/' ? "_" : digit, 1);
    // Programs that find links in text take a last "-" or "_" for punctuation.
    if (!isalnum((unsigned char)address->bytes[address->length - 1]))
        text_add(address, "AA");
    text_free(&digits);
    free(packed);
}

// With no character that would end the link in mail or in HTML.
static void add_base(const char *base, Text *address) {
    for (const unsigned char *at = (const unsigned char *)base; *at && *at != '#'; at++)
        if (*at <= ' ' || *at >= 127 || strchr("\"<>`", *at))
            text_add(address, "%%%02X", *at);
        else
            text_add(address, "%c", *at);
}

bool link_write(const Link *link, const char *base, Text *address, Error *error) {
    Text whole = {0};
    bool fits = link->json.length <= LINK_MAX_JSON_BYTES;
    if (fits) {
        add_base(base, &whole);
        text_add(&whole, "#");
        if (link->slide > 0)
            text_add(&whole, "slide=%d&", link->slide);
        if (link->embed.text[0])
            text_add(&whole, "embed=%s&", link->embed.text);
        text_add(&whole, "open=");
        add_packed(&link->json, &whole);
        fits = whole.length <= LINK_MAX_CHARACTERS;
    }
    if (fits)
        text_add_bytes(address, whole.bytes, (size_t)whole.length);
    text_free(&whole);
    return fits || error_set(error, ERROR_INPUT,
                             "this is too large for a link, whose limits are 100,000 characters "
                             "and 2 MiB unpacked; save it and send the file");
}

static void add_attribute(const char *name, const char *value, Text *html) {
    text_add(html, " %s=\"", name);
    for (; *value; value++)
        if (*value == '&')
            text_add(html, "&amp;");
        else if (strchr("\"'<>\r\n", *value))
            text_add(html, "&#%d;", *value);
        else
            text_add_bytes(html, value, 1);
    text_add(html, "\"");
}

void link_write_frame(const char *address, const char *title, int width, int height, Text *html) {
    text_add(html, "<iframe");
    add_attribute("title", title, html);
    text_add(html,
             " width=\"%d\" height=\"%d\" style=\"max-width:100%%;border:0\" loading=\"lazy\"",
             width, height);
    add_attribute("src", address, html);
    text_add(html, "></iframe>");
}

bool link_recognise(const char *text) {
    static const char *const starts[] = {"#open=", "#slide=", "#embed="};
    const char *mark = text + strcspn(text, "#{");
    for (int i = 0; i < COUNT(starts); i++)
        if (strncmp(mark, starts[i], strlen(starts[i])) == 0)
            return true;
    return false;
}

static bool cut_short(Error *error) {
    return error_set(error, ERROR_INPUT,
                     "it is cut short; copy all of it, to its last letter, or ask for it again");
}

static bool damaged(Error *error) {
    return error_set(error, ERROR_INPUT,
                     "it is damaged: some of its letters are lost or changed; ask for it again");
}

static bool skip(const char **at, const char *word) {
    const bool there = strncmp(*at, word, strlen(word)) == 0;
    *at += there ? strlen(word) : 0;
    return there;
}

// Moves `*at` past "open=". A setting of some later version is passed over.
static bool read_settings(const char **at, Link *link, Error *error) {
    while (!skip(at, "open=")) {
        const char *end = strchr(*at, '&');
        if (!end)
            return cut_short(error);
        if (skip(at, "slide=")) {
            if (*at + strspn(*at, "0123456789") != end || end - *at > MAX_SLIDE_DIGITS)
                return damaged(error);
            link->slide = (int)strtol(*at, NULL, 10);
        } else if (skip(at, "embed=")) {
            if (*at + strspn(*at, "abcdefghijklmnopqrstuvwxyz") != end ||
                end - *at > MAX_PANEL_LETTERS)
                return damaged(error);
            link->embed = label("%.*s", (int)(end - *at), *at);
        }
        *at = end + 1;
        skip(at, "amp;");
    }
    return true;
}

// A line break may have become "%0A" or "%20" on the way, and a quoted line starts with ">". What
// follows the last digit needs no care, since the packed data knows its own end.
static void read_digits(const char *at, Text *packed) {
    Text digits = {0};
    for (; *at; at++) {
        if (*at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2]))
            at += 2;
        else if (isalnum((unsigned char)*at) || *at == '-' || *at == '_')
            text_add_bytes(&digits, *at == '-' ? "+" : *at == '_' ? "/" : at, 1);
        else if (!strchr(SPACE ">", *at))
            break;
    }
    while (digits.length % 4 != 0)
        text_add(&digits, "=");
    base64_decode(packed, text_string(&digits), (size_t)digits.length);
    text_free(&digits);
}

static bool unpack(const Text *packed, Text *json, Error *error) {
    z_stream stream = {.next_in = (const Bytef *)text_string(packed),
                       .avail_in = (uInt)packed->length};
    int status = inflateInit(&stream);
    while (status == Z_OK && json->length <= LINK_MAX_JSON_BYTES) {
        char block[1 << 14];
        stream.next_out = (Bytef *)block;
        stream.avail_out = sizeof block;
        status = inflate(&stream, Z_NO_FLUSH);
        text_add_bytes(json, block, sizeof block - stream.avail_out);
    }
    inflateEnd(&stream);
    if (json->length > LINK_MAX_JSON_BYTES)
        return error_set(error, ERROR_INPUT, "it unpacks to more than the limit of 2 MiB");
    return status == Z_STREAM_END || (status == Z_BUF_ERROR ? cut_short : damaged)(error);
}

bool link_read(const char *text, Link *link, Error *error) {
    *link = (Link){0};
    const char *at = strchr(text, '#');
    if (!at)
        return cut_short(error);
    if (strnlen(at, LINK_MAX_CHARACTERS + 1) > LINK_MAX_CHARACTERS)
        return error_set(error, ERROR_INPUT, "it is longer than the limit of 100,000 characters");
    at++;
    if (!read_settings(&at, link, error))
        return false;
    Text packed = {0};
    read_digits(at, &packed);
    const bool read = unpack(&packed, &link->json, error);
    text_free(&packed);
    if (!read)
        text_free(&link->json);
    return read;
}
