// All the memory of one interpreter, in one block. So the whole interpreter can be put back as it
// was by one short copy, and no run can leave anything for the next. Private to this folder.
#pragma once

#include "base/common.h"

enum { HEAP_SIZES = 15 }; // of a piece: 16 bytes, 32, and so on

typedef struct HeapPiece HeapPiece;

typedef struct HeapUse {
    size_t end;   // of the part of the block that has been handed out
    size_t taken; // the bytes that were asked for, and are not yet freed
    HeapPiece *free[HEAP_SIZES];
} HeapUse;

typedef struct Heap {
    char *block, *saved;
    HeapUse use, saved_use;
} Heap;

// Empties a heap, which starts as {0}.
void heap_clear(Heap *heap);
void heap_free(Heap *heap);
// Like realloc, but a size of 0 frees. NULL when it would pass SCRIPT_MAX_MEMORY.
void *heap_resize(Heap *heap, void *old, size_t old_size, size_t size);
void heap_save(Heap *heap);
void heap_restore(Heap *heap);
