// What the files of this folder share.
#pragma once

#include "scene/json/json.h"
#include "scene/lesson/lesson.h"

// An error names the key.
bool slide_check_question(const Slide *slide, Error *error);
// The keys of its sliders and of its varied numbers.
bool slide_check_keys(const Slide *slide, Error *error);

// Returns the word's place among `names`, or −1. The refusal is a template with {name} and
// {advice}.
int parts_find_name(const char *word, const char *const *names, const char *refusal, Error *error);
// Refuses unknown and repeated keys. `keys` may be NULL, for any.
bool parts_check_object(const cJSON *object, const char *const *keys, Error *error);
// Leaves `flag` as it is when the key is missing.
bool parts_read_flag(const cJSON *root, const char *key, bool *flag, Error *error);

bool slide_read_level(const cJSON *object, Slide *slide, Error *error);
cJSON *level_json(const Level *level);
// Whether the slide's level can be played in its scene.
bool slide_check_level(const Slide *slide, Error *error);
