// Paths as text, by the rules of the system that the program runs on.
#pragma once

#include "base/text.h"

// The part after the last separator.
const char *file_name(const char *path);
// Whether the name ends in ".EXTENSION", in any letter case.
bool file_has_extension(const char *path, const char *extension);

// These append to `path`.

void path_join(const char *folder, const char *name, Text *path);
// The folder without separators at its end, unless they are part of its root.
void path_trim(const char *folder, Text *path);
// The folder above. Above a root is that root, or "", the list of drives, where there is one.
void path_parent(const char *folder, Text *path);
// What a user means by typing this in that folder: a whole path, one from "~", or one from here.
// Quotes round it, as Windows's Copy as path adds, are dropped.
void path_resolve(const char *folder, const char *typed, Text *path);
