#include "cli/source.h"

#include "scene/preset.h"

#include <string.h>

static bool load(const Options *options, Scene *scene, Origin *origin, Error *error) {
    if (options->file)
        return open_slide(options->file, options->slide, scene, origin, error);
    if (options->slide > 0)
        return error_set(error, ERROR_INPUT, "--slide needs a lesson as FILE");
    if (options->preset)
        return preset_load(options->preset, scene, error);
    if (options->command != CLI_SOLVE && options->command != CLI_SIMULATE)
        return preset_load(PRESET_OPENING, scene, error);
    *scene = scene_default();
    return true;
}

static bool apply_set(Scene *scene, const char *assignment, Error *error) {
    const char *key = assignment + strspn(assignment, " "), *equals = strchr(key, '=');
    int length = (int)(equals - key);
    while (length > 0 && key[length - 1] == ' ')
        length--;
    return scene_set(scene, label("%.*s", length, key).text, equals + 1, error) ||
           error_prefix(error, "--set");
}

static bool adjust(const Options *options, Scene *scene, Error *error) {
    for (int i = 0; i < options->set_count; i++)
        if (!apply_set(scene, options->sets[i], error))
            return false;
    // A saved moment of the flight would hide the step that was asked for.
    if (options->step >= 0) {
        scene->view.step = options->step;
        scene->view.frame = 0;
    }
    if (options->frame >= 0)
        scene->view.frame = options->frame;
    return true;
}

bool cli_source(const Options *options, Scene *scene, Origin *origin, Error *error) {
    if (!load(options, scene, origin, error))
        return false;
    if (adjust(options, scene, error))
        return true;
    scene_release(scene);
    return false;
}

bool options_scene(const Options *options, Scene *scene, bool *in_place, Error *error) {
    Origin origin = ORIGIN_SCENE;
    const bool ok = cli_source(options, scene, &origin, error);
    if (ok && in_place)
        *in_place = options->file && origin == ORIGIN_SCENE;
    return ok;
}
