// The system's clipboard, for UTF-8 text.
#pragma once

#include <stdbool.h>

// False when the system or the browser refuses.
bool clipboard_write(const char *text);
// Release with free(). NULL when the system must ask the user first: the text then arrives later,
// as dropped text.
char *clipboard_read(void);
