// The top of the arena: the score, and either what to do next or the fault with its repair.
#pragma once

#include "view/arena/arena.h"

typedef struct Banner {
    Rect box, score_box;
    Label text, score;
    Label outcome; // before the text
    Tone tone;
    bool fault;          // its button is the repair
    const char *command; // of its button; NULL when it has none
    Label button;
    Sentence tip;
} Banner;

// Call before the layers, so that their labels keep out of its way, and draw it after them.
Banner banner_place(Arena *arena);
void banner_draw(const Arena *arena, const Banner *banner);
