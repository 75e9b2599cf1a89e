// Whether a setting acts in a scene. The window shows a row only where it does, and --set refuses
// or warns of one that does not. Each key's condition is in its row of table.c.
#pragma once

#include "scene/scene.h"

// The scene must have the key's ship or ring.
bool key_acts(const Scene *scene, Key key);
// The same by name, such as "wind.x" or "enemies.2.sine.scale". The key must exist.
bool scene_key_acts(const Scene *scene, const char *name);

typedef struct Idleness {
    Sentence says; // the key, the cause and the key that was probably meant
    bool refused;  // going on without it would answer another problem than the one that was posed
} Idleness;

// For a key that has been given a value. It says nothing if the key acts or has its default.
Idleness key_idleness(const Scene *scene, Key key);
