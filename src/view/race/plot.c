// |bdif| on a log scale against evaluations. Linear convergence is then a straight line, and faster
// convergence bends down. That needs an even scale of evaluations, so the scale is even as far as
// the short searches go, and only then squeezed to let a long one finish. Exact zeros get a row of
// their own below the powers of ten.
#include "view/kit/plot.h"
#include "base/number.h"
#include "draw/erase.h"
#include "draw/paragraph.h"
#include "view/kit/framing.h"
#include "view/kit/lettering.h"
#include "view/race/panels.h"

#include <stdlib.h>

enum { MOST_EVEN = 50, MOST_POINTS = 400 };
static const double EVEN_SHARE = 0.7;
static const double ZERO_ROW = 22;
static const double NAME_ROOM = 66;
static const double LEAST_POWER = -18;

typedef struct Chart {
    const RacePanel *panel;
    Plot plot;
    double bottom;     // of the area, with the row of zeros
    double knee, most; // in evaluations: the end of the even scale, and of the whole
    double width;      // of the whole scale
    Labels labels;
    Vec2 ends[SOLVER_COUNT]; // of the lines, by racer
} Chart;

static double x_of(const Chart *chart, double count) {
    const double even = chart->most > chart->knee ? EVEN_SHARE : 1;
    const double share =
        count <= chart->knee
            ? even * count / chart->knee
            : mix(even, 1, log(count / chart->knee) / log(chart->most / chart->knee));
    const Range span = span_shares(&chart->panel->stage->scene->view);
    return chart->plot.area.x + (share - span.low) / (span.high - span.low) * chart->width;
}

// The axis holds powers of ten of the scene's own unit of length.
static double power_of(const Chart *chart, double gap) {
    return log10(units_shown(&chart->panel->stage->scene->terms.units, DIM_LENGTH, gap));
}

static Vec2 probe_point(const Chart *chart, const Study *racer, int count) {
    const double gap = fabs(racer->trace.steps[count - 1].bdif);
    const Range powers = chart->plot.y;
    return vec(
        x_of(chart, count),
        gap == 0
            ? chart->bottom - 6
            : plot_point(&chart->plot, 0, clamp(power_of(chart, gap), powers.low, powers.high)).y);
}

static void choose_knee(Chart *chart) {
    const Race *race = chart->panel->race;
    int longest = 0;
    for (int i = 0; i < race->count; i++)
        if (race_probes(race->racers[i]) <= MOST_EVEN)
            longest = max_int(longest, race_probes(race->racers[i]));
    chart->knee = fmax(10, ceil(longest / 10.0) * 10);
    chart->most = fmax(chart->knee, race->most_probes);
    // Squeezing is pointless when the longest is not much longer, or is all that there is.
    if (chart->most <= 2 * chart->knee || longest == 0)
        chart->knee = chart->most;
}

static void x_tick(const Chart *chart, double count, double *taken) {
    Ui *ui = chart->panel->ui;
    const Font font = font_regular(13);
    const Number text = number_fixed(count, 0);
    const double x = x_of(chart, count), half = draw_text_width(ui->list, font, text.text) / 2;
    if (x - half < *taken || x < chart->plot.area.x - 0.5 || x > rect_right(chart->plot.area))
        return;
    draw_line(ui->list, vec(x, chart->plot.area.y), vec(x, chart->bottom),
              pen_solid(1, ui->theme->grid));
    draw_text(ui->list, vec(x, chart->bottom + 13), ALIGN_CENTRE, font, ui->theme->soft, text.text);
    *taken = x + half + 8;
}

static void draw_x_axis(const Chart *chart, Rect title) {
    Ui *ui = chart->panel->ui;
    const Rect area = chart->plot.area;
    const double knee = x_of(chart, chart->knee);
    const bool squeezed = chart->most > chart->knee;
    const double shaded = clamp(knee, area.x, rect_right(area));
    if (squeezed)
        draw_box(ui->list, rect(shaded, area.y, rect_right(area) - shaded, chart->bottom - area.y),
                 0, colour_fade(ui->theme->track, 0.2));
    double step = fmax(1, nice_step(chart->knee * 40 / fmax(knee - x_of(chart, 0), 40)));
    while (squeezed && fmod(chart->knee, step) != 0)
        step = step < 10 ? 10 : chart->knee;
    double taken = 0;
    for (int i = 0; i * step <= chart->knee; i++)
        x_tick(chart, i * step, &taken);
    for (int count = (int)nice_step(chart->knee * 1.5);
         squeezed && count < 4 * chart->most && x_of(chart, count) < rect_right(area) - 14;
         count = (int)nice_step(count * 1.5))
        x_tick(chart, count, &taken);
    lettering_title(ui, chart->panel->stage, title,
                    (Title){"x-axis",
                            squeezed ? say_label(&chart->panel->stage->scene->terms,
                                                 "tries (closer together after {n})",
                                                 AS_NUMBER("n", chart->knee))
                                           .text
                                     : tr("tries"),
                            font_regular(13), ui->theme->soft, .align = ALIGN_RIGHT});
}

static bool has_zero(const Race *race) {
    for (int i = 0; i < race->count; i++)
        for (int k = 0; k < race_probes(race->racers[i]); k++)
            if (race->racers[i]->trace.steps[k].bdif == 0)
                return true;
    return false;
}

static void begin_chart(Chart *chart, Rect box) {
    Ui *ui = chart->panel->ui;
    const Race *race = chart->panel->race;
    const Rect title = cut_bottom(&box, 15);
    const bool zero = has_zero(race);
    cut_bottom(&box, 14 + (zero ? ZERO_ROW : 0));
    const double high = fmin(ceil(power_of(chart, race->most_gap) + 0.1), 300);
    const double low =
        fmin(high - 2, fmax(floor(power_of(chart, race->least_gap) - 0.1), LEAST_POWER));
    // No whole number lies in this range of x, so the evaluations' own scale gets a clean sheet.
    chart->plot = plot_axes(ui, box, (Axis){.range = {0.25, 0.75}, .whole = true},
                            (Axis){.range = {low, high},
                                   .title = say_label(&chart->panel->stage->scene->terms,
                                                      "size of the gap, {unit:length}")
                                                .text,
                                   .logarithmic = true},
                            44);
    const Rect area = chart->plot.area;
    chart->bottom = rect_bottom(area) + (zero ? ZERO_ROW : 0);
    chart->width = fmax(1, area.w - NAME_ROOM);
    choose_knee(chart);
    draw_x_axis(chart, title);
    if (zero) {
        const double y = chart->bottom - 6;
        draw_line(ui->list, vec(area.x, y), vec(rect_right(area), y),
                  pen_solid(1, ui->theme->track));
        draw_text(ui->list, vec(area.x - 8, y), ALIGN_RIGHT, font_bold(13), ui->theme->soft, "0");
    }
    labels_begin(&chart->labels, ui->list,
                 rect(area.x, area.y - 6, area.w + 16, chart->bottom - area.y + 10));
}

// On a straight path `earliest` takes Newton's very steps, and would hide its line.
static bool is_covered(const Chart *chart, int index) {
    const Race *race = chart->panel->race;
    const Study *racer = race->racers[index];
    for (int i = index + 1; i < race->count; i++) {
        const int shared = min_int(min_int(race_probes(racer), race_probes(race->racers[i])), 8);
        int same = 0;
        while (same < shared && fabs(probe_point(chart, racer, same + 1).y -
                                     probe_point(chart, race->racers[i], same + 1).y) < 2)
            same++;
        if (same == race_probes(racer) || (same == shared && same > 2))
            return true;
    }
    return false;
}

static void draw_racer(Chart *chart, int index) {
    const RacePanel *panel = chart->panel;
    const Study *racer = panel->race->racers[index];
    const double made =
        fmin(race_evaluations(panel->race, panel->stage->moment.glide), race_probes(racer));
    if (made < 1)
        return;
    // Of probes that share a column of the screen, the first and the lowest are enough.
    Vec2 points[MOST_POINTS + 2];
    int count = 0;
    const double column = 2 * chart->width / (MOST_POINTS - 4);
    double column_end = -INFINITY;
    for (int k = 1, taken = 0; k <= (int)made && count < MOST_POINTS; k++) {
        const Vec2 at = probe_point(chart, racer, k);
        if (at.x >= column_end) {
            column_end = at.x + column;
            taken = 0;
        }
        if (taken++ < 2)
            points[count++] = at;
        else if (at.y > points[count - 1].y)
            points[count - 1] = at;
    }
    const Vec2 end = vec_mix(probe_point(chart, racer, (int)made),
                             probe_point(chart, racer, (int)ceil(made)), made - floor(made));
    points[count++] = end;
    const Colour colour = race_colour(panel, racer);
    const double swell = racer == panel->singled ? 1 : is_covered(chart, index) ? 3.5 : 0;
    draw_curve(panel->ui->list, points, count, pen_solid(2 + swell, colour));
    labels_expect_line(&chart->labels, points, count);
    const double pitch = x_of(chart, 1) - x_of(chart, 0);
    for (int k = 1; pitch >= 8 && k <= fmin(made, chart->knee); k++)
        race_marker(panel, racer, probe_point(chart, racer, k), 3 + swell / 2);
    race_marker(panel, racer, end, 5 + swell / 2);
    labels_block(&chart->labels, rect_around(end, 9, 9));
    // A line that runs out of a zoomed plot is named where it leaves.
    while (count > 1 && points[count - 1].x > chart->plot.area.x + chart->width + 0.5)
        count--;
    chart->ends[index] = points[count - 1];
}

// Every line must have its name, however crowded the ends are. So a name takes the nearest free
// place, to the right for choice, with a leader if that is far. Returns where its letters are.
static Rect name_racer(Chart *chart, int index) {
    Ui *ui = chart->panel->ui;
    const Study *racer = chart->panel->race->racers[index];
    const Vec2 end = chart->ends[index];
    const Colour colour = race_colour(chart->panel, racer);
    const Title title = {"racer-line", tr(racer->solver->title), font_bold(14), colour,
                         .align = ALIGN_CENTRE};
    const double letters = lettering_width(ui, chart->panel->stage, title), width = letters + 4;
    Rect best = {0};
    double least = INFINITY;
    for (int across = -24; across < 24; across++)
        for (int down = -20; down <= 20; down++) {
            const Rect box =
                rect(across < 0 ? end.x + 1 + across * 8 - width : end.x + 7 + across * 8,
                     end.y - 9 + down * 4.5, width, 18);
            double cost = (across < 0 ? 12 : 0) + abs(across) * 8 + abs(down) * 13;
            if (cost >= least)
                continue;
            cost += labels_crowding(&chart->labels, rect_inset(box, -1, 3)) > 0 ? 90 : 0;
            if (cost < least && labels_free(&chart->labels, box)) {
                least = cost;
                best = box;
            }
        }
    if (!isfinite(least) || letters == 0)
        return (Rect){0};
    labels_block(&chart->labels, best);
    if (fabs(rect_centre(best).y - end.y) > 10 || best.x - end.x > 14 ||
        end.x - rect_right(best) > 14)
        draw_line(ui->list, end, vec(clamp(end.x, best.x, rect_right(best)), rect_centre(best).y),
                  pen_dotted(1.4, colour));
    lettering_title(ui, chart->panel->stage, best, title);
    return rect_inset(best, 0, 2);
}

static void draw_plot(const RacePanel *panel, Rect box) {
    Ui *ui = panel->ui;
    const Race *race = panel->race;
    if (box.h >= 300 || race->most_probes == 0) {
        box = panel_begin(ui, box, tr("How fast the gap closes"), NULL);
        if (race->most_probes > 0)
            panel_subtitle(ui, &box, tr("The steeper a line falls, the faster its search is."));
    } else {
        ui_panel(ui, box);
        box = rect_inset(box, PANEL_PAD, 8);
    }
    if (race->most_probes == 0) {
        draw_paragraph(
            ui->list, box, font_regular(15), ui->theme->soft,
            tr("Only a search has a line here. A guess or a formula answers at once, with "
               "no tries."));
        return;
    }
    Chart chart = {.panel = panel};
    begin_chart(&chart, box);
    Plot moving = chart.plot;
    moving.area.w = chart.width;
    span_follow(ui, panel->stage, framing_touch(ui, panel->stage, "race.plot", moving.area),
                &moving);
    if (ui->list->muted)
        return;
    draw_push_clip(ui->list, rect(moving.area.x - 6, box.y, chart.plot.area.w + 12, box.h));
    for (int singled = 0; singled < 2; singled++)
        for (int i = 0; i < race->count; i++)
            if ((race->racers[i] == panel->singled) == singled)
                draw_racer(&chart, i);
    draw_pop_clip(ui->list);
    Rect names[SOLVER_COUNT] = {{0}};
    int named = 0;
    for (int i = 0; i < race->count; i++)
        if (chart.ends[i].x >= chart.plot.area.x)
            names[named++] = name_racer(&chart, i);
    // Last, since one name's leader may pass under another.
    draw_erase_lines(ui->list, names, named);
}

void race_plot(const RacePanel *panel, Rect box) {
    PlotPanel plot_panel;
    plot_panel_begin(panel->ui, panel->stage, &plot_panel);
    draw_plot(panel, box);
    plot_panel_end(panel->ui, &plot_panel);
}
