// `leadshot` with no command, and `list controls`, which takes the same arguments.

#include "cli/commands.h"

#include <strings.h>

static const char *name_of_scene(const Options *options) {
    if (options->file)
        return file_name(options->file);
    for (int i = 0; i < preset_count(); i++)
        if (strcasecmp(preset_at(i)->name.text,
                       options->preset ? options->preset : PRESET_OPENING) == 0)
            return preset_at(i)->title.text;
    return "";
}

bool cli_window_start(const Options *options, Scene *scene, AppStart *start, Error *error) {
    Origin origin = ORIGIN_SCENE;
    if (!cli_source(options, scene, &origin, error))
        return false;
    *start = (AppStart){.scene = scene,
                        .source.name = name_of_scene(options),
                        .source.path = origin == ORIGIN_SCENE ? options->file : NULL,
                        .source.lesson = origin == ORIGIN_LESSON ? options->file : NULL,
                        .source.slide = max_int(0, options->slide - 1),
                        .language = options->language,
                        .window = vec(options->width, options->height),
                        .themed = options->theme != CLI_THEME_UNSET,
                        .theme = (ThemeKind)options->theme};
    return true;
}

static void write_controls(const App *app, bool json, Text *out) {
    const double scale = app_scale(app);
    const char *before = "[\n";
    for (int i = 0; i < app->ui.controls.count; i++) {
        const Control *control = &app->ui.controls.at[i];
        if (control->box.w <= 0)
            continue;
        const long x = lround(control->box.x * scale);
        const long y = lround(control->box.y * scale);
        const long width = lround(rect_right(control->box) * scale) - x;
        const long height = lround(rect_bottom(control->box) * scale) - y;
        if (!json) {
            text_add(out, "%-32s %5ld %5ld %5ld %5ld\n", control->name.text, x, y, width, height);
            continue;
        }
        text_add(out, "%s  {\"name\": ", before);
        json_add_string(out, control->name.text);
        text_add(out, ", \"x\": %ld, \"y\": %ld, \"width\": %ld, \"height\": %ld}", x, y, width,
                 height);
        before = ",\n";
    }
    if (json)
        text_add(out, "\n]\n");
}

static bool list_controls(AppStart start, bool json, Error *error) {
    Painter *painter = painter_new();
    App *app = window_preview(start, painter_measure(painter));
    app_frame(app, 0);
    Text out = {0};
    write_controls(app, json, &out);
    app_free(app);
    painter_free(painter);
    return cli_print(&out, error);
}

bool cli_window(const Options *options, Error *error) {
    Scene scene;
    AppStart start = {0};
    if (!cli_window_start(options, &scene, &start, error))
        return false;
    const bool ran = options->command == CLI_LIST
                         ? list_controls(start, options->format == REPORT_JSON, error)
                         : window_run(start, error);
    scene_release(&scene);
    return ran;
}
