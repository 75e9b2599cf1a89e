#include "base/words/name.h"
#include "base/words/words.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <stdio.h>

static Label named(const char *bullet, const char *pattern) {
    Terms terms = *terms_default();
    snprintf(terms.names.bullet, sizeof terms.names.bullet, "%s", bullet);
    return say_label(&terms, pattern);
}

TEST(an_english_name_gets_the_article_that_it_needs) {
    static const char *const cases[][2] = {{"ball", "The ball, a ball, Ball"},
                                           {"arrow", "The arrow, an arrow, Arrow"},
                                           {"unicorn", "The unicorn, a unicorn, Unicorn"},
                                           {"our boat", "Our boat, our boat, Our boat"},
                                           {"Anna", "Anna, Anna, Anna"},
                                           {"Émile", "Émile, Émile, Émile"}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_string_equal(named(cases[i][0], "{The bullet}, {a bullet}, {Bullet}").text,
                            cases[i][1]);
}

TEST(a_built_in_name_has_its_cases_and_a_typed_one_has_no_article) {
    const Language *english = language_use(language_find("de"));
    assert_string_equal(named("boat", "{Der bullet}, {des bullet}").text, "Das Boot, des Bootes");
    assert_string_equal(named("ölfass", "{Der bullet}, {des bullet}").text, "Ölfass, von ölfass");
    assert_string_equal(named("a|b=*", "{dem bullet}").text, "a|b=*");
    language_use(language_find("es"));
    assert_string_equal(named("bullet", "{Del bullet} lent{o bullet}").text, "De la bala lenta");
    language_use(english);
}

TEST(numbers_follow_the_language) {
    const Language *english = language_use(language_find("de"));
    const Label text = say_plain_label("{a} {b} {c}", AS_LENGTH("a", 1.25),
                                       AS_POINT("b", vec(1.5, -2)), AS_TEXT("c", "1.5"));
    language_use(english);
    assert_string_equal(text.text, "1,25 px (1,5; −2) px 1.5");
    assert_string_equal(say_plain_label("{a}", AS_NUMBER("a", 1.25)).text, "1.25");
}

TEST(a_language_is_found_by_the_start_of_a_locale) {
    assert_string_equal(language_find("de_CH.UTF-8")->code, "de");
    assert_string_equal(language_find("es-419")->code, "es");
    assert_null(language_find("est"));
    assert_null(language_find(""));
}

TEST(a_context_is_never_shown) {
    assert_string_equal(tr(NC_("of no catalogue", "Play")), "Play");
}

SCRATCH_TEST(a_packed_catalogue_holds_all_that_gettext_reads_in_its_source) {
    for (int row = 1; language_at(row); row++) {
        const Language *language = language_at(row);
        Text printed = scratch_run(sentence("msgfmt --endianness=little -o whole.mo '" SOURCE_DIR
                                            "/src/assets/languages/%s.po'",
                                            language->code)
                                       .text);
        Text bytes = scratch_read("whole.mo");
        Asset whole = {"whole.mo", bytes.bytes, (size_t)bytes.length};
        assert_true(catalogue_is_mo(&whole));
        // The count is at byte 8, and byte 12 says where each message's length and offset are.
        const uint32_t *words = (const uint32_t *)(const void *)bytes.bytes;
        assert_true(words[2] > 1);
        for (uint32_t i = 1; i < words[2]; i++) {
            const char *message = bytes.bytes + words[words[3] / 4 + 2 * i + 1];
            assert_string_equal(catalogue_find(language->catalogue, message),
                                catalogue_find(&whole, message));
        }
        assert_null(catalogue_find(language->catalogue, "No such message"));
        whole.size /= 2;
        assert_false(catalogue_is_mo(&whole));
        text_free(&printed);
        text_free(&bytes);
    }
}

TEST(an_error_quotes_only_the_start_of_a_long_text) {
    Error error;
    assert_false(error_input(&error, "{x}!", AS_EXCERPT("x", label("%099dé and more", 0).text)));
    assert_string_equal(error.message, label("%099d…!", 0).text);
}

TEST(the_sine_has_the_name_that_each_language_gives_it) {
    const Language *english = language_use(language_find("es"));
    assert_string_equal(say_plain_label("15 {sin} 70°").text, "15 sen 70°");
    language_use(english);
    assert_string_equal(say_plain_label("15 {sin} 70°").text, "15 sin 70°");
}
