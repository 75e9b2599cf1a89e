// The presets are the embedded files "presets/NN-group.json", in the order of their names, and the
// templates are those in "templates/". Each gallery is parsed on first use, and then never changes.
#include "scene/preset.h"

#include "aim/solver.h"
#include "base/memory.h"
#include "scene/document.h"
#include "scene/keys/nearest.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

typedef struct Entry {
    Preset preset;
    const cJSON *scene;
} Entry;

typedef struct Gallery {
    const char *folder;
    cJSON *files;
    Entry *entries;
    int count, capacity;
} Gallery;

static Gallery presets = {.folder = "presets/"}, templates = {.folder = "templates/"};

static const char *text_of(const cJSON *object, const char *name) {
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(object, name));
    assert(text);
    return text;
}

static const char *optional_text(const cJSON *object, const char *name, const char *usual) {
    return cJSON_HasObjectItem(object, name) ? text_of(object, name) : usual;
}

static PresetPanel panel_of(const cJSON *item) {
    static const char *const names[] = {[PRESET_ARENA] = "arena",
                                        [PRESET_PLOT] = "plot",
                                        [PRESET_STEPS] = "steps",
                                        [PRESET_CODE] = "code"};
    const char *name = optional_text(item, "panel", names[PRESET_ARENA]);
    PresetPanel panel = PRESET_ARENA;
    while (panel < PRESET_CODE && strcmp(names[panel], name) != 0)
        panel++;
    assert(strcmp(names[panel], name) == 0);
    return panel;
}

static const char *method_of(const cJSON *item) {
    const cJSON *solver = cJSON_GetObjectItem(cJSON_GetObjectItem(item, "scene"), "solver");
    return solver_at(cJSON_HasObjectItem(solver, "name") ? solver_find(text_of(solver, "name"))
                                                         : solver_for(ROLE_OPENING))
        ->title;
}

static void add_file(Gallery *gallery, const Asset *asset) {
    cJSON *file = json_parse(asset->bytes, asset->size, SCENE_JSON_LIMIT, NULL);
    assert(file);
    cJSON_AddItemToArray(gallery->files, file);
    const cJSON *list = cJSON_GetObjectItem(file, "presets"), *item = NULL;
    cJSON_ArrayForEach(item, list) {
        GROW(gallery->entries, gallery->capacity, gallery->count + 1);
        gallery->entries[gallery->count++] = (Entry){
            .preset = {.name = label("%s", text_of(item, "name")),
                       .title = label("%s", text_of(item, "title")),
                       .summary = sentence("%s", text_of(item, "summary")),
                       .shelf = label("%s", text_of(file, "shelf")),
                       .group = label("%s", text_of(file, "group")),
                       .about = label("%s", optional_text(file, "about", "")),
                       .method = method_of(item),
                       .panel = panel_of(item)},
            .scene = cJSON_GetObjectItem(item, "scene"),
        };
    }
}

// Only the main thread asks for presets.
static const Gallery *parsed(Gallery *gallery) {
    if (gallery->files)
        return gallery;
    gallery->files = cJSON_CreateArray();
    for (const Asset *const *asset = asset_index; *asset; asset++)
        if (text_starts_with((*asset)->name, gallery->folder))
            add_file(gallery, *asset);
    return gallery;
}

int preset_count(void) {
    return parsed(&presets)->count;
}

const Preset *preset_at(int index) {
    assert(index >= 0 && index < preset_count());
    return &parsed(&presets)->entries[index].preset;
}

int template_count(void) {
    return parsed(&templates)->count;
}

const Preset *template_at(int index) {
    assert(index >= 0 && index < template_count());
    return &parsed(&templates)->entries[index].preset;
}

bool preset_load(const char *name, Scene *scene, Error *error) {
    const Gallery *const galleries[] = {parsed(&presets), parsed(&templates)};
    Nearest nearest = {.typed = name};
    for (int g = 0; g < COUNT(galleries); g++)
        for (int i = 0; i < galleries[g]->count; i++) {
            const Entry *entry = &galleries[g]->entries[i];
            if (strcasecmp(name, entry->preset.name.text) == 0)
                return scene_from_json(entry->scene, SCENE_VERSION, scene, error) ||
                       error_prefix(error, "%s", name);
            nearest_offer(&nearest, entry->preset.name.text);
        }
    return error_input(
        error, "unknown preset \"{name}\"; {advice}", AS_EXCERPT("name", name),
        AS_TEXT("advice",
                nearest_advice(&nearest, tr("leadshot list presets shows them all")).text));
}
