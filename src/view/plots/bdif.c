// The bdif curve, with the search drawn on it: probes, the tolerance band, the roots, and the
// construction that leads from each probe to the next.
#include "draw/paragraph.h"
#include "study/words/explain.h"
#include "view/kit/marks.h"
#include "view/panels.h"
#include "view/plots/bdif_log.h"
#include "view/plots/bdif_window.h"

enum { CURVE_POINTS = 120, MOVES_SHOWN = 12, WEB_SHOWN = 100, SHORTEST_ARROW = 7 };

typedef struct Chart {
    Ui *ui;
    const Stage *stage;
    Plot plot;
    Labels labels;
} Chart;

static Vec2 point_at(const Chart *chart, double t, double bdif) {
    return plot_point(&chart->plot, t, bdif_height(chart->stage, t, bdif));
}

static void draw_band(Chart *chart) {
    const Theme *theme = chart->ui->theme;
    const Range t = chart->plot.x;
    const double tolerance = chart->stage->study->trace.tolerance;
    const Vec2 band[] = {point_at(chart, t.low, tolerance), point_at(chart, t.high, tolerance),
                         point_at(chart, t.high, -tolerance), point_at(chart, t.low, -tolerance)};
    draw_fill(chart->ui->list, band, COUNT(band), colour_fade(theme->gap, 0.14));
    draw_line(chart->ui->list, point_at(chart, t.low, 0), point_at(chart, t.high, 0),
              pen_solid(1.2, theme->soft));
}

static void draw_function(Chart *chart, double (*bdif)(const Study *, double), Pen pen) {
    if (chart->ui->list->muted)
        return;
    // Time before the shot is drawn only for a search that goes there.
    double from = fmax(chart->plot.x.low, 0);
    for (int i = 1; i <= chart->stage->moment.step && stage_step(chart->stage, i); i++)
        from = stage_step(chart->stage, i)->t < 0 ? chart->plot.x.low : from;
    Vec2 points[CURVE_POINTS + 1];
    for (int i = 0; i <= CURVE_POINTS; i++) {
        const double t = mix(from, chart->plot.x.high, (double)i / CURVE_POINTS);
        points[i] = point_at(chart, t, bdif(chart->stage->study, t));
    }
    draw_curve(chart->ui->list, points, COUNT(points), pen);
}

// Returns the first that lies beyond the plot's right edge, or NaN.
static double draw_roots(Chart *chart, const Roots *roots, const char *name, bool true_ones) {
    const Theme *theme = chart->ui->theme;
    const int decimals =
        max_int(2, number_decimals((chart->plot.x.high - chart->plot.x.low) / 300));
    for (int i = 0; i < roots->count; i++) {
        if (roots->at[i] > chart->plot.x.high)
            return roots->at[i];
        const Vec2 at = point_at(chart, roots->at[i], 0);
        draw_diamond(chart->ui->list, at, 6.5, theme->gap);
        if (!true_ones)
            draw_diamond(chart->ui->list, at, 3.5, theme->panel);
        const Study *study = chart->stage->study;
        const bool fired = study_intercept_chosen(study) &&
                           fabs(study->result.solution.time - roots->at[i]) <= 1e-6 * roots->at[i];
        if (fired)
            draw_ring(chart->ui->list, at, 10, pen_solid(2, theme->shooter));
        if (i < 3 || fired)
            labels_add(&chart->labels,
                       (Tag){.anchor = at,
                             .clearance = fired ? 13 : 9,
                             .side = i == 0 && roots->count > 1 ? vec(-1, 1) : vec(1, -1),
                             .colour = fired ? theme->shooter : theme->gap,
                             .quiet = !fired,
                             .title = label("%s %s", fired ? "fired at" : name,
                                            number_short(roots->at[i], decimals).text)});
    }
    return NAN;
}

static void draw_bracket(Chart *chart, const TraceStep *step, Colour colour) {
    const Rect area = chart->plot.area;
    const double left = clamp(point_at(chart, step->low, 0).x, area.x - 20, rect_right(area) + 20);
    const double right =
        clamp(point_at(chart, step->high, 0).x, area.x - 20, rect_right(area) + 20);
    draw_box(chart->ui->list, rect(left, area.y, right - left, area.h), 0,
             colour_fade(colour, 0.09));
    for (int side = 0; side < 2; side++) {
        const double x = side ? right : left;
        const double lip = x + (side ? -1 : 1) * fmin(6, (right - left) / 3);
        const Vec2 points[] = {{lip, area.y + 2},
                               {x, area.y + 2},
                               {x, rect_bottom(area) - 2},
                               {lip, rect_bottom(area) - 2}};
        draw_curve(chart->ui->list, points, COUNT(points), pen_solid(1.5, colour));
    }
}

// The line or parabola that the solver trusts between this probe and the next.
static void draw_model(Chart *chart, const TraceStep *step, double from, Pen pen) {
    pen.pattern = PATTERN_DASHED;
    Vec2 points[17];
    for (int i = 0; i < COUNT(points); i++) {
        const double h = mix(from, step->next, (double)i / (COUNT(points) - 1)) - step->t;
        points[i] =
            point_at(chart, step->t + h, step->bdif + step->slope * h - step->bend * h * h / 2);
    }
    draw_curve(chart->ui->list, points, COUNT(points), pen);
    draw_polyline(chart->ui->list, &points[COUNT(points) - 1], 1, 5, pen.colour);
}

// Steps of a fixed length are drawn as a ladder of arrows under the curve, a rung for each
// reversal, so that the halving can be seen.
static void draw_stride(Chart *chart, const TraceStep *step, int rung, Pen pen) {
    const double y = rect_bottom(chart->plot.area) - 7 - 7 * rung;
    const Vec2 from = vec(point_at(chart, step->t, 0).x, y);
    const Vec2 to = vec(point_at(chart, step->next, 0).x, y);
    if (fabs(to.x - from.x) > SHORTEST_ARROW)
        draw_arrow(chart->ui->list, from, to, pen_solid(fmin(pen.width, 1.5), pen.colour));
}

static void draw_move(Chart *chart, int index, int rung, bool latest) {
    const TraceStep *step = stage_step(chart->stage, index);
    const Pen pen =
        pen_solid(latest ? 2 : 1.2, colour_fade(chart->ui->theme->target, latest ? 1 : 0.6));
    const TraceStep *before = stage_step(chart->stage, index - 1);
    switch (step->move) {
    case MOVE_GROW:
    case MOVE_BRACKET:
        if (latest)
            draw_bracket(chart, step, pen.colour);
        break;
    case MOVE_STEP:
    case MOVE_REVERSE:
        draw_stride(chart, step, rung, pen);
        break;
    case MOVE_ITERATE: {
        const TraceStep *after = stage_step(chart->stage, index + 1);
        const Vec2 corner = point_at(chart, step->next, 0);
        const Vec2 web[] = {point_at(chart, step->t, step->bdif), corner,
                            after && !latest ? point_at(chart, after->t, after->bdif) : corner};
        draw_curve(chart->ui->list, web, COUNT(web), pen);
        break;
    }
    case MOVE_CHORD:
        draw_model(chart, step, step->t, pen);
        if (before)
            draw_line(chart->ui->list, point_at(chart, before->t, before->bdif),
                      point_at(chart, step->t, step->bdif), pen_dashed(pen.width, pen.colour));
        break;
    case MOVE_TANGENT:
    case MOVE_SAFE_SPEED:
    case MOVE_SAFE_CURVE:
        draw_model(chart, step, step->t, pen);
        break;
    default:
        break;
    }
}

static void draw_moves(Chart *chart) {
    const Stage *stage = chart->stage;
    const int selected = stage->moment.step;
    // The selected step's move appears once its probe has arrived, and not while it is being
    // guessed.
    const int last = marks_settled(stage) && !stage->conceal ? selected : selected - 1;
    const int shown = bdif_is_cobweb(stage) ? WEB_SHOWN : MOVES_SHOWN;
    int rung = 0;
    for (int index = last; index > max_int(0, last - shown) && rung < 4; index--) {
        draw_move(chart, index, rung, index == last);
        rung += stage_step(stage, index)->move == MOVE_REVERSE;
    }
}

static bool in_sight(const Chart *chart, int step) {
    const double t = stage_step(chart->stage, step)->t;
    return t >= chart->plot.x.low && t <= chart->plot.x.high;
}

// When a long search has left the plot, its probes in sight matter more than its latest ones.
static int choose_marks(const Chart *chart, Mark *marks) {
    Stage until = *chart->stage;
    const int selected = until.moment.step;
    while (until.moment.step > 1 && marks_settled(chart->stage) &&
           !in_sight(chart, until.moment.step))
        until.moment.step--;
    until.moment.step = min_int(until.moment.step + 1, selected);
    const int count = marks_choose(&until, marks);
    marks[0].step = selected;
    return count;
}

static void draw_probes(Chart *chart) {
    Ui *ui = chart->ui;
    const Stage *stage = chart->stage;
    Mark marks[MAX_MARKS];
    const int count = choose_marks(chart, marks);
    for (int i = 0; i < count; i++) {
        const TraceStep *step = stage_step(stage, marks[i].step);
        const bool moving = i == 0 && !marks_settled(stage);
        const double t = moving ? marks_time(stage) : step->t;
        marks[i].at = point_at(chart, t, moving ? study_bdif(stage->study, t) : step->bdif);
        if (i == 0)
            draw_line(ui->list, point_at(chart, t, 0), marks[i].at, pen_solid(4, ui->theme->gap));
        else if (count <= 20 && !bdif_is_cobweb(stage))
            draw_line(ui->list, point_at(chart, t, 0), marks[i].at,
                      pen_dotted(1.4, ui->theme->target));
    }
    draw_pop_clip(ui->list);
    // A probe on the edge of the plot is still drawn whole.
    draw_push_clip(ui->list, rect_inset(chart->plot.area, -MARK_RADIUS - 4, -7));
    marks_draw(ui, stage, "bdif", marks, count, &chart->labels);

    const TraceStep *step = stage_step(stage, stage->moment.step);
    if (step && step->kind == STEP_ANSWER && isfinite(step->t)) {
        const Vec2 at = point_at(chart, step->t, study_bdif(stage->study, step->t));
        draw_disc(ui->list, at, 5, ui->theme->target);
        labels_add(&chart->labels,
                   (Tag){.anchor = at,
                         .clearance = 8,
                         .side = vec(-1, 1),
                         .colour = ui->theme->target,
                         .title = label("its answer: %s", number_short(step->t, 2).text)});
    }
}

static void corner_button(Chart *chart, Rect *row, const char *command) {
    const double width = command_width(chart->ui, chart->stage, command);
    command_button(chart->ui, chart->stage, command, rect_inset(cut_right(row, width), 2, -4),
                   LOOK_PLAIN);
    cut_right(row, width > 0 ? 4 : 0);
}

// Names the construction that is drawn, going by the latest step that has one.
static void move_legend(Chart *chart, Rect *row) {
    static const struct {
        const char *name;
        Pattern pattern;
    } moves[] = {[MOVE_STEP] = {"steps", PATTERN_SOLID},
                 [MOVE_REVERSE] = {"steps", PATTERN_SOLID},
                 [MOVE_GROW] = {"bracket", PATTERN_SOLID},
                 [MOVE_BRACKET] = {"bracket", PATTERN_SOLID},
                 [MOVE_ITERATE] = {"cobweb", PATTERN_SOLID},
                 [MOVE_CHORD] = {"chord", PATTERN_DASHED},
                 [MOVE_TANGENT] = {"tangent", PATTERN_DASHED},
                 [MOVE_SAFE_SPEED] = {"safe step", PATTERN_DASHED},
                 [MOVE_SAFE_CURVE] = {"safe step", PATTERN_DASHED}};
    const int selected = chart->stage->moment.step;
    const TraceStep *step = stage_step(chart->stage, selected);
    // A bracket is drawn for the selected step alone.
    if (step && !moves[step->move].name && selected > 1 && step[-1].move != MOVE_GROW &&
        step[-1].move != MOVE_BRACKET)
        step--;
    if (step && moves[step->move].name && !chart->stage->conceal && in_sight(chart, selected) &&
        fabs(point_at(chart, step->next, 0).x - point_at(chart, step->t, 0).x) > SHORTEST_ARROW)
        legend_entry(chart->ui, row, (Pen){2, chart->ui->theme->target, moves[step->move].pattern},
                     moves[step->move].name);
}

static Label zoom_note(double zoom) {
    if (zoom >= 1e6 && zoom < 1e9)
        return label("zoomed in %s million×", number_digits(zoom / 1e6, 2).text);
    return label("zoomed in %s×", number_digits(zoom, zoom < 10 ? 1 : 2).text);
}

static void draw_notes(Chart *chart, Rect box, PlotWindow window, double later_root) {
    Ui *ui = chart->ui;
    const Study *study = chart->stage->study;
    Rect row = cut_bottom(&box, 15);
    cut_right(&row, 70);
    if (chart->stage->log)
        bdif_log_legend(ui, &row);
    // A band that is thinner than its own centre line cannot be seen.
    const double band = point_at(chart, 0, 0).y - point_at(chart, 0, study->trace.tolerance).y;
    if (band > 0.8)
        legend_entry(ui, &row, pen_solid(8, colour_fade(ui->theme->gap, 0.22)),
                     label("within ±%s", number_digits(study->trace.tolerance, 3).text).text);
    if (study_prediction_differs(study) && !chart->stage->conceal)
        legend_entry(ui, &row, pen_dotted(2.2, ui->theme->gap), "on the true path");
    if (bdif_is_cobweb(chart->stage))
        legend_entry(ui, &row, pen_solid(1.2, ui->theme->soft), "next t = t");
    move_legend(chart, &row);
    Rect head = cut_top(&box, 15);
    cut_left(&head, bdif_is_cobweb(chart->stage) ? 110 : 70);
    if (chart->stage->log)
        corner_button(chart, &head, "log.clear");
    if (bdif_axes_locked(chart->stage->scene->view.axes))
        corner_button(chart, &head, "axes.unlock");
    Label note = label("%s", "");
    if (window.zoom > 1.5)
        note = zoom_note(window.zoom);
    else if (isfinite(later_root))
        note = label("a root lies at %s →", number_digits(later_root, 5).text);
    else if (study->true_roots.count == 0 && !chart->stage->conceal)
        note = label("no true root in sight");
    if (draw_text_width(ui->list, font_regular(13), note.text) <= head.w)
        draw_text_in(ui->list, head, ALIGN_RIGHT, font_regular(13), ui->theme->soft, note.text);
}

Plot bdif_plot(Ui *ui, const Stage *stage, Rect box) {
    const Study *study = stage->study;
    const bool cobweb = bdif_is_cobweb(stage);
    box = panel_begin(ui, box,
                      cobweb ? "next t = distance to target / bullet’s speed"
                             : "bdif(t) = distance to target − bullet’s reach",
                      NULL);
    const Comparison comparison =
        stage->log ? imported_log_compare(stage->log, study) : (Comparison){0};
    if (stage->log)
        bdif_log_verdict(ui, comparison, &box);
    const PlotWindow window = bdif_window(stage);
    Chart chart = {.ui = ui, .stage = stage};
    chart.plot =
        plot_axes(ui, box, (Axis){.range = window.t, .title = "t (frames)"},
                  (Axis){.range = window.y, .title = cobweb ? "next t (frames)" : "bdif (px)"}, 48);
    labels_begin(&chart.labels, ui->list, rect_inset(chart.plot.area, -6, -4));

    draw_push_clip(ui->list, chart.plot.area);
    draw_band(&chart);
    double later_root = NAN;
    if (!stage->conceal) {
        const bool differs = study_prediction_differs(study);
        draw_function(&chart, study_bdif, pen_solid(2.4, ui->theme->gap));
        if (differs) {
            draw_function(&chart, study_true_bdif, pen_dotted(2.2, ui->theme->gap));
            draw_roots(&chart, &study->roots, "expected", false);
        }
        later_root = draw_roots(&chart, &study->true_roots, differs ? "true root" : "root", true);
    }
    draw_moves(&chart);
    if (stage->log)
        bdif_log_rows(ui, stage, comparison, &chart.plot);
    draw_probes(&chart);
    if (stage->log)
        bdif_log_difference(ui, stage, comparison, &chart.plot, &chart.labels);
    labels_draw(&chart.labels, ui->list, ui->theme->soft);
    draw_pop_clip(ui->list);
    draw_notes(&chart, box, window, later_root);
    return chart.plot;
}

void bdif_view(Ui *ui, const Stage *stage, Rect box) {
    bdif_plot(ui, stage, box);
}
