// A scene as JSON nodes, for documents that hold scenes among other things. json_print writes
// a node at any indent. For a file that is one scene, see scene_read and scene_write.
#pragma once

#include "scene/json/json.h"
#include "scene/scene.h"

enum { SCENE_VERSION = 2 };

// The largest scene has a third of this.
#define SCENE_JSON_LIMIT                                                                           \
    ((JsonLimit){                                                                                  \
        1000000,                                                                                   \
        N_("a scene's limits are 64 enemies, 10000 drawn points and 100000 frames of input")})

// On success `scene` is overwritten with a new one, to be released.
// It has the version of the document that it is in, unless it states its own.
bool scene_from_json(const cJSON *object, int version, Scene *scene, Error *error);
// The main keys, and the others where they differ from the default. Release with cJSON_Delete.
cJSON *scene_to_json(const Scene *scene);

// scene_set, for a value as a file has it.
bool scene_set_json(Scene *scene, const char *key, const cJSON *value, Error *error);
// For a "KEY=VALUE" that scene_set_all has accepted: why it does nothing, or else empty.
Sentence assignment_warning(const Scene *scene, const char *assignment);
// One value as a file has it. The key must exist. Release with cJSON_Delete.
cJSON *scene_value_json(const Scene *scene, Key key);
