// What each place round its anchor costs a label, summed over the pictures of a sweep. The label
// then takes the same place in all of them, unless other text is there.
#pragma once

#include "draw/labels.h"

enum { MAX_HELD_LABELS = 96, LABEL_PLACES = LABEL_TURNS * LABEL_RINGS };

typedef struct HeldLabel {
    Label words; // its title, less the numbers that change
    Colour colour;
    int earlier; // how many of the same come before it in a picture
    bool settled;
    double costs[LABEL_PLACES];    // from the last round
    double gathered[LABEL_PLACES]; // in this one
} HeldLabel;

// Starts as {0}.
typedef struct HeldLabels {
    bool gathering;
    int count;
    HeldLabel at[MAX_HELD_LABELS];
} HeldLabels;

// Adds it while gathering. NULL for one that is not known.
HeldLabel *held_label_find(HeldLabels *held, const Labels *labels, const Tag *tag);
// Ends a round. Where one label goes changes the others' costs, so another round does better.
void held_labels_settle(HeldLabels *held);
