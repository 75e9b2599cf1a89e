// The dialog "Code to take away".
#pragma once

#include "app/dialogs/dialogs.h"
#include "app/state/notices.h"
#include "study/code/takeaway.h"

typedef struct Snippets {
    Dialog dialog;
    Notices *notices; // borrowed
    int language;
    Takeaway which;
} Snippets;

Snippets snippets_new(Notices *notices);
