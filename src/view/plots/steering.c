// How hard a guided bullet turns during its flight, and how hard its law asks it to.
#include "sim/gun.h"
#include "view/kit/series.h"
#include "view/panels.h"

enum { SAMPLES = 240 };

static double made(const Shot *shot, double frame) {
    return fabs(track_turn(shot->track, frame - shot->fired));
}

// Only where the limit keeps it from that.
static double demanded(const Study *study, double frame) {
    const Bullet *bullet = &study->scene.rules.bullet;
    const PathState target = study_ship(study, 0, frame);
    const double turn = 180 / PI *
                        flight_type(bullet)->demand(bullet, shot_body(&study->result.shot, frame),
                                                    (Body){target.position, target.velocity});
    return bullet->turn > 0 && fabs(turn) > bullet->turn ? fabs(turn) : NAN;
}

static void draw_turns(Ui *ui, const Stage *stage, const Plot *plot, const Vec2 *turns, Pen pen) {
    Vec2 points[SAMPLES + 1];
    for (int i = 0; i <= SAMPLES; i++)
        points[i] =
            plot_point(plot, turns[i].x,
                       stage->conceal && turns[i].x > stage->moment.frame ? NAN : turns[i].y);
    draw_push_clip(ui->list, rect_inset(plot->area, -2, -2));
    draw_curve(ui->list, points, SAMPLES + 1, pen);
    draw_pop_clip(ui->list);
}

void steering_view(Ui *ui, const Stage *stage, Rect box) {
    const Terms *terms = &stage->scene->terms;
    const Theme *theme = ui->theme;
    const Shot *shot = &stage->study->result.shot;
    const double limit = stage->scene->rules.bullet.turn,
                 end = fmin(stage->timeline.frames, shot->ends);
    box = panel_begin(ui, box, say_label(terms, "How fast {the bullet} turns").text, NULL);
    panel_subtitle(ui, &box,
                   tr("Measured in the picture, to the left or the right. At 0 it goes straight."));
    Vec2 turns[SAMPLES + 1], demands[SAMPLES + 1];
    Range heights = {0, 0};
    bool limited = false;
    for (int i = 0; i <= SAMPLES; i++) {
        const double frame = mix(shot->fired, end, (double)i / SAMPLES);
        turns[i] = vec(frame, made(shot, frame));
        demands[i] = vec(frame, demanded(stage->study, frame));
        limited |= !isnan(demands[i].y);
        heights = range_with(heights, turns[i].y);
        if (!isnan(demands[i].y))
            heights = range_with(heights, fmin(demands[i].y, 4 * limit));
    }
    heights = range_with(heights, limit > 0 ? limit : 0.1);
    const Plot plot = series_axes(
        ui, stage, box, axis_of(terms, DIM_TIME, (Range){0, stage->timeline.frames}, tr("time")),
        axis_of(terms, DIM_ANGLE_RATE, range_padded(heights, 0.1), tr(NC_("an angle", "turn"))));
    const Pen pens[] = {pen_solid(2.4, theme->shooter), pen_dashed(1.5, theme->shooter),
                        pen_dotted(2, theme->fault)};
    if (limit > 0) {
        const double y = plot_point(&plot, 0, limit).y;
        draw_line(ui->list, vec(plot.area.x, y), vec(rect_right(plot.area), y), pens[2]);
    }
    draw_turns(ui, stage, &plot, demands, pens[1]);
    draw_turns(ui, stage, &plot, turns, pens[0]);
    const double now = stage->moment.frame;
    series_cursor(ui, stage, "plot.turn", &plot,
                  now >= shot->fired && now <= end ? made(shot, now) : NAN, theme->shooter);
    Rect row = plot.foot;
    if (limit > 0)
        legend_entry(ui, &row, pens[2], tr("limit"));
    if (limited)
        legend_entry(ui, &row, pens[1], tr("needed"));
}
