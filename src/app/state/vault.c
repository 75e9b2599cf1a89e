#include "app/state/vault.h"

#include "base/memory.h"

#include <string.h>

static void cancel(Vault *vault, int number) {
    int kept = 0;
    for (int i = 0; i < vault->count; i++) {
        if (vault->debts[i].number == number)
            text_free(&vault->debts[i].contents);
        else
            vault->debts[kept++] = vault->debts[i];
    }
    vault->count = kept;
}

void vault_free(Vault *vault) {
    for (int i = 0; i < vault->count; i++)
        text_free(&vault->debts[i].contents);
    free(vault->debts);
}

bool vault_in_use(const Vault *vault) {
    return vault->workspace->home || vault->workspace->homeless;
}

static bool store(Vault *vault, Keeper *keeper, const char *stem, const Text *contents) {
    Workspace *workspace = vault->workspace;
    if ((workspace->homeless && !workspace_find_home(workspace, &vault->cause)) ||
        !keeper_store(keeper, workspace->home, stem, contents, &vault->cause))
        return false;
    if (!keeper->announced) {
        // Without this the copy is still listed under Scenes.
        Error ignored;
        memcpy(workspace->unsaved, keeper->path, sizeof workspace->unsaved);
        keeper->announced = workspace_store(workspace, &ignored);
    }
    return true;
}

void vault_keep(Vault *vault, Keeper *keeper, const char *stem, const Text *contents) {
    const bool warned = vault->count > 0;
    cancel(vault, keeper->debt);
    keeper->debt = 0;
    if (!vault_in_use(vault) || store(vault, keeper, stem, contents))
        return;
    keeper->debt = ++vault->issued;
    GROW(vault->debts, vault->capacity, vault->count + 1);
    Debt *debt = &vault->debts[vault->count++];
    *debt = (Debt){.number = keeper->debt, .stem = stem};
    text_add_bytes(&debt->contents, contents->bytes, (size_t)contents->length);
    if (warned)
        return;
    Error error = vault->cause;
    error_prefix(&error, "No copy of unsaved work is being kept");
    notices_complain(vault->notices, &error);
}

void vault_drop(Vault *vault, Keeper *keeper) {
    cancel(vault, keeper->debt);
    keeper_drop(keeper);
    keeper->debt = 0;
}

void vault_retry(Vault *vault) {
    for (int i = vault->count - 1; i >= 0; i--) {
        Keeper keeper = {0};
        if (store(vault, &keeper, vault->debts[i].stem, &vault->debts[i].contents))
            cancel(vault, vault->debts[i].number);
        keeper_release(&keeper);
    }
}
