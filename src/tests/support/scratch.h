// A temporary working folder for a test, and other programs run in it.
#pragma once

#include "base/text.h"

// A cmocka set-up and tear-down: into a new empty folder, and out again, removing it.
int scratch_enter(void **state);
int scratch_leave(void **state);

#define SCRATCH_TEST(name) TEST_BETWEEN(name, scratch_enter, scratch_leave)

// Each fails the test if it cannot do its job.
void scratch_write(const char *path, const Text *contents);
Text scratch_read(const char *path);
// Runs a shell command, and returns what it printed.
Text scratch_run(const char *command);
