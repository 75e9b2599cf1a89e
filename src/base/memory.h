// Allocation that cannot fail. Every input has a limit, so running out is the machine's fault:
// the program says so and exits with status 1. Release with free().
#pragma once

#include <stdlib.h>

// Zeroed.
void *memory_new(size_t count, size_t size);
// Not zeroed, for what is large and mostly never read.
void *memory_unset(size_t size);
// Makes room for `needed` items, doubling `*capacity` as required. New room is not zeroed.
void *memory_grow(void *items, int *capacity, int needed, size_t size);

#define NEW(type, count) ((type *)memory_new((size_t)(count), sizeof(type)))
#define GROW(items, capacity, needed)                                                              \
    ((items) = memory_grow(items, &(capacity), needed, sizeof *(items)))
