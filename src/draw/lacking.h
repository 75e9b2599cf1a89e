// The letters that were asked for and that no font has. Each is drawn as a box.
#pragma once

#include "base/text.h"

#include <stdbool.h>
#include <stdint.h>

enum { LACKING_NAMED = 8 };

// Starts as {0}.
typedef struct Lacking {
    uint32_t codes[LACKING_NAMED];
    int count; // one past LACKING_NAMED when there are more
} Lacking;

void lacking_add(Lacking *lacking, uint32_t code);
// Names them; empty when there are none.
Sentence lacking_warning(const Lacking *lacking);
