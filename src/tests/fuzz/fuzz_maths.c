// Any text is maths or is refused with a reason. As an author's words, it can be filled and set;
// and once it is escaped, it shows as it is.
#include "base/words/notation.h"
#include "draw/paragraph.h"
#include "scene/lesson/placeholder.h"
#include "tests/fuzz/fuzz.h"

static double width(Measure *measure, Font font, const char *text, int length) {
    (void)measure, (void)text;
    return font.size * length / 2;
}

static void set(const char *text) {
    Measure measure = {.width = width};
    DrawList list = {0};
    Text plain = {0};
    draw_begin(&list, vec(400, 4000), (Colour){0}, &measure);
    fuzz_require(isfinite(draw_paragraph(&list, rect(0, 0, 300, 4000), (Font){FACE_REGULAR, 14},
                                         (Colour){.a = 255}, text)));
    formulas_flatten(text, &plain);
    text_free(&plain);
    draw_free(&list);
}

static void check_escaping(const char *text) {
    Text escaped = {0}, shown = {0};
    placeholder_escape(text, &escaped);
    for (Piece piece = {.next = text_string(&escaped)}; placeholder_next(&piece);) {
        fuzz_require(!piece.braced && !piece.maths_end);
        text_add_bytes(&shown, piece.start, (size_t)piece.length);
    }
    fuzz_require(strcmp(text_string(&shown), text) == 0);
    fuzz_require(escaped.length - placeholder_escapes(text_string(&escaped)) == shown.length);
    text_free(&escaped);
    text_free(&shown);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text text = fuzz_text(data, size), formulas = {0};
    Error error = {0};
    if (utf8_valid(text.bytes)) {
        if (tex_read(text.bytes, (int)strlen(text.bytes), &formulas, &error))
            set(formulas.bytes);
        else
            fuzz_check_refusal(&error);
        if (!placeholder_proofread(text.bytes, &error))
            fuzz_check_refusal(&error);
        set(text.bytes);
        check_escaping(text.bytes);
    }
    text_free(&formulas);
    text_free(&text);
    return 0;
}
