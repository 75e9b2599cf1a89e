#include "view/arena.h"

void arena_causes(Arena *arena) {
    (void)arena;
}
