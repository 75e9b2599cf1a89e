// How each method gets from one try to the next, drawn on the gap plot.
#include "view/kit/marks.h"
#include "view/plots/bdif_chart.h"

enum { MOVES_SHOWN = 12, WEB_SHOWN = 100, SHORTEST_ARROW = 7 };
// In a lower plot the ladder of steps would run into the curve.
static const double LADDER_HEIGHT = 190;

// Once the shot is away, the last steps are too short to say anything.
static bool has_ladder(const Chart *chart) {
    return chart->plot.area.h >= LADDER_HEIGHT &&
           !(stage_interactive(chart->stage) && chart->stage->moment.frame > 0);
}

static void draw_bracket(Chart *chart, const TraceStep *step, Colour colour) {
    const Rect area = chart->plot.area;
    const double left =
        clamp(chart_point(chart, step->low, 0).x, area.x - 20, rect_right(area) + 20);
    const double right =
        clamp(chart_point(chart, step->high, 0).x, area.x - 20, rect_right(area) + 20);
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

// The line or parabola that the method trusts between this try and the next.
static void draw_model(Chart *chart, const TraceStep *step, double from, Pen pen) {
    pen.pattern = PATTERN_DASHED;
    Vec2 points[17];
    for (int i = 0; i < COUNT(points); i++) {
        const double h = mix(from, step->next, (double)i / (COUNT(points) - 1)) - step->t;
        points[i] =
            chart_point(chart, step->t + h, step->bdif + step->slope * h - step->bend * h * h / 2);
    }
    draw_curve(chart->ui->list, points, COUNT(points), pen);
    draw_polyline(chart->ui->list, &points[COUNT(points) - 1], 1, 5, pen.colour);
}

// Steps of a fixed length are drawn as a ladder of arrows under the curve, a rung for each
// reversal, so that the halving can be seen.
static void draw_stride(Chart *chart, const TraceStep *step, int rung, Pen pen) {
    const double y = rect_bottom(chart->plot.area) - 7 - 7 * rung;
    const Vec2 from = vec(chart_point(chart, step->t, 0).x, y);
    const Vec2 to = vec(chart_point(chart, step->next, 0).x, y);
    if (fabs(to.x - from.x) > SHORTEST_ARROW && has_ladder(chart))
        draw_arrow(chart->ui->list, from, to, pen_solid(fmin(pen.width, 1.5), pen.colour));
}

static void draw_move(Chart *chart, int index, int rung, bool latest) {
    const TraceStep *step = stage_step(chart->stage, index);
    const Pen pen =
        pen_solid(latest ? 2 : 1.2, colour_fade(chart->ui->theme->target,
                                                latest ? 1
                                                : bdif_is_cobweb(chart->stage) &&
                                                        chart->stage->moment.step > MOVES_SHOWN
                                                    ? 0.25
                                                    : 0.6));
    const TraceStep *before = stage_step(chart->stage, index - 1);
    switch (step->move) {
    case MOVE_GROW:
    case MOVE_BRACKET:
        if (latest)
            draw_bracket(chart, step, pen.colour);
        break;
    case MOVE_STEP:
    case MOVE_OWN_RULE:
    case MOVE_REVERSE:
        draw_stride(chart, step, rung, pen);
        break;
    case MOVE_ITERATE: {
        const TraceStep *after = stage_step(chart->stage, index + 1);
        const Vec2 corner = chart_point(chart, step->next, 0);
        const Vec2 web[] = {chart_point(chart, step->t, step->bdif), corner,
                            after && !latest ? chart_point(chart, after->t, after->bdif) : corner};
        draw_curve(chart->ui->list, web, COUNT(web), pen);
        break;
    }
    case MOVE_CHORD:
        draw_model(chart, step, step->t, pen);
        if (before)
            draw_line(chart->ui->list, chart_point(chart, before->t, before->bdif),
                      chart_point(chart, step->t, step->bdif), pen_dashed(pen.width, pen.colour));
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

void bdif_draw_moves(Chart *chart) {
    const Stage *stage = chart->stage;
    const int selected = stage->moment.step;
    // The selected step's move appears once its try has arrived, and not while it is being
    // guessed.
    const int last = marks_settled(stage) && !stage->conceal ? selected : selected - 1;
    const int shown = bdif_is_cobweb(stage) ? WEB_SHOWN : MOVES_SHOWN;
    int rung = 0;
    for (int index = last; index > max_int(0, last - shown) && rung < 4; index--) {
        draw_move(chart, index, rung, index == last);
        const TraceStep *step = stage_step(stage, index);
        // A rule of the method's own may turn round at any try.
        rung += step->move == MOVE_REVERSE || (step->move == MOVE_OWN_RULE && index > 1 &&
                                               (step->next - step->t) * (step->t - step[-1].t) < 0);
    }
}

typedef struct MoveName {
    const char *name, *meaning; // templates
    Pattern pattern;
} MoveName;

static MoveName name_of_move(Move move) {
    switch (move) {
    case MOVE_STEP:
    case MOVE_OWN_RULE:
    case MOVE_REVERSE:
        return (MoveName){N_("steps"), N_("Each arrow is the step from one try to the next."),
                          PATTERN_SOLID};
    case MOVE_GROW:
    case MOVE_BRACKET:
        return (MoveName){N_("times still possible"),
                          N_("Once one end is too early and the other too late, a meeting lies "
                             "between them. Each try then halves this range."),
                          PATTERN_SOLID};
    case MOVE_ITERATE:
        return (MoveName){N_("one try to the next"),
                          N_("The height of each try becomes the time of the next: across to the "
                             "straight line, then back to the curve."),
                          PATTERN_SOLID};
    case MOVE_CHORD:
        return (MoveName){
            N_("line through two tries"),
            N_("The next try is where the straight line through the last two reaches 0."),
            PATTERN_DASHED};
    case MOVE_TANGENT:
        return (MoveName){N_("the curve’s slope"),
                          N_("The next try is where the gap would reach 0 if it kept its slope."),
                          PATTERN_DASHED};
    case MOVE_SAFE_SPEED:
    case MOVE_SAFE_CURVE:
        return (MoveName){
            N_("safe step"),
            N_("The gap cannot close faster than this line, so no meeting is skipped."),
            PATTERN_DASHED};
    default:
        return (MoveName){0};
    }
}

static bool is_long(const Chart *chart, const TraceStep *step) {
    return fabs(chart_point(chart, step->next, 0).x - chart_point(chart, step->t, 0).x) >
           SHORTEST_ARROW;
}

// It goes by the latest try that has a construction.
void bdif_move_legend(Chart *chart, Rect *row) {
    const int selected = chart->stage->moment.step;
    const TraceStep *step = stage_step(chart->stage, selected);
    if (!step || chart->stage->conceal || !range_has(chart->plot.x, step->t))
        return;
    // A bracket is drawn for the selected try alone.
    if (!name_of_move(step->move).name && selected > 1 && step[-1].move != MOVE_GROW &&
        step[-1].move != MOVE_BRACKET)
        step--;
    const MoveName move = name_of_move(step->move);
    const bool ladder =
        step->move == MOVE_STEP || step->move == MOVE_OWN_RULE || step->move == MOVE_REVERSE;
    // The dashed lines of earlier tries stay on the plot.
    const int first =
        move.pattern == PATTERN_DASHED ? max_int(1, selected - MOVES_SHOWN + 1) : selected;
    bool long_enough = is_long(chart, step);
    for (int i = first; i < selected; i++)
        long_enough |= stage_step(chart->stage, i)->move == step->move &&
                       is_long(chart, stage_step(chart->stage, i));
    const bool seen = ladder ? has_ladder(chart) : long_enough;
    if (move.name && seen)
        plot_explain(chart->ui, chart->stage, "plot.move",
                     legend_entry(chart->ui, row, (Pen){2, chart->ui->theme->target, move.pattern},
                                  say_label(chart->terms, move.name).text),
                     say(chart->terms, move.meaning).text);
}
