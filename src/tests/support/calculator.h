// A reader's calculator, for checking sums from their text alone. It shares no code with the
// program.
#pragma once

typedef struct Figure {
    double value, unit; // the unit of its last digit
} Figure;

// Each moves `at` past what it reads, and fails the test on anything else.
Figure read_figure(const char **at);
// Angles are in degrees. `plus_or_minus` is the sign to take for "±", and `t` the letter's value.
double calculator_sum(const char **at, double plus_or_minus, double t);

Figure figure_after(const char *text, const char *words);
void assert_rounds_to(double computed, Figure shown, const char *text);
