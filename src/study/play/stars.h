// The stars that have been won, as text to keep: {"set's title": {"level's title": 3}}.
// Levels are known by their titles, so a set can gain and lose levels and keep its stars.
#pragma once

#include "scene/lesson/lesson.h"

// Raises each of the lesson's `stars` to what the record has. `bytes[size]` must be NUL.
bool stars_read(const char *bytes, size_t size, const Lesson *lesson, int *stars, Error *error);
// Appends the record with these stars in it. Those of other sets stay, if it can be read.
void stars_write(const char *bytes, size_t size, const Lesson *lesson, const int *stars,
                 Text *json);
