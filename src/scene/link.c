#include "scene/link.h"

#include "base/words/words.h"
#include "scene/packed.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_SLIDE_DIGITS = 4, MAX_PANEL_LETTERS = 20 };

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
        if (link->language)
            text_add(&whole, "lang=%s&", link->language->code);
        text_add(&whole, "open=");
        packed_write(&link->json, &whole);
        fits = whole.length <= LINK_MAX_CHARACTERS;
    }
    if (fits)
        text_add_bytes(address, whole.bytes, (size_t)whole.length);
    text_free(&whole);
    return fits || error_input(error, "this is too large for a link, whose limits are 100,000 "
                                      "characters and 2 MiB unpacked; save it and send the file");
}

Sentence link_warning(const char *address) {
    return say(
        terms_default(),
        strlen(address) < LINK_SHORT_CHARACTERS
            ? ""
            : N_("The link has {n} characters, and Google Classroom and Teams take only about "
                 "2,000. There, send the file instead."),
        AS_NUMBER("n", (double)strlen(address)));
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
    text_add(
        html,
        VERBATIM(" width=\"%d\" height=\"%d\" style=\"max-width:100%%;border:0\" loading=\"lazy\""),
        width, height);
    add_attribute("src", address, html);
    text_add(html, "></iframe>");
}

// Passes over the word if it comes next. Outlook puts a link inside one of its own, which turns
// each sign into "%" and its code.
static bool skip(const char **at, const char *word) {
    const char *next = *at;
    for (; *word; word++) {
        if (*next != *word &&
            (*next != '%' || strncasecmp(next + 1, label("%02x", *word).text, 2) != 0))
            return false;
        next += *next == *word ? 1 : 3;
    }
    *at = next;
    return true;
}

// What follows the first "#", unless a "{" comes before it; otherwise NULL.
static const char *fragment_of(const char *text) {
    for (const char *at = text; *at && *at != '{'; at++)
        if (skip(&at, "#"))
            return at;
    return NULL;
}

bool link_recognise(const char *text) {
    const char *at = fragment_of(text);
    return at &&
           (skip(&at, "open=") || skip(&at, "slide=") || skip(&at, "embed=") || skip(&at, "lang="));
}

const Language *link_language(const char *text) {
    for (const char *at = fragment_of(text); at && *at && !skip(&at, "open="); at++)
        if (skip(&at, "lang="))
            return language_find(label("%.*s", (int)strcspn(at, "&%"), at).text);
    return NULL;
}

static bool cut_short(Error *error) {
    return error_input(error,
                       "it is cut short; copy all of it, to its last letter, or ask for it again");
}

static bool damaged(Error *error) {
    return error_input(error,
                       "it is damaged: some of its letters are lost or changed; ask for it again");
}

// Moves `*at` past "open=". A setting of some later version is passed over.
static bool read_settings(const char **at, Link *link, Error *error) {
    while (!skip(at, "open=")) {
        const char *end = *at, *next = *at;
        while (*next && !skip(&next, "&"))
            end = ++next;
        if (!*end)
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
        *at = next;
        skip(at, "amp;");
    }
    return true;
}

bool link_read(const char *text, Link *link, Error *error) {
    *link = (Link){0};
    const char *at = fragment_of(text);
    if (!at)
        return cut_short(error);
    if (strnlen(at, LINK_MAX_CHARACTERS) == LINK_MAX_CHARACTERS)
        return error_input(error, "it is longer than the limit of 100,000 characters");
    if (!read_settings(&at, link, error))
        return false;
    const Unpacked unpacked = packed_read(at, LINK_MAX_JSON_BYTES, &link->json);
    if (unpacked == UNPACKED_WHOLE)
        return true;
    text_free(&link->json);
    if (unpacked == UNPACKED_TOO_LARGE)
        return error_input(error, "it unpacks to more than the limit of 2 MiB");
    if (unpacked == UNPACKED_UNKNOWN_EDITION)
        return error_input(
            error, "it is damaged, or needs a newer leadshot; ask for it again, or for the file");
    return (unpacked == UNPACKED_SHORT ? cut_short : damaged)(error);
}
