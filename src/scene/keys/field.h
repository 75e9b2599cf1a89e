// Reads and writes the field that a key names. Nothing here validates: edits belong in scene.h.
#pragma once

#include "scene/scene.h"

// How many values of this row the scene has: one for each ship or ring, and otherwise one.
int field_items(const Scene *scene, const Param *param);
// Goes through every key that the scene has, in the order of a saved file. `key` starts as {0}.
bool field_next(const Scene *scene, Key *key);

// A flag is 0 or 1, a choice its index, a list of choices its bits, and points their count.
double field_number(const Scene *scene, Key key);
void field_store_number(Scene *scene, Key key, double value);
// Gives a number the value that it has in `from`, with no trace of rounding. Both must have the
// item.
void field_take_back(Scene *scene, const Scene *from, Key key);
// The x and y that giving this value to a range, bearing, speed or course would make.
Vec2 field_polar_vector(const Scene *scene, Key key, double value);

// The key's bit in the scene's `given`.
bool field_is_given(const Scene *scene, Key key);
void field_set_given(Scene *scene, Key key, bool given);

const char *field_text(const Scene *scene, Key key);
// A script is made in the scene's present units, and the one that it replaces is released.
void field_store_text(Scene *scene, Key key, const char *text);

// Neither retains nor releases.
Points field_points(const Scene *scene, Key key);
void field_store_points(Scene *scene, Key key, Points points);

bool field_same(const Scene *a, const Scene *b, Key key);
