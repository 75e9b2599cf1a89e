// A scene is made from its settings in a fixed order, whatever order they come in: the units; the
// scale, from the range and the bullet's speed; the defaults in proportion to that; the plain
// values; ranges and speeds; and bearings and courses. Private to this folder.
#pragma once

#include "scene/document.h"

// One key and its value: as a file has it, or else as it was typed.
typedef struct Setting {
    Key key;
    const cJSON *node;
    const char *text;
} Setting;

// Of two settings of one key, the later holds. The first `enemies` enemies exist from the start.
// On success `scene` is overwritten with a new one, to be released.
bool settings_build(const Setting *settings, int count, int enemies, Scene *scene, Error *error);
bool settings_have(const Setting *settings, int count, Key key);
// Appends the switch of each setting that turns one on, unless that is among them too. There must
// be room for twice `count`. Returns the new count.
int settings_add_switches(Setting *settings, int count);
// Refuses a vector that is given both by its components and by its size or direction.
bool settings_check_one_way(const Setting *settings, int count, Error *error);
// Remakes a scene with another value for a key of its units.
bool settings_change_units(Scene *scene, Setting setting, Error *error);

// In edit.c. Each refusal starts with the key's name.
// A choice's index, or a number as `terms` show it. Its limits are not checked.
bool setting_number(const Terms *terms, Setting setting, double *shown, Error *error);
bool setting_check(const Terms *terms, Key key, double value, Error *error);
// For any key but those of the units.
bool setting_apply(Scene *scene, Setting setting, Error *error);
// Adds the enemy that the key names, if it is the next one.
bool setting_make_room(Scene *scene, Key key, Error *error);

// In defaults.c.
Scene scene_default_in(Units units, double beat, int enemies);
// Whether a key's default depends on the scale, so that it must be saved in order to stay put.
bool default_is_scaled(const Scene *defaults, Key key);
// The nearest value that can be saved exactly in these terms.
double value_settled(const Terms *terms, const Param *param, double value);
// The same, once it is tidied as it is shown.
double value_tidied(const Terms *terms, const Param *param, double value);
// Drops last digits that are only rounding: 20000.000000000004 becomes 20000.
double tidied(double value);

// In follow.c. Like scene_follow_range, for a new scene, which has no last values to keep.
void follow_start(Scene *scene);
// param_usual for a key whose default follows the range.
Range follow_usual(const Scene *scene, const Param *param);
