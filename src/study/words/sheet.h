// What the working is written on. Each number is put on the sheet once, under a name, and so has
// one rounding in every line. A line is a template of mathematics in which \over[a][b] and \root[x]
// have square brackets, since braces hold the names. Private to this folder.
#pragma once

#include "study/words/check.h"

enum { SHEET_MAX_NUMBERS = 60 };

typedef struct Sheet {
    const Study *study;
    const Terms *terms;
    Derivation *out;
    ShotCheck *check; // that these lines are part of; NULL for a method's working
    DerivedLine next; // its step, and what sheet_note has said of it
    int count;
    Quantity numbers[SHEET_MAX_NUMBERS + 1];
    int more_digits[SHEET_MAX_NUMBERS], digits_wanted[SHEET_MAX_NUMBERS]; // now, and next time
    bool rewrite; // a line needed more digits than its numbers had
} Sheet;

typedef struct SheetSum {
    const char *sum, *result;
} SheetSum;

// Calls `write` until every line has digits enough to give its result.
void sheet_fill(const Study *study, Derivation *out, ShotCheck *check, void (*write)(Sheet *sheet));

void sheet_put(Sheet *sheet, Quantity number);
Quantity sheet_number(const Sheet *sheet, const char *name);
// The words above the next line. Both are templates, and `more` has no numbers.
void sheet_note(Sheet *sheet, const char *note, const char *more);
// Another sentence of those words.
void sheet_add_note(Sheet *sheet, const char *note);
// Numbers are bare, but for degrees. A negative one gets brackets or turns the sign before it.
void sheet_line(Sheet *sheet, const char *maths);
// A line that ends in a number with its unit, and for hours the minutes too.
void sheet_result(Sheet *sheet, const char *maths, const char *result);
// "name = sum = result", where the name is a marked word, with "≈" where the sum as it is shown
// gives the result only nearly.
void sheet_sum(Sheet *sheet, const char *name, const char *sum, const char *result);
// "=" or "≈". `then`, which may be NULL, is what the reader does with the sum to get the result.
const char *sheet_is(const Sheet *sheet, const char *sum, double (*then)(double),
                     const char *result);
// The same, but a sum that is far from its result gets more digits for its numbers.
const char *sheet_sign(Sheet *sheet, const char *sum, double (*then)(double), const char *result);
// Gives the numbers in `names`, which ends with NULL, the fewest further digits with which each sum
// gives its result. Returns whether it added any; they stay as they were if a few more do not help.
bool sheet_refine(Sheet *sheet, const char *const *names, const SheetSum *sums, int count);
// The number as a reader would take it from the sheet.
double sheet_shown(const Sheet *sheet, const char *name);

// Adds a term to a sum's template, unless its value is 0. `sign` is '+' or '-'.
void sum_add(Label *sum, double value, char sign, const char *term);
const char *sum_text(const Label *sum);

// In derivation.c.
// A direction along an axis leaves only rounding in the other component, which this makes 0.
Vec2 working_tidy(Vec2 vector);
// Puts range, bearing, x, y, v, course, vx, vy and s on the sheet, and returns the two vectors.
Body working_given(Sheet *sheet, Vec2 place, Vec2 velocity);
// Writes the target's velocity where it is not the one that was set: because of its path, or
// because the method takes the shooter's velocity or the current from it. False where it is.
bool working_relative(Sheet *sheet, Vec2 velocity);
// "title = tan⁻¹(y ÷ x) = result", as the scene's axes have it. All three are on the sheet.
void working_direction(Sheet *sheet, const char *title, const char *x, const char *y,
                       const char *result);
// The time that the method found, under this note, and then the aim if that is asked for.
void working_answer(Sheet *sheet, const char *note);
// Writes what is fired instead of the method's answer, if something is.
void working_overruled(Sheet *sheet);
const char *working_aim_name(const Sheet *sheet);
// In working_sight.c.
// The range and the bearing, which working_given has put on the sheet.
void working_range(Sheet *sheet, Vec2 place);
// The target's course and speed, once whatever carries the bullet has been taken from them.
void working_carried(Sheet *sheet, Vec2 velocity);
// Two directions by their names on the sheet and their values.
typedef struct NamedDirection {
    const char *name;
    double degrees;
} NamedDirection;
// "title = a − b = angle", which puts `angle` on the sheet: the smaller way round between them.
void working_angle(Sheet *sheet, const char *title, NamedDirection a, NamedDirection b,
                   NumberSource source);
// "title = from ± by = result", for a turn of this many degrees clockwise. All are on the sheet.
void working_turn(Sheet *sheet, const char *title, NamedDirection from, NamedDirection by,
                  const char *result);

// Each in a file of its name.

void working_goal(Sheet *sheet);
void working_quadratic(Sheet *sheet);
void working_sight(Sheet *sheet);
