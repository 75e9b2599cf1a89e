// The gallery: the presets by group, and the user's unsaved work.
#pragma once

#include "app/transfer/filer.h"

typedef struct Gallery {
    Dialog dialog;
    Filer *filer; // borrowed
} Gallery;

Gallery gallery_new(Filer *filer);
void gallery_turn_to_unsaved(Gallery *gallery);
