// `leadshot render`: a figure, with no display.
#include "cli/commands.h"

#include "cli/window.h"
#include "render/figure.h"
#include "view/figure.h"

static bool write_list(Painter *painter, const DrawList *list, double scale, const Options *options,
                       const Scene *scene, Error *error) {
    Text json = {0};
    Text bytes = {0};
    scene_write(scene, &json);
    const bool written = figure_encode(painter, list, scale, (FigureFormat)options->output_kind,
                                       &(FigureNotes){.scene = json.bytes}, &bytes, error) &&
                         file_write(options->output, bytes.bytes, (size_t)bytes.length, error);
    text_free(&json);
    text_free(&bytes);
    return written;
}

static bool render_window(const Options *options, Painter *painter, Error *error) {
    Scene scene;
    WindowStart start;
    if (!cli_window_start(options, &scene, &start, error))
        return false;
    App *app = window_preview(start, painter_measure(painter));
    app->playback.moment = moment_of_view(app->playback.timeline, &scene.view);
    app->playback.playing = false;
    while (app_frame(app, 0)) {
    }
    const bool written =
        write_list(painter, &app->list, app_scale(app) * options->scale, options, &scene, error);
    app_free(app);
    scene_release(&scene);
    return written;
}

static bool render_panel(const Options *options, Painter *painter, Error *error) {
    Scene scene;
    if (!options_scene(options, &scene, NULL, error))
        return false;
    Studies *studies = studies_new();
    studies_follow(studies, &scene, 1);
    const Stage stage = stage_of(&scene, studies);
    const Panel panel =
        options->panel == CLI_PANEL_FIGURE ? PANEL_FIGURE : (Panel)(options->panel - 1);
    const Theme *theme =
        theme_get(options->theme == CLI_THEME_UNSET ? THEME_LIGHT : (ThemeKind)options->theme);
    const Vec2 size = options->width > 0 ? vec(options->width, options->height) : vec(1200, 675);
    DrawList list = {0};
    Ui ui = {0};
    bool written = panel <= PANEL_CODE && figure_offers(&stage, panel, error);
    if (written) {
        draw_begin(&list, size, theme->panel, painter_measure(painter));
        ui_begin(&ui, &list, theme, (Input){.pointer = {-1, -1}});
        figure_view(&ui, &stage, panel, rect_inset(rect(0, 0, size.x, size.y), 6, 6));
        ui_end(&ui);
        written = write_list(painter, &list, options->scale, options, &scene, error);
    }
    ui_free(&ui);
    draw_free(&list);
    studies_free(studies);
    scene_release(&scene);
    return written;
}

bool cli_render(const Options *options, Error *error) {
    Painter *painter = painter_new();
    const bool written = options->panel == CLI_PANEL_WINDOW ? render_window(options, painter, error)
                                                            : render_panel(options, painter, error);
    painter_free(painter);
    return written;
}
