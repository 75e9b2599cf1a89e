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

// A homing ship is measured from the shooter, as its rule is.
static double zero_at(const Stage *stage, const Ship *ship, double frame) {
    const Vec2 shooter = vec_sub(study_shooter(stage->study, frame), ship->position);
    return ship_type(ship)->chases ? vec_dot(shooter, sideways_way(ship)) : 0;
}

// Says where 0 is and which way is plus.
static Sentence measuring(const Terms *terms, const Ship *ship, bool upright) {
    return words_then(
        say(terms, ship_type(ship)->chases ? N_("Measured in the picture. At 0 it is in line with "
                                                "{the shooter}.")
                   : path_study(ship)->falls ? N_("Measured in the picture. At 0 it is as high as "
                                                  "it started.")
                   : path_study(ship)->closed_form
                       ? N_("Measured in the picture. At 0 it is on the centre line.")
                       : N_("Measured in the picture. At 0 it is straight ahead of its start.")),
        say(terms, upright ? N_("Plus is up.") : N_("Plus is to the right.")));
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
    // The curves rise when the ship does.
    const Vec2 side = falls ? vec(0, 1) : sideways_way(ship);
    const bool upright = fabs(side.y) >= fabs(side.x);
    const double sense = copysign(1, upright ? -side.y : side.x);
    if (box.h >= 260)
        panel_subtitle(ui, &box, measuring(terms, ship, upright).text);
    const double start = fleet_appears(fleet, index);
    const Range frames =
        series_span(stage, (Range){start, fmax(start + 1, ceil(fmin(fleet_leaves(fleet, index),
                                                                    stage->timeline.frames)))});
    const Sideways now = history_sideways(fleet, index, stage->moment.frame);
    const bool has_ideal = closed && isfinite(history_sideways(fleet, index, start).exact_position);
    Curves position = {
        .ideal_name = !has_ideal ? NULL
                      : falls    ? N_("smooth fall")
                                 : N_("perfect wave"),
        .ideal_meaning = N_("The smooth curve that the ship’s rule follows in small steps."),
        .control = "plot.position",
        .axis = axis_of(terms, DIM_LENGTH, frames, falls ? tr("height") : tr("sideways position")),
        .now = sense * (now.position - zero_at(stage, ship, stage->moment.frame))};
    Curves speed = {.ideal_name = homing ? N_("wanted") : position.ideal_name,
                    .ideal_meaning = homing ? N_("The speed that the ship is steering towards. It "
                                                 "can only change its own a little at a time.")
                                            : position.ideal_meaning,
                    .control = "plot.speed",
                    .axis = axis_of(terms, DIM_SPEED, frames,
                                    falls ? tr("upward speed") : tr("sideways speed")),
                    .now = sense * now.speed};
    const int count = ui->list->muted ? 0 : series_count(frames);
    position.actual.count = position.ideal.count = speed.actual.count = speed.ideal.count = count;
    for (int i = 0; i < count; i++) {
        const Sideways at = history_sideways(fleet, index, series_frame(frames, i));
        position.actual.at[i] =
            sense * without_noise(at.position - zero_at(stage, ship, series_frame(frames, i)));
        position.ideal.at[i] = sense * at.exact_position;
        speed.actual.at[i] = sense * without_noise(at.speed);
        speed.ideal.at[i] = sense * (homing ? at.wanted_speed : at.exact_speed);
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
