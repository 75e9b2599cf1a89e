#include "base/memory.h"

#include "base/words/language.h"

#include <limits.h>
#include <stdio.h>

static void *checked(void *memory) {
    if (!memory) {
        fputs(VERBATIM("leadshot: out of memory\n"), stderr);
        exit(1);
    }
    return memory;
}

void *memory_new(size_t count, size_t size) {
    return checked(calloc(count ? count : 1, size));
}

void *memory_unset(size_t size) {
    return checked(malloc(size));
}

void *memory_grow(void *items, int *capacity, int needed, size_t size) {
    if (items && needed <= *capacity)
        return items;
    int room = *capacity > 16 ? *capacity : 16;
    while (room < needed)
        room = room < INT_MAX / 2 ? room * 2 : INT_MAX;
    *capacity = room;
    return checked(realloc(items, (size_t)room * size));
}
