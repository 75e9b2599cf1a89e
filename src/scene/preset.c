// The presets are the embedded files "presets/N-group.json", in the order of their names. They are
// parsed once, on first use, into a gallery that never changes afterwards.
#include "scene/preset.h"

#include "base/asset.h"
#include "base/memory.h"
#include "scene/document.h"
#include "scene/keys/nearest.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

#define FOLDER "presets/"

typedef struct Entry {
    Preset preset;
    const cJSON *scene;
} Entry;

typedef struct Gallery {
    cJSON *files;
    Entry *entries;
    int count, capacity;
} Gallery;

static Gallery parsed;

static const char *text_of(const cJSON *object, const char *name) {
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(object, name));
    assert(text);
    return text;
}

static void add_file(const Asset *asset) {
    Error error;
    cJSON *file = json_parse(asset->bytes, asset->size, SCENE_JSON_LIMIT, &error);
    assert(file);
    cJSON_AddItemToArray(parsed.files, file);
    const cJSON *presets = cJSON_GetObjectItem(file, "presets"), *item = NULL;
    cJSON_ArrayForEach(item, presets) {
        GROW(parsed.entries, parsed.capacity, parsed.count + 1);
        parsed.entries[parsed.count++] = (Entry){
            .preset = {.name = label("%s", text_of(item, "name")),
                       .group = label("%s", text_of(file, "group")),
                       .title = label("%s", text_of(item, "title")),
                       .summary = sentence("%s", text_of(item, "summary"))},
            .scene = cJSON_GetObjectItem(item, "scene"),
        };
    }
}

static void parse_all(void) {
    parsed.files = cJSON_CreateArray();
    for (const Asset *const *asset = asset_index; *asset; asset++)
        if (strncmp((*asset)->name, FOLDER, strlen(FOLDER)) == 0)
            add_file(*asset);
}

// Only the main thread asks for presets.
static const Gallery *gallery(void) {
    if (!parsed.files)
        parse_all();
    return &parsed;
}

int preset_count(void) {
    return gallery()->count;
}

const Preset *preset_at(int index) {
    assert(index >= 0 && index < preset_count());
    return &gallery()->entries[index].preset;
}

bool preset_load(const char *name, Scene *scene, Error *error) {
    for (int i = 0; i < preset_count(); i++)
        if (strcasecmp(name, preset_at(i)->name.text) == 0)
            return scene_from_json(gallery()->entries[i].scene, scene, error) ||
                   error_prefix(error, "preset %s", name);
    Nearest nearest = {.typed = name};
    for (int i = 0; i < preset_count(); i++)
        nearest_offer(&nearest, preset_at(i)->name.text);
    return error_set(error, ERROR_INPUT, "unknown preset \"%.100s\"; %s", name,
                     nearest_advice(&nearest, "leadshot list presets shows them all").text);
}
