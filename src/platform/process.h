// The program as the system runs it.
#pragma once

#include <stdbool.h>

// Call first. Afterwards text written to standard output arrives byte for byte, and a closed pipe
// is a failed write like any other.
void process_start(void);
long process_number(void);
// Whether standard error is a terminal, where progress can be shown.
bool process_has_terminal(void);
// Whether standard output is read by PowerShell, which takes it for the console's old code page
// unless it starts with a byte-order mark.
bool process_output_needs_mark(void);
// Writes a last line to standard error, or shows it where nobody could read that.
void process_complain(const char *line);

// From here on, some megabytes that are freed stay with the process for its next use.
void process_keep_freed_memory(void);

// From here on, Ctrl+C and a request to end only make process_interrupted true.
void process_catch_interrupts(void);
bool process_interrupted(void);
