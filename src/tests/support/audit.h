// Reading a display list as a person would see it.
#pragma once

#include "base/text.h"
#include "draw/list.h"

bool audit_uses_colour(const DrawList *list, Colour colour);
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
// The same for text that overlaps a mark: a ship, a try, a ring, a diamond or a cross. A mark that
// lies under the text's own background does not count, and a note lies where its author put it.
int audit_marks(const DrawList *list, Text *report);
