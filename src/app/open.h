// Opens a file that was named, picked or dropped. It is known by its content, not its name.
#pragma once

#include "scene/scene.h"

typedef enum Origin {
    ORIGIN_SCENE,  // a scene file, which Save may replace
    ORIGIN_PICTURE // an exported PNG or SVG
} Origin;

// On success `scene` is overwritten with a new one, to be released. Errors name the file.
// `origin` may be NULL.
bool open_scene(const char *path, Scene *scene, Origin *origin, Error *error);
