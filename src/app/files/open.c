#include "app/files/open.h"

#include "base/file.h"
#include "render/files/picture.h"
#include "scene/keys/nearest.h"

#include <string.h>

bool open_scene_text(const Text *file, Scene *scene, Error *error) {
    if (picture_kind(file) == PICTURE_NONE)
        return scene_read(text_string(file), (size_t)file->length, scene, error);
    Text json = {0};
    const bool ok = picture_scene(file, &json, error) &&
                    (scene_read(text_string(&json), (size_t)json.length, scene, error) ||
                     error_prefix(error, "%s", tr("the scene in it")));
    text_free(&json);
    return ok;
}

int open_builtin(const char *path) {
    const Stored found = file_stamp(path).kind;
    return found != STORED_NOTHING && found != STORED_FOLDER ? -1 : lesson_builtin_find(path);
}

static Origin origin_of(const Text *file) {
    if (picture_kind(file) != PICTURE_NONE)
        return ORIGIN_PICTURE;
    return lesson_recognise(text_string(file)) ? ORIGIN_LESSON : ORIGIN_SCENE;
}

bool open_is_lesson(const char *path) {
    Text file = {0};
    Error ignored;
    const bool lesson = open_builtin(path) >= 0 ||
                        (file_read(path, &file, &ignored) && origin_of(&file) == ORIGIN_LESSON);
    text_free(&file);
    return lesson;
}

static bool read_lesson(const char *path, const Text *file, Lesson *lesson, Error *error) {
    return lesson_read(text_string(file), (size_t)file->length, lesson, error) ||
           error_prefix(error, "%s", path);
}

// A bare word that names no file was more likely meant as a built-in lesson.
static bool read_lesson_file(const char *path, Text *file, Error *error) {
    if (strpbrk(path, "./\\") || file_exists(path))
        return file_read(path, file, error);
    Nearest nearest = {.typed = path};
    for (int i = 0; i < lesson_builtin_count(); i++)
        nearest_offer(&nearest, lesson_builtin_name(i).text);
    return error_input(
        error, "\"{name}\" is neither a file nor a built-in lesson; {advice}",
        AS_EXCERPT("name", path),
        AS_TEXT("advice", nearest_advice(&nearest, tr("leadshot list lessons shows those")).text));
}

static bool check_is_lesson(const char *path, const Text *file, Error *error) {
    Scene scene = {0};
    Error ignored;
    const Origin origin = origin_of(file);
    // What is no scene either is better explained by the reader of lessons.
    const bool other = origin == ORIGIN_PICTURE ||
                       (origin == ORIGIN_SCENE && open_scene_text(file, &scene, &ignored));
    scene_release(&scene);
    return !other || error_input(error,
                                 origin == ORIGIN_PICTURE
                                     ? N_("{file}: it is a picture, not a lesson: it has no slides")
                                     : N_("{file}: it is a scene, not a lesson: it has no slides"),
                                 AS_TEXT("file", path));
}

bool open_lesson(const char *path, Lesson *lesson, Error *error) {
    if (open_builtin(path) >= 0) {
        *lesson = lesson_builtin(open_builtin(path));
        return true;
    }
    Text file = {0};
    const bool ok = read_lesson_file(path, &file, error) && check_is_lesson(path, &file, error) &&
                    read_lesson(path, &file, lesson, error);
    text_free(&file);
    return ok;
}

bool open_stored_lesson(const Store *store, const Work *work, Lesson *lesson, Error *error) {
    if (work->path.bytes)
        return open_lesson(work->path.bytes, lesson, error);
    Text text = store_get(store, work->id.text);
    const bool ok = lesson_read(text_string(&text), (size_t)text.length, lesson, error);
    text_free(&text);
    return ok;
}

// Releases the lesson.
static bool take_slide(const char *path, Lesson *lesson, int slide, Scene *scene, Error *error) {
    const int count = lesson->count;
    if (slide <= count)
        *scene = scene_copy(&lesson->slides[max_int(slide, 1) - 1]->scene);
    lesson_release(lesson);
    return slide <= count ||
           error_input(error, "{file}: there is no slide {slide}: the last is {last}",
                       AS_TEXT("file", path), AS_COUNT("slide", slide), AS_COUNT("last", count));
}

static bool read_any(const char *path, const Text *file, int slide, Scene *scene, Error *error) {
    const Origin origin = origin_of(file);
    Lesson lesson;
    if (origin == ORIGIN_LESSON)
        return read_lesson(path, file, &lesson, error) &&
               take_slide(path, &lesson, slide, scene, error);
    if (slide > 0)
        return error_input(error, "{file}: it has no slides; --slide needs a lesson as FILE",
                           AS_TEXT("file", path));
    return open_scene_text(file, scene, error) || error_prefix(error, "%s", path);
}

bool open_slide(const char *path, int slide, Scene *scene, Origin *origin, Error *error) {
    Text file = {0};
    bool ok = false;
    const int builtin = open_builtin(path);
    if (builtin >= 0) {
        Lesson lesson = lesson_builtin(builtin);
        ok = take_slide(path, &lesson, slide, scene, error);
    } else {
        ok = (slide > 0 ? read_lesson_file : file_read)(path, &file, error) &&
             read_any(path, &file, slide, scene, error);
    }
    if (ok && origin)
        *origin = builtin >= 0 ? ORIGIN_LESSON : origin_of(&file);
    text_free(&file);
    return ok;
}
