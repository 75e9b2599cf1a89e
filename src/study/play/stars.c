#include "study/play/game.h"

#include "scene/lesson/placeholder.h"

#include <string.h>

static cJSON *parse(const char *bytes, size_t size, Error *error) {
    cJSON *json =
        json_parse(bytes, size, (JsonLimit){50000, N_("it holds a number for each level")}, error);
    if (!json || cJSON_IsObject(json))
        return json;
    error_input(error, "it must be an object, not {kind}", AS_TEXT("kind", json_kind(json)));
    cJSON_Delete(json);
    return NULL;
}

// Those that share a title are told apart by their order.
static Sentence level_key(const Lesson *lesson, int level) {
    const char *title = slide_words(lesson->slides[level], WORDING_TITLE);
    int before = 0;
    for (int i = 0; i < level; i++)
        before += strcmp(slide_words(lesson->slides[i], WORDING_TITLE), title) == 0;
    const Sentence plain = placeholder_unescaped(title);
    return before > 0 ? sentence("(%d) %s", before + 1, plain.text) : plain;
}

static int kept(const cJSON *set, const char *key) {
    const cJSON *node = cJSON_GetObjectItemCaseSensitive(set, key);
    return cJSON_IsNumber(node) ? (int)clamp(node->valuedouble, 0, LEVEL_ROUNDS) : 0;
}

bool stars_read(const char *bytes, size_t size, const Lesson *lesson, int *stars, Error *error) {
    cJSON *json = parse(bytes, size, error);
    if (!json)
        return false;
    const cJSON *set = cJSON_GetObjectItemCaseSensitive(json, lesson->title.text);
    for (int i = 0; i < lesson->count && cJSON_IsObject(set); i++)
        stars[i] = max_int(stars[i], kept(set, level_key(lesson, i).text));
    cJSON_Delete(json);
    return true;
}

void stars_write(const char *bytes, size_t size, const Lesson *lesson, const int *stars,
                 Text *json) {
    cJSON *all = parse(bytes, size, NULL);
    all = all ? all : cJSON_CreateObject();
    cJSON *set = cJSON_GetObjectItemCaseSensitive(all, lesson->title.text);
    if (!cJSON_IsObject(set)) {
        while (cJSON_GetObjectItemCaseSensitive(all, lesson->title.text))
            cJSON_DeleteItemFromObjectCaseSensitive(all, lesson->title.text);
        set = cJSON_AddObjectToObject(all, lesson->title.text);
    }
    for (int i = 0; i < lesson->count; i++) {
        const Sentence key = level_key(lesson, i);
        while (cJSON_GetObjectItemCaseSensitive(set, key.text) && kept(set, key.text) < stars[i])
            cJSON_DeleteItemFromObjectCaseSensitive(set, key.text);
        if (kept(set, key.text) < stars[i])
            cJSON_AddNumberToObject(set, key.text, stars[i]);
    }
    json_print(all, 0, json);
    text_add(json, "\n");
    cJSON_Delete(all);
}
