// Which code ran in a frame, for the code panel: hand these to listing_read and listing_row.
#pragma once

#include "study/world/history.h"

typedef struct CodeSpot {
    const char *title; // "Searching", "Published rule"
    const char *asset, *region;
    int line; // the source line that decided; 0 when none of it ran in this frame
} CodeSpot;

enum { MAX_CODE_SPOTS = 4 };

// Returns how many it stored, in the order in which they run.
int history_code(const History *history, double time, CodeSpot spots[MAX_CODE_SPOTS]);
// How a ship of the wave is spawned.
CodeSpot history_spawn_code(void);
// How the bullet flies.
CodeSpot flight_code(const Bullet *bullet);
