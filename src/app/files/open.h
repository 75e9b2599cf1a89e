// Opens a file that was named, picked or dropped. It is known by its content, not its name.
#pragma once

#include "app/files/store.h"
#include "scene/lesson/lesson.h"

typedef enum Origin {
    ORIGIN_SCENE,   // a scene file, which Save may replace
    ORIGIN_PICTURE, // an exported PNG or SVG
    ORIGIN_LESSON   // a slide of a lesson file, or of a built-in lesson
} Origin;

// Reads JSON, or the scene that a picture carries. On success `scene` is overwritten with a new
// one, to be released.
bool open_scene_text(const Text *file, Scene *scene, Error *error);
// The same from a file, which errors name. `origin` may be NULL. A lesson gives that slide, from 1,
// or for 0 its first. With any slide but 0, the file must be a lesson.
bool open_slide(const char *path, int slide, Scene *scene, Origin *origin, Error *error);

// The built-in lesson of that name, unless a file has it; otherwise −1.
int open_builtin(const char *path);
// Whether it is a built-in lesson, or a file that is meant as a lesson.
bool open_is_lesson(const char *path);
// On success `lesson` is overwritten with a new one, to be released.
bool open_lesson(const char *path, Lesson *lesson, Error *error);
// The same for a lesson that the store lists.
bool open_stored_lesson(const Store *store, const Work *work, Lesson *lesson, Error *error);
