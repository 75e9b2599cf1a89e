#include "view/plots/bdif_chart.h"

enum { CURVE_POINTS = 120, CROSSING_SAMPLES = 12 };

void bdif_draw_zero(Chart *chart) {
    const Theme *theme = chart->ui->theme;
    const Range t = chart->plot.x;
    const double tolerance = chart->stage->study->trace.tolerance;
    const Vec2 band[] = {
        chart_point(chart, t.low, tolerance), chart_point(chart, t.high, tolerance),
        chart_point(chart, t.high, -tolerance), chart_point(chart, t.low, -tolerance)};
    draw_fill(chart->ui->list, band, COUNT(band), colour_fade(theme->gap, 0.14));
    draw_line(chart->ui->list, chart_point(chart, t.low, 0), chart_point(chart, t.high, 0),
              pen_solid(1.2, theme->soft));
}

void bdif_draw_curve(Chart *chart, double (*bdif)(const Study *, double), Pen pen) {
    if (chart->ui->list->muted)
        return;
    // Time before the shot is drawn only for a search that goes there.
    double from = fmax(chart->plot.x.low, 0);
    for (int i = 1; i <= chart->stage->moment.step && stage_step(chart->stage, i); i++)
        from = stage_step(chart->stage, i)->t < 0 ? chart->plot.x.low : from;
    Vec2 points[CURVE_POINTS + 1];
    for (int i = 0; i <= CURVE_POINTS; i++) {
        const double t = mix(from, chart->plot.x.high, (double)i / CURVE_POINTS);
        points[i] = chart_point(chart, t, bdif(chart->stage->study, t));
    }
    draw_curve(chart->ui->list, points, COUNT(points), pen);
}

bool bdif_curve_crosses(const Chart *chart, Rect box) {
    Range heights = range_empty();
    for (int i = 0; i <= CROSSING_SAMPLES && !chart->stage->conceal; i++) {
        const double t = plot_data(&chart->plot, vec(box.x + box.w * i / CROSSING_SAMPLES, 0)).x;
        heights = range_with(heights, chart_point(chart, t, study_bdif(chart->stage->study, t)).y);
    }
    return heights.high > box.y && heights.low < rect_bottom(box);
}
