// A page has no terminal and no signals. What it writes to standard error is shown if it ends.
#include "platform/process.h"

#include "platform/web/host.h"

#include <stdio.h>

void process_start(void) {}

long process_number(void) {
    return 1;
}

bool process_has_terminal(void) {
    return false;
}

bool process_output_needs_mark(void) {
    return false;
}

void process_complain(const char *line) {
    fprintf(stderr, "leadshot: %s\n", line);
}

void process_keep_freed_memory(void) {}

void process_catch_interrupts(void) {}

bool process_interrupted(void) {
    return false;
}

bool process_uses_command_key(void) {
    return host_is_apple();
}
