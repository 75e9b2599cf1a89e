#include "app/open.h"

#include "base/file.h"
#include "render/picture.h"

static bool read_text(const Text *json, Scene *scene, Error *error) {
    return scene_read(text_string(json), (size_t)json->length, scene, error);
}

static bool read_picture(const Text *file, Scene *scene, Error *error) {
    Text json = {0};
    const bool ok = picture_scene(file, &json, error) &&
                    (read_text(&json, scene, error) || error_prefix(error, "the scene in it"));
    text_free(&json);
    return ok;
}

bool open_scene(const char *path, Scene *scene, Origin *origin, Error *error) {
    Text file = {0};
    bool ok = file_read(path, &file, error);
    if (ok) {
        const bool picture = picture_kind(&file) != PICTURE_NONE;
        ok = (picture ? read_picture(&file, scene, error) : read_text(&file, scene, error)) ||
             error_prefix(error, "%s", path);
        if (ok && origin)
            *origin = picture ? ORIGIN_PICTURE : ORIGIN_SCENE;
    }
    text_free(&file);
    return ok;
}
