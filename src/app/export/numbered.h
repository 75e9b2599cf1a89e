// The names of numbered frames, such as f-0007.png for the pattern f-####.png.
#pragma once

#include "base/path.h"

// Whether the file's own name has a run of two or more # for the number to take.
bool numbered_is_pattern(const char *path);
// Appends the name of that file, from 0.
void numbered_name(const char *pattern, int number, Text *path);
