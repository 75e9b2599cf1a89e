// Text fields. Typing goes into a buffer of the Ui's, and the owner gets the text when the user
// presses Enter or leaves the field, or after every change if the field is live. Esc abandons it.
#pragma once

#include "ui/code_box.h"

typedef enum FieldKind {
    // Right-aligned; a click selects it all. It is shown and typed in the present language, but its
    // value and what it hands over are as in a file: see base/words/entry.h. It is never live.
    FIELD_NUMBER,
    FIELD_NAME, // a click selects it all
    FIELD_LINE,
    FIELD_PARAGRAPH, // wraps, and is always live; Enter starts a new line
    FIELD_CODE       // the same for Lua, which is coloured and indented
} FieldKind;

typedef struct Field {
    FieldKind kind;
    const char *value;
    const char *shown; // in place of `value` while not being edited, or NULL
    const char *hint;  // while empty, or NULL
    const char *label; // for those who cannot see what it stands beside; NULL for the hint
    bool quiet;        // at rest it is only its value, in bold
    bool live;         // for words that a crash must not lose
    int most_bytes;    // 0 for EDIT_MAX_BYTES
    double size;       // of the type; 0 for the usual
    CodeStyle code;
} Field;

typedef struct Typed {
    const char *text; // NULL until there is a change to hand over; good until the next pass
    bool entered;     // Enter was pressed, changed or not
    bool unfinished;  // the user is still typing, so it is too early to complain about the text
} Typed;

Typed ui_field(Ui *ui, const char *name, Rect box, Field field);
// What the field holds right now: what is being typed, or else `value`.
const char *ui_field_text(const Ui *ui, const char *name, const char *value);
