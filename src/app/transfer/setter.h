// The dialog "Homework": giving the open lesson out as a link or a file, and trying it first.
#pragma once

#include "app/transfer/filer.h"

typedef struct Setter {
    Dialog dialog;
    Recipient saving;
    Filer *filer; // borrowed
} Setter;

Setter setter_new(Filer *filer);
