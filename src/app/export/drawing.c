#include "app/export/drawing.h"

#include "base/memory.h"
#include "base/number.h"
#include "draw/paragraph.h"
#include "render/files/figure.h"
#include "study/shot/parabola.h"
#include "view/pages/page.h"
#include "view/plots/bdif_window.h"

#include <stdio.h>
#include <string.h>

static const double SLICE_SECONDS = 0.01;
static const double MARGIN = 6;
static const double SWEEP_HEAD = 32;

struct Drawing {
    FigureLayout layout;
    Scene given; // what a picture carries
    Scene drawn; // adapted to the panel
    ImportedLog log;
    Studies *studies, *lent;
    Measure *measure;
    double zoom;
    bool drawn_once;
    uint64_t revision;
    Name swept; // the key, or empty
    Range times;
    Framings framings;
    WindowFigure *window; // for that panel alone
    Ui ui;
    DrawList list;
};

Stage drawing_stage(Drawing *drawing) {
    const View *view = &drawing->drawn.view;
    Stage stage = stage_of(&drawing->drawn, drawing->studies);
    stage.moment = stage_still(&stage, view);
    stage.log = drawing->log.count > 0 ? &drawing->log : NULL;
    stage.times = drawing->times;
    if (drawing->lent)
        stage.studies = drawing->lent;
    // The world goes on after the timeline of a single shot has ended.
    if (!stage.history && !drawing->window && page_has_panels(view) &&
        view->frame > stage.timeline.frames) {
        stage.timeline.frames = view->frame;
        stage.moment = moment_end(stage.timeline);
    }
    return stage;
}

static bool check_step(Drawing *drawing, int step, Error *error) {
    const Stage stage = drawing_stage(drawing);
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

static int steps_as_given(const Drawing *drawing) {
    Studies *studies = studies_new();
    studies_follow(studies, &drawing->given, 1);
    const int steps = stage_of(&drawing->given, studies).timeline.steps;
    studies_free(studies);
    return steps;
}

bool drawing_check_moment(Drawing *drawing, int step, double frame, Error *error) {
    const Stage stage = drawing_stage(drawing);
    if (stage.history && page_has_panels(&drawing->drawn.view) && frame > stage.timeline.frames)
        return error_set(error, ERROR_INPUT,
                         "there is no frame %s: this solver is too costly to run past frame %.0f",
                         number_exact(frame).text, stage.timeline.frames);
    // A step of the scene's own will do for a panel that has fewer, such as the map.
    return check_step(drawing, step, error) || step <= steps_as_given(drawing);
}

void drawing_set_caption(Drawing *drawing, const char *caption) {
    snprintf(drawing->given.caption, sizeof drawing->given.caption, "%s", caption);
    memcpy(drawing->drawn.caption, drawing->given.caption, sizeof drawing->drawn.caption);
}

static bool open_window(Drawing *drawing, const DrawingStart *start, Error *error) {
    const FigureLayout *layout = &drawing->layout;
    if (layout->strip.count > 0)
        return error_set(error, ERROR_INPUT, "a strip is made of panels, not of whole windows");
    if (layout_holds_text(layout))
        return error_set(error, ERROR_INPUT,
                         "the window is measured in pixels and keeps its own text; choose a panel");
    if (layout->size.x < WINDOW_LEAST_WIDTH || layout->size.y < WINDOW_LEAST_HEIGHT)
        return error_set(error, ERROR_INPUT,
                         "the size %.0fx%.0f is too small: the window needs at least %dx%d",
                         layout->size.x, layout->size.y, WINDOW_LEAST_WIDTH, WINDOW_LEAST_HEIGHT);
    drawing->window = start->make_window(
        (WindowFigureStart){start->scene, start->setting, &drawing->drawn.view, &drawing->log,
                            drawing->measure, layout->size, layout->theme});
    drawing->zoom = drawing->window->zoom;
    return true;
}

static bool lay_out(Drawing *drawing, const DrawingStart *start, Error *error) {
    FigureLayout *layout = &drawing->layout;
    const Stage stage = drawing_stage(drawing);
    if (layout->size.x <= 0) {
        layout->size = figure_usual_size(&stage, layout->panel, layout->strip.count);
        layout->unit = SIZE_PIXELS;
    }
    if (!figure_check_size(layout_pixels(layout), 1, error))
        return false;
    if (layout->panel == PANEL_WINDOW)
        return open_window(drawing, start, error);
    for (int i = 0; i < layout->strip.count; i++)
        if (!check_step(drawing, layout->strip.steps[i], error))
            return false;
    return layout_zoom(layout, &stage, &drawing->zoom, error);
}

static bool shows_experiment(Drawing *drawing) {
    const Stage stage = drawing_stage(drawing);
    return page_has_panels(&drawing->drawn.view) && stage_tab(&stage) == PLOT_EXPERIMENT;
}

Drawing *drawing_new(DrawingStart start, Error *error) {
    Drawing *drawing = NEW(Drawing, 1);
    drawing->layout = start.layout;
    drawing->measure = start.measure;
    drawing->given = scene_copy(start.scene);
    drawing->drawn = scene_copy(start.scene);
    drawing->drawn.view.figure = layout_memory(&start.layout);
    figure_adapt(&drawing->drawn, start.layout.panel);
    imported_log_assign(&drawing->log, start.log);
    drawing->studies = studies_new();
    studies_follow(drawing->studies, &drawing->drawn, ++drawing->revision);
    if (start.lent && shows_experiment(drawing) && evolve_done(studies_evolution(start.lent)))
        drawing->lent = start.lent;
    if (lay_out(drawing, &start, error))
        return drawing;
    drawing_free(drawing);
    return NULL;
}

void drawing_free(Drawing *drawing) {
    if (!drawing)
        return;
    if (drawing->window)
        drawing->window->free(drawing->window);
    ui_free(&drawing->ui);
    draw_free(&drawing->list);
    studies_free(drawing->studies);
    imported_log_free(&drawing->log);
    scene_release(&drawing->drawn);
    scene_release(&drawing->given);
    free(drawing);
}

const FigureLayout *drawing_layout(const Drawing *drawing) {
    return &drawing->layout;
}

double drawing_scale(const Drawing *drawing) {
    const FigureLayout *layout = &drawing->layout;
    return drawing->zoom * (layout->unit == SIZE_PIXELS
                                ? layout->scale
                                : layout_pixels(layout).x / layout_room(layout).x);
}

const Framings *drawing_framings(const Drawing *drawing) {
    return &drawing->framings;
}

static const DrawList *draw_window(Drawing *drawing, Moment moment) {
    DrawList *list = drawing->window->draw(drawing->window, moment);
    if (drawing->layout.transparent)
        list->background.a = 0;
    return list;
}

static void name_swept_value(Drawing *drawing, const Theme *theme, Rect box) {
    const Terms *terms = &drawing->drawn.terms;
    const Param *param = param_find(drawing->swept.text);
    const Label value =
        say_label(terms, "{name}: {value}", AS_TEXT("name", param_label(terms, param).text),
                  AS(param->dimension, "value", scene_number(&drawing->given, drawing->swept.text),
                     .rounding = param->logarithmic ? ROUNDING_DIGITS : ROUNDING_PADDED,
                     .places = param->type == PARAM_WHOLE ? 0 : 2));
    draw_text_in(&drawing->list, rect_inset(box, PANEL_PAD, 0), ALIGN_LEFT, font_bold(18),
                 theme->ink, value.text);
}

const DrawList *drawing_draw(Drawing *drawing, Moment moment) {
    if (drawing->window)
        return draw_window(drawing, moment);
    const FigureLayout *layout = &drawing->layout;
    const Theme *theme = theme_get(layout->theme);
    Stage stage = drawing_stage(drawing);
    stage.moment = moment;
    stage.framings = &drawing->framings;
    drawing->framings.count = 0;
    const Vec2 size = vec_scale(layout_room(layout), 1 / drawing->zoom);
    Rect box = rect_inset(rect(0, 0, size.x, size.y), MARGIN, MARGIN);
    // With no memory of where a table was scrolled to, a moment looks the same however it is
    // reached.
    ui_free(&drawing->ui);
    drawing->ui = (Ui){0};
    draw_begin(&drawing->list, size, colour_fade(theme->panel, layout->transparent ? 0 : 1),
               drawing->measure);
    ui_begin(&drawing->ui, &drawing->list, theme, (Input){.pointer = {-1, -1}});
    drawing->list.least_text = layout_holds_text(layout) ? FIGURE_LEAST_TEXT : 0;
    drawing->list.millimetres = layout->unit == SIZE_MILLIMETRES ? layout->size.x / size.x : 0;
    if (drawing->swept.text[0])
        name_swept_value(drawing, theme, cut_top(&box, SWEEP_HEAD));
    if (layout->strip.count > 0)
        figure_strip(&drawing->ui, &stage, layout->panel, &layout->strip, box);
    else
        figure_view(&drawing->ui, &stage, layout->panel, box);
    ui_end(&drawing->ui);
    return &drawing->list;
}

void drawing_sweep_to(Drawing *drawing, double value) {
    const char *key = drawing->swept.text;
    value = param_find(key)->type == PARAM_WHOLE ? round(value) : value;
    // Both ends have been taken, and a key's limits have no holes.
    Error ignored;
    scene_set_number(&drawing->given, key, value, &ignored);
    scene_set_number(&drawing->drawn, key, value, &ignored);
    studies_follow(drawing->studies, &drawing->drawn, ++drawing->revision);
    drawing->drawn_once = false;
}

static Range joined(Range a, Range b) {
    return range_with(range_with(a, b.low), b.high);
}

static void hold_framing(Drawing *drawing, const Framing *first, const Framing *last) {
    const View *view = &drawing->drawn.view;
    const Framing both = {first->kind, first->area, joined(first->x, last->x),
                          joined(first->y, last->y)};
    const bool automatic = both.kind == FRAMING_CAMERA ? view->camera.width <= 0
                           : both.kind == FRAMING_AXES ? !bdif_axes_locked(view->axes)
                                                       : false;
    Error ignored;
    for (int i = 0; automatic && framing_key(&both, i).key; i++)
        scene_set_number(&drawing->drawn, framing_key(&both, i).key, framing_key(&both, i).value,
                         &ignored);
}

void drawing_begin_sweep(Drawing *drawing, const char *key, Range ends) {
    const Stage before = drawing_stage(drawing);
    View *view = &drawing->drawn.view;
    // The end stays the end, as the timeline grows and shrinks.
    const bool at_end =
        !before.history && view->frame > 0 && view->frame >= before.timeline.frames * (1 - 1e-9);
    view->step = at_end ? -1 : view->step;
    view->frame = at_end ? 0 : before.history ? before.moment.frame : view->frame;
    drawing->swept = name_of(key);
    drawing->lent = NULL;
    Framings seen[2];
    Range times = range_empty();
    for (int end = 0; end < 2; end++) {
        drawing_sweep_to(drawing, end ? ends.high : ends.low);
        const Stage stage = drawing_stage(drawing);
        drawing_draw(drawing, stage.moment);
        seen[end] = drawing->framings;
        if (stage.study->trace.construction == CONSTRUCTION_QUADRATIC)
            times = joined(times, parabola_of(&stage.study->trace.quadratic).times);
    }
    drawing->times = times;
    for (int i = 0; i < seen[0].count && i < seen[1].count; i++)
        if (seen[0].at[i].kind == seen[1].at[i].kind)
            hold_framing(drawing, &seen[0].at[i], &seen[1].at[i]);
}

double drawing_prepare(Drawing *drawing) {
    const Stage stage = drawing_stage(drawing);
    if (drawing->window)
        return drawing->window->prepare(drawing->window) ? 1 : 0;
    // The views ask for slow work as they draw, so the figure must be drawn once first.
    if (!drawing->drawn_once)
        drawing_draw(drawing, stage.moment);
    drawing->drawn_once = true;
    if (studies_progress(stage.studies) < 1)
        studies_advance(stage.studies, deadline_in(SLICE_SECONDS));
    return studies_progress(stage.studies);
}

void drawing_notes(Drawing *drawing, Moment moment, Text *scene, Text *description) {
    const Strip *strip = &drawing->layout.strip;
    Stage stage =
        drawing->window ? drawing->window->stage(drawing->window) : drawing_stage(drawing);
    stage.moment = drawing->window ? stage.moment : moment;
    if (strip->count > 0)
        moment = moment_at(stage.timeline, strip->steps[0], 0);
    Scene carried = drawing->given;
    carried.view = drawing->drawn.view;
    carried.view.step = moment.step;
    carried.view.frame = fmin(moment.frame, MAX_FRAMES);
    scene_write(&carried, scene);
    figure_describe(&stage, drawing->layout.panel, strip, &drawing->ui.lettering, description);
}
