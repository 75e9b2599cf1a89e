// Reading a display list as a person would see it.
#pragma once

#include "base/text.h"
#include "draw/list.h"

// Whether a text item is left in sight by the opaque shapes drawn after it.
bool audit_visible(const DrawList *list, int item);
// Appends every text in sight, a line each.
void audit_texts(const DrawList *list, Text *texts);
// Whether that text is in sight, even if wrapped over several lines.
bool audit_shows(const DrawList *list, const char *text);
// Appends a line for each flaw: text that overlaps other text, is cut by a side of its clip or
// short with "…", or shows a number that is not one, and any point that is not finite. Rows cut by
// the top or bottom of a clip are scrolling, and pass. Returns how many.
int audit_flaws(const DrawList *list, Text *report);
