// The system's clipboard, for UTF-8 text.
#pragma once

// Returns NULL, or why nothing was copied.
const char *clipboard_write(const char *text);
// Release with free(). NULL when the system must ask the user first: the text then arrives later,
// as dropped text.
char *clipboard_read(void);
