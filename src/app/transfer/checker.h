// The dialog "Check my code": how to bring one's own output, and the answers that failed.
#pragma once

#include "app/transfer/filer.h"

typedef struct Checker {
    Dialog dialog;
    Filer *filer; // borrowed
} Checker;

Checker checker_new(Filer *filer);
