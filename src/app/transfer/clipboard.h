// Text out and text in: the scene, the trace and the solver are copied, and a scene or someone's
// own log is pasted or dropped.
#pragma once

#include "app/state/editor.h"

typedef enum Clipping {
    CLIPPING_SCENE,
    CLIPPING_CSV,
    CLIPPING_MARKDOWN,
    CLIPPING_LOG,
    CLIPPING_CODE,
    CLIPPING_COUNT
} Clipping;

// Returns what to tell the user.
Sentence clipboard_copy(Editor *editor, Clipping clipping);

// Whether the text can only be a log: it is no picture, and no JSON unless that has a key "bdif".
bool clipboard_is_log(const Text *text);
// Draws the log over our search, and selects the first step that differs. A failure leaves
// everything as it was.
bool clipboard_check_log(Editor *editor, const Text *text, Error *error);
