// The keys of a cache of fixed size. The owner keeps its values in an array beside it, and empties
// the table when it is crowded, so memory stays flat whatever is asked for.
#pragma once

#include "base/common.h"

#include <string.h>

enum { TABLE_BITS = 14, TABLE_SLOTS = 1 << TABLE_BITS };

// Starts as {0}. A key is never 0.
typedef struct Table {
    uint64_t keys[TABLE_SLOTS];
    int count;
} Table;

// Where the key is, or else where it would go.
static inline int table_slot(const Table *table, uint64_t key) {
    int slot = (int)(key * 0x9E3779B97F4A7C15U >> (64 - TABLE_BITS));
    while (table->keys[slot] && table->keys[slot] != key)
        slot = (slot + 1) % TABLE_SLOTS;
    return slot;
}

static inline bool table_crowded(const Table *table) {
    return table->count >= TABLE_SLOTS / 2;
}

// The key must be new, and the table not crowded. Returns its slot.
static inline int table_add(Table *table, uint64_t key) {
    const int slot = table_slot(table, key);
    table->keys[slot] = key;
    table->count++;
    return slot;
}

static inline void table_clear(Table *table) {
    memset(table, 0, sizeof *table);
}
