// The gallery: built-in scenes, each showing one idea or one fault.
#pragma once

#include "scene/scene.h"

#define PRESET_OPENING "opening"

// The panel that makes a preset's point.
typedef enum PresetPanel { PRESET_ARENA, PRESET_PLOT, PRESET_STEPS, PRESET_CODE } PresetPanel;

typedef struct Preset {
    Label name, title;
    Sentence summary;
    Label shelf, group; // a shelf holds one or more groups
    Label about;        // the group, in a sentence; may be empty
    const char *method; // its title
    PresetPanel panel;
} Preset;

// In gallery order, so that a shelf's presets are together, and so are a group's.
int preset_count(void);
const Preset *preset_at(int index);
// Starting points for a problem of one's own. preset_load opens them too.
int template_count(void);
const Preset *template_at(int index);
// Overwrites `scene` with a new one, to be released. An unknown name is refused with the nearest.
bool preset_load(const char *name, Scene *scene, Error *error);
