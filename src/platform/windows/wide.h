// Paths and errors as Windows has them.
#pragma once

#include "platform/storage.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

typedef struct Wide {
    wchar_t text[STORAGE_MAX_PATH];
} Wide;

// Empty, and so no file's name, if it is too long.
Wide wide_of(const char *text);
// The errno value nearest to GetLastError's.
int wide_last_cause(void);
