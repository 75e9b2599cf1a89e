// A slide's panels, and the class's guess at the next try drawn over the plot.
#include "view/lesson/slide.h"

#include "base/number.h"
#include "view/kit/plot.h"
#include "view/kit/scripts.h"
#include "view/lesson/build.h"
#include "view/pages/page.h"
#include "view/panels.h"
#include "view/plots/bdif_window.h"

// In the scene's units.
static double slide_probe_notch(const Stage *stage) {
    const Range times = bdif_window(stage).t;
    return nice_step(units_shown(&stage->scene->terms.units, DIM_TIME, times.high - times.low) /
                     150);
}

Guess slide_nudge(const Stage *stage, const Slide *slide, Guess guess, int stride) {
    const int count = slide_choices(slide);
    if (count > 0) {
        const int from = guess.made ? (int)guess.value : stride > 0 ? -1 : 0;
        return (Guess){.made = true, .value = (from + (stride > 0 ? 1 : -1) + count) % count};
    }
    if (slide->question != QUESTION_PROBE)
        return guess;
    const TraceStep *last = stage_step(stage, stage->moment.step);
    const Range times = bdif_window(stage).t;
    const double notch = slide_probe_notch(stage);
    const double unit = units_shown(&stage->scene->terms.units, DIM_TIME, 1);
    const double from = guess.made ? guess.value : last ? last->t * unit : 0;
    return (Guess){.made = true,
                   .value = clamp((round(from / notch) - stride) * notch, times.low * unit,
                                  times.high * unit)};
}

static void draw_guess(Ui *ui, const Units *units, const Plot *plot, double t, double opacity) {
    const Rect area = plot->area;
    const double x = plot_point(plot, units_unshown(units, DIM_TIME, t), plot->y.low).x;
    if (x < area.x || x > rect_right(area))
        return;
    const Label name = say_plain_label(
        "your guess: {t}", AS_NUMBER("t", t, DECIMALS(units_decimals(units, DIM_TIME, 2))));
    const double width = draw_text_width(ui->list, font_bold(14), name.text) + 12;
    const Rect tag = rect(x + width + 4 > rect_right(area) ? x - width : x, area.y, width, 22);
    draw_line(ui->list, vec(x, area.y), vec(x, rect_bottom(area)),
              pen_dashed(2, colour_fade(ui->theme->ink, opacity)));
    if (opacity < 1)
        return;
    draw_box(ui->list, tag, 4, ui->theme->ink);
    draw_text(ui->list, rect_centre(tag), ALIGN_CENTRE, font_bold(14), ui->theme->panel, name.text);
}

static Guess probe_panel(Ui *ui, const Stage *stage, Guess guess, Rect box) {
    const Units *units = &stage->scene->terms.units;
    const Plot plot = bdif_plot(ui, stage, box);
    if (stage->conceal && stage_interactive(stage)) {
        const Touch touch = ui_touch(ui, "guess.plot", plot.area, REACH_POINTER);
        const double notch = slide_probe_notch(stage);
        const double under = clamp(plot_data(&plot, ui->input.pointer).x, plot.x.low, plot.x.high);
        const double t = round(units_shown(units, DIM_TIME, under) / notch) * notch;
        ui_mark(ui, touch, plot.area, 0, CURSOR_CROSS);
        if (touch.held)
            guess = (Guess){.made = true, .value = t};
        else if (touch.hover)
            draw_guess(ui, units, &plot, t, 0.3);
    }
    if (guess.made)
        draw_guess(ui, units, &plot, guess.value, 1);
    return guess;
}

static bool shows(const Slide *slide, SlidePanel panel) {
    // A question needs the panel that it is answered on.
    if (slide->question == QUESTION_PROBE && (panel == SLIDE_PLOT || panel == SLIDE_BDIF))
        return panel == SLIDE_BDIF;
    return slide->panels[panel] || (slide->question == QUESTION_AIM && panel == SLIDE_ARENA);
}

bool slide_has_panels(const Slide *slide) {
    bool any = !page_has_panels(&slide->scene.view);
    for (SlidePanel panel = 0; panel < SLIDE_PANEL_COUNT; panel++)
        any |= shows(slide, panel);
    return any;
}

static void draw_panel(Ui *ui, const Stage *stage, Showing *showing, SlidePanel panel, Rect box) {
    static void (*const views[SLIDE_PANEL_COUNT])(Ui *, const Stage *,
                                                  Rect) = {[SLIDE_ARENA] = arena_view,
                                                           [SLIDE_PLOT] = plot_view,
                                                           [SLIDE_BDIF] = bdif_view,
                                                           [SLIDE_STEPS] = steps_view,
                                                           [SLIDE_CODE] = code_view};
    if (panel == SLIDE_BDIF && stage->history)
        plot_view(ui, stage, box);
    else if (panel == SLIDE_BDIF && showing->slide->question == QUESTION_PROBE)
        showing->guess = probe_panel(ui, stage, showing->guess, box);
    else
        views[panel](ui, stage, box);
    if (panel != SLIDE_CODE)
        stage_dim(ui, stage, box);
}

// A drag can take the root off the axes that the slide was written with.
static bool outgrows_axes(const Stage *stage, const Slide *slide) {
    const Axes axes = stage->scene->view.axes;
    const Roots *roots = &stage->study->roots;
    return slide->question != QUESTION_PROBE && axes.t_max > axes.t_min && roots->count > 0 &&
           (roots->at[0] < axes.t_min || roots->at[0] > axes.t_max) &&
           !scene_same(stage->scene, &slide->scene);
}

Guess slide_panels(Ui *ui, const Stage *stage, Showing showing, Rect box) {
    Stage shown = *stage;
    shown.language = slide_language(showing.slide);
    if (stage_page(stage)->picture) {
        stage_page(stage)->picture(ui, &shown, box, shows(showing.slide, SLIDE_ARENA));
        return showing.guess;
    }
    Scene scene = *stage->scene;
    if (outgrows_axes(stage, showing.slide)) {
        scene.view.axes = (Axes){0};
        shown.scene = &scene;
    }
    SlidePanel panels[SLIDE_PANEL_COUNT];
    int count = 0;
    for (SlidePanel panel = 0; panel < SLIDE_PANEL_COUNT; panel++)
        if (slide_types_try(ui, showing) ? panel == SLIDE_BDIF : shows(showing.slide, panel))
            panels[count++] = panel;
    // Two columns, or one in an upright box. With three panels or more, the right one is stacked
    // first.
    const bool upright = box.w < box.h;
    const int on_left = upright ? count : max_int(1, count / 2);
    const double share = count > 1 && panels[count - 1] == SLIDE_CODE ? 0.44 : 0.5;
    Rect left = cut_left(&box, count > on_left ? round((box.w - PANEL_GAP) * share) : box.w);
    cut_left(&box, PANEL_GAP);
    for (int i = 0; i < count; i++) {
        Rect *column = i < on_left ? &left : &box;
        const int rows = (i < on_left ? on_left : count) - i;
        draw_panel(ui, &shown, &showing, panels[i],
                   cut_top(column, round((column->h - (rows - 1) * PANEL_GAP) / rows)));
        cut_top(column, PANEL_GAP);
    }
    return showing.guess;
}
