// The author's own labels in the arena.
#pragma once

#include "base/vec.h"

#include <stdbool.h>

enum { MAX_NOTES = 64, NOTE_MAX_BYTES = 240 };

typedef enum Anchor {
    ANCHOR_NONE,
    ANCHOR_SHOOTER,
    ANCHOR_TARGET,
    ANCHOR_MEETING,
    ANCHOR_COUNT
} Anchor;

// All zeros is no note.
typedef struct SceneNote {
    char text[NOTE_MAX_BYTES + 1];
    bool arrow;
    Anchor at;
    Vec2 place, tip; // the text's middle and the arrow's end, from the anchor or else the origin
} SceneNote;

static inline bool note_is_shown(const SceneNote *note) {
    return note->text[0] || note->arrow;
}
