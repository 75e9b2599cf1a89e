// One ship's sideways position and speed against time, beside what its rule stands for.
#include "study/world/sideways.h"
#include "view/arena/arena.h"
#include "view/kit/series.h"
#include "view/panels.h"

typedef struct Curves {
    Series actual, ideal;
    const char *actual_name, *ideal_name; // the second is NULL when there is no such curve
    double now;
} Curves;

static void draw_curves(Ui *ui, const Stage *stage, Rect box, Range frames, const Curves *curves,
                        const char *title, const char *name, Colour colour) {
    const Range heights = range_padded(
        series_range(series_range((Range){0, 0}, &curves->actual), &curves->ideal), 0.1);
    const Plot plot = plot_axes(ui, box, (Axis){.range = frames, .title = "frame", .whole = true},
                                (Axis){.range = heights, .title = title}, 44);
    const Pen ideal = pen_dashed(1.6, ui->theme->ink);
    draw_line(ui->list, plot_point(&plot, frames.low, 0), plot_point(&plot, frames.high, 0),
              pen_solid(1, ui->theme->soft));
    series_draw(ui, stage, &plot, &curves->actual, pen_solid(2.6, colour));
    series_draw(ui, stage, &plot, &curves->ideal, ideal);
    series_cursor(ui, stage, name, &plot, curves->now, colour);
    Rect row = cut_bottom(&box, 15);
    cut_right(&row, 44);
    if (curves->ideal_name) {
        legend_entry(ui, &row, pen_solid(2.6, colour), curves->actual_name);
        legend_entry(ui, &row, ideal, curves->ideal_name);
    }
}

void ship_view(Ui *ui, const Stage *stage, Rect box) {
    Fleet *fleet = stage->study->fleet;
    const int index = stage_ship(stage);
    const Ship *ship = fleet_ship(fleet, index);
    const bool homing = ship->path == PATH_HOMING;
    const bool closed = ship->path == PATH_SINE || ship->path == PATH_ARC;
    box = panel_begin(
        ui, box,
        label("%s: %s", index == 0 ? "The target" : "The ringed ship", path_names[ship->path]).text,
        NULL);
    const double start = fleet_appears(fleet, index);
    const Range frames = {
        start, fmax(start + 1, ceil(fmin(fleet_leaves(fleet, index), stage->timeline.frames)))};
    const Sideways now = history_sideways(fleet, index, stage->moment.frame);
    const char *exact = ship->path == PATH_ARC ? "parabola" : "closed form";
    Curves position = {
        .actual_name = "frame by frame", .ideal_name = closed ? exact : NULL, .now = now.position};
    Curves speed = {.actual_name = homing ? "real" : "frame by frame",
                    .ideal_name = homing ? "wanted" : position.ideal_name,
                    .now = now.speed};
    const int count = ui->list->muted ? 0 : series_count(frames);
    position.actual.count = position.ideal.count = speed.actual.count = speed.ideal.count = count;
    for (int i = 0; i < count; i++) {
        const Sideways at = history_sideways(fleet, index, series_frame(frames, i));
        position.actual.at[i] = at.position;
        position.ideal.at[i] = at.exact_position;
        speed.actual.at[i] = at.speed;
        speed.ideal.at[i] = homing ? at.wanted_speed : at.exact_speed;
    }
    const Colour colour = ship_colour(ui->theme, ship, index);
    draw_curves(ui, stage, cut_top(&box, box.h / 2 - 5), frames, &position,
                "sideways position (px)", "plot.position", colour);
    cut_top(&box, 10);
    draw_curves(ui, stage, box, frames, &speed, "sideways speed (px/frame)", "plot.speed", colour);
}
