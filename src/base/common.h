// Small things that every layer uses.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_at, first) __attribute__((format(printf, format_at, first)))

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}
static inline int max_int(int a, int b) {
    return a > b ? a : b;
}
static inline int clamp_int(int value, int low, int high) {
    return max_int(low, min_int(value, high));
}
