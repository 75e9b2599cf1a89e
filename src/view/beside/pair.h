// Side by side: the scene twice, with one key changed, on one timeline and one scale. It is the
// Explore page while the view names such a key. Private to this folder.
#pragma once

#include "view/inspector/form.h"

enum { PAIR = 2 };

// Must stay where it is. Its scenes borrow, and each half is an ordinary stage.
typedef struct Pair {
    Scene scenes[PAIR];
    Stage halves[PAIR];
    Label names[PAIR]; // the key and its value
} Pair;

// False when the key refuses the value.
bool pair_make(Pair *pair, const Stage *stage, Error *error);
// Gives both arenas one camera that holds the action of each, and both plots the same axes.
void pair_share_scale(Pair *pair, Rect arena);
// How far one half has got: "try 3 of 6", "6 tries, and a hit".
Label pair_progress(const Stage *half);

void beside_section(Form *form);
