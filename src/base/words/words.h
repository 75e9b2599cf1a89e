// Words are data. A sentence is one whole template with named, typed quantities, and this is the
// one place that fills it in, in a scene's own units and names:
//
//     say(terms, "After {t} {the bullet} is {gap} short of {the target}.",
//         AS_TIME("t", t), AS_LENGTH("gap", gap, DECIMALS(1)))
//
//     {gap}                  the number and its unit: "37.5 px"
//     {gap:bare}             the number alone
//     {n|try|tries}          the first word when the number shows as 1, else the second
//     {shooter} {target} {bullet} {current}, and {Shooter} ...   the scene's names
//     {the target} {The target} {a target}   with an article, if the name takes one (see name.h)
//     {unit:length} {unit:area} {unit:time} {unit:speed}   "px", "px²", "frames", "px/frame"
//     {unit:one time}        "frame"
//     {sin}                  the sine as the language writes it
//
// In a scene of hours, a time reads "42 min" or "1 h 12 min", unless the template has a bare one.
// The text comes with a Mention of each number in it.
//
// The template is translated first, and numbers get the language's decimal mark.
// Values are given as the rules have them, in pixels and frames. Text that is put in stays text.
#pragma once

#include "base/text.h"
#include "base/words/language.h"
#include "base/words/units.h"

enum { NAME_MAX_BYTES = 40 };

typedef struct Names {
    char shooter[NAME_MAX_BYTES + 1], target[NAME_MAX_BYTES + 1], bullet[NAME_MAX_BYTES + 1];
    char current[NAME_MAX_BYTES + 1];
} Names;

// The terms that a scene is spoken of in.
typedef struct Terms {
    Units units;
    Names names;
} Terms;

// Pixels and frames; shooter, target and bullet.
const Terms *terms_default(void);

typedef enum Rounding {
    ROUNDING_USUAL, // as DECIMALS(2)
    ROUNDING_DECIMALS,
    ROUNDING_PADDED,
    ROUNDING_DIGITS
} Rounding;

typedef struct Quantity {
    const char *name; // NULL ends a list
    const char *text; // in place of a number
    Dimension dimension;
    double value;
    bool pair; // `xy` in place of `value`, shown as "(3, −4)"
    Vec2 xy;
    Rounding rounding;
    int places;
    bool sign;          // a positive value has its "+"
    bool bare;          // it has no unit, but for a degree sign
    bool in_scene_unit; // hours stay hours
    NumberSource source;
    double when; // see NumberSource
} Quantity;

// These may follow a value. Decimals are those that suit pixels and frames; see units_decimals.
#define DECIMALS(n) .rounding = ROUNDING_DECIMALS, .places = (n) // without trailing zeros
#define PADDED(n) .rounding = ROUNDING_PADDED, .places = (n)     // with them
#define DIGITS(n) .rounding = ROUNDING_DIGITS, .places = (n)     // significant ones
#define SIGNED .sign = true
#define FROM(which) .source = (which)
#define FROM_AT(which, time) .source = (which), .when = (time)

#define AS(kind, slot, ...) ((Quantity){.name = (slot), .dimension = (kind), .value = __VA_ARGS__})
#define AS_NUMBER(slot, ...) AS(DIM_NUMBER, slot, __VA_ARGS__)
#define AS_COUNT(slot, n) AS_NUMBER(slot, (double)(n), DECIMALS(0))
#define AS_LENGTH(slot, ...) AS(DIM_LENGTH, slot, __VA_ARGS__)
#define AS_TIME(slot, ...) AS(DIM_TIME, slot, __VA_ARGS__)
#define AS_SPEED(slot, ...) AS(DIM_SPEED, slot, __VA_ARGS__)
#define AS_ANGLE(slot, ...) AS(DIM_ANGLE, slot, __VA_ARGS__)
#define AS_TURN(slot, ...) AS(DIM_TURN, slot, __VA_ARGS__)
#define AS_DIRECTION(slot, ...) AS(DIM_DIRECTION, slot, __VA_ARGS__)
#define AS_PAIR(kind, slot, ...)                                                                   \
    ((Quantity){.name = (slot), .dimension = (kind), .pair = true, .xy = __VA_ARGS__})
#define AS_POINT(slot, ...) AS_PAIR(DIM_LENGTH, slot, __VA_ARGS__)
#define AS_VELOCITY(slot, ...) AS_PAIR(DIM_SPEED, slot, __VA_ARGS__)
// For a name or a user's text, never for a piece of the sentence.
#define AS_TEXT(slot, string) ((Quantity){.name = (slot), .text = (string)})

// For what an error quotes, which may be of any length.
#define AS_EXCERPT(slot, string) ((Quantity){.name = (slot), .text = (string), .places = 100})

// Each takes the terms, the template and then its quantities. The template need not use them all.
#define say(terms, ...) WORDS_CALL(words_sentence, terms, __VA_ARGS__, {0})
#define say_label(terms, ...) WORDS_CALL(words_label, terms, __VA_ARGS__, {0})
#define WORDS_CALL(function, terms, pattern, ...)                                                  \
    function(terms, pattern, (const Quantity[]){__VA_ARGS__})

// For words that are about no scene.
#define say_plain(...) say(terms_default(), __VA_ARGS__)
#define say_plain_label(...) say_label(terms_default(), __VA_ARGS__)
// Each fills in an Error from a template and returns false: the user's mistake, or the machine's.
#define error_input(error, ...) ERROR_CALL(error, ERROR_INPUT, __VA_ARGS__, {0})
#define error_system(error, ...) ERROR_CALL(error, ERROR_SYSTEM, __VA_ARGS__, {0})
#define ERROR_CALL(error, kind, pattern, ...)                                                      \
    words_error(error, kind, pattern, (const Quantity[]){__VA_ARGS__})

// The list ends with {0}.
bool words_error(Error *error, ErrorKind kind, const char *pattern, const Quantity *quantities);
Sentence words_sentence(const Terms *terms, const char *pattern, const Quantity *quantities);
Label words_label(const Terms *terms, const char *pattern, const Quantity *quantities);

// One whole sentence after another. Either may be empty.
Sentence words_then(Sentence first, Sentence second);
// Adds to the end of a text with nothing between, for setting out mathematics.
void words_append(Sentence *text, const Sentence *more);

// A number that is already rounded, as these units write it: a bearing has three figures.
Number words_figures(const Units *units, Dimension dimension, Number number);
// Whether a time in a scene of hours is told in minutes or seconds.
bool words_in_minutes(const Units *units, Quantity time);

// Whether the two show the same digits, without their unit.
bool words_same_digits(const Terms *terms, Quantity a, Quantity b);
// Gives both as many digits as it takes to show that they differ, if they do.
void words_tell_apart(const Terms *terms, Quantity *a, Quantity *b);
