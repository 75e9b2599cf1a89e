#include "app/export/drawing.h"

#include "base/memory.h"
#include "draw/held_labels.h"
#include "render/files/figure.h"
#include "study/lesson/slide.h"
#include "view/kit/lettering.h"
#include "view/pages/page.h"
#include "view/plots/bdif_window.h"

#include <stdio.h>
#include <string.h>

static const double SLICE_SECONDS = 0.01;
static const double MARGIN = 6;
static const double SWEEP_HEAD = 32;
// How many values an animated sweep is tried at, to find what holds them all.
enum { SWEEP_SAMPLES = 13, LABEL_ROUNDS = 3 };

Stage drawing_stage(Drawing *drawing) {
    const View *view = &drawing->drawn.view;
    Stage stage = stage_of(&drawing->drawn, drawing->studies);
    stage.moment = stage_still(&stage, view);
    stage.log = drawing->log.count > 0 ? &drawing->log : NULL;
    stage.swept = drawing->swept.count > 0 ? &drawing->swept : NULL;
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
        return error_input(error,
                           "there is no step {step}: this shooter keeps firing, so the scene has "
                           "frames and no steps",
                           AS_COUNT("step", step));
    return error_input(error, "there is no step {step}: the last is step {last}",
                       AS_COUNT("step", step), AS_COUNT("last", stage.timeline.steps));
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
        return error_input(
            error,
            "there is no frame {frame}: this method needs too much work to run past frame {last}",
            AS_TEXT("frame", language_number(number_exact(frame)).text),
            AS_COUNT("last", stage.timeline.frames));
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
        return error_input(error, "a strip is made of panels, not of whole windows");
    if (layout_holds_text(layout))
        return error_input(
            error, "the window is measured in pixels and keeps its own text; choose a panel");
    if (layout->size.x < WINDOW_LEAST_WIDTH || layout->size.y < WINDOW_LEAST_HEIGHT)
        return error_input(error,
                           "the size {width}x{height} is too small: the window needs at least "
                           "{least_width}x{least_height}",
                           AS_COUNT("width", layout->size.x), AS_COUNT("height", layout->size.y),
                           AS_COUNT("least_width", WINDOW_LEAST_WIDTH),
                           AS_COUNT("least_height", WINDOW_LEAST_HEIGHT));
    drawing->window = start->make_window(
        (WindowFigureStart){start->scene, start->source, &drawing->drawn.view, &drawing->log,
                            drawing->measure, layout->size, layout->theme});
    drawing->zoom = drawing->window->zoom;
    return true;
}

static bool lay_out(Drawing *drawing, const DrawingStart *start, Error *error) {
    FigureLayout *layout = &drawing->layout;
    const Stage stage = drawing_stage(drawing);
    if (view_shows_two(&stage.scene->view) && !figure_offers(&stage, layout->panel, error))
        return false;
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

static bool read_sweep(Drawing *drawing, Error *error) {
    const Sweep *sweep = &drawing->layout.film.sweep;
    if (!swept_read(&drawing->drawn, sweep->key.text, sweep->from.text, sweep->to.text,
                    &drawing->swept, error))
        return false;
    if (text_starts_with(drawing->swept.key.text, "view.figure."))
        return error_input(error, "a sweep keeps one size, so {key} cannot be swept",
                           AS_TEXT("key", drawing->swept.key.text));
    return drawing->layout.panel != PANEL_WINDOW ||
           error_input(error, "a sweep is made of panels, not of whole windows");
}

static void fill_fan_labels(Swept *swept, const Scene *scene) {
    const char *words = scene->labels[label_find("fan-value")].text;
    for (int i = 0; *words && i < swept->count; i++) {
        Scene shot = scene_copy(scene);
        swept_set(swept, swept->values[i], &shot);
        Studies *studies = studies_new();
        studies_follow(studies, &shot, 1);
        slide_fill(&shot, studies, words, &swept->words[i]);
        studies_free(studies);
        scene_release(&shot);
    }
}

static bool begin_fan(Drawing *drawing, Error *error) {
    const FigureLayout *layout = &drawing->layout;
    if (layout->strip.count > 0)
        return error_input(error, "a picture is a fan or a strip, not both");
    if (layout->panel != PANEL_FIGURE && layout->panel != PANEL_ARENA)
        return error_input(error,
                           "a fan of shots is drawn in the arena; choose the figure or the arena "
                           "panel, or an animation");
    if (!read_sweep(drawing, error))
        return false;
    if (param_find(drawing->swept.key.text)->owner == OWNER_VIEW)
        return error_input(error,
                           "{key} changes no shot, so it makes no fan; sweep it in an animation",
                           AS_TEXT("key", drawing->swept.key.text));
    drawing->swept.fan = true;
    swept_study(&drawing->swept, &drawing->drawn, layout->film.shots);
    fill_fan_labels(&drawing->swept, &drawing->drawn);
    return true;
}

Drawing *drawing_new(DrawingStart start, Error *error) {
    Drawing *drawing = NEW(Drawing, 1);
    drawing->layout = start.layout;
    drawing->measure = start.measure;
    drawing->given = scene_copy(start.scene);
    drawing->drawn = scene_copy(start.scene);
    drawing->drawn.view.figure = layout_memory(&start.layout, &start.scene->view.figure);
    figure_adapt(&drawing->drawn, start.layout.panel);
    const bool fan = start.layout.film.shots > 0;
    if (fan)
        figure_adapt_to_fan(&drawing->drawn);
    imported_log_assign(&drawing->log, start.log);
    drawing->studies = studies_new();
    studies_follow(drawing->studies, &drawing->drawn, ++drawing->revision);
    if (start.lent && shows_experiment(drawing) && evolve_done(studies_evolution(start.lent)))
        drawing->lent = start.lent;
    if ((!fan || begin_fan(drawing, error)) && lay_out(drawing, &start, error))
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
    free(drawing->list.held_labels);
    draw_free(&drawing->list);
    studies_free(drawing->studies);
    swept_release(&drawing->swept);
    imported_log_free(&drawing->log);
    scene_release(&drawing->drawn);
    scene_release(&drawing->given);
    free(drawing);
}

double drawing_scale(const Drawing *drawing) {
    const FigureLayout *layout = &drawing->layout;
    return drawing->zoom * (layout->unit == SIZE_PIXELS
                                ? layout->scale
                                : layout_pixels(layout).x / layout_room(layout).x);
}

static void draw_heading(Drawing *drawing, const Stage *stage, Rect *box) {
    const Sentence words = figure_swept_heading(stage, drawing->swept_value);
    const Title title = {.name = "heading",
                         .text = words.text,
                         .font = font_bold(box->w < 500 ? 15 : 18),
                         .colour = drawing->ui.theme->ink,
                         .own_width = box->w - 2 * PANEL_PAD};
    const Rect row = cut_top(box, SWEEP_HEAD + lettering_growth(&drawing->ui, stage, title));
    lettering_title(&drawing->ui, stage, rect_inset(row, PANEL_PAD, 0), title);
}

const DrawList *drawing_draw(Drawing *drawing, Moment moment) {
    if (drawing->window) {
        DrawList *list = drawing->window->draw(drawing->window, moment);
        if (drawing->layout.transparent)
            list->background.a = 0;
        return list;
    }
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
    drawing->ui.lettering.editing = drawing->shows_hidden;
    drawing->ui.held_axes = &drawing->axes;
    if (stage.swept)
        draw_heading(drawing, &stage, &box);
    if (layout->strip.count > 0)
        figure_strip(&drawing->ui, &stage, layout->panel, &layout->strip, box);
    else
        figure_view(&drawing->ui, &stage, layout->panel, box);
    ui_end(&drawing->ui);
    return &drawing->list;
}

void drawing_sweep_to(Drawing *drawing, double share) {
    drawing->swept_value = swept_value(&drawing->swept, share);
    swept_set(&drawing->swept, drawing->swept_value, &drawing->given);
    swept_set(&drawing->swept, drawing->swept_value, &drawing->drawn);
    studies_follow(drawing->studies, &drawing->drawn, ++drawing->revision);
    drawing->drawn_once = false;
}

static void hold_framing(Drawing *drawing, Framing both) {
    const View *view = &drawing->drawn.view;
    const bool automatic = (both.kind == FRAMING_CAMERA && view->camera.width <= 0) ||
                           (both.kind == FRAMING_AXES && !bdif_axes_locked(view->axes));
    Error ignored;
    for (int i = 0; automatic && framing_key(&both, i).key; i++)
        scene_set_number(&drawing->drawn, framing_key(&both, i).key, framing_key(&both, i).value,
                         &ignored);
}

static void widen(Framings *all, const Framings *seen) {
    for (int i = 0; i < all->count && i < seen->count; i++) {
        if (all->at[i].kind != seen->at[i].kind)
            continue;
        all->at[i].x = range_joined(all->at[i].x, seen->at[i].x);
        all->at[i].y = range_joined(all->at[i].y, seen->at[i].y);
    }
}

static void draw_sample(Drawing *drawing, int sample) {
    drawing_sweep_to(drawing, (double)sample / (SWEEP_SAMPLES - 1));
    drawing_draw(drawing, drawing_stage(drawing).moment);
}

static void hold_labels(Drawing *drawing) {
    HeldLabels *held = drawing->list.held_labels = NEW(HeldLabels, 1);
    held->gathering = true;
    for (int pass = 0; pass < LABEL_ROUNDS; pass++) {
        for (int i = 0; i < SWEEP_SAMPLES; i++)
            draw_sample(drawing, i);
        held_labels_settle(held);
    }
    held->gathering = false;
}

bool drawing_begin_sweep(Drawing *drawing, Error *error) {
    if (!read_sweep(drawing, error))
        return false;
    const Stage before = drawing_stage(drawing);
    View *view = &drawing->drawn.view;
    // The end stays the end, as the timeline grows and shrinks.
    const bool at_end =
        !before.history && view->frame > 0 && view->frame >= before.timeline.frames * (1 - 1e-9);
    view->step = at_end ? -1 : view->step;
    view->frame = at_end ? 0 : before.history ? before.moment.frame : view->frame;
    drawing->lent = NULL;
    swept_study(&drawing->swept, &drawing->drawn, SWEEP_SAMPLES);
    Framings all = {0};
    drawing->axes.gathering = true;
    for (int i = 0; i < SWEEP_SAMPLES; i++) {
        draw_sample(drawing, i);
        if (i == 0)
            all = drawing->framings;
        widen(&all, &drawing->framings);
    }
    drawing->axes.gathering = false;
    for (int i = 0; i < all.count; i++)
        hold_framing(drawing, all.at[i]);
    hold_labels(drawing);
    return true;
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

// Rounding must not change a framing that was kept, so that a picture made again has the same
// bytes.
static Camera fitted_camera(const Drawing *drawing, const Stage *stage) {
    const View *view = &drawing->drawn.view;
    const Framings *framings = &drawing->framings;
    if (view->camera.width > 0 || stage->swept || drawing->layout.strip.count > 0 ||
        !figure_has_camera(stage, drawing->layout.panel))
        return (Camera){0};
    for (int i = 0; i < framings->count; i++) {
        const Framing *seen = &framings->at[i];
        if (seen->kind != FRAMING_CAMERA)
            continue;
        const Lens lens = {seen->area,
                           vec((seen->x.low + seen->x.high) / 2, (seen->y.low + seen->y.high) / 2),
                           seen->area.w / (seen->x.high - seen->x.low)};
        const Camera camera = lens_camera(&lens);
        return camera_same(camera, view->figure.camera) ? view->figure.camera : camera;
    }
    return (Camera){0};
}

static Axes fitted_axes(const Drawing *drawing, const Stage *stage) {
    const View *view = &drawing->drawn.view;
    if (bdif_axes_locked(view->axes) || stage->swept || drawing->layout.strip.count > 0)
        return (Axes){0};
    for (int i = 0; i < drawing->framings.count; i++) {
        const Framing *seen = &drawing->framings.at[i];
        const Axes axes = {seen->x.low, seen->x.high, seen->y.low, seen->y.high};
        // Neither a close-up is kept, nor a search that runs past what a scene may hold.
        if (seen->kind == FRAMING_AXES &&
            axes.t_max - axes.t_min + axes.bdif_max - axes.bdif_min < 1e9 && axes.t_min <= 0)
            return bdif_axes_same(axes, view->figure.axes) ? view->figure.axes : axes;
    }
    return (Axes){0};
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
    carried.view.figure.camera = fitted_camera(drawing, &stage);
    carried.view.figure.axes = fitted_axes(drawing, &stage);
    carried.view.step = moment.step;
    carried.view.frame = fmin(moment.frame, MAX_FRAMES);
    scene_write(&carried, scene);
    figure_describe(&stage, drawing->layout.panel, strip, &drawing->ui.lettering, description);
}
