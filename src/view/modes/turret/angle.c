// The turret's angle against time beside the repaired rule: the whole run, which shows the long way
// round and the endless spin, and a close-up of the last few frames, which shows the jitter.
#include "view/kit/series.h"
#include "view/modes/turret/turret.h"

enum { CLOSE_FRAMES = 40 };

// Angles are unwrapped, so that a spin is a slope and not a saw. The bearing is drawn in the turn
// that the repaired barrel is in.
static double wound_bearing(const TurretRules *rules, const TurretFrame *frame) {
    const double repaired = rules->rule == RULE_REPAIRED ? frame->wound : frame->other_wound;
    return repaired + angle_wrap(frame->wanted - repaired);
}

// What the barrel is turning towards.
static Label tracked(const Stage *stage) {
    return say_label(&stage->scene->terms,
                     stage->scene->rules.turret.lead ? NC_("a noun", "aim") : "{target}");
}

// The bearing again, in each other turn where the barrel comes near it.
static Series repeated(const Series *bearing, const Series *barrel) {
    Series again = {.count = bearing->count};
    for (int i = 0; i < again.count; i++) {
        const double off = angle_wrap(bearing->at[i] - barrel->at[i]), at = barrel->at[i] + off;
        const bool jumps = i > 0 && fabs(at - again.at[i - 1]) > 180;
        again.at[i] = fabs(off) < 150 && fabs(at - bearing->at[i]) > 180 && !jumps ? at : NAN;
    }
    return again;
}

static void draw_whole(Ui *ui, const Stage *stage, Rect box) {
    const TurretRules *rules = &stage->scene->rules.turret;
    const Range frames = series_span(stage, (Range){0, stage->timeline.frames});
    const int count = ui->list->muted ? 0 : series_count(frames);
    // It starts in the turn that the table of shots uses.
    const double turns = rules->angle - angle_wrap(rules->angle);
    Series used = {.count = count};
    Series other = used;
    Series bearing = used;
    for (int i = 0; i < count; i++) {
        const TurretFrame *frame = &history_frame(stage->history, series_frame(frames, i))->turret;
        used.at[i] = frame->wound - turns;
        other.at[i] = rules->rule == RULE_PUBLISHED ? frame->other_wound - turns : NAN;
        bearing.at[i] = wound_bearing(rules, frame) - turns;
    }
    const Series again = repeated(&bearing, &used);
    Rect second_row = cut_bottom(&box, rules->rule == RULE_PUBLISHED && box.h >= 120 ? 16 : 0);
    const Range heights = range_padded(
        series_range(series_range(series_range(range_empty(), &used), &other), &bearing), 0.1);
    Plot plot =
        plot_axes(ui, box, axis_of(&stage->scene->terms, DIM_TIME, frames, tr("time")),
                  axis_of(&stage->scene->terms, DIM_DIRECTION, heights, tr("direction")), 44);
    plot.spanned = true;
    const Pen pens[] = {pen_solid(2.4, ui->theme->shooter), pen_dashed(1.4, ui->theme->soft),
                        pen_dotted(2.4, ui->theme->target)};
    series_draw(ui, stage, &plot, &other, pens[1]);
    series_draw(ui, stage, &plot, &used, pens[0]);
    series_draw(ui, stage, &plot, &bearing, pens[2]);
    series_draw(ui, stage, &plot, &again, pens[2]);
    series_cursor(ui, stage, "plot.angle", &plot,
                  history_frame(stage->history, stage->moment.frame)->turret.wound - turns,
                  ui->theme->shooter);
    Rect row = plot.foot;
    legend_entry(ui, &row, pens[0], tr("barrel"));
    legend_entry(ui, &row, pens[2], tracked(stage).text);
    cut_left(&second_row, plot.foot.x - second_row.x);
    if (second_row.h > 0)
        legend_entry(ui, &second_row, pens[1], tr("how it ought to turn"));
}

static void draw_close(Ui *ui, const Stage *stage, Rect box) {
    const double now = floor(stage->moment.frame);
    const double band = stage->scene->rules.turret.band;
    const Range frames = {fmax(0, now - CLOSE_FRAMES), fmax(now, CLOSE_FRAMES)};
    Series used = {.count = (int)(now - frames.low) + 1};
    for (int i = 0; i < used.count; i++) {
        const Frame *frame = history_frame(stage->history, series_frame(frames, i));
        used.at[i] = angle_wrap(frame->angle - frame->turret.wanted);
    }
    const Plot plot = plot_axes(
        ui, box, axis_of(&stage->scene->terms, DIM_TIME, frames, tr("time")),
        axis_of(
            &stage->scene->terms, DIM_TURN,
            range_padded(series_range((Range){-band, band}, &used), 0.15),
            stage->scene->rules.turret.lead
                ? tr("close-up: angle from barrel to aim")
                : say_label(&stage->scene->terms, "close-up: angle from barrel to {target}").text),
        44);
    const double one = plot_point(&plot, 0, band).y, other = plot_point(&plot, 0, -band).y;
    const Rect allowed = rect(plot.area.x, fmin(one, other), plot.area.w, fabs(one - other));
    explain_term(ui, stage, TERM_LINED_UP, allowed);
    const Colour tint = colour_fade(ui->theme->target, 0.14);
    draw_box(ui->list, allowed, 0, tint);
    series_draw(ui, stage, &plot, &used, pen_solid(2, ui->theme->shooter));
    Rect row = plot.foot;
    legend_entry(ui, &row, pen_solid(8, tint),
                 say_label(&stage->scene->terms, "near enough to fire").text);
}

void turret_angle_view(Ui *ui, const Stage *stage, Rect box) {
    box = panel_begin(ui, box, tr("How the barrel turns"), NULL);
    const bool both = box.h >= 225;
    if (box.h >= 300)
        panel_subtitle(ui, &box,
                       tr("Measured in the picture. The barrel is lined up on a dotted line. These "
                          "repeat every 360°."));
    if (both) {
        draw_close(ui, stage, cut_bottom(&box, round(box.h * 0.46)));
        cut_bottom(&box, 12);
    }
    draw_whole(ui, stage, box);
}
