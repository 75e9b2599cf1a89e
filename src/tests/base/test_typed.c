#include "base/random.h"
#include "base/text.h"
#include "base/utf8.h"
#include "base/words/entry.h"
#include "base/words/typed.h"
#include "base/words/words.h"
#include "tests/support/check.h"

#include <string.h>

static const Units plain = {"px", "frame", "frames", 1, 1, AXES_SCREEN};
static const Units metric = {"m", "s", "s", 0.1, 1.0 / 60, AXES_MATHS};
static const Units nautical = {"nmi", "h", "h", 0.3, 0.2, AXES_COMPASS};

static double value_of(const Units *units, Dimension dimension, const char *text) {
    Typed typed = {0};
    Error error;
    if (!typed_read(units, dimension, text, &typed, &error))
        fail_msg("%s", error.message);
    return typed.shown;
}

static void assert_refused(const Units *units, Dimension dimension, const char *text,
                           const char *cause) {
    Typed typed;
    Error error;
    if (typed_read(units, dimension, text, &typed, &error))
        fail_msg("\"%s\" was read as %g", text, typed.shown);
    assert_contains(error.message, cause);
}

TEST(arithmetic_is_as_at_school) {
    static const struct {
        const char *text;
        double value;
    } sums[] = {{"1+2*3", 7},           {"(1 + 2) × 3", 9}, {"8/4/2", 1},       {"5-3-1", 1},
                {"−2*-3", 6},           {" +015 ", 15},     {"1e-3", 0.001},    {".5", 0.5},
                {"sqrt(9+16)", 5},      {"√16÷2", 2},       {"26*sin(30)", 13}, {"10*COS(60°)", 5},
                {"cos(90)", 0},         {"sin(180)", 0},    {"sin 210", -0.5},  {"tan(45)", 1},
                {"2*pi", 2 * PI},       {"π", PI},          {"7,4", 7.4},       {"0,125", 0.125},
                {"1234,567", 1234.567}, {"2,15*2", 4.3}};
    for (int i = 0; i < COUNT(sums); i++)
        assert_near(value_of(&plain, DIM_NUMBER, sums[i].text), sums[i].value, 0);
    assert_near(value_of(&plain, DIM_NUMBER, "26*sin(40)"), 16.7124778518500, 1e-12);
}

TEST(units_convert_to_the_scenes) {
    assert_near(value_of(&metric, DIM_SPEED, "36 km/h"), 10, 1e-14);
    assert_near(value_of(&metric, DIM_SPEED, "24 mi/h"), 10.72896, 1e-13);
    assert_near(value_of(&metric, DIM_VY, "24mph"), 10.72896, 1e-13);
    assert_near(value_of(&metric, DIM_ACCELERATION, "32 ft/s²"), 9.7536, 1e-13);
    assert_near(value_of(&metric, DIM_ACCELERATION, "9,81\u00A0m/s/s"), 9.81, 0);
    assert_near(value_of(&metric, DIM_TIME, "30 frames"), 0.5, 1e-15);
    assert_near(value_of(&metric, DIM_TURN_RATE, "pi rad/s"), 180, 1e-12);
    assert_near(value_of(&nautical, DIM_SPEED, "9 kn"), 9, 0);
    assert_near(value_of(&nautical, DIM_TIME, "90/2 min"), 0.75, 1e-15);
    assert_near(value_of(&nautical, DIM_DIRECTION, "045°"), 45, 0);
    assert_near(value_of(&plain, DIM_TIME, "0.5 s"), 30, 0);
    assert_near(value_of(&plain, DIM_SPEED, "360 px/s"), 6, 0);
}

TEST(a_value_can_be_typed_as_a_textbook_prints_it) {
    assert_near(value_of(&nautical, DIM_LENGTH, "15 nautical miles"), 15, 0);
    assert_near(value_of(&nautical, DIM_LENGTH, "1.852 Kilometres"), 1, 1e-15);
    assert_near(value_of(&nautical, DIM_SPEED, "15 nautical miles an hour"), 15, 0);
    assert_near(value_of(&metric, DIM_SPEED, "36 kilometres per hour"), 10, 1e-14);
    assert_near(value_of(&metric, DIM_SPEED, "36 km h⁻¹"), 10, 1e-14);
    assert_near(value_of(&metric, DIM_ACCELERATION, "9.8 m s^-2"), 9.8, 0);
    assert_near(value_of(&metric, DIM_ACCELERATION, "9.8 metres per second squared"), 9.8, 0);
    assert_near(value_of(&nautical, DIM_TIME, "1 h 12 min"), 1.2, 1e-15);
    assert_near(value_of(&nautical, DIM_SPEED, "16 sin 30° knots"), 8, 0);
    assert_near(value_of(&plain, DIM_NUMBER, "√(5² − (−3)²)"), 4, 0);
    assert_near(value_of(&plain, DIM_NUMBER, "−3²"), -9, 0);
    assert_refused(&nautical, DIM_TIME, "1 h 12", "needs a unit");
    assert_refused(&nautical, DIM_LENGTH, "1 h 12 km", "wrong kind");
    assert_refused(&nautical, DIM_LENGTH, "15 nautical", "known unit");
    assert_refused(&metric, DIM_SPEED, "3 m s", "known unit");
    assert_refused(&plain, DIM_NUMBER, "2^25", "not a number");
}

TEST(a_refusal_names_its_cause) {
    static const char *const cases[][2] = {
        {"2,150", "ambiguous"},     {"1,234.5", "ambiguous"},    {"1.234,5", "ambiguous"},
        {"1,2,3", "ambiguous"},     {"", "a number is needed"},  {"1 431", "not a number"},
        {"nan", "not a number"},    {"0x10", "not a number"},    {"--1", "not a number"},
        {"2*", "not a number"},     {"(2", "bracket"},           {"1/0", "divides by 0"},
        {"sqrt(-1)", "no value"},   {"1e999", "too large"},      {"tan(90)", "too large"},
        {"3 cubits", "known unit"}, {"3 s", "wrong kind"},       {"3 m/s", "wrong kind"},
        {"3 px", "no real size"},   {"1 km + 2 m", "known unit"}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_refused(&metric, DIM_LENGTH, cases[i][0], cases[i][1]);
    assert_refused(&plain, DIM_SPEED, "5 m/s", "no real size");
    assert_refused(&plain, DIM_NUMBER, "5 s", "plain number");
}

TEST(the_limit_is_on_bytes) {
    char text[TYPED_MAX_BYTES + 2] = {0};
    memset(text, '0', TYPED_MAX_BYTES);
    assert_near(value_of(&plain, DIM_NUMBER, text), 0, 0);
    memset(text, '(', TYPED_MAX_BYTES);
    assert_refused(&plain, DIM_NUMBER, text, "not a number");
    text[TYPED_MAX_BYTES] = '1';
    assert_refused(&plain, DIM_NUMBER, text, "the limit is 400");
}

TEST(any_jumble_is_a_finite_number_or_a_refusal) {
    static const char *const pieces[] = {"1", "0", "7,4", "1e308", ".",    ",",    "(",  ")",
                                         "+", "-", "*",   "/",     "sqrt", "tan",  "pi", " ",
                                         "°", "²", "m",   "km/h",  "s",    "\xE2", "√",  "e"};
    Random random = random_start(1, 0);
    int read = 0;
    for (int i = 0; i < 50000; i++) {
        Label text = {{0}};
        for (int n = 0; n <= i % 7; n++)
            text = label("%s%s", text.text, pieces[random_below(&random, COUNT(pieces))]);
        Typed typed;
        Error error;
        const bool ok = typed_read(&metric, (Dimension)(i % DIM_COUNT), text.text, &typed, &error);
        assert_true(ok ? isfinite(typed.shown) : utf8_valid(error.message) && *error.message);
        read += ok;
    }
    assert_true(read > 1000);
}

TEST(a_unit_may_be_a_rate_or_an_area) {
    assert_near(value_of(&metric, DIM_PER_TIME, "6 /min"), 0.1, 1e-15);
    assert_near(value_of(&metric, DIM_PER_LENGTH, "1/2/cm"), 50, 1e-13);
    assert_near(value_of(&metric, DIM_AREA, "2 km²"), 2e6, 0);
    assert_near(value_of(&plain, DIM_NUMBER, "1/sin 30"), 2, 0);
    assert_refused(&metric, DIM_LENGTH, "3 /s", "wrong kind");
}

TEST(with_a_decimal_comma_a_point_is_refused_only_where_it_could_be_a_thousand) {
    const Language *english = language_use(language_find("de"));
    static const struct {
        const char *text;
        double value;
    } sums[] = {{"1,234", 1.234},  {"1.5", 1.5},           {"0.125", 0.125},      {",5", 0.5},
                {"1,2340", 1.234}, {"1234.567", 1234.567}, {"2,500*(1.5+0,5)", 5}};
    for (int i = 0; i < COUNT(sums); i++)
        assert_near(value_of(&plain, DIM_NUMBER, entry_from_language(sums[i].text).text),
                    sums[i].value, 0);
    static const char *const doubtful[] = {"1.234",   "−12.000", "2*1.234",
                                           "1.234,5", "1,234.5", "1.234.567"};
    Typed typed;
    Error error;
    for (int i = 0; i < COUNT(doubtful); i++)
        assert_false(
            typed_read(&plain, DIM_NUMBER, entry_from_language(doubtful[i]).text, &typed, &error));
    assert_refused(&plain, DIM_NUMBER, entry_from_language("1.234").text, "1,2340");
    assert_string_equal(entry_in_language("1.234*2.5").text, "1,234*2,5");
    // A file and --set are read as in every language.
    assert_near(value_of(&plain, DIM_NUMBER, "1.234"), 1.234, 0);
    assert_false(typed_read(&plain, DIM_NUMBER, "1,234", &typed, &error));
    language_use(english);
}

// Thousandths are exact at three decimals, where a mark is most easily taken for another.
static void type_back(Random *random) {
    Terms terms = *terms_default();
    terms.units = units_make(random_below(random, 7), random_below(random, 4), AXES_SCREEN);
    const Dimension dimension = (Dimension)random_below(random, DIM_COUNT);
    const double value =
        random_below(random, 8) == 0 ? 1 : (random_below(random, 4000001) - 2000000) / 1000.0;
    const Label shown = say_label(&terms, "{x}", AS(dimension, "x", value, DECIMALS(3)));
    assert_near(value_of(&terms.units, dimension, entry_from_language(shown.text).text), value,
                1e-9);
    const Sentence edited = entry_in_language(number_plain(value, 12).text);
    assert_near(value_of(&terms.units, dimension, entry_from_language(edited.text).text), value, 0);
}

TEST(a_number_that_is_shown_can_be_typed_back_in_every_language) {
    Random random = random_start(26, 0);
    for (int row = 0; language_at(row); row++) {
        const Language *english = language_use(language_at(row));
        for (int i = 0; i < 2000; i++)
            type_back(&random);
        language_use(english);
    }
}
