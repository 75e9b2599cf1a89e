// A list is a prefix of a block. Appending writes just past the longest prefix that was ever
// handed out, which no holder can see; any other append moves to a block of twice the size.
// The counts are atomic because worker threads hold copies of scenes.
#include "scene/points.h"

#include "base/memory.h"

#include <stdatomic.h>
#include <string.h>

typedef struct Block {
    atomic_int holders, used;
    int capacity;
    Vec2 at[];
} Block;

static Block *block_of(Points points) {
    const union {
        const Vec2 *shared;
        char *bytes;
    } first = {points.at};
    return (Block *)(void *)(first.bytes - offsetof(Block, at));
}

static Block *block_new(Points from, int capacity) {
    Block *block = memory_new(1, sizeof(Block) + (size_t)capacity * sizeof(Vec2));
    atomic_init(&block->holders, 1);
    atomic_init(&block->used, from.count);
    block->capacity = capacity;
    if (from.at)
        memcpy(block->at, from.at, (size_t)from.count * sizeof(Vec2));
    return block;
}

Points points_new(Points from) {
    return from.count > 0 ? (Points){block_new(from, from.count)->at, from.count} : (Points){0};
}

void points_retain(Points points) {
    if (points.at)
        atomic_fetch_add(&block_of(points)->holders, 1);
}

void points_release(Points points) {
    if (points.at && atomic_fetch_sub(&block_of(points)->holders, 1) == 1)
        free(block_of(points));
}

Points points_append(Points points, Vec2 point) {
    Block *block = points.at ? block_of(points) : NULL;
    int end = points.count;
    if (!block || end == block->capacity ||
        !atomic_compare_exchange_strong(&block->used, &end, points.count + 1)) {
        block = block_new(points, 2 * points.count + 16);
        atomic_store(&block->used, points.count + 1);
        points_release(points);
    }
    block->at[points.count] = point;
    return (Points){block->at, points.count + 1};
}
