#include "render/typeset.h"
#include "tests/support/check.h"

#include <string.h>

static double ems(void **state, Face face, const char *text) {
    Measure *measure = typeset_measure(*state);
    return measure->width(measure, (Font){face, 1}, text, (int)strlen(text));
}

static Letter first_letter(void **state, Face face, const char *text) {
    TypesetLine line = typeset_line(face, text, (int)strlen(text));
    Letter letter;
    assert_true(typeset_next(*state, &line, &letter));
    return letter;
}

// Every letter of DejaVu Sans Mono is 1233/2048 em wide.
TEST(widths_are_the_fonts_own_at_any_size) {
    Measure *measure = typeset_measure(*state);
    assert_near(measure->width(measure, (Font){FACE_MONO, 13.3}, "AV /= −1 and more", 10),
                8 * 1233 / 2048.0 * 13.3, 1e-12);
    assert_near(ems(state, FACE_REGULAR, ""), 0, 0);
}

// A shaper, which only some systems have, would close up the first pair and join the last.
TEST(pairs_are_neither_kerned_nor_joined) {
    for (Face face = FACE_REGULAR; face <= FACE_BOLD; face++) {
        assert_near(ems(state, face, "AV"), ems(state, face, "A") + ems(state, face, "V"), 0);
        assert_near(ems(state, face, "HH"), 2 * ems(state, face, "H"), 0);
        assert_near(ems(state, face, "->"), ems(state, face, "-") + ems(state, face, ">"), 0);
    }
}

TEST(missing_letters_come_from_another_face_or_show_a_box) {
    assert_int_equal(first_letter(state, FACE_REGULAR, "┌").face, FACE_MONO);
    assert_int_equal(first_letter(state, FACE_REGULAR, "┌").code, 0x250C);
    assert_int_equal(first_letter(state, FACE_BOLD, "中").code, 0x25A1);
    assert_int_equal(first_letter(state, FACE_BOLD, "\x01").code, 0x25A1);
    assert_true(ems(state, FACE_REGULAR, "\xFF") > 0.3);
}

TEST(the_letters_that_no_font_has_are_named_once_each) {
    Typesetter *typesetter = typeset_new();
    Measure *measure = typeset_measure(typesetter);
    const char *known = "José, λ and Ж\n", *unknown = "日a日 🚀\x01";
    measure->width(measure, (Font){FACE_BOLD, 10}, known, (int)strlen(known));
    assert_string_equal(lacking_warning(&measure->lacking).text, "");
    measure->width(measure, (Font){FACE_BOLD, 10}, unknown, (int)strlen(unknown));
    assert_contains(lacking_warning(&measure->lacking).text, ": 日 U+65E5, 🚀 U+1F680, U+0001.");
    typeset_free(typesetter);
}

TEST(widths_outlive_the_cache) {
    const double before = ems(state, FACE_REGULAR, "To Way");
    for (int i = 0; i < 20000; i++) {
        const char letter[] = {(char)(0xE5 + i / 4096), (char)(0x80 + i / 64 % 64),
                               (char)(0x80 + i % 64), 0};
        assert_near(ems(state, FACE_REGULAR, letter), 1233 / 2048.0, 0);
    }
    assert_near(ems(state, FACE_REGULAR, "To Way"), before, 0);
}

static int set_up(void **state) {
    *state = typeset_new();
    return 0;
}

static int tear_down(void **state) {
    typeset_free(*state);
    return 0;
}

TEST_GROUP(set_up, tear_down)
