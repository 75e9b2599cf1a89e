#include "app/export/drawing.h"

#include "app/export/export.h"
#include "base/memory.h"
#include "base/number.h"
#include "render/files/figure.h"

#include <stdio.h>
#include <string.h>

enum { EVOLUTION_SLICES = 10 };
static const double MARGIN = 6;
// Pixels to a unit. Any smaller, and lines fade away along with the text.
static const double LEAST_SCALE = 0.15;

struct Sheet {
    Layout layout;
    Scene given; // what a picture carries
    Scene drawn; // adapted to the panel
    ImportedLog log;
    Studies *studies, *lent;
    Measure *measure;
    double zoom;
    App *window; // for that panel alone
    Ui ui;
    DrawList list;
};

static Stage stage_at(Sheet *sheet, Moment moment) {
    Stage stage = sheet_stage(sheet);
    stage.moment = moment;
    return stage;
}

Stage sheet_stage(Sheet *sheet) {
    const View *view = &sheet->drawn.view;
    Stage stage = stage_of(&sheet->drawn, sheet->studies);
    stage.log = sheet->log.count > 0 ? &sheet->log : NULL;
    stage.hurried = true;
    if (sheet->lent)
        stage.studies = sheet->lent;
    // The world goes on after the timeline of a single shot has ended.
    if (!stage.history && !sheet->window && view->page == PAGE_EXPLORE &&
        view->frame > stage.timeline.frames) {
        stage.timeline.frames = view->frame;
        stage.moment = moment_end(stage.timeline);
    }
    return stage;
}

static bool check_step(Sheet *sheet, int step, Error *error) {
    const Stage stage = sheet_stage(sheet);
    if (step <= stage.timeline.steps)
        return true;
    if (stage.history)
        return error_set(error, ERROR_INPUT,
                         "there is no step %d: this shooter keeps firing, so the scene has frames "
                         "and no steps",
                         step);
    return error_set(error, ERROR_INPUT, "there is no step %d: the last is step %d", step,
                     stage.timeline.steps);
}

static int steps_as_given(const Sheet *sheet) {
    Studies *studies = studies_new();
    studies_follow(studies, &sheet->given, 1);
    const int steps = stage_of(&sheet->given, studies).timeline.steps;
    studies_free(studies);
    return steps;
}

bool sheet_check_moment(Sheet *sheet, int step, double frame, Error *error) {
    const Stage stage = sheet_stage(sheet);
    if (stage.history && sheet->drawn.view.page == PAGE_EXPLORE && frame > stage.timeline.frames)
        return error_set(error, ERROR_INPUT,
                         "there is no frame %s: this solver is too costly to run past frame %.0f",
                         number_exact(frame).text, stage.timeline.frames);
    // A step of the scene's own will do for a panel that has fewer, such as the map.
    return check_step(sheet, step, error) || step <= steps_as_given(sheet);
}

void sheet_set_caption(Sheet *sheet, const char *caption) {
    snprintf(sheet->given.caption, sizeof sheet->given.caption, "%s", caption);
    memcpy(sheet->drawn.caption, sheet->given.caption, sizeof sheet->drawn.caption);
}

static bool open_window(Sheet *sheet, AppStart start, Error *error) {
    const Layout *layout = &sheet->layout;
    if (layout->strip.count > 0)
        return error_set(error, ERROR_INPUT, "a strip is made of panels, not of whole windows");
    if (layout->size.x < WINDOW_LEAST_WIDTH || layout->size.y < WINDOW_LEAST_HEIGHT)
        return error_set(error, ERROR_INPUT,
                         "the size %.0fx%.0f is too small: the window needs at least %dx%d",
                         layout->size.x, layout->size.y, WINDOW_LEAST_WIDTH, WINDOW_LEAST_HEIGHT);
    start.window = layout->size;
    start.home = NULL;
    App *app = window_preview((WindowStart){.app = start, .themed = true, .theme = layout->theme},
                              sheet->measure);
    exporter_set_log(app->exporter, &sheet->log);
    app->playback.moment = moment_of_view(app->playback.timeline, &sheet->drawn.view);
    app->playback.playing = false;
    sheet->window = app;
    sheet->zoom = app_scale(app);
    return true;
}

static bool lay_out(Sheet *sheet, AppStart start, Error *error) {
    Layout *layout = &sheet->layout;
    const Stage stage = sheet_stage(sheet);
    if (layout->size.x <= 0)
        layout->size = figure_usual_size(&stage, layout->panel, layout->strip.count);
    if (!figure_check_size(layout->size, layout->scale, error))
        return false;
    if (layout->panel == PANEL_WINDOW)
        return open_window(sheet, start, error);
    for (int i = 0; i < layout->strip.count; i++)
        if (!check_step(sheet, layout->strip.steps[i], error))
            return false;
    sheet->zoom = figure_zoom(&stage, layout->panel, layout->strip.count, layout->size);
    if (sheet_scale(sheet) >= LEAST_SCALE)
        return true;
    const Vec2 pixels = vec_scale(layout->size, layout->scale);
    const Vec2 enough = vec_scale(pixels, LEAST_SCALE / sheet_scale(sheet));
    return error_set(error, ERROR_INPUT,
                     "the size %.0fx%.0f is too small to hold the %s %s; in that shape it needs "
                     "%.0fx%.0f",
                     pixels.x, pixels.y, panel_names[layout->panel],
                     layout->strip.count > 0 ? "strip" : "panel", ceil(enough.x), ceil(enough.y));
}

static bool shows_experiment(Sheet *sheet) {
    const Stage stage = sheet_stage(sheet);
    return sheet->drawn.view.page == PAGE_EXPLORE && stage_tab(&stage) == PLOT_EXPERIMENT;
}

Sheet *sheet_new(SheetStart start, Error *error) {
    Sheet *sheet = NEW(Sheet, 1);
    sheet->layout = start.layout;
    sheet->measure = start.app.measure;
    sheet->given = scene_copy(start.app.scene);
    sheet->drawn = scene_copy(start.app.scene);
    figure_adapt(&sheet->drawn, start.layout.panel);
    imported_log_assign(&sheet->log, start.log);
    sheet->studies = studies_new();
    studies_follow(sheet->studies, &sheet->drawn, 1);
    if (start.lent && shows_experiment(sheet) && evolve_done(studies_evolution(start.lent)))
        sheet->lent = start.lent;
    if (lay_out(sheet, start.app, error))
        return sheet;
    sheet_free(sheet);
    return NULL;
}

void sheet_free(Sheet *sheet) {
    if (!sheet)
        return;
    if (sheet->window)
        app_free(sheet->window);
    ui_free(&sheet->ui);
    draw_free(&sheet->list);
    studies_free(sheet->studies);
    imported_log_free(&sheet->log);
    scene_release(&sheet->drawn);
    scene_release(&sheet->given);
    free(sheet);
}

const Layout *sheet_layout(const Sheet *sheet) {
    return &sheet->layout;
}

double sheet_scale(const Sheet *sheet) {
    return sheet->zoom * sheet->layout.scale;
}

static const DrawList *draw_window(Sheet *sheet, Moment moment) {
    App *app = sheet->window;
    app->playback.moment = moment;
    app_pass(app, (Input){0}, true);
    if (sheet->layout.transparent)
        app->list.background.a = 0;
    return &app->list;
}

const DrawList *sheet_draw(Sheet *sheet, Moment moment) {
    if (sheet->window)
        return draw_window(sheet, moment);
    const Layout *layout = &sheet->layout;
    const Theme *theme = theme_get(layout->theme);
    const Stage stage = stage_at(sheet, moment);
    const Vec2 size = vec_scale(layout->size, 1 / sheet->zoom);
    const Rect box = rect_inset(rect(0, 0, size.x, size.y), MARGIN, MARGIN);
    // With no memory of where a table was scrolled to, a moment looks the same however it is
    // reached.
    ui_free(&sheet->ui);
    sheet->ui = (Ui){0};
    draw_begin(&sheet->list, size, colour_fade(theme->panel, layout->transparent ? 0 : 1),
               sheet->measure);
    ui_begin(&sheet->ui, &sheet->list, theme, (Input){.pointer = {-1, -1}});
    if (layout->strip.count > 0)
        figure_strip(&sheet->ui, &stage, layout->panel, &layout->strip, box);
    else
        figure_view(&sheet->ui, &stage, layout->panel, box);
    ui_end(&sheet->ui);
    return &sheet->list;
}

double sheet_prepare(Sheet *sheet) {
    const Stage stage = sheet_stage(sheet);
    if (sheet->window) {
        app_frame(sheet->window, 0);
        return app_wake_at(sheet->window) > 0 ? 1 : 0;
    }
    if (sheet->drawn.view.page == PAGE_MAP) {
        // Drawing is what starts the map, since the layout decides its cells.
        if (sheet->list.item_count == 0)
            sheet_draw(sheet, stage.moment);
        return map_progress(studies_map(sheet->studies));
    }
    if (sheet->layout.panel != PANEL_FIGURE || !shows_experiment(sheet))
        return 1;
    for (int i = 0; i < EVOLUTION_SLICES; i++)
        if (!studies_evolve(stage.studies))
            return 1;
    return 0;
}

void sheet_notes(Sheet *sheet, Moment moment, Text *scene, Text *description) {
    const Strip *strip = &sheet->layout.strip;
    const Stage stage = sheet->window ? app_stage(sheet->window) : stage_at(sheet, moment);
    if (strip->count > 0)
        moment = moment_at(stage.timeline, strip->steps[0], 0);
    Scene carried = sheet->given;
    carried.view = sheet->drawn.view;
    carried.view.step = moment.step;
    carried.view.frame = fmin(moment.frame, MAX_FRAMES);
    scene_write(&carried, scene);
    figure_describe(&stage, sheet->layout.panel, strip, description);
}
