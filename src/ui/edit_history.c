#include "ui/edit.h"

#include "base/memory.h"

#include <string.h>

enum { MOST_VERSIONS = 200, LETTER_BYTES = 4 };

typedef struct TextVersion {
    Text text;
    int caret, anchor;
} TextVersion;

struct EditHistory {
    Name name;
    TextVersion at[MOST_VERSIONS]; // the oldest first
    int count, now;
    int run_end;      // where typing or deleting goes on as part of the last step; −1 for nowhere
    bool run_deletes; // which of the two it is
};

static void keep_only(EditHistory *history, int count) {
    while (history->count > count)
        text_free(&history->at[--history->count].text);
}

static void add_version(EditHistory *history, const Edit *edit) {
    if (history->count == MOST_VERSIONS) {
        text_free(&history->at[0].text);
        memmove(history->at, history->at + 1, (size_t)--history->count * sizeof history->at[0]);
    }
    history->now = history->count++;
    history->at[history->now] = (TextVersion){.caret = edit->caret, .anchor = edit->anchor};
    text_add(&history->at[history->now].text, "%s", edit->text);
}

static const char *present(const EditHistory *history) {
    return text_string(&history->at[history->now].text);
}

EditHistory *edit_history_for(EditHistory *history, const Edit *edit) {
    history = history ? history : NEW(EditHistory, 1);
    if (!name_is(&history->name, edit->name.text) || strcmp(present(history), edit->text) != 0) {
        keep_only(history, 0);
        add_version(history, edit);
    }
    history->name = edit->name;
    history->run_end = -1;
    return history;
}

void edit_history_free(EditHistory *history) {
    if (history)
        keep_only(history, 0);
    free(history);
}

void edit_history_follow(EditHistory *history, const Edit *edit) {
    if (strcmp(present(history), edit->text) == 0) {
        history->at[history->now].caret = edit->caret;
        history->at[history->now].anchor = edit->anchor;
        return;
    }
    const Replacement change = edit_difference(present(history), edit->text, edit->caret);
    const bool deletes = change.inserted == 0;
    const bool letter = (deletes ? change.removed : change.inserted) <= LETTER_BYTES;
    const bool goes_on = letter && change.removed <= LETTER_BYTES &&
                         deletes == history->run_deletes && change.from <= history->run_end &&
                         history->run_end <= change.from + change.removed &&
                         (deletes || !strchr(" \n", edit->text[change.from]));
    keep_only(history, history->now + !goes_on);
    add_version(history, edit);
    history->run_end = letter ? edit->caret : -1;
    history->run_deletes = deletes;
}

void edit_history_move(EditHistory *history, Edit *edit, int steps) {
    const int to = history->now + steps;
    if (to < 0 || to >= history->count)
        return;
    history->now = to;
    history->run_end = -1;
    memcpy(edit->text, present(history), strlen(present(history)) + 1);
    edit->anchor = history->at[to].anchor;
    edit->overflow = false;
    edit_move(edit, history->at[to].caret, true);
}
