// How far each trial shot missed, against the angle at which it was fired.
#include "view/kit/lettering.h"
#include "view/kit/marks.h"
#include "view/kit/plot.h"
#include "view/panels.h"

// The axes hold numbers as they are shown, since a direction's scale may run either way.
static Vec2 shown(const Stage *stage, double angle, double miss) {
    const Units *units = &stage->scene->terms.units;
    const double first = stage->study->trace.steps[0].angle,
                 sense = units_shown(units, DIM_TURN, 1);
    return vec(units_shown(units, DIM_DIRECTION, angle_wrap(first)) + sense * (angle - first),
               sense * miss);
}

static Vec2 trial_at(const Stage *stage, const Plot *plot, double angle, double miss) {
    const Vec2 data = shown(stage, angle, miss);
    return plot_point(plot, data.x, data.y);
}

static Plot begin_plot(Ui *ui, const Stage *stage, Rect box) {
    const Trace *trace = &stage->study->trace;
    Range angles = range_empty(), misses = {0, 0};
    for (int i = 0; i < (stage->conceal ? max_int(stage->moment.step, 1) : trace->count); i++) {
        const Vec2 data = shown(stage, trace->steps[i].angle, trace->steps[i].bdif);
        angles = range_with(angles, data.x);
        misses = range_with(misses, data.y);
    }
    angles = range_with(range_with(angles, angles.low - 0.5), angles.high + 0.5);
    misses = range_with(range_with(misses, -1), 1);
    return plot_axes(
        ui, box, (Axis){.range = range_padded(angles, 0.1), .title = tr("aim, °")},
        axis_of(&stage->scene->terms, DIM_LENGTH, range_padded(misses, 0.18), tr("miss")), 44);
}

void trials_view(Ui *ui, const Stage *stage, Rect box) {
    box = panel_begin(ui, box, tr("The miss against the aim"), NULL);
    const Terms *terms = &stage->scene->terms;
    panel_subtitle(ui, &box,
                   say(terms, units_shown(&terms->units, DIM_TURN, 1) > 0
                                  ? N_("Each circle is a trial shot. 0 is a hit, and minus passes "
                                       "anticlockwise of {the target}.")
                                  : N_("Each circle is a trial shot. 0 is a hit, and minus passes "
                                       "clockwise of {the target}."))
                       .text);
    const Plot plot = begin_plot(ui, stage, box);
    const double zero = plot_point(&plot, 0, 0).y;
    draw_line(ui->list, vec(plot.area.x, zero), vec(rect_right(plot.area), zero),
              pen_solid(1.4, ui->theme->soft));
    Labels labels;
    labels_begin(&labels, ui->list, plot.area);
    const TraceStep *now = stage_step(stage, stage->moment.step),
                    *before = stage_step(stage, stage->moment.step - 1);
    Mark marks[MAX_MARKS];
    Vec2 points[MAX_MARKS];
    const int count = marks_choose(stage, marks);
    for (int i = 0; i < count; i++) {
        const TraceStep *trial = stage_step(stage, marks[i].step);
        points[i] = marks[i].at = trial_at(stage, &plot, trial->angle, trial->bdif);
    }
    draw_push_clip(ui->list, plot.area);
    draw_curve(ui->list, points, count, pen_solid(2, ui->theme->fault));
    if (now && now->move == MOVE_CHORD && !stage->conceal) {
        const Vec2 next = trial_at(stage, &plot, now->next, 0);
        const TraceStep *from = before ? before : now;
        draw_line(ui->list, trial_at(stage, &plot, from->angle, from->bdif), next,
                  pen_dashed(1.5, ui->theme->ink));
        draw_disc(ui->list, next, 3.5, ui->theme->ink);
        labels_add(&labels, (Tag){.name = "next-try",
                                  .anchor = next,
                                  .clearance = 12,
                                  .side = vec(0.3, -1),
                                  .colour = ui->theme->ink,
                                  .title = say_plain_label("try here next"),
                                  .quiet = true});
    }
    draw_pop_clip(ui->list);
    marks_draw(ui, stage, "plot", marks, count, &labels);
    marks_name_hidden(stage, marks, count, ui->theme->target, &labels);
    plot_labels(ui, &labels);
}
