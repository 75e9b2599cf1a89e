#include "app/files/recent.h"

#include "app/files/folder.h"
#include "base/file.h"
#include "platform/places.h"
#include "scene/json/json.h"

#include <string.h>

static Text list_path(const char *home) {
    Text path = {0};
    text_add(&path, "%slessons.json", home);
    return path;
}

Recent recent_read(const char *home) {
    Recent recent = {0};
    if (!home)
        return recent;
    Text path = list_path(home);
    Text file = {0};
    Error ignored;
    cJSON *json = file_read(path.bytes, &file, &ignored)
                      ? json_parse(text_string(&file), (size_t)file.length,
                                   (JsonLimit){4 * RECENT_MOST, "the list is short"}, &ignored)
                      : NULL;
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, json) {
        if (cJSON_IsString(item) && recent.count < RECENT_MOST)
            text_add(&recent.paths[recent.count++], "%s", item->valuestring);
    }
    cJSON_Delete(json);
    text_free(&file);
    text_free(&path);
    return recent;
}

void recent_free(Recent *recent) {
    while (recent->count > 0)
        text_free(&recent->paths[--recent->count]);
}

static Text lasting_path(const char *home, const char *path, const Text *contents) {
    Text lasting = {0};
    if (places_system_picks()) {
        Error ignored;
        text_add(&lasting, "%slessons", home);
        folder_make(lasting.bytes);
        text_add(&lasting, "/%s", file_name(path));
        file_write(lasting.bytes, contents->bytes, (size_t)contents->length, &ignored);
    } else {
        char working[FILE_MAX_PATH];
        places_working(working);
        path_resolve(working, path, &lasting);
    }
    return lasting;
}

void recent_add(const char *home, const char *path, const Text *contents) {
    if (!home)
        return;
    Recent recent = recent_read(home);
    Text newest = lasting_path(home, path, contents);
    Text json = {0};
    text_add(&json, "[");
    json_add_string(&json, newest.bytes);
    for (int i = 0, count = 1; i < recent.count && count < RECENT_MOST; i++) {
        if (strcmp(text_string(&recent.paths[i]), newest.bytes) == 0)
            continue;
        text_add(&json, ",\n ");
        json_add_string(&json, text_string(&recent.paths[i]));
        count++;
    }
    text_add(&json, "]\n");
    Text list = list_path(home);
    Error ignored;
    file_write(list.bytes, json.bytes, (size_t)json.length, &ignored);
    text_free(&list);
    text_free(&json);
    text_free(&newest);
    recent_free(&recent);
}
