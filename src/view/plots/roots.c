// A quadratic solver's roots, seen two ways: where the parabola crosses zero, with the complex
// plane below it; and the equation before squaring, which shows where false roots come from.
#include "base/number.h"
#include "draw/paragraph.h"
#include "study/shot/parabola.h"
#include "view/kit/plot.h"
#include "view/panels.h"

enum { CURVE_POINTS = 96 };
static const double MARGIN = 62;

typedef struct Chart {
    Ui *ui;
    const Stage *stage;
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
    draw_box(ui->list, rect(area.x, area.y, origin.x - area.x, area.h), 0,
             colour_fade(ui->theme->soft, 0.08));
    draw_line(ui->list, vec(area.x, origin.y), vec(rect_right(area), origin.y),
              pen_solid(1.2, ui->theme->soft));
}

static void name_the_past(const Chart *chart, const Plot *plot, Labels *labels) {
    const Rect word = rect(plot->area.x + 5, rect_bottom(plot->area) - 19, 30, 17);
    if (rect_right(word) < plot_point(plot, 0, 0).x && labels_free(labels, word))
        draw_text_in(chart->ui->list, word, ALIGN_LEFT, font_regular(13), chart->ui->theme->soft,
                     "past");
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
    return colour;
}

static void draw_parabola(const Chart *chart, Rect box, bool with_times) {
    Ui *ui = chart->ui;
    const Axis times = {.range = chart->parabola.times, .title = with_times ? "t (frames)" : NULL};
    const Plot plot = plot_axes(ui, box, times,
                                (Axis){.range = range_padded(heights_of(chart, parabola_at), 0.2),
                                       .title = "distance² − reach² (px²)"},
                                MARGIN);
    Labels labels;
    labels_begin(&labels, ui->list, plot.area);
    draw_push_clip(ui->list, plot.area);
    draw_ground(chart, &plot);
    if (stage_reached(chart->stage, STEP_C) || roots_known(chart))
        draw_function(chart, &plot, parabola_at, pen_solid(2.4, ui->theme->ink));
    else if (!chart->stage->conceal)
        draw_function(chart, &plot, parabola_at, pen_solid(2, ui->theme->track));
    for (int i = 0; i < chart->parabola.root_count && roots_known(chart); i++) {
        const ParabolaRoot root = chart->parabola.roots[i];
        if (root.role == ROOT_COMPLEX)
            continue;
        const Vec2 at = plot_point(&plot, root.at.x, 0);
        labels_block(&labels, rect_around(at, 14, 14));
        labels_add(&labels, (Tag){.anchor = at,
                                  .clearance = 8,
                                  .side = vec(i ? 1 : -1, -1),
                                  .colour = draw_root(chart, at, root.role),
                                  .title = label("t = %s", number_short(root.at.x, 2).text),
                                  .note = label("%s", stage_reached(chart->stage, STEP_ANSWER)
                                                          ? root_role_name(root.role)
                                                          : "")});
    }
    labels_draw(&labels, ui->list, ui->theme->soft);
    name_the_past(chart, &plot, &labels);
    draw_pop_clip(ui->list);
}

static Label discriminant_note(const Chart *chart) {
    const QuadraticWork *work = chart->work;
    const Vec2 root = chart->parabola.roots[0].at;
    if (work->a == 0)
        return label("A = 0: a line, not a parabola");
    if (work->d < 0)
        return label("D < 0: t = %s ± %si", number_short(root.x, 2).text,
                     number_short(root.y, 2).text);
    return label("%s", work->d == 0 ? "D = 0: the roots meet" : "D > 0: two real roots");
}

static void draw_plane(const Chart *chart, Rect box) {
    Ui *ui = chart->ui;
    const Parabola *parabola = &chart->parabola;
    const bool circle = chart->work->a > 0 && isfinite(parabola->locus);
    const double span = parabola->times.high - parabola->times.low;
    const double height =
        fmax(fabs(parabola->roots[0].at.y), circle ? fmin(fabs(parabola->locus), span) : span / 8);
    const Plot plot = plot_axes(
        ui, box, (Axis){.range = parabola->times, .title = "t (frames)"},
        (Axis){.range = range_padded((Range){-height, height}, 0.2), .title = "imaginary part"},
        MARGIN);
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
        draw_text_in(ui->list, rect(box.x + 100, box.y, box.w - 100, 15), ALIGN_RIGHT,
                     font_bold(13), ui->theme->ink, discriminant_note(chart).text);
    Rect row = cut_bottom(&box, 15);
    cut_right(&row, 70);
    if (circle && known)
        legend_entry(ui, &row, pen_dotted(1.6, ui->theme->soft), "roots for slower bullets");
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
    const Font font = font_regular(13);
    const char *words =
        "Squaring forgets the sign, so it also solves distance = −reach. Those roots are false.";
    draw_paragraph(ui->list, cut_bottom(&box, paragraph_height(ui->list, font, words, box.w)), font,
                   theme->ink, words);
    cut_bottom(&box, 4);
    const double top = heights_of(chart, parabola_distance).high;
    const Plot plot =
        plot_axes(ui, box, (Axis){.range = chart->parabola.times, .title = "t (frames)"},
                  (Axis){.range = range_padded((Range){0, top}, 0.12), .title = "px"}, 40);
    const Pen pens[] = {pen_solid(2.4, theme->target), pen_solid(2, theme->shooter),
                        pen_dashed(1.6, theme->shooter)};
    Rect row = rect(box.x + 40, box.y, box.w - 40, 15);
    legend_entry(ui, &row, pens[0], "distance");
    legend_entry(ui, &row, pens[1], "reach");
    legend_entry(ui, &row, pens[2], "−reach");
    Labels labels;
    labels_begin(&labels, ui->list, plot.area);
    draw_push_clip(ui->list, plot.area);
    draw_ground(chart, &plot);
    draw_function(chart, &plot, parabola_distance, pens[0]);
    draw_function(chart, &plot, reach, pens[1]);
    draw_function(chart, &plot, negative_reach, pens[2]);
    for (int i = 0; i < chart->parabola.root_count && roots_known(chart); i++) {
        const ParabolaRoot root = chart->parabola.roots[i];
        if (root.role == ROOT_COMPLEX)
            continue;
        const Vec2 at = plot_point(&plot, root.at.x, parabola_distance(chart->work, root.at.x));
        labels_block(&labels, rect_around(at, 14, 14));
        labels_add(&labels, (Tag){.anchor = at,
                                  .clearance = 8,
                                  .side = vec(root.at.x < 0 ? -0.3 : 0.3, 1),
                                  .colour = draw_root(chart, at, root.role),
                                  .title = label("t = %s", number_short(root.at.x, 2).text),
                                  .note = label("%s", root.at.x < 0 ? "false root" : "true root")});
    }
    labels_draw(&labels, ui->list, theme->soft);
    name_the_past(chart, &plot, &labels);
    draw_pop_clip(ui->list);
}

void roots_view(Ui *ui, const Stage *stage, Rect box) {
    const QuadraticWork *work = &stage->study->trace.quadratic;
    const Chart chart = {ui, stage, work, parabola_of(work)};
    const bool squaring = stage->scene->view.roots == ROOTS_SQUARING;
    Rect beside;
    box = panel_begin(ui, box, squaring ? "distance = reach" : "At² + Bt + C = 0", &beside);
    if (stage_interactive(stage)) {
        beside = rect_inset(beside, 0, 2);
        if (ui_button(ui, "view.roots.squaring", cut_right(&beside, 78), "Squaring",
                      look_chosen(squaring)))
            stage_set(stage, "view.roots", ROOTS_SQUARING);
        cut_right(&beside, 5);
        if (ui_button(ui, "view.roots.parabola", cut_right(&beside, 78), "Parabola",
                      look_chosen(!squaring)))
            stage_set(stage, "view.roots", ROOTS_PARABOLA);
    }
    cut_top(&box, 2);
    if (squaring) {
        draw_squaring(&chart, box);
        return;
    }
    const bool both = box.h >= 230;
    if (both)
        draw_plane(&chart, cut_bottom(&box, fmax(112, box.h * 0.42)));
    draw_parabola(&chart, box, !both);
}
