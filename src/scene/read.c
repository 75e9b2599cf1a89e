// Reading a scene is a walk down the JSON that joins names with dots and lists the settings, so a
// file accepts and refuses what --set does.
//
// Version 1 is migrated here, and differs in two ways: no setting turns on its own switch, and its
// caption and notes have neither maths nor placeholders. Its
// other defaults need no code, since version 1 saved every value whose default has changed.
#include "base/memory.h"
#include "scene/keys/field.h"
#include "scene/lesson/placeholder.h"
#include "scene/settings.h"

#include <strings.h>

typedef struct Reader {
    Setting *settings;
    int count, capacity, enemies;
    bool *seen; // for each row and item, since "a.b" and {"a": {"b"}} are one key
    bool mentioned[MAX_ENEMIES];
} Reader;

enum { MOST_ITEMS = MAX_LABELS };

static bool refuse_duplicate(const char *key, Error *error) {
    return error_input(error, "{key}: duplicate key; it is given twice", AS_TEXT("key", key));
}

// Keys come in any order, so a later enemy may be named first. Gaps are refused at the end.
static void mention(Reader *reader, Key key) {
    if (key.param->owner != OWNER_SHIP || key.item == 0)
        return;
    reader->enemies = max_int(reader->enemies, key.item);
    reader->mentioned[key.item - 1] = true;
}

static bool read_members(Reader *reader, const cJSON *group, const char *path, Error *error);

static bool read_value(Reader *reader, const cJSON *node, const char *path, Error *error) {
    const bool nests = cJSON_IsObject(node) || cJSON_IsArray(node);
    if (nests && !param_find(path)) {
        const Key first = key_first_in(path);
        // An unknown name is followed to its first value: a whole key finds a better match.
        if (node->child && (cJSON_IsObject(node) || cJSON_IsObject(node->child)))
            return read_members(reader, node, path, error);
        Key checked;
        if (!node->child && first.param) {
            if (!key_parse(key_name(first).text, &checked, error))
                return false;
            if (strcasecmp(path, "enemies") != 0)
                mention(reader, first);
            return true;
        }
    }
    Key key;
    if (!key_parse(path, &key, error))
        return false;
    bool *seen = &reader->seen[(key.param - param_at(0)) * MOST_ITEMS + key.item];
    if (*seen)
        return refuse_duplicate(key_name(key).text, error);
    *seen = true;
    mention(reader, key);
    GROW(reader->settings, reader->capacity, reader->count + 1);
    reader->settings[reader->count++] = (Setting){key, node, NULL};
    return true;
}

static bool read_members(Reader *reader, const cJSON *group, const char *path, Error *error) {
    const bool named = cJSON_IsObject(group);
    int index = 0;
    for (const cJSON *member = group->child; member; member = member->next, index++) {
        const Label key = named ? label("%s%s%s", path, *path ? "." : "", member->string)
                                : label("%s.%d", path, index);
        if (named && json_repeats(group, member))
            return refuse_duplicate(key.text, error);
        if (named && !*member->string)
            return error_input(error, "a key has no name") ||
                   (*path && error_prefix(error, "%s", path));
        if (strcasecmp(key.text, "version") != 0 && !read_value(reader, member, key.text, error))
            return false;
    }
    return true;
}

static bool check_gaps(const Reader *reader, Error *error) {
    for (int i = 0; i < reader->enemies; i++)
        if (!reader->mentioned[i])
            return error_input(error, "enemies.{n} is missing; enemies are numbered from 0",
                               AS_COUNT("n", i));
    return true;
}

static void escape_words(Scene *scene) {
    for (Key key = {0}; field_next(scene, &key);)
        if (key.param->migrated) {
            Text escaped = {0};
            placeholder_escape(field_text(scene, key), &escaped);
            field_store_text(scene, key, text_string(&escaped));
            text_free(&escaped);
        }
}

static bool build(Reader *reader, int version, Scene *scene, Error *error) {
    if (version >= 2) {
        GROW(reader->settings, reader->capacity, 2 * reader->count);
        reader->count = settings_add_switches(reader->settings, reader->count);
    }
    if (!settings_build(reader->settings, reader->count, reader->enemies, scene, error))
        return false;
    if (version < 2)
        escape_words(scene);
    return true;
}

bool scene_from_json(const cJSON *object, int version, Scene *scene, Error *error) {
    if (!cJSON_IsObject(object))
        return error_input(error, "a scene is a JSON object, {braces}, not {kind}",
                           AS_TEXT("braces", "{...}"), AS_TEXT("kind", json_kind(object)));
    // A newer file's keys are unknown for a reason that the reader should hear first.
    if (!json_version(object, SCENE_VERSION, &version, error))
        return false;
    Reader reader = {.seen = NEW(bool, param_count() * MOST_ITEMS)};
    const bool ok = read_members(&reader, object, "", error) && check_gaps(&reader, error) &&
                    settings_check_one_way(reader.settings, reader.count, error) &&
                    build(&reader, version, scene, error);
    free(reader.seen);
    free(reader.settings);
    return ok;
}

bool scene_read(const char *bytes, size_t size, Scene *scene, Error *error) {
    cJSON *root = json_parse(bytes, size, SCENE_JSON_LIMIT, error);
    const bool ok = root && scene_from_json(root, 1, scene, error);
    cJSON_Delete(root);
    return ok;
}
