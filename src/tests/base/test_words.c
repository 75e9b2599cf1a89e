#include "base/utf8.h"
#include "base/words/words.h"
#include "tests/support/check.h"

#include <string.h>

// A pixel is 50 m and a frame 36 s.
static const Terms at_sea = {{"km", "h", "h", 0.05, 0.01, AXES_COMPASS},
                             {"cutter", "trawler", "launch"}};
static const Terms on_paper = {{"m", "s", "s", 0.1, 0.5, AXES_MATHS}, {"a", "b", "c"}};

static Sentence short_of(const Terms *terms) {
    return say(terms, "{Bullet}: after {t} at {s} it is {gap} short of {the target}.",
               AS_TIME("t", 90), AS_SPEED("s", 6), AS_LENGTH("gap", 37.512, DECIMALS(1)));
}

TEST(a_sentence_follows_the_units_and_the_names) {
    assert_string_equal(short_of(terms_default()).text,
                        "Bullet: after 90 frames at 6 px/frame it is 37.5 px short of the target.");
    assert_string_equal(short_of(&at_sea).text,
                        "Launch: after 54 min at 30 km/h it is 1.88 km short of the trawler.");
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

TEST(hours_read_as_on_a_clock_unless_a_bare_time_stands_beside_them) {
    static const struct {
        double hours;
        const char *text;
    } times[] = {{0.7, "42 min"},  {0.70251, "42.2 min"}, {1.2, "1 h 12 min"}, {2, "2 h"},
                 {0.99999, "1 h"}, {0.002, "7.2 s"},      {0, "0 h"},          {250, "250 h"}};
    for (int i = 0; i < COUNT(times); i++)
        assert_string_equal(say(&at_sea, "{t}", AS_TIME("t", times[i].hours * 100)).text,
                            times[i].text);
    assert_string_equal(say(&at_sea, "{a:bare} or {b}", AS_TIME("a", 30), AS_TIME("b", 70)).text,
                        "0.3 or 0.7 h");
}

TEST(a_vector_along_an_axis_shows_no_rounding_on_the_other) {
    assert_string_equal(
        say(terms_default(), "{p:bare}", AS_POINT("p", vec(1732, 1.9e-13), DIGITS(5))).text,
        "(1732, 0)");
    assert_string_equal(
        say(terms_default(), "{p:bare}", AS_POINT("p", vec(0.001, -0.002), DIGITS(5))).text,
        "(0.001, −0.002)");
}

TEST(nautical_miles_an_hour_are_knots) {
    const Terms terms = {{"nmi", "h", "h", 0.05, 0.01, AXES_COMPASS}};
    assert_string_equal(
        say(&terms, "{a}, {b}, in {unit:speed}", AS_SPEED("a", 3), AS_SPEED("b", 0.2)).text,
        "15 knots, 1 knot, in knots");
}

TEST(a_small_number_has_no_exponent_and_a_large_one_no_idle_decimals) {
    const Terms terms = {{"m", "s", "s", 1, 1.0 / 60, AXES_COMPASS}};
    assert_string_equal(say(&terms, "{a} {b} {t} {north}", AS_LENGTH("a", 1e-6),
                            AS_LENGTH("b", 4e-8, DIGITS(3)), AS_TIME("t", 280000),
                            AS_DIRECTION("north", -90.001))
                            .text,
                        "0.000001 m 0.00000004 m 4666.67 s 000°");
}

TEST(each_number_is_noted_where_it_stands) {
    const Sentence text =
        words_then(say(&at_sea, "It is {r} off.", AS_LENGTH("r", 240, FROM(SOURCE_RANGE))),
                   say(&at_sea, "{n|One|Some} at {t}.", AS_NUMBER("n", 2),
                       AS_TIME("t", 70, FROM_AT(SOURCE_TIME, 70))));
    assert_string_equal(text.text, "It is 12 km off. Some at 42 min.");
    assert_int_equal(text.mention_count, 2);
    const Mention range = text.mentions[0], time = text.mentions[1];
    assert_true(range.at == 6 && range.length == 5 && range.source == SOURCE_RANGE);
    assert_true(time.at == 25 && time.length == 6 && time.when == 70);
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

TEST(joined_texts_are_whole_up_to_the_last_byte_and_then_cut) {
    enum { ROOM = sizeof((Label){0}).text - 1 };
    char letters[2 * ROOM] = {0};
    memset(letters, 'x', sizeof letters - 1);
    assert_string_equal(label("a%sc%.*s%s.", "b", 2, "def", "").text, "abcde.");
    for (int length = ROOM - 4; length < ROOM + 4; length++) {
        const Label joined = label("<%.*s>", length, letters);
        assert_int_equal(strlen(joined.text), min_int(length + 2, ROOM));
        assert_string_equal(joined.text + 1 + strspn(joined.text + 1, "x"),
                            length + 2 <= ROOM ? ">" : "…");
    }
}
