// Copying the scene, the trace or the solver as text.
#pragma once

#include "app/state/editor.h"

typedef enum Clipping {
    CLIPPING_SCENE,
    CLIPPING_CSV,
    CLIPPING_MARKDOWN,
    CLIPPING_LOG,
    CLIPPING_CODE
} Clipping;

// Each tells the user how it went. The second frees the text.
void clipboard_copy(Editor *editor, Clipping clipping);
void clipboard_put(Notices *notices, Text *text, Sentence done);
void clipboard_refused(Notices *notices, const char *reason);
