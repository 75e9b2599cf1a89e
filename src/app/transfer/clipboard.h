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

// Each returns what to tell the user.
Sentence clipboard_copy(Editor *editor, Clipping clipping);
Sentence clipboard_put(const Text *text, Sentence done);
Sentence clipboard_refused(const char *reason);
