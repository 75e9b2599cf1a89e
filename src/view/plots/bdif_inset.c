// A finished search is shown whole, where its last tries fall on one spot. This magnifies them.
#include "draw/erase.h"
#include "draw/paragraph.h"
#include "view/kit/lettering.h"
#include "view/kit/marks.h"
#include "view/plots/bdif_chart.h"

enum { MOST_TRIES = 5, FEWEST_TRIES = 2 };
static const double LEAST_ZOOM = 4;
static const double HEAD = 22;
static const double ROOMY_WIDTH = 325;
static const Vec2 LEAST_SIZE = {124, 70};

typedef struct Detail {
    int tries;
    Range t;
} Detail;

// As many of the last tries as can be told apart at one scale.
static Detail detail_of(const Chart *whole) {
    const int last = whole->stage->study->trace.count;
    const double width = whole->plot.x.high - whole->plot.x.low;
    Detail detail = {0};
    Range times = range_empty();
    for (int tries = 1; tries <= min_int(MOST_TRIES, last); tries++) {
        times = range_with(times, stage_step(whole->stage, last + 1 - tries)->t);
        const double span = times.high - times.low;
        if (span * 3 * LEAST_ZOOM > width ||
            (detail.tries > 2 && span > 3 * (detail.t.high - detail.t.low)))
            break;
        if (span > 0)
            detail = (Detail){tries, range_padded(times, 0.16)};
    }
    return detail;
}

static bool is_clear(const Chart *chart, Rect box) {
    const Rect wide = rect_inset(box, -MARK_RADIUS, -MARK_RADIUS);
    const double left = chart_point(chart, plot_data(&chart->plot, vec(box.x, 0)).x, 0).y;
    const double right =
        chart_point(chart, plot_data(&chart->plot, vec(rect_right(box), 0)).x, 0).y;
    return !bdif_curve_crosses(chart, wide) &&
           (fmin(left, right) > rect_bottom(wide) + 14 || fmax(left, right) < wide.y - 14);
}

Rect bdif_inset_place(const Chart *chart) {
    const Stage *stage = chart->stage;
    const Rect area = chart->plot.area;
    if (!bdif_is_finished(stage) || stage->conceal || stage->moment.picked ||
        stage->study->trace.construction != CONSTRUCTION_SEARCH)
        return rect(0, 0, 0, 0);
    // Once the shot is away, a small plot is for the meeting, and the table has the last tries.
    if (stage_interactive(stage) && stage->moment.frame > 0 && area.w < ROOMY_WIDTH)
        return rect(0, 0, 0, 0);
    const Detail detail = detail_of(chart);
    if (detail.tries < FEWEST_TRIES || detail.t.low < chart->plot.x.low ||
        detail.t.high > chart->plot.x.high)
        return rect(0, 0, 0, 0);
    for (int percent = 52; percent >= 28; percent -= 4) {
        const Vec2 size = vec(round(area.w * percent / 100), round(area.h * percent / 100));
        const double right = rect_right(area) - size.x, bottom = rect_bottom(area) - size.y;
        const Vec2 corners[] = {{right, area.y},
                                {area.x + 4, bottom},
                                {right, bottom},
                                {area.x + (area.w - size.x) / 2, area.y},
                                {area.x + 4, area.y}};
        for (int i = 0; i < COUNT(corners) && size.x >= LEAST_SIZE.x && size.y >= LEAST_SIZE.y; i++)
            if (is_clear(chart, rect(corners[i].x, corners[i].y, size.x, size.y)))
                return rect(corners[i].x, corners[i].y, size.x, size.y);
    }
    return rect(0, 0, 0, 0);
}

static void draw_leader(const Chart *whole, const Detail *detail, Rect box) {
    const double t = (detail->t.low + detail->t.high) / 2;
    const Vec2 spot = chart_point(whole, t, study_bdif(whole->stage->study, t));
    const Vec2 edge =
        vec(clamp(spot.x, box.x + 8, rect_right(box) - 8), clamp(spot.y, box.y, rect_bottom(box)));
    draw_line(whole->ui->list, edge,
              vec_along(spot, vec_unit(vec_sub(edge, spot)), MARK_RADIUS + 3),
              pen_solid(1, whole->ui->theme->soft));
}

void bdif_draw_inset(const Chart *whole, Rect box) {
    if (box.w == 0)
        return;
    Ui *ui = whole->ui;
    const Stage *stage = whole->stage;
    const Detail detail = detail_of(whole);
    draw_erase_lines(ui->list, &box, 1);
    draw_leader(whole, &detail, box);
    draw_frame(ui->list, box, 4, 1, ui->theme->soft);

    Mark marks[MOST_TRIES];
    Range heights = range_with(range_empty(), bdif_height(stage, detail.t.low, 0));
    for (int i = 0; i < detail.tries; i++) {
        marks[i].step = stage->study->trace.count - i;
        const TraceStep *step = stage_step(stage, marks[i].step);
        heights = range_with(heights, bdif_height(stage, step->t, step->bdif));
    }
    Chart chart = {ui, stage, whole->terms, .plot = {.area = rect_inset(box, 2, 2), .x = detail.t}};
    const Rect head = rect_inset(cut_top(&chart.plot.area, HEAD), 5, 0);
    chart.plot.y = range_padded(heights, (MARK_RADIUS + 2) / (chart.plot.area.h - 2 * MARK_RADIUS));
    const Label zoom = bdif_zoom_note(
        whole->terms, chart.plot.area.w / (detail.t.high - detail.t.low) /
                          (whole->plot.area.w / (whole->plot.x.high - whole->plot.x.low)));
    const bool fits = draw_text_width(ui->list, font_regular(PLOT_TEXT), zoom.text) <= head.w;
    draw_text_in(ui->list, head, ALIGN_RIGHT, font_regular(PLOT_TEXT), ui->theme->soft,
                 fits ? zoom.text : say_label(whole->terms, "zoomed in").text);
    plot_explain(
        ui, stage, "plot.inset", box,
        say(whole->terms, "The last tries, magnified. The shaded band is close enough to 0.").text);
    labels_begin(&chart.labels, ui->list, box);
    labels_block(&chart.labels, rect_inset(head, 0, 4));
    draw_push_clip(ui->list, chart.plot.area);
    bdif_draw_zero(&chart);
    bdif_draw_curve(&chart, study_bdif, pen_solid(2.4, ui->theme->gap));
    draw_pop_clip(ui->list);
    for (int i = 0; i < detail.tries; i++) {
        const TraceStep *step = stage_step(stage, marks[i].step);
        marks[i].at = chart_point(&chart, step->t, step->bdif);
    }
    marks_draw(ui, stage, "inset", marks, detail.tries, &chart.labels);
    marks_name_hidden(stage, marks, detail.tries, ui->theme->target, &chart.labels);
    plot_labels(ui, &chart.labels);
}
