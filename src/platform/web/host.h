// The page's side of the program: the Host of page/program.js, which imports.js connects to these.
#pragma once

#include <stdbool.h>

bool host_prefers(const char *media_query);
void host_address(char *address, int size);
// Gives text from malloc: a line "MILLISECONDS ID" for each entry.
char *host_list(const char *folder);

// Returns whether the browser went along.
bool host_put(const char *id, const char *text);
void host_download(const char *file, const char *name);
