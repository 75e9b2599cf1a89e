// A page uses this too. What it writes to standard error is shown if it ends.
#include "platform/process.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

// A signal handler can reach nothing but a global.
static volatile sig_atomic_t interrupted;

void process_start(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

long process_number(void) {
    return getpid();
}

bool process_has_terminal(void) {
    return isatty(STDERR_FILENO);
}

bool process_output_needs_mark(void) {
    return false;
}

void process_complain(const char *line) {
    fprintf(stderr, "leadshot: %s\n", line);
}

void process_keep_freed_memory(void) {
#ifdef __GLIBC__
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
#endif
}

static void on_signal(int number) {
    (void)number;
    interrupted = 1;
}

void process_catch_interrupts(void) {
    signal(SIGINT, on_signal);
    signal(SIGTERM, on_signal);
}

bool process_interrupted(void) {
    return interrupted;
}
