#include "base/code_text.h"

#include "base/utf8.h"

#include <string.h>

static uint32_t from_windows_1252(unsigned char byte) {
    // Only this part differs from Unicode.
    static const uint_least16_t from_128[] = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    return byte < 0xA0 ? from_128[byte - 0x80] : byte;
}

static bool is_invisible(uint32_t code) {
    return code < ' ' || (code >= 0x7F && code < 0xA0) || code == 0xAD ||
           (code >= 0x200B && code <= 0x200F) || code == 0xFEFF;
}

static bool is_space(uint32_t code) {
    return code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x3000;
}

// A word processor makes a dash of a lone hyphen, and also of the two that start a comment.
static const char *plain_sign(const char *letter, bool starts_line) {
    static const struct {
        const char *typeset, *plain;
    } signs[] = {{"“”„", "\""}, {"‘’‚", "'"}, {"−‐‑–", "-"}, {"—", "--"}, {"×", "*"},
                 {"÷", "/"},    {"≤", "<="},  {"≥", ">="},   {"≠", "~="}, {"…", "..."}};
    if (starts_line && strcmp(letter, "–") == 0)
        return "--";
    for (int i = 0; i < COUNT(signs); i++)
        if (strstr(signs[i].typeset, letter))
            return signs[i].plain;
    return letter;
}

void code_text_clean(const char *text, Text *out) {
    bool in_comment = false, blank = false;
    for (Utf8 letter; *text; text += letter.size) {
        letter = utf8_decode(text);
        const uint32_t code = letter.valid ? letter.code : from_windows_1252((unsigned char)*text);
        if (code == '\n' || (code == '\r' && text[1] != '\n')) {
            text_add(out, "\n");
            in_comment = false;
            blank = true;
        } else if (code == '\t' || code == ' ' || is_space(code)) {
            text_add(out, "%*s", code == '\t' ? CODE_INDENT : 1, "");
        } else if (!is_invisible(code)) {
            const Utf8Bytes bytes = utf8_encode(code);
            text_add(out, "%s", in_comment ? bytes.text : plain_sign(bytes.text, blank));
            in_comment |= out->length >= 2 && strcmp(out->bytes + out->length - 2, "--") == 0;
            blank = false;
        }
    }
}
