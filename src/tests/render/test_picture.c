#include "base/base64.h"
#include "base/file.h"
#include "base/memory.h"
#include "render/files/figure.h"
#include "render/files/picture.h"
#include "tests/support/check.h"

#include <string.h>
#include <zlib.h>

static const char SCENE[] =
    "{\n  \"caption\": \"two  spaces, <b> & ]]> -- é −\",\n  \"seed\": 12\n}\n";

static Text text_of(const char *string) {
    Text text = {0};
    text_add(&text, "%s", string);
    return text;
}

static Text picture(FigureFormat format, const char *scene) {
    Painter *painter = painter_new();
    DrawList list = {0};
    draw_begin(&list, vec(20, 10), (Colour){9, 9, 9, 255}, painter_measure(painter));
    const FigureNotes notes = {scene, "<metadata id=\"leadshot-scene\">e30=</metadata>", NULL};
    Text bytes = {0};
    Error error;
    assert_true(figure_encode(painter, &list, 1, format, &notes, &bytes, &error));
    painter_free(painter);
    return bytes;
}

// These two free the file.
static void assert_carries_scene(Text file) {
    Text scene = {0};
    Error error;
    if (!picture_scene(&file, &scene, &error))
        fail_msg("%s", error.message);
    assert_string_equal(text_string(&scene), SCENE);
    text_free(&scene);
    text_free(&file);
}

static void assert_refused(Text file, const char *cause) {
    Text scene = {0};
    Error error;
    assert_false(picture_scene(&file, &scene, &error));
    assert_contains(error.message, cause);
    assert_int_equal(error.kind, ERROR_INPUT);
    assert_int_equal(scene.length, 0);
    text_free(&file);
}

static Text svg_with(const char *start, const char *from, const char *to) {
    Text svg = picture(FIGURE_SVG, SCENE);
    Text result = text_of(start);
    const char *at = svg.bytes;
    for (const char *next; (next = strstr(at, from)); at = next + strlen(from))
        text_add(&result, "%.*s%s", (int)(next - at), at, to);
    text_add(&result, "%s", at);
    text_free(&svg);
    return result;
}

static void add_number(Text *to, uLong value) {
    const uint8_t bytes[] = {value >> 24 & 255, value >> 16 & 255, value >> 8 & 255, value & 255};
    text_add_bytes(to, (const char *)bytes, 4);
}

// A picture with no scene, and then a zTXt chunk after its pixels, where editors put them.
static Text png_with_ztxt(const char *text, size_t length) {
    uLongf size = compressBound(length);
    Bytef *packed = NEW(Bytef, size);
    assert_int_equal(compress2(packed, &size, (const Bytef *)text, length, 1), Z_OK);
    Text chunk = text_of("zTXtleadshot-scene");
    text_add_bytes(&chunk, "\0\0", 2);
    text_add_bytes(&chunk, (const char *)packed, size);
    Text png = picture(FIGURE_PNG, NULL);
    png.length -= 12;
    add_number(&png, (uLong)chunk.length - 4);
    text_add_bytes(&png, chunk.bytes, (size_t)chunk.length);
    add_number(&png, crc32(0, (const Bytef *)chunk.bytes, (uInt)chunk.length));
    text_add_bytes(&png, "\0\0\0\0IEND\xAE\x42\x60\x82", 12);
    text_free(&chunk);
    free(packed);
    return png;
}

static void assert_ztxt_reads(const char *stored, const char *expected) {
    Text png = png_with_ztxt(stored, strlen(stored));
    Text scene = {0};
    Error error;
    assert_true(picture_scene(&png, &scene, &error));
    assert_string_equal(text_string(&scene), expected);
    text_free(&scene);
    text_free(&png);
}

TEST(a_ztxt_chunk_is_latin_1_unless_an_editor_left_our_bytes_in_it) {
    assert_ztxt_reads("Jos\xE9 at 45\xB0", "José at 45°");
    assert_ztxt_reads("José at −45°", "José at −45°");
}

TEST(base64_matches_rfc_4648) {
    const char *const digits[] = {"", "Zg==\n", "Zm8=\n", "Zm9v\n", "Zm9vYg==\n"};
    for (size_t length = 0; length < COUNT(digits); length++) {
        Text text = {0};
        base64_encode(&text, "foob", length);
        assert_string_equal(text_string(&text), digits[length]);
        text.length = 0;
        assert_true(base64_decode(&text, digits[length], strlen(digits[length])));
        assert_int_equal(text.length, length);
        assert_memory_equal(text_string(&text), "foob", length);
        text_free(&text);
    }
}

TEST(a_scene_comes_back_exactly) {
    assert_carries_scene(picture(FIGURE_PNG, SCENE));
    assert_carries_scene(picture(FIGURE_SVG, SCENE));
    assert_carries_scene(png_with_ztxt(SCENE, strlen(SCENE)));
}

TEST(an_svg_may_be_saved_again) {
    assert_carries_scene(svg_with("\xEF\xBB\xBF", "\n", "\r\n"));
    assert_carries_scene(svg_with("\n", "\n", "\n\t    "));
    assert_carries_scene(svg_with("", "\n", ""));
    assert_carries_scene(svg_with("", "\n", "&#13;\n"));
    assert_carries_scene(svg_with("", "\"", "'"));
    assert_carries_scene(svg_with("", "<metadata ", "<svg:metadata\n   "));
    Text narrow = picture(FIGURE_SVG, SCENE);
    Text wide = text_of("\xFF\xFE");
    for (int i = 0; i < narrow.length; i++)
        text_add_bytes(&wide, (char[]){narrow.bytes[i], 0}, 2);
    assert_carries_scene(wide);
    text_free(&narrow);
}

TEST(each_refusal_says_why) {
    assert_refused(picture(FIGURE_PNG, NULL), "this PNG carries no scene");
    assert_refused(picture(FIGURE_SVG, NULL), "this SVG carries no scene");
    assert_refused(picture(FIGURE_PDF, SCENE), "this PDF carries no scene");
    assert_refused(text_of("GIF89a"), "this GIF carries no scene");
    assert_refused(text_of("\xFF\xD8\xFF\xE0"), "this JPEG carries no scene");
    assert_refused(svg_with("", "\newo", "\ne*o"), "this SVG is damaged");
    assert_refused(text_of("<svg><metadata id='leadshot-scene'>e30="), "this SVG is damaged");
    Text png = picture(FIGURE_PNG, SCENE);
    png.bytes[70] ^= 1;
    assert_refused(png, "this PNG is damaged");
}

TEST(text_is_not_a_picture) {
    const char *const texts[] = {"", "{\"caption\": \"<svg>\"}", "frame:1 bdif:2", "<html>", "<"};
    for (int i = 0; i < COUNT(texts); i++) {
        Text text = text_of(texts[i]);
        assert_int_equal(picture_kind(&text), PICTURE_NONE);
        text_free(&text);
    }
}

TEST(a_scene_that_inflates_past_the_limit_is_refused) {
    char *zeros = NEW(char, FILE_MAX_BYTES + 1);
    assert_refused(png_with_ztxt(zeros, FILE_MAX_BYTES + 1), "64 MiB");
    free(zeros);
}

TEST(a_file_cut_anywhere_gives_the_whole_scene_or_none) {
    for (FigureFormat format = FIGURE_PNG; format <= FIGURE_SVG; format++) {
        Text whole = picture(format, SCENE);
        for (int length = 0; length < whole.length; length++) {
            Text cut = {0};
            Text scene = {0};
            Error error;
            text_add_bytes(&cut, whole.bytes, (size_t)length);
            const bool read = picture_scene(&cut, &scene, &error);
            assert_string_equal(text_string(&scene), read ? SCENE : "");
            text_free(&scene);
            text_free(&cut);
        }
        text_free(&whole);
    }
}
