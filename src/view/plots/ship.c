// One ship's sideways position and speed against time, beside what its rule stands for.
#include "draw/paragraph.h"
#include "study/paths/path.h"
#include "study/words/world.h"
#include "view/arena/arena.h"
#include "view/kit/series.h"
#include "view/panels.h"

typedef struct Curves {
    Series actual, ideal;
    const char *ideal_name, *ideal_meaning; // templates; NULL when there is no such curve
    const char *control;
    Axis axis;
    double now;
} Curves;

static void draw_curves(Ui *ui, const Stage *stage, Rect box, Range frames, const Curves *curves,
                        Colour colour) {
    const Terms *terms = &stage->scene->terms;
    Axis y = curves->axis;
    y.range = range_padded(
        series_range(series_range((Range){0, 0}, &curves->actual), &curves->ideal), 0.1);
    Axis x = axis_of(terms, DIM_TIME, frames, tr("time"));
    x.whole = true;
    Plot plot = series_axes(ui, stage, box, x, y);
    plot.spanned = true;
    const Pen ideal = pen_dashed(1.6, ui->theme->ink);
    draw_line(ui->list, plot_point(&plot, frames.low, 0), plot_point(&plot, frames.high, 0),
              pen_solid(1, ui->theme->soft));
    series_draw(ui, stage, &plot, &curves->actual, pen_solid(2.6, colour));
    series_draw(ui, stage, &plot, &curves->ideal, ideal);
    series_cursor(ui, stage, curves->control, &plot, curves->now, colour);
    if (!curves->ideal_name)
        return;
    Rect row = plot.foot;
    plot_explain(
        ui, stage, "plot.flown",
        legend_entry(ui, &row, pen_solid(2.6, colour), say_label(terms, "real").text),
        say(terms, "What the ship really does, moved a little at a time by its rule.").text);
    plot_explain(ui, stage, "plot.ideal",
                 legend_entry(ui, &row, ideal, say_label(terms, curves->ideal_name).text),
                 say(terms, curves->ideal_meaning).text);
}

// Otherwise the axes would stretch to show the rounding errors of a script that flies straight.
static double without_noise(double value) {
    return fabs(value) < 1e-9 ? 0 : value;
}

void ship_view(Ui *ui, const Stage *stage, Rect box) {
    Fleet *fleet = stage->study->fleet;
    const int index = stage_ship(stage);
    const Ship *ship = fleet_ship(fleet, index);
    const bool homing = ship_type(ship)->chases;
    const bool closed = path_study(ship)->closed_form;
    const bool falls = path_study(ship)->falls;
    const Terms *terms = &stage->scene->terms;
    box = panel_begin(ui, box,
                      say_label(terms, index == 0 ? N_("How {the target} moves")
                                                  : N_("How the selected ship moves"))
                          .text,
                      NULL);
    if (box.h >= 260)
        panel_subtitle(ui, &box,
                       falls ? tr("Measured from its flight in the picture.")
                             : tr("Measured from its flight in the picture, at right angles to the "
                                  "direction that is set."));
    const double start = fleet_appears(fleet, index);
    const Range frames =
        series_span(stage, (Range){start, fmax(start + 1, ceil(fmin(fleet_leaves(fleet, index),
                                                                    stage->timeline.frames)))});
    const Sideways now = history_sideways(fleet, index, stage->moment.frame);
    Curves position = {.ideal_name = closed ? N_("smooth") : NULL,
                       .ideal_meaning =
                           N_("The smooth curve that the ship’s rule follows in small steps."),
                       .control = "plot.position",
                       .axis = axis_of(terms, DIM_LENGTH, frames,
                                       falls ? tr("distance fallen") : tr("sideways position")),
                       .now = now.position};
    Curves speed = {.ideal_name = homing ? N_("wanted") : position.ideal_name,
                    .ideal_meaning = homing ? N_("The speed that the ship is steering towards. It "
                                                 "can only change its own a little at a time.")
                                            : position.ideal_meaning,
                    .control = "plot.speed",
                    .axis = axis_of(terms, DIM_SPEED, frames,
                                    falls ? tr("downward speed") : tr("sideways speed")),
                    .now = now.speed};
    const int count = ui->list->muted ? 0 : series_count(frames);
    position.actual.count = position.ideal.count = speed.actual.count = speed.ideal.count = count;
    for (int i = 0; i < count; i++) {
        const Sideways at = history_sideways(fleet, index, series_frame(frames, i));
        position.actual.at[i] = without_noise(at.position);
        position.ideal.at[i] = at.exact_position;
        speed.actual.at[i] = without_noise(at.speed);
        speed.ideal.at[i] = homing ? at.wanted_speed : at.exact_speed;
    }
    const Colour colour = ship_colour(ui->theme, ship, index);
    draw_curves(ui, stage, cut_top(&box, box.h / 2 - 5), frames, &position, colour);
    cut_top(&box, 10);
    draw_curves(ui, stage, box, frames, &speed, colour);
}

void ship_rule_body(Ui *ui, const Stage *stage, Rect box) {
    const Sentence rule = explain_world_ship_rule(&stage->scene->terms, stage->study->fleet,
                                                  stage_ship(stage), stage->moment.frame);
    box = rect_inset(box, PANEL_PAD, 4);
    Font font = font_regular(box.w > 400 ? 18 : 15);
    if (paragraph_height(ui->list, font, rule.text, box.w) > box.h)
        font = font_regular(13);
    draw_paragraph(ui->list, box, font, ui->theme->ink, rule.text);
}
