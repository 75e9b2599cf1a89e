#include "app/state/workspace.h"

#include "scene/json/json.h"

#include <string.h>

enum { MOST_STEPS = 12, LEAST_STEPS = -5 };
static const char SYSTEM_THEME[] = "system", SETTINGS[] = "settings.json";

Workspace workspace_load(const Store *store) {
    Text text = store_get(store, SETTINGS);
    Error ignored;
    cJSON *json = json_parse(text_string(&text), (size_t)text.length,
                             (JsonLimit){100, VERBATIM("settings are few")}, &ignored);
    const char *theme = cJSON_GetStringValue(cJSON_GetObjectItem(json, "theme"));
    const char *offered = cJSON_GetStringValue(cJSON_GetObjectItem(json, "offered"));
    const char *language = cJSON_GetStringValue(cJSON_GetObjectItem(json, "language"));
    const cJSON *size = cJSON_GetObjectItem(json, "size");
    Workspace workspace = {.languages.chosen = language ? language_find(language) : NULL,
                           .theme_chosen = theme && strcmp(theme, SYSTEM_THEME) != 0,
                           .all_settings = cJSON_IsTrue(cJSON_GetObjectItem(json, "all_settings")),
                           .offered = label("%s", offered ? offered : "")};
    if (theme && strcmp(theme, theme_get(THEME_DARK)->name) == 0)
        workspace.theme = workspace.usual_theme = THEME_DARK;
    if (cJSON_IsNumber(size))
        workspace.size = (int)clamp(size->valuedouble, LEAST_STEPS, MOST_STEPS);
    cJSON_Delete(json);
    text_free(&text);
    return workspace;
}

bool workspace_store(const Workspace *workspace, Store *store) {
    Text json = {0};
    text_add(&json, "{\"theme\": \"%s\", \"size\": %d, \"all_settings\": %s, \"offered\": ",
             workspace->theme_chosen ? theme_get(workspace->usual_theme)->name : SYSTEM_THEME,
             workspace->size, workspace->all_settings ? "true" : "false");
    json_add_string(&json, workspace->offered.text);
    if (workspace->languages.chosen)
        text_add(&json, ", \"language\": \"%s\"", workspace->languages.chosen->code);
    text_add(&json, "}\n");
    const bool written = store_put(store, SETTINGS, json.bytes);
    text_free(&json);
    return written;
}

void workspace_follow(Workspace *workspace, SystemPreferences preferences) {
    if (!workspace->theme_chosen && preferences.dark != workspace->preferences.dark)
        workspace->theme = workspace->usual_theme = preferences.dark ? THEME_DARK : THEME_LIGHT;
    workspace->preferences = preferences;
}

void workspace_speak(Workspace *workspace, const Language *linked) {
    Languages *all = &workspace->languages;
    all->linked = linked;
    language_use(linked        ? linked
                 : all->asked  ? all->asked
                 : all->chosen ? all->chosen
                               : all->system);
}

static double fit(Vec2 window, double width, double height) {
    return fmin(window.x / width, window.y / height);
}

double workspace_scale(const Workspace *workspace, Vec2 window) {
    const double chosen = pow(1.1, workspace->size);
    const double columns = fit(window, 1024, 600);
    if (columns < 0.9)
        return fmin(chosen, fit(window, 380, window.x > window.y ? 460 : 640));
    return fmin(chosen * fmax(workspace->preferences.fingers ? 1 : 0.9, fit(window, 1600, 900)),
                columns);
}

double workspace_presenting_scale(Vec2 window) {
    return window.x < window.y * 0.7 ? fit(window, 390, 760) : fit(window, 768, 576);
}

bool workspace_resize(Workspace *workspace, Vec2 window, int steps) {
    const double before = workspace_scale(workspace, window);
    // A size that was set in a bigger window may lie several steps past what fits this one.
    for (int size = workspace->size + steps; size >= LEAST_STEPS && size <= MOST_STEPS;
         size += steps) {
        if (workspace_scale(&(Workspace){.size = size, .preferences = workspace->preferences},
                            window) != before) {
            workspace->size = size;
            return true;
        }
    }
    return false;
}
