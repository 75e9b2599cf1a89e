// leadshot list: what is built in. Each topic makes a list of JSON objects, and its text form is
// made from the same list, so that the two cannot disagree.
#include "aim/solver.h"
#include "cli/commands.h"
#include "scene/document.h"
#include "scene/keys/field.h"

#include <string.h>

static cJSON *add_item(cJSON *list, const char *name) {
    cJSON *item = cJSON_CreateObject();
    cJSON_AddStringToObject(item, "name", name);
    cJSON_AddItemToArray(list, item);
    return item;
}

static void add_presets(cJSON *list) {
    for (int i = 0; i < preset_count(); i++) {
        const Preset *preset = preset_at(i);
        cJSON *item = add_item(list, preset->name.text);
        cJSON_AddStringToObject(item, "group", tr_in("built in", preset->group.text));
        cJSON_AddStringToObject(item, "title", tr_in("built in", preset->title.text));
        cJSON_AddStringToObject(item, "summary", tr_in("built in", preset->summary.text));
    }
}

static void add_solvers(cJSON *list) {
    static const char *const families[] = {
        [FAMILY_GUESS] = "guess", [FAMILY_SEARCH] = "search", [FAMILY_FORMULA] = "formula"};
    for (int i = 0; i < SOLVER_COUNT; i++) {
        cJSON *item = add_item(list, solver_at(i)->name);
        cJSON_AddStringToObject(item, "title", tr(solver_at(i)->title));
        cJSON_AddStringToObject(item, "family", families[solver_at(i)->family]);
        cJSON_AddStringToObject(item, "summary", tr(solver_at(i)->summary));
    }
}

static void add_key(cJSON *list, const Scene *usual, Key key) {
    cJSON *item = add_item(list, key_name(key).text);
    cJSON_AddItemToObject(item, "default", scene_value_json(usual, key));
    cJSON_AddStringToObject(item, "unit", param_unit(&usual->terms, key.param).text);
    cJSON_AddStringToObject(item, "accepts", param_accepts(&usual->terms, key.param).text);
    cJSON_AddStringToObject(item, "summary", param_help(&usual->terms, key.param).text);
}

static void add_keys(cJSON *list) {
    const Scene usual = scene_default();
    for (int row = 0; row < param_count(); row++)
        for (Key key = {param_at(row), 0}; key.item < field_items(&usual, key.param); key.item++)
            add_key(list, &usual, key);
}

static void add_labels(cJSON *list) {
    for (int i = 0; label_name(i).name; i++)
        cJSON_AddStringToObject(add_item(list, label_name(i).name), "summary",
                                say(terms_default(), label_name(i).meaning).text);
}

static void add_lessons(cJSON *list) {
    for (int i = 0; i < lesson_builtin_count(); i++) {
        Lesson lesson = lesson_builtin(i);
        cJSON *item = add_item(list, lesson_builtin_name(i).text);
        cJSON_AddStringToObject(item, "title", lesson_title(&lesson));
        cJSON_AddStringToObject(item, "summary", lesson_summary(&lesson));
        cJSON_AddNumberToObject(item, "slides", lesson.count);
        lesson_release(&lesson);
    }
}

static void add_languages(cJSON *list) {
    for (int i = 0; language_at(i); i++)
        cJSON_AddStringToObject(add_item(list, language_at(i)->code), "summary",
                                language_at(i)->name);
}

static const char *text_of(const cJSON *item, const char *name) {
    return cJSON_GetStringValue(cJSON_GetObjectItem(item, name));
}

static void print_summaries(const cJSON *list, bool titled, Text *out) {
    int width = 0;
    for (const cJSON *item = list->child; item; item = item->next)
        width = max_int(width, (int)strlen(text_of(item, "name")));
    const char *heading = NULL;
    for (const cJSON *item = list->child; item; item = item->next) {
        const char *group = text_of(item, "group");
        if (group && (!heading || strcmp(group, heading) != 0))
            text_add(out, "%s%s\n", heading ? "\n" : "", group);
        heading = group;
        text_add(out, "%s%-*s  ", group ? "  " : "", width, text_of(item, "name"));
        if (titled)
            text_add(out, "%s: ", text_of(item, "title"));
        text_add(out, "%s\n", text_of(item, "summary"));
    }
}

static void print_keys(const cJSON *list, Text *out) {
    for (const cJSON *item = list->child; item; item = item->next) {
        const char *unit = text_of(item, "unit");
        text_add(out, "%s = ", text_of(item, "name"));
        json_print_line(cJSON_GetObjectItem(item, "default"), out);
        text_add(out, "  (%s%s%s)\n    %s\n", unit, *unit ? "; " : "", text_of(item, "accepts"),
                 text_of(item, "summary"));
    }
    text_add(
        out, "\n%s\n%s\n",
        tr("Unless units.axes says otherwise, y points down and angles turn clockwise from x."),
        tr("Each enemy has the keys of the target: enemies.0.x, enemies.1.path and so on."));
}

bool cli_list(const Options *options, Error *error) {
    static void (*const makers[])(cJSON *) = {
        [CLI_PRESETS] = add_presets, [CLI_SOLVERS] = add_solvers, [CLI_KEYS] = add_keys,
        [CLI_LESSONS] = add_lessons, [CLI_LABELS] = add_labels,   [CLI_LANGUAGES] = add_languages};
    if (options->topic == CLI_CONTROLS)
        return cli_window(options, error);
    const char *licences = asset_find("licences.txt")->bytes;
    cJSON *list =
        options->topic == CLI_LICENCES ? cJSON_CreateString(licences) : cJSON_CreateArray();
    const Language *asked =
        language_use(options->format == REPORT_JSON ? language_at(0) : language_now());
    if (options->topic != CLI_LICENCES)
        makers[options->topic](list);
    language_use(asked);
    Text out = {0};
    if (options->format == REPORT_JSON) {
        json_print(list, 0, &out);
        text_add(&out, "\n");
    } else if (options->topic == CLI_LICENCES) {
        text_add(&out, "%s", licences);
    } else if (options->topic == CLI_KEYS) {
        print_keys(list, &out);
    } else {
        print_summaries(list, options->topic == CLI_SOLVERS, &out);
    }
    cJSON_Delete(list);
    return cli_print(&out, error);
}
