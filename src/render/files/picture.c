// Only the scene is read, never the image, and only the scene's own chunk is inflated: the work is
// bounded by the size of the file, whatever its header claims.
#include "render/files/picture.h"

#include "base/base64.h"
#include "base/file.h"
#include "base/utf8.h"
#include "base/words/words.h"

#include <ctype.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

typedef enum Search { SEARCH_FOUND, SEARCH_ABSENT, SEARCH_DAMAGED, SEARCH_TOO_LARGE } Search;

enum { PNG_SIGNATURE = 8, CHUNK_FRAME = 12 };

static uint32_t big_endian(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static Search inflate_scene(const uint8_t *from, const uint8_t *end, Text *scene) {
    z_stream stream = {.next_in = from, .avail_in = (uInt)(end - from)};
    int status = inflateInit(&stream);
    while (status == Z_OK && stream.total_out <= FILE_MAX_BYTES) {
        Bytef block[1 << 14];
        stream.next_out = block;
        stream.avail_out = sizeof block;
        status = inflate(&stream, Z_NO_FLUSH);
        if (stream.total_out <= FILE_MAX_BYTES)
            text_add_bytes(scene, (const char *)block, sizeof block - stream.avail_out);
    }
    const bool too_large = stream.total_out > FILE_MAX_BYTES;
    inflateEnd(&stream);
    return too_large ? SEARCH_TOO_LARGE : status == Z_STREAM_END ? SEARCH_FOUND : SEARCH_DAMAGED;
}

// `at` is just past the keyword. Editors that keep the note may move it to any kind of text chunk.
static Search read_text_chunk(uint8_t kind, const uint8_t *at, const uint8_t *end, Text *scene) {
    const int flags = kind == 'i' ? 2 : kind == 'z' ? 1 : 0;
    if (end - at < flags)
        return SEARCH_DAMAGED;
    const bool compressed = kind == 'z' || (kind == 'i' && *at);
    at += flags;
    // A language and a translated keyword come first.
    for (int i = 0; kind == 'i' && i < 2; i++) {
        at = memchr(at, 0, (size_t)(end - at));
        if (!at)
            return SEARCH_DAMAGED;
        at++;
    }
    if (compressed)
        return inflate_scene(at, end, scene);
    text_add_bytes(scene, (const char *)at, (size_t)(end - at));
    return SEARCH_FOUND;
}

// tEXt and zTXt hold Latin-1. Some editors put our UTF-8 there unconverted, and such a picture has
// always opened; Latin-1 words are never valid UTF-8 as well, unless they are plain ASCII.
static void read_as_latin1(Text *scene) {
    if (utf8_valid(text_string(scene)))
        return;
    Text wide = {0};
    for (int i = 0; i < scene->length; i++) {
        const uint8_t byte = (uint8_t)scene->bytes[i];
        text_add_bytes(&wide, utf8_encode(byte).text, byte < 0x80 ? 1 : 2);
    }
    text_free(scene);
    *scene = wide;
}

static Search search_png(const Text *file, Text *scene) {
    static const char key[] = PICTURE_SCENE_KEY;
    const uint8_t *bytes = (const uint8_t *)file->bytes;
    const size_t size = (size_t)file->length;
    for (size_t at = PNG_SIGNATURE; at + CHUNK_FRAME <= size;) {
        const size_t length = big_endian(bytes + at);
        const uint8_t *type = bytes + at + 4;
        const uint8_t *data = type + 4;
        if (length > size - at - CHUNK_FRAME ||
            crc32(0, type, (uInt)length + 4) != big_endian(data + length))
            break;
        if (memcmp(type, "IEND", 4) == 0)
            return SEARCH_ABSENT;
        const bool is_text = memcmp(type, "iTXt", 4) == 0 || memcmp(type, "zTXt", 4) == 0 ||
                             memcmp(type, "tEXt", 4) == 0;
        if (is_text && length >= sizeof key && memcmp(data, key, sizeof key) == 0) {
            const Search search = read_text_chunk(*type, data + sizeof key, data + length, scene);
            if (*type != 'i')
                read_as_latin1(scene);
            return search;
        }
        at += length + CHUNK_FRAME;
    }
    return SEARCH_DAMAGED;
}

// The first `limit` bytes, less any byte-order mark. All that matters here is ASCII, so dropping
// NULs is enough to read UTF-16.
static Text markup_of(const Text *file, int limit) {
    const char *bytes = text_string(file);
    int at = text_starts_with(bytes, BYTE_ORDER_MARK)                                     ? 3
             : text_starts_with(bytes, "\xFF\xFE") || text_starts_with(bytes, "\xFE\xFF") ? 2
                                                                                          : 0;
    Text markup = {0};
    for (const int end = min_int(file->length, limit); at < end; at++) {
        const size_t run = strnlen(bytes + at, (size_t)(end - at));
        text_add_bytes(&markup, bytes + at, run);
        at += (int)run;
    }
    return markup;
}

// Whether the tag at `at` has this name, with or without a namespace's prefix.
static bool is_tag(const char *at, const char *name) {
    at += at[1] == '/' ? 2 : 1;
    size_t length = strcspn(at, " \t\r\n<>/:");
    if (at[length] == ':') {
        at += length + 1;
        length = strcspn(at, " \t\r\n<>/:");
    }
    return length == strlen(name) && text_starts_with(at, name);
}

static bool has_scene_id(const char *tag, const char *end) {
    for (const char *at = tag; at < end; at++)
        if ((*at == '"' || *at == '\'') && text_starts_with(at + 1, PICTURE_SCENE_KEY) &&
            at[sizeof PICTURE_SCENE_KEY] == *at)
            return true;
    return false;
}

static Search read_metadata(const char *at, Text *scene) {
    Text digits = {0};
    // An XML writer may spell a line's end as "&#13;".
    while (*at && *at != '<') {
        const size_t run = strcspn(at, "&<");
        text_add_bytes(&digits, at, run);
        at += run;
        if (*at == '&')
            at += 1 + strspn(at + 1, "#xX0123456789aAdD");
        at += *at == ';';
    }
    const bool whole = *at && base64_decode(scene, text_string(&digits), (size_t)digits.length);
    text_free(&digits);
    return whole ? SEARCH_FOUND : SEARCH_DAMAGED;
}

static Search search_markup(const char *markup, Text *scene) {
    bool closed = false;
    for (const char *at = strchr(markup, '<'); at; at = strchr(at + 1, '<')) {
        const char *end = at + 1 + strcspn(at + 1, "<>");
        if (*end != '>')
            continue;
        if (is_tag(at, "metadata") && has_scene_id(at, end))
            return read_metadata(end + 1, scene);
        closed |= is_tag(at, "svg") && (at[1] == '/' || end[-1] == '/');
    }
    return closed ? SEARCH_ABSENT : SEARCH_DAMAGED;
}

static Search search_svg(const Text *file, Text *scene) {
    Text markup = markup_of(file, file->length);
    const Search search = search_markup(text_string(&markup), scene);
    text_free(&markup);
    return search;
}

static bool is_svg(const Text *file) {
    Text markup = markup_of(file, 1 << 16);
    const char *at = text_string(&markup);
    while (isspace((unsigned char)*at))
        at++;
    bool found = false;
    for (at = *at == '<' ? at : NULL; at && !found; at = strchr(at + 1, '<'))
        found = is_tag(at, "svg");
    text_free(&markup);
    return found;
}

PictureKind picture_kind(const Text *file) {
    const char *bytes = text_string(file);
    // Only half of PNG's signature: a transfer as text spoils the rest, and that is damage.
    if (text_starts_with(bytes, "\x89PNG"))
        return PICTURE_PNG;
    if (text_starts_with(bytes, "%PDF-"))
        return PICTURE_PDF;
    if (text_starts_with(bytes, "GIF87a") || text_starts_with(bytes, "GIF89a"))
        return PICTURE_GIF;
    if (text_starts_with(bytes, "\xFF\xD8\xFF"))
        return PICTURE_JPEG;
    return is_svg(file) ? PICTURE_SVG : PICTURE_NONE;
}

bool picture_scene(const Text *file, Text *scene, Error *error) {
    static const char *const names[] = {[PICTURE_PNG] = "PNG",
                                        [PICTURE_SVG] = "SVG",
                                        [PICTURE_PDF] = "PDF",
                                        [PICTURE_GIF] = "GIF",
                                        [PICTURE_JPEG] = "JPEG"};
    static const char *const failures[] = {
        [SEARCH_ABSENT] = N_("this {format} carries no scene: leadshot did not make it, or another "
                             "program has saved it since"),
        [SEARCH_DAMAGED] =
            N_("this {format} is damaged or cut short, so no scene can be read from it"),
        [SEARCH_TOO_LARGE] = N_("the scene in this {format} is larger than the limit of 64 MiB")};
    const PictureKind kind = picture_kind(file);
    const char *name = names[kind];
    if (kind == PICTURE_NONE)
        return error_input(error,
                           "this file carries no scene: only a PNG or SVG from leadshot does");
    if (kind != PICTURE_PNG && kind != PICTURE_SVG)
        return error_input(error,
                           "this {format} carries no scene: only a PNG or SVG from leadshot does",
                           AS_TEXT("format", name));
    Text found = {0};
    const Search search = kind == PICTURE_PNG ? search_png(file, &found) : search_svg(file, &found);
    if (search == SEARCH_FOUND)
        text_add_bytes(scene, found.bytes, (size_t)found.length);
    text_free(&found);
    return search == SEARCH_FOUND || error_input(error, failures[search], AS_TEXT("format", name));
}
