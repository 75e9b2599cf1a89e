// The author's own words in the arena or on the plot.
#pragma once

#include "base/vec.h"

enum { MAX_NOTES = 64, NOTE_MAX_BYTES = 240 };

typedef enum Anchor {
    ANCHOR_NONE,
    ANCHOR_SHOOTER,
    ANCHOR_TARGET,
    ANCHOR_MEETING,
    ANCHOR_COUNT
} Anchor;

typedef enum NotePanel { NOTE_IN_ARENA, NOTE_ON_PLOT } NotePanel;

typedef enum NoteColour {
    NOTE_AUTO, // that of the thing that it is fixed to
    NOTE_INK,
    NOTE_SOFT,
    NOTE_SHOOTER,
    NOTE_TARGET,
    NOTE_GAP,
    NOTE_ENEMY,
    NOTE_FAULT,
    NOTE_COLOUR_COUNT
} NoteColour;

// All zeros is no note.
typedef struct SceneNote {
    char text[2 * NOTE_MAX_BYTES + 1]; // escapes do not count towards the limit
    bool arrow;
    Anchor at;
    NotePanel panel;
    NoteColour colour;
    Vec2 place, tip; // the text's middle and the arrow's end, from the anchor or else the origin
} SceneNote;

static inline bool note_is_shown(const SceneNote *note) {
    return note->text[0] || note->arrow;
}
