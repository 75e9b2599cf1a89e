// The built-in lessons are the embedded files "lessons/N-name.json", in the order of their names.
// Their editions are "editions/N-name.json".
#include "scene/lesson/lesson.h"

#include "scene/json/json.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

static const Asset *asset_in(const char *folder, int index) {
    for (const Asset *const *asset = asset_index; *asset; asset++)
        if (text_starts_with((*asset)->name, folder) && index-- == 0)
            return *asset;
    return NULL;
}

int lesson_builtin_count(void) {
    int count = 0;
    while (asset_in("lessons/", count))
        count++;
    return count;
}

Label lesson_builtin_name(int index) {
    const Asset *asset = asset_in("lessons/", index);
    assert(asset);
    const char *name = asset->name + strcspn(asset->name, "-") + 1;
    return label("%.*s", (int)strcspn(name, "."), name);
}

int lesson_builtin_find(const char *name) {
    for (int i = 0; asset_in("lessons/", i); i++)
        if (strcasecmp(name, lesson_builtin_name(i).text) == 0)
            return i;
    return -1;
}

static Lesson read_asset(const Asset *asset) {
    Lesson lesson = {0};
    const bool read = asset && lesson_read(asset->bytes, asset->size, &lesson, NULL);
    assert(read);
    (void)read;
    return lesson;
}

Lesson lesson_builtin(int index) {
    return read_asset(asset_in("lessons/", index));
}

Lesson lesson_builtin_levels(void) {
    return lesson_builtin(lesson_builtin_find(BUILTIN_LEVELS));
}

const Asset *lesson_edition_file(int index) {
    return asset_in("editions/", index);
}

Lesson lesson_edition(int index) {
    return read_asset(lesson_edition_file(index));
}

static bool has_words(const Asset *file, const char *words) {
    cJSON *string = cJSON_CreateStringReference(words);
    char *quoted = cJSON_PrintUnformatted(string);
    const bool found = !*words || (quoted && strstr(file->bytes, quoted));
    cJSON_free(quoted);
    cJSON_Delete(string);
    return found;
}

static bool has_all_words(const Asset *file, const Lesson *lesson) {
    bool all = has_words(file, lesson->title.text) && has_words(file, lesson->summary.text);
    for (int i = 0; all && i < lesson->count; i++)
        for (Wording wording = 0; all && wording < WORDING_COUNT; wording++)
            all = wording == WORDING_UNIT || wording == WORDING_TOLERANCE ||
                  has_words(file, slide_words(lesson->slides[i], wording));
    return all;
}

bool lesson_has_builtin_words(const Lesson *lesson) {
    static const char *const folders[] = {"lessons/", "editions/"};
    // Every built-in lesson has both.
    if (!lesson->title.text[0] || !lesson->summary.text[0])
        return false;
    for (int k = 0; k < COUNT(folders); k++)
        for (int i = 0; asset_in(folders[k], i); i++)
            if (has_all_words(asset_in(folders[k], i), lesson))
                return true;
    return false;
}
