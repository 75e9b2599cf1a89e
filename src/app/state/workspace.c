#include "app/state/workspace.h"

#include "scene/json/json.h"

#include <stdio.h>
#include <string.h>

enum { MOST_STEPS = 12, LEAST_STEPS = -5 };

void workspace_load(Workspace *workspace, const char *home) {
    *workspace = (Workspace){.home = home};
    if (!home)
        return;
    Text path = {0};
    Text file = {0};
    Error ignored;
    text_add(&path, "%ssettings.json", home);
    cJSON *json = file_read(path.bytes, &file, &ignored)
                      ? json_parse(text_string(&file), (size_t)file.length,
                                   (JsonLimit){100, "settings are few"}, &ignored)
                      : NULL;
    const char *theme = cJSON_GetStringValue(cJSON_GetObjectItem(json, "theme"));
    const char *unsaved = cJSON_GetStringValue(cJSON_GetObjectItem(json, "unsaved"));
    const cJSON *size = cJSON_GetObjectItem(json, "size");
    if (theme && strcmp(theme, theme_get(THEME_DARK)->name) == 0)
        workspace->theme = workspace->usual_theme = THEME_DARK;
    workspace->all_settings = cJSON_IsTrue(cJSON_GetObjectItem(json, "all_settings"));
    if (cJSON_IsNumber(size))
        workspace->size = (int)clamp(size->valuedouble, LEAST_STEPS, MOST_STEPS);
    snprintf(workspace->unsaved, sizeof workspace->unsaved, "%s", unsaved ? unsaved : "");
    cJSON_Delete(json);
    text_free(&file);
    text_free(&path);
}

bool workspace_find_home(Workspace *workspace, Error *error) {
    Text home = {0};
    workspace->homeless = !file_data_folder(&home, error);
    snprintf(workspace->found, sizeof workspace->found, "%s", text_string(&home));
    workspace->home = workspace->homeless ? NULL : workspace->found;
    text_free(&home);
    return !workspace->homeless;
}

bool workspace_store(const Workspace *workspace, Error *error) {
    if (!workspace->home)
        return true;
    Text path = {0};
    Text json = {0};
    text_add(&path, "%ssettings.json", workspace->home);
    text_add(&json, "{\"theme\": \"%s\", \"size\": %d, \"all_settings\": %s, \"unsaved\": ",
             theme_get(workspace->usual_theme)->name, workspace->size,
             workspace->all_settings ? "true" : "false");
    json_add_string(&json, workspace->unsaved);
    text_add(&json, "}\n");
    const bool written = file_write(path.bytes, json.bytes, (size_t)json.length, error);
    text_free(&json);
    text_free(&path);
    return written;
}

double workspace_scale(const Workspace *workspace, Vec2 window) {
    const double automatic = fmax(0.9, fmin(window.x / 1600, window.y / 900));
    return fmin(automatic * pow(1.1, workspace->size), fmin(window.x / 1024, window.y / 600));
}

double workspace_presenting_scale(Vec2 window) {
    return fmin(window.x / 768, window.y / 576);
}

bool workspace_resize(Workspace *workspace, Vec2 window, int steps) {
    const double before = workspace_scale(workspace, window);
    // A size that was set in a bigger window may lie several steps past what fits this one.
    for (int size = workspace->size + steps; size >= LEAST_STEPS && size <= MOST_STEPS;
         size += steps) {
        if (workspace_scale(&(Workspace){.size = size}, window) != before) {
            workspace->size = size;
            return true;
        }
    }
    return false;
}
