// The author's changes to the built-in labels and titles.
#pragma once

#include "base/vec.h"

enum { MAX_LABELS = 112, LABEL_MAX_BYTES = 120 };

// All zeros leaves the label alone.
typedef struct SceneLabel {
    char text[LABEL_MAX_BYTES + 1];
    bool hidden;
    Vec2 shift; // on the screen, from its first choice of place. Once shifted, it stays there.
} SceneLabel;

typedef struct LabelName {
    const char *name;    // NULL past the last
    const char *meaning; // a template
} LabelName;

LabelName label_name(int index);
// In any letter case; −1 when there is none.
int label_find(const char *name);
// Of several of one kind, from 0: "enemy", "enemy-2" and so on. The last name serves all the rest.
const char *label_numbered(const char *name, int index);
