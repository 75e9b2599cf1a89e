// Files built into the program: "fonts/Inter-Regular.otf", "presets.json", "aim/solvers/scan.c".
#pragma once

#include <stddef.h>

typedef struct Asset {
    const char *name;
    const char *bytes; // a NUL follows them
    size_t size;
} Asset;

// Sorted by path within each folder, and ended by NULL.
extern const Asset *const asset_index[];

// NULL when there is none.
const Asset *asset_find(const char *name);
