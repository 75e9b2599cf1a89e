#include "ui/edit.h"

#include "base/utf8.h"

#include <string.h>

void edit_begin(Edit *edit, const char *name, const char *text) {
    edit->name = name_of(name);
    utf8_copy(edit->text, sizeof edit->text, text);
    memcpy(edit->original, edit->text, sizeof edit->original);
    edit->most_bytes = EDIT_MAX_BYTES;
    edit->anchor = 0;
    edit->caret = (int)strlen(edit->text);
    edit->shift = 0;
    edit->overflow = false;
}

void edit_move(Edit *edit, int caret, bool selecting) {
    edit->caret = caret;
    if (!selecting)
        edit->anchor = caret;
}

void edit_insert(Edit *edit, const char *text, bool lines) {
    Text clean = {0};
    while (*text && clean.length <= EDIT_MAX_BYTES) {
        const Utf8 letter = utf8_decode(text);
        if (letter.code == '\t' || (letter.code == '\n' && !lines))
            text_add(&clean, "%s", text[1] ? " " : "");
        else if (letter.valid &&
                 (letter.code == '\n' || (letter.code >= ' ' && letter.code != 127)))
            text_add_bytes(&clean, text, (size_t)letter.size);
        text += letter.size;
    }
    const int from = min_int(edit->caret, edit->anchor);
    const char *rest = edit->text + max_int(edit->caret, edit->anchor);
    edit->overflow = clean.length > 0 && from + clean.length + (int)strlen(rest) > edit->most_bytes;
    if (!edit->overflow) {
        memmove(edit->text + from + clean.length, rest, strlen(rest) + 1);
        memcpy(edit->text + from, text_string(&clean), (size_t)clean.length);
        edit_move(edit, from + clean.length, false);
    }
    text_free(&clean);
}

bool edit_key(Edit *edit, Keystroke key, bool shift, Text *copied) {
    const int from = min_int(edit->caret, edit->anchor);
    const int to = max_int(edit->caret, edit->anchor);
    const int back = utf8_previous(edit->text, edit->caret);
    const int on =
        edit->caret + (edit->text[edit->caret] ? utf8_decode(edit->text + edit->caret).size : 0);
    const bool collapse = from < to && !shift;
    switch (key) {
    case KEY_LEFT:
        edit_move(edit, collapse ? from : back, shift);
        return true;
    case KEY_RIGHT:
        edit_move(edit, collapse ? to : on, shift);
        return true;
    case KEY_HOME:
    case KEY_END:
        edit_move(edit, key == KEY_HOME ? 0 : (int)strlen(edit->text), shift);
        return true;
    case KEY_SELECT_ALL:
        edit->anchor = 0;
        edit->caret = (int)strlen(edit->text);
        return true;
    case KEY_BACKSPACE:
    case KEY_DELETE:
        if (from == to)
            edit->caret = key == KEY_BACKSPACE ? back : on;
        edit_insert(edit, "", false);
        return true;
    case KEY_COPY:
    case KEY_CUT:
        text_add_bytes(copied, edit->text + from, (size_t)(to - from));
        if (key == KEY_CUT)
            edit_insert(edit, "", false);
        return true;
    default:
        return false;
    }
}
