#include "scene/packed.h"

#include "base/base64.h"
#include "scene/lesson/lesson.h"

#include <ctype.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

// White space, the signs that quote a line, and the two bytes of a no-break space.
#define PASSED_OVER " \t\r\n>|\xC2\xA0"

// A dictionary helps only this many of the first bytes.
enum { WINDOW_BYTES = 1 << MAX_WBITS };

// `dictionary` may be NULL.
static Text deflated(const Text *bytes, const Asset *dictionary) {
    z_stream stream = {.next_in = (const Bytef *)text_string(bytes),
                       .avail_in = (uInt)bytes->length};
    Text packed = {0};
    int status = deflateInit(&stream, Z_BEST_COMPRESSION);
    if (dictionary)
        deflateSetDictionary(&stream, (const Bytef *)dictionary->bytes, (uInt)dictionary->size);
    while (status == Z_OK) {
        char block[1 << 14];
        stream.next_out = (Bytef *)block;
        stream.avail_out = sizeof block;
        status = deflate(&stream, Z_FINISH);
        text_add_bytes(&packed, block, sizeof block - stream.avail_out);
    }
    deflateEnd(&stream);
    return packed;
}

void packed_write(const Text *bytes, Text *letters) {
    Text packed = deflated(bytes, NULL), digits = {0};
    const bool lesson = bytes->length <= WINDOW_BYTES && lesson_recognise(text_string(bytes));
    for (int i = 0; lesson && lesson_edition_file(i); i++) {
        Text other = deflated(bytes, lesson_edition_file(i));
        const bool shorter = other.length < packed.length;
        text_free(shorter ? &packed : &other);
        packed = shorter ? other : packed;
    }
    base64_encode(&digits, text_string(&packed), (size_t)packed.length);
    for (const char *digit = digits.bytes; *digit; digit++)
        if (!strchr("=\n", *digit))
            text_add_bytes(letters, *digit == '+' ? "-" : *digit == '/' ? "_" : digit, 1);
    // Programs that find links in text take a last "-" or "_" for punctuation.
    if (!isalnum((unsigned char)letters->bytes[letters->length - 1]))
        text_add(letters, "AA");
    text_free(&digits);
    text_free(&packed);
}

// A line break may have become "%0A" or "%20" on the way. What follows the last digit needs no
// care, since the packed data knows its own end.
static void read_digits(const char *at, Text *packed) {
    Text digits = {0};
    for (; *at; at++) {
        if (*at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2]))
            at += 2;
        else if (isalnum((unsigned char)*at) || *at == '-' || *at == '_')
            text_add_bytes(&digits, *at == '-' ? "+" : *at == '_' ? "/" : at, 1);
        else if (!strchr(PASSED_OVER, *at))
            break;
    }
    while (digits.length % 4 != 0)
        text_add(&digits, "=");
    base64_decode(packed, text_string(&digits), (size_t)digits.length);
    text_free(&digits);
}

Unpacked packed_read(const char *letters, int most, Text *bytes) {
    Text packed = {0};
    read_digits(letters, &packed);
    z_stream stream = {.next_in = (const Bytef *)text_string(&packed),
                       .avail_in = (uInt)packed.length};
    int status = inflateInit(&stream);
    while (status == Z_OK && bytes->length <= most) {
        char block[1 << 14];
        stream.next_out = (Bytef *)block;
        stream.avail_out = sizeof block;
        status = inflate(&stream, Z_NO_FLUSH);
        // zlib refuses each dictionary that has another checksum.
        for (int i = 0; status == Z_NEED_DICT && lesson_edition_file(i); i++)
            if (inflateSetDictionary(&stream, (const Bytef *)lesson_edition_file(i)->bytes,
                                     (uInt)lesson_edition_file(i)->size) == Z_OK)
                status = Z_OK;
        text_add_bytes(bytes, block, sizeof block - stream.avail_out);
    }
    inflateEnd(&stream);
    text_free(&packed);
    return bytes->length > most     ? UNPACKED_TOO_LARGE
           : status == Z_STREAM_END ? UNPACKED_WHOLE
           : status == Z_NEED_DICT  ? UNPACKED_UNKNOWN_EDITION
           : status == Z_BUF_ERROR  ? UNPACKED_SHORT
                                    : UNPACKED_DAMAGED;
}
