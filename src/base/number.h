// Numbers as text. The program never leaves the "C" locale, so the point is always a point.
#pragma once

#include "base/error.h"

// `number_short(x, 2).text` lives to the end of the statement.
typedef struct Number {
    char text[48];
} Number;

// For files: the shortest ASCII text that reads back as the same double. `value` must be finite.
Number number_exact(double value);

// The rest are for people: a true minus sign, never "−0", "∞" for infinity and "none" for NaN.
// From 1e15 up they use an exponent.
Number number_fixed(double value, int decimals);
// Without trailing zeros. A value that would round to 0 gets two significant digits instead.
Number number_short(double value, int decimals);
// Significant digits, without trailing zeros; an exponent ("1e−6") below 1e−4 and from 1e9 up.
Number number_digits(double value, int digits);
// The same for a reader who knows no exponents: "0.000001". There is one only below 1e−10.
Number number_plain(double value, int digits);

// The value that number_fixed shows, for making displayed sums add up.
double number_round(double value, int decimals);
// The value that number_digits shows.
double number_significant(double value, int digits);
// How many decimals tell apart values that lie `spacing` apart; 0 to 15.
int number_decimals(double spacing);

// Whether the text starts with a number such as "2,150", whose mark might part the thousands.
// "0,150", "7,4" and "1234,567" cannot be read so.
bool number_may_be_thousands(const char *figures, char mark);
// Refuses what was typed for the number with a comma that starts at `figures`.
bool number_refuse_comma(const char *typed, const char *figures, Error *error);
// Reads a finite decimal number as people type it: spaces around it, "+" and a true minus sign
// are fine. A decimal comma is refused by name, since "1,234" could mean two things.
bool number_parse(const char *text, double *value, Error *error);
// The same, with NaN for a text that is no number.
double number_in(const char *text);
