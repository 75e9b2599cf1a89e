// Pieces come in powers of two, with a list of the free ones of each size. They are never merged,
// so the block is some times larger than the limit; a script that still fills it is out of memory.
#include "script/heap.h"

#include "base/memory.h"
#include "script/script.h"

#include <assert.h>
#include <string.h>

enum { LEAST_PIECE = 16, BLOCK_BYTES = 4 * SCRIPT_MAX_MEMORY };
static_assert(LEAST_PIECE << (HEAP_SIZES - 1) >= SCRIPT_MAX_MEMORY, "any piece has a size");

struct HeapPiece {
    HeapPiece *next;
};

void heap_clear(Heap *heap) {
    if (!heap->block)
        heap->block = memory_unset(BLOCK_BYTES);
    heap->use = (HeapUse){0};
}

void heap_free(Heap *heap) {
    free(heap->block);
    free(heap->saved);
    *heap = (Heap){0};
}

static int rank_of(size_t size) {
    int rank = 0;
    while ((size_t)LEAST_PIECE << rank < size)
        rank++;
    return rank;
}

static void *take(Heap *heap, int rank) {
    HeapUse *use = &heap->use;
    HeapPiece *piece = use->free[rank];
    if (piece) {
        use->free[rank] = piece->next;
        return piece;
    }
    const size_t size = (size_t)LEAST_PIECE << rank;
    if (use->end + size > BLOCK_BYTES)
        return NULL;
    use->end += size;
    return heap->block + use->end - size;
}

static void give_back(Heap *heap, HeapPiece *piece, int rank) {
    piece->next = heap->use.free[rank];
    heap->use.free[rank] = piece;
}

void *heap_resize(Heap *heap, void *old, size_t old_size, size_t size) {
    const size_t others = heap->use.taken - old_size;
    if (size > SCRIPT_MAX_MEMORY - others)
        return NULL;
    void *piece = NULL;
    if (size > 0) {
        piece = take(heap, rank_of(size));
        if (!piece)
            return NULL;
        if (old)
            memcpy(piece, old, size < old_size ? size : old_size);
    }
    if (old)
        give_back(heap, old, rank_of(old_size));
    heap->use.taken = others + size;
    return piece;
}

void heap_save(Heap *heap) {
    free(heap->saved);
    heap->saved = memory_unset(heap->use.end);
    memcpy(heap->saved, heap->block, heap->use.end);
    heap->saved_use = heap->use;
}

void heap_restore(Heap *heap) {
    heap->use = heap->saved_use;
    memcpy(heap->block, heap->saved, heap->use.end);
}
