// An app with no window, which is drawn as a figure of the whole window.
#include "app/core/app.h"

static App *app_of(WindowFigure *window_figure) {
    return OWNER_OF(window_figure, App, figure);
}

static bool prepare(WindowFigure *window_figure) {
    app_frame(app_of(window_figure), 0);
    return app_wake_at(app_of(window_figure)) > 0;
}

static DrawList *draw(WindowFigure *window_figure, Moment moment) {
    App *app = app_of(window_figure);
    app->editor.playback.moment = moment;
    app_pass(app, (Input){0}, true);
    return &app->list;
}

static Stage stage(WindowFigure *window_figure) {
    return app_stage(app_of(window_figure));
}

static void free_figure(WindowFigure *window_figure) {
    app_free(app_of(window_figure));
}

WindowFigure *window_figure_new(WindowFigureStart start) {
    App *app = app_new((AppStart){.scene = start.scene,
                                  .source = start.source,
                                  .measure = start.measure,
                                  .window = start.size});
    app->workspace.theme = start.theme;
    imported_log_assign(&app->editor.log, start.log);
    const Stage opened = app_stage(app);
    playback_rest_at(&app->editor.playback, stage_still(&opened, start.view));
    app->figure = (WindowFigure){app_scale(app), prepare, draw, stage, free_figure};
    return &app->figure;
}
