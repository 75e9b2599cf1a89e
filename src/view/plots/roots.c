// A quadratic's roots, seen three ways: where its curve crosses zero; the equation before squaring,
// which shows where false roots come from; and the complex plane, where they go when there are
// none.
#include "draw/paragraph.h"
#include "study/shot/parabola.h"
#include "ui/menu.h"
#include "view/kit/framing.h"
#include "view/kit/glossary.h"
#include "view/kit/lettering.h"
#include "view/kit/numbers.h"
#include "view/kit/plot.h"
#include "view/panels.h"
#include "view/plots/dragging.h"

enum { CURVE_POINTS = 96 };
static const double MARGIN = 64;

typedef struct Chart {
    Ui *ui;
    const Stage *stage;
    const Terms *terms;
    const QuadraticWork *work;
    Parabola parabola;
} Chart;

typedef double (*Function)(const QuadraticWork *work, double t);

static Range heights_of(const Chart *chart, Function function) {
    Range heights = {0, 0};
    for (int i = 0; i <= CURVE_POINTS; i++)
        heights = range_with(heights, function(chart->work, mix(chart->parabola.times.low,
                                                                chart->parabola.times.high,
                                                                (double)i / CURVE_POINTS)));
    return heights;
}

static void draw_function(const Chart *chart, const Plot *plot, Function function, Pen pen) {
    Vec2 points[CURVE_POINTS + 1];
    for (int i = 0; i <= CURVE_POINTS; i++) {
        const double t = mix(plot->x.low, plot->x.high, (double)i / CURVE_POINTS);
        points[i] = plot_point(plot, t, function(chart->work, t));
    }
    draw_curve(chart->ui->list, points, COUNT(points), pen);
}

// The zero line, and the past in shade.
static void draw_ground(const Chart *chart, const Plot *plot) {
    Ui *ui = chart->ui;
    const Rect area = plot->area;
    const Vec2 origin = plot_point(plot, 0, 0);
    draw_box(ui->list, rect(area.x, area.y, clamp(origin.x - area.x, 0, area.w), area.h), 0,
             colour_fade(ui->theme->soft, 0.08));
    draw_line(ui->list, vec(area.x, origin.y), vec(rect_right(area), origin.y),
              pen_solid(1.2, ui->theme->soft));
}

static void name_the_past(const Chart *chart, const Plot *plot, Labels *labels) {
    const Rect area = plot->area;
    const double now = plot_point(plot, 0, 0).x;
    const char *past = tr("past");
    const Rect word =
        rect(area.x + 5, rect_bottom(area) - 20,
             ceil(draw_text_width(chart->ui->list, font_regular(PLOT_TEXT), past)), 18);
    if (rect_right(word) < now && labels_free(labels, word))
        draw_text_in(chart->ui->list, word, ALIGN_LEFT, font_regular(PLOT_TEXT),
                     chart->ui->theme->soft, past);
    plot_explain(chart->ui, chart->stage, "plot.past",
                 rect(area.x, area.y, fmin(now - area.x, area.w), area.h),
                 say(chart->terms, "These times are before {the bullet} is fired, so a root here "
                                   "is no meeting.")
                     .text);
}

static Axis time_axis(const Chart *chart, bool titled) {
    return axis_of(chart->terms, DIM_TIME, chart->parabola.times, titled ? tr("time t") : NULL);
}

static Plot begin_plot(const Chart *chart, const char *name, Rect box, Axis x, Axis y) {
    const Plot plot = plot_axes(chart->ui, box, x, y, MARGIN);
    span_follow(chart->ui, chart->stage, framing_touch(chart->ui, chart->stage, name, plot.area),
                &plot);
    return plot;
}

static bool roots_known(const Chart *chart) {
    return stage_reached(chart->stage, STEP_ROOTS) || stage_reached(chart->stage, STEP_ANSWER);
}

static Colour draw_root(const Chart *chart, Vec2 at, RootRole role) {
    const Theme *theme = chart->ui->theme;
    const bool chosen = stage_reached(chart->stage, STEP_ANSWER);
    const bool taken = chosen && (role == ROOT_TAKEN || role == ROOT_TAKEN_IN_PAST);
    const Colour colour = !taken ? theme->ink : role == ROOT_TAKEN ? theme->target : theme->fault;
    draw_disc(chart->ui->list, at, taken ? 7 : 6, colour);
    if (!taken)
        draw_disc(chart->ui->list, at, 4, theme->panel);
    explain_term(chart->ui, chart->stage, TERM_ROOT, rect_around(at, 18, 18));
    return colour;
}

static void name_root(const Chart *chart, Labels *labels, ParabolaRoot root, Vec2 at, Vec2 side,
                      const char *note) {
    labels_block(labels, rect_around(at, 14, 14));
    labels_add(labels,
               (Tag){.name = root.at.x == chart->work->roots[0] ? "root" : "root-2",
                     .anchor = at,
                     .clearance = 8,
                     .side = side,
                     .colour = draw_root(chart, at, root.role),
                     .title = say_label(chart->terms, "t = {t:bare}", AS_TIME("t", root.at.x)),
                     .note = say_label(chart->terms, note)});
}

// Far from the roots the curve is so high that its dip between them would be lost.
static Range parabola_heights(const Chart *chart, Rect box) {
    Range heights = heights_of(chart, parabola_at);
    const QuadraticWork *work = chart->work;
    if (work->a > 0) {
        const double lowest = parabola_at(work, -work->b / (2 * work->a));
        heights.high = fmin(heights.high, fmax(work->c, fmax(-heights.low, 3 * lowest)));
    }
    const double length = heights.high - heights.low;
    // The roots are named under the line.
    if (heights.low <= 0 && heights.high > 0)
        heights.low = fmin(heights.low, -clamp(46 / fmax(box.h - 120, 1), 0.2, 1.2) * length);
    return range_padded(heights, 0.1);
}

static void name_no_root(const Chart *chart, const Plot *plot, Labels *labels) {
    const double t = chart->parabola.roots[0].at.x;
    labels_add(labels, (Tag){.name = "no-root",
                             .anchor = plot_point(plot, t, parabola_at(chart->work, t)),
                             .clearance = 6,
                             .side = vec(0, -1),
                             .colour = chart->ui->theme->ink,
                             .title = say_label(chart->terms, "it never comes down to 0"),
                             .note = say_label(chart->terms, "{the bullet} is too slow")});
}

static void draw_parabola(const Chart *chart, Rect box, bool with_times) {
    Ui *ui = chart->ui;
    const Sentence meaning =
        say(chart->terms, "The square of the distance to {the target}, minus the square of how far "
                          "{the bullet} has flown. It is 0 just where the two are equal.");
    Axis y =
        axis_of(chart->terms, DIM_AREA, parabola_heights(chart, box), tr("distance² − travelled²"));
    y.meaning = meaning.text;
    const Plot plot = plot_axes(ui, box, time_axis(chart, with_times), y, MARGIN);
    span_follow(ui, chart->stage, plot_drag_time(ui, chart->stage, "roots.plot", &plot), &plot);
    Labels labels;
    labels_begin(&labels, ui->list, plot.area);
    plot_time_handle(ui, chart->stage, &plot, &labels);
    draw_push_clip(ui->list, plot.area);
    draw_ground(chart, &plot);
    if (stage_reached(chart->stage, STEP_C) || roots_known(chart))
        draw_function(chart, &plot, parabola_at, pen_solid(2.4, ui->theme->ink));
    else if (!chart->stage->conceal)
        draw_function(chart, &plot, parabola_at, pen_solid(2, ui->theme->track));
    for (int i = 0; i < chart->parabola.root_count && roots_known(chart); i++) {
        const ParabolaRoot root = chart->parabola.roots[i];
        if (root.role != ROOT_COMPLEX)
            name_root(chart, &labels, root, plot_point(&plot, root.at.x, 0),
                      vec((i ? 0.4 : -0.4) * (chart->work->a > 0 ? 1 : -1), 1),
                      stage_reached(chart->stage, STEP_ANSWER) ? root_role_name(root.role) : "");
        else if (i == 0 && chart->work->a > 0)
            name_no_root(chart, &plot, &labels);
    }
    plot_labels(ui, &labels);
    numbers_link_labels(ui, chart->stage, &labels);
    name_the_past(chart, &plot, &labels);
    draw_pop_clip(ui->list);
    Rect row = plot.foot;
    if (with_times)
        plot_time_legend(ui, chart->stage, &row);
}

static Label discriminant_note(const Chart *chart) {
    const QuadraticWork *work = chart->work;
    const Vec2 root = chart->parabola.roots[0].at;
    return say_label(chart->terms,
                     work->a == 0   ? N_("A = 0: a line, not a curve")
                     : work->d < 0  ? "D < 0: t = {real:bare} ± {imaginary:bare}i"
                     : work->d == 0 ? N_("D = 0: the roots meet")
                                    : N_("D > 0: two real roots"),
                     AS_TIME("real", root.x), AS_TIME("imaginary", root.y));
}

static void draw_plane(const Chart *chart, Rect box) {
    Ui *ui = chart->ui;
    const Parabola *parabola = &chart->parabola;
    const bool circle = chart->work->a > 0 && isfinite(parabola->locus);
    const double span = parabola->times.high - parabola->times.low;
    const double height =
        fmax(fabs(parabola->roots[0].at.y), circle ? fmin(fabs(parabola->locus), span) : span / 8);
    const Plot plot =
        begin_plot(chart, "roots.plane", box, time_axis(chart, true),
                   axis_of(chart->terms, DIM_TIME, range_padded((Range){-height, height}, 0.2),
                           tr("imaginary")));
    draw_push_clip(ui->list, plot.area);
    draw_ground(chart, &plot);
    const bool known = stage_reached(chart->stage, STEP_D) || roots_known(chart);
    if (circle && known) {
        Vec2 points[CURVE_POINTS + 1];
        for (int i = 0; i <= CURVE_POINTS; i++) {
            const Vec2 at = vec_along(vec(parabola->locus, 0),
                                      vec_at_angle(360.0 * i / CURVE_POINTS), parabola->locus);
            points[i] = plot_point(&plot, at.x, at.y);
        }
        draw_curve(ui->list, points, COUNT(points), pen_dotted(1.6, ui->theme->soft));
    }
    for (int i = 0; i < parabola->root_count && known; i++)
        draw_root(chart, plot_point(&plot, parabola->roots[i].at.x, parabola->roots[i].at.y),
                  parabola->roots[i].role);
    draw_pop_clip(ui->list);
    if (known)
        draw_text_in(ui->list, plot.head, ALIGN_RIGHT, font_bold(PLOT_TEXT), ui->theme->ink,
                     discriminant_note(chart).text);
    Rect row = plot.foot;
    if (circle && known)
        plot_explain(ui, chart->stage, "plot.locus",
                     legend_entry(ui, &row, pen_dotted(1.6, ui->theme->soft),
                                  say_label(chart->terms, "at slower speeds").text),
                     say(chart->terms, "As {the bullet} slows, the two roots meet. Then they leave "
                                       "the line of real times, along this circle.")
                         .text);
}

static double reach(const QuadraticWork *work, double t) {
    return work->speed * t;
}

static double negative_reach(const QuadraticWork *work, double t) {
    return -work->speed * t;
}

static void draw_squaring(const Chart *chart, Rect box) {
    Ui *ui = chart->ui;
    const Theme *theme = ui->theme;
    const double top = heights_of(chart, parabola_distance).high;
    const Plot plot =
        begin_plot(chart, "roots.plot", box, time_axis(chart, true),
                   axis_of(chart->terms, DIM_LENGTH, range_padded((Range){0, top}, 0.12), ""));
    const struct {
        Pen pen;
        Function function;
        const char *name, *meaning;
    } curves[] = {
        {pen_solid(2.4, theme->target), parabola_distance, N_("distance"),
         N_("How far {the target} is from {the shooter} at each time.")},
        {pen_solid(2, theme->shooter), reach, N_("reach"),
         N_("How far {the bullet} has flown. Where this equals the distance, they can meet.")},
        {pen_dashed(1.6, theme->shooter), negative_reach, N_("−reach"),
         N_("A number and its negative have the same square, so the squared equation is true here "
            "too. But no {bullet} flies a negative distance.")}};
    Rect row = plot.head;
    for (int i = 0; i < COUNT(curves); i++)
        plot_explain(
            ui, chart->stage, label("plot.curve.%d", i).text,
            legend_entry(ui, &row, curves[i].pen, say_label(chart->terms, curves[i].name).text),
            say(chart->terms, curves[i].meaning).text);
    Labels labels;
    labels_begin(&labels, ui->list, plot.area);
    draw_push_clip(ui->list, plot.area);
    draw_ground(chart, &plot);
    // The curves cross at the answer.
    for (int i = 0; i < COUNT(curves) && (!chart->stage->conceal || roots_known(chart)); i++)
        draw_function(chart, &plot, curves[i].function, curves[i].pen);
    for (int i = 0; i < chart->parabola.root_count && roots_known(chart); i++) {
        const ParabolaRoot root = chart->parabola.roots[i];
        if (root.role != ROOT_COMPLEX)
            name_root(chart, &labels, root,
                      plot_point(&plot, root.at.x, parabola_distance(chart->work, root.at.x)),
                      vec(root.at.x < 0 ? -0.3 : 0.3, 1),
                      root.at.x < 0 ? N_("false root") : N_("true root"));
    }
    plot_labels(ui, &labels);
    name_the_past(chart, &plot, &labels);
    draw_pop_clip(ui->list);
}

static void draw_curve_alone(const Chart *chart, Rect box) {
    draw_parabola(chart, box, true);
}

static void draw_complex(const Chart *chart, Rect box) {
    const bool both = box.h >= 270;
    draw_plane(chart, cut_bottom(&box, both ? round(box.h * 0.55) : box.h));
    if (both)
        draw_parabola(chart, box, false);
}

typedef struct Way {
    const char *name, *button, *subtitle;
    void (*draw)(const Chart *chart, Rect box);
} Way;

static const Way ways[] = {
    [ROOTS_PARABOLA] =
        {"parabola", N_("Curve"),
         N_("The roots are the times that solve the equation. The curve is 0 at a meeting."),
         draw_curve_alone},
    [ROOTS_SQUARING] = {"squaring", N_("Squaring"),
                        N_("Squaring forgets the sign, and adds false roots."), draw_squaring},
    [ROOTS_COMPLEX] = {"complex", N_("Complex"),
                       N_("A root off the horizontal line is not a real time."), draw_complex}};

static void choose_way(Ui *ui, const Stage *stage, Rect row) {
    double width = 0;
    for (int i = 0; i < COUNT(ways); i++)
        width = fmax(width, ui_button_width(ui, tr(ways[i].button)) - 12);
    // Where the tabs have no room for their names, a menu has them.
    if (width * COUNT(ways) > row.w) {
        const char *title = ui_menu_width(ui, tr("Show")) <= row.w ? tr("Show") : "";
        const bool open = ui_menu(ui, "view.roots", cut_right(&row, ui_menu_width(ui, title)),
                                  (MenuButton){.label = title});
        ui_relabel(ui, tr("Show the roots another way"));
        for (int i = 0; open && i < COUNT(ways); i++)
            if (ui_menu_item(ui,
                             (MenuItem){.name = name_of(label("view.roots.%s", ways[i].name).text),
                                        .label = say_label(&stage->scene->terms, ways[i].button),
                                        .on = (int)stage->scene->view.roots == i}))
                stage_set(stage, "view.roots", i);
        return;
    }
    for (int i = COUNT(ways) - 1; i >= 0; i--) {
        if (ui_button(ui, label("view.roots.%s", ways[i].name).text, cut_right(&row, width),
                      say_label(&stage->scene->terms, ways[i].button).text,
                      (int)stage->scene->view.roots == i ? LOOK_CHOSEN : LOOK_LINK))
            stage_set(stage, "view.roots", i);
        ui_tip(ui, say(&stage->scene->terms, ways[i].subtitle).text);
    }
}

// The root to mark is the one that is fired at, which the user may have chosen.
static QuadraticWork work_fired(const Study *study) {
    QuadraticWork work = study->trace.quadratic;
    for (int i = 0; i < work.root_count && study_intercept_chosen(study); i++)
        if (fabs(work.roots[i] - study->result.solution.time) <= 1e-4 * work.roots[i])
            work.taken = i;
    return work;
}

void roots_view(Ui *ui, const Stage *stage, Rect box) {
    PlotPanel plot_panel;
    plot_panel_begin(ui, stage, &plot_panel);
    const QuadraticWork work = work_fired(stage->study);
    Chart chart = {ui, stage, &stage->scene->terms, &work, parabola_of(&work)};
    chart.parabola.times = span_of(stage, chart.parabola.times);
    const Way *way = &ways[stage->scene->view.roots];
    Rect beside;
    box = panel_begin(ui, box, say_label(chart.terms, "The roots").text, &beside);
    explain_term(ui, stage, TERM_ROOT, rect(box.x, beside.y, beside.x - box.x, beside.h));
    if (stage_interactive(stage))
        choose_way(ui, stage, rect(beside.x, beside.y - 1, beside.w, beside.h - 4));
    panel_subtitle(ui, &box, say(chart.terms, way->subtitle).text);
    way->draw(&chart, box);
    plot_panel_end(ui, &plot_panel);
}
