#include "view/kit/series.h"

#include "view/kit/framing.h"

static double series_stride(Range frames) {
    return fmax(1, ceil((frames.high - frames.low) / SERIES_POINTS));
}

Range series_span(const Stage *stage, Range frames) {
    const Range part = span_of(stage, frames);
    return (Range){fmax(frames.low, floor(part.low)), fmin(frames.high, floor(part.high) + 1)};
}

int series_count(Range frames) {
    return 1 +
           (int)clamp(ceil((frames.high - frames.low) / series_stride(frames)), 0, SERIES_POINTS);
}

double series_frame(Range frames, int index) {
    return fmin(frames.low + index * series_stride(frames), frames.high);
}

Range series_range(Range range, const Series *series) {
    for (int i = 0; i < series->count; i++)
        range = range_with(range, series->at[i]);
    return range;
}

Plot series_axes(Ui *ui, const Stage *stage, Rect box, Axis frames, Axis y) {
    const double start = stage_clock(stage, 0);
    frames.range = (Range){frames.range.low + start, frames.range.high + start};
    Plot plot = plot_axes(ui, box, frames, y, 44);
    plot.x = (Range){plot.x.low - start, plot.x.high - start};
    return plot;
}

void series_draw(Ui *ui, const Stage *stage, const Plot *plot, const Series *series, Pen pen) {
    Vec2 points[SERIES_POINTS + 1];
    for (int i = 0; i < series->count; i++) {
        const double frame = series_frame(plot->x, i);
        points[i] = plot_point(plot, frame,
                               stage->conceal && frame > stage->moment.frame ? NAN : series->at[i]);
    }
    draw_push_clip(ui->list, rect_inset(plot->area, -2, -2));
    draw_curve(ui->list, points, series->count, pen);
    draw_pop_clip(ui->list);
}

void series_cursor(Ui *ui, const Stage *stage, const char *name, const Plot *plot, double value,
                   Colour colour) {
    const Touch touch = ui_touch(ui, name, plot->area, REACH_POINTER);
    ui_mark(ui, touch, plot->area, 0, CURSOR_HAND);
    const bool panning = plot->spanned && ui->input.shift;
    if (plot->spanned)
        span_follow(ui, stage, panning ? touch : (Touch){0}, plot);
    if (!panning && (touch.pressed || touch.dragged))
        stage_seek(stage, stage->timeline.steps,
                   round(clamp(plot_data(plot, ui->input.pointer).x, plot->x.low, plot->x.high)));
    const Vec2 at = plot_point(plot, stage->moment.frame, value);
    draw_push_clip(ui->list, rect_inset(plot->area, -5, -2));
    draw_line(ui->list, vec(at.x, plot->area.y), vec(at.x, rect_bottom(plot->area)),
              pen_solid(1.2, ui->theme->ink));
    draw_polyline(ui->list, &at, 1, 9, colour);
    draw_pop_clip(ui->list);
}
