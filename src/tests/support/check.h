// cmocka, with the headers it needs first, and the assertions it lacks.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// Defines a test and registers it before main starts, so that none can be left out of a list.
// support/main.c runs a program's tests in the order in which they are written.
#define TEST(name) TEST_BETWEEN(name, NULL, NULL)
#define TEST_BETWEEN(name, set_up, tear_down)                                                      \
    static void name(void **state);                                                                \
    __attribute__((constructor)) static void register_##name(void) {                               \
        register_test((struct CMUnitTest){#name, name, set_up, tear_down, NULL}, __LINE__);        \
    }                                                                                              \
    static void name(void **state __attribute__((unused)))

// Names the functions that run once before, and once after, all the tests of a program.
#define TEST_GROUP(set_up, tear_down)                                                              \
    __attribute__((constructor)) static void register_this_group(void) {                           \
        register_group(set_up, tear_down);                                                         \
    }

void register_test(struct CMUnitTest test, int line);
void register_group(CMFixtureFunction set_up, CMFixtureFunction tear_down);

// Fails on NaN too. (cmocka's own comparison works in single precision.)
#define assert_near(actual, expected, tolerance)                                                   \
    check_near(actual, expected, tolerance, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

void check_near(double actual, double expected, double tolerance, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);
