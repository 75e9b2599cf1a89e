#include "base/utf8.h"
#include "base/words/words.h"
#include "tests/support/check.h"

#include <string.h>

// A pixel is 50 m and a frame 36 s.
static const Terms at_sea = {{"km", "h", "h", 0.05, 0.01, AXES_COMPASS},
                             {"cutter", "trawler", "launch"}};
static const Terms on_paper = {{"m", "s", "s", 0.1, 0.5, AXES_MATHS}, {"a", "b", "c"}};

static Sentence short_of(const Terms *terms) {
    return say(terms, "{Bullet}: after {t} at {s} it is {gap} short of the {target}.",
               AS_TIME("t", 90), AS_SPEED("s", 6), AS_LENGTH("gap", 37.512, DECIMALS(1)));
}

TEST(a_sentence_follows_the_units_and_the_names) {
    assert_string_equal(short_of(terms_default()).text,
                        "Bullet: after 90 frames at 6 px/frame it is 37.5 px short of the target.");
    assert_string_equal(short_of(&at_sea).text,
                        "Launch: after 0.9 h at 30 km/h it is 1.88 km short of the trawler.");
}

static Label aim(const Terms *terms) {
    return say_label(terms, "{aim} {turn} {at}", AS_DIRECTION("aim", -62.3),
                     AS_TURN("turn", 5, SIGNED), AS_POINT("at", vec(20, -40)));
}

TEST(directions_and_heights_follow_the_axes) {
    assert_string_equal(aim(terms_default()).text, "−62.3° +5° (20, −40) px");
    assert_string_equal(aim(&on_paper).text, "62.3° −5° (2, 4) m");
    assert_string_equal(aim(&at_sea).text, "027.7° +5° (1, 2) km");
}

TEST(every_dimension_converts_back) {
    for (int i = 0; i < DIM_COUNT; i++) {
        const double shown = units_shown(&at_sea.units, (Dimension)i, -123.4);
        assert_near(units_unshown(&at_sea.units, (Dimension)i, shown), -123.4, 1e-12);
    }
}

static Label counted(double n) {
    return say_label(terms_default(), "{n} {n|try|tries}, {t}, {t:bare} {unit:speed}",
                     AS_NUMBER("n", n), AS_TIME("t", n));
}

TEST(one_is_singular) {
    assert_string_equal(counted(1).text, "1 try, 1 frame, 1 px/frame");
    assert_string_equal(counted(2).text, "2 tries, 2 frames, 2 px/frame");
}

TEST(text_that_is_put_in_stays_text) {
    assert_string_equal(say(terms_default(), "“{name}”", AS_TEXT("name", "{target} %s")).text,
                        "“{target} %s”");
}

TEST(text_that_is_too_long_ends_in_an_ellipsis_after_a_whole_letter) {
    for (int shift = 0; shift < 3; shift++) {
        Text text = {0};
        text_add(&text, "%*s", shift, "");
        for (int i = 0; i < 400; i++)
            text_add(&text, "−");
        const Label cut = label("%s", text.bytes);
        const Sentence said = say(terms_default(), "{it}", AS_TEXT("it", text.bytes));
        assert_true(utf8_valid(cut.text) && utf8_valid(said.text));
        assert_string_equal(cut.text + strlen(cut.text) - strlen("−…"), "−…");
        assert_string_equal(said.text + strlen(said.text) - strlen("−…"), "−…");
        text_free(&text);
    }
}
