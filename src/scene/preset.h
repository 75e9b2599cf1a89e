// The gallery: built-in scenes, each showing one idea or one fault.
#pragma once

#include "scene/scene.h"

#define PRESET_OPENING "opening"

typedef struct Preset {
    Label name, group, title;
    Sentence summary;
} Preset;

// In gallery order, so that a group's presets are together.
int preset_count(void);
const Preset *preset_at(int index);
// Starting points for a problem of one's own. preset_load opens them too.
int template_count(void);
const Preset *template_at(int index);
// Overwrites `scene` with a new one, to be released. An unknown name is refused with the nearest.
bool preset_load(const char *name, Scene *scene, Error *error);
