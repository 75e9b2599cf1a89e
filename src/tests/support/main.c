// The main function of every test program. It runs the tests that registered themselves, or only
// those whose names match the pattern given as its argument, such as 'saving_*'.
#include "tests/support/check.h"

#include <stdlib.h>

enum { MAX_TESTS = 256 };

static struct CMUnitTest tests[MAX_TESTS];
static int lines[MAX_TESTS];
static size_t count;
static CMFixtureFunction group_set_up, group_tear_down;

void register_test(struct CMUnitTest test, int line) {
    if (count == MAX_TESTS)
        abort();
    size_t at = count++;
    for (; at > 0 && lines[at - 1] > line; at--) {
        tests[at] = tests[at - 1];
        lines[at] = lines[at - 1];
    }
    tests[at] = test;
    lines[at] = line;
}

void register_group(CMFixtureFunction set_up, CMFixtureFunction tear_down) {
    group_set_up = set_up;
    group_tear_down = tear_down;
}

int main(int argument_count, char **arguments) {
    setenv("LEADSHOT_NO_DEADLINE", "1", 1);
    if (argument_count > 1)
        cmocka_set_test_filter(arguments[1]);
    return count == 0 ||
           _cmocka_run_group_tests("tests", tests, count, group_set_up, group_tear_down) != 0;
}
