// `leadshot` with no command, and `list controls`, which takes the same arguments.

#include "cli/commands.h"
#include "render/files/figure.h"
#include "scene/json/json.h"
#include "scene/preset.h"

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
    if (options->width > 0 &&
        (options->width < WINDOW_LEAST_WIDTH || options->height < WINDOW_LEAST_HEIGHT))
        return error_input(
            error,
            "--size {width}x{height}: the window needs at least {least_width}x{least_height}",
            AS_COUNT("width", options->width), AS_COUNT("height", options->height),
            AS_COUNT("least_width", WINDOW_LEAST_WIDTH),
            AS_COUNT("least_height", WINDOW_LEAST_HEIGHT));
    Origin origin = ORIGIN_SCENE;
    if (!cli_source(options, scene, &origin, error))
        return false;
    *start = (AppStart){.scene = scene,
                        .name = name_of_scene(options),
                        .path = origin == ORIGIN_SCENE ? options->file : NULL,
                        .lesson = origin == ORIGIN_LESSON ? options->file : NULL,
                        .slide = max_int(0, options->slide - 1),
                        .language = options->language,
                        .window = vec(options->width, options->height),
                        .themed = options->theme != CLI_THEME_UNSET,
                        .theme = (ThemeKind)options->theme};
    return true;
}

bool cli_window(const Options *options, Error *error) {
    Scene scene;
    AppStart start = {0};
    if (!cli_window_start(options, &scene, &start, error))
        return false;
    const bool ran = window_run(start, error);
    scene_release(&scene);
    return ran;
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

bool cli_list_controls(const Options *options, Error *error) {
    Scene scene;
    AppStart start = {0};
    if (!cli_window_start(options, &scene, &start, error))
        return false;
    Painter *painter = painter_new();
    App *app = window_preview(start, painter_measure(painter));
    app_frame(app, 0);
    Text out = {0};
    write_controls(app, options->format == REPORT_JSON, &out);
    app_free(app);
    painter_free(painter);
    scene_release(&scene);
    return cli_print(&out, error);
}
