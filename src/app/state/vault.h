// Where unsaved work goes. A copy that cannot be written is a debt: it waits in memory, even after
// its work is closed, and is tried again until it is on the disk.
#pragma once

#include "app/files/keeper.h"
#include "app/state/notices.h"
#include "app/state/workspace.h"

typedef struct Debt {
    int number;
    const char *stem;
    Text contents;
} Debt;

// Starts as {0}, but for what it borrows.
typedef struct Vault {
    Workspace *workspace; // borrowed
    Notices *notices;     // borrowed
    Debt *debts;
    int count, capacity, issued;
    Error cause; // of the last failure
} Vault;

void vault_free(Vault *vault);
// False where nothing is meant to be kept, as in a picture of the window.
bool vault_in_use(const Vault *vault);
// `stem` is "scene" or "lesson". The first of a run of failures becomes a notice.
void vault_keep(Vault *vault, Keeper *keeper, const char *stem, const Text *contents);
// The work needs no copy any more.
void vault_drop(Vault *vault, Keeper *keeper);
// Writes each debt as a copy of its own. Keep the open work first, so that it has only one.
void vault_retry(Vault *vault);
