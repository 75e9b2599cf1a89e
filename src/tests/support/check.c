#include "tests/support/check.h"

#include <math.h>
#include <string.h>

void check_near(double actual, double expected, double tolerance, const char *file, int line) {
    if (fabs(actual - expected) <= tolerance)
        return;
    print_error("%.17g is not within %g of %.17g\n", actual, tolerance, expected);
    _fail(file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (text && strstr(text, part))
        return;
    print_error("\"%s\" is not in \"%s\"\n", part, text ? text : "(nothing)");
    _fail(file, line);
}
