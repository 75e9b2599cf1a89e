// The gap against time, with the search drawn on it: the tries, the band that is close enough, and
// the meetings.
#include "base/words/words.h"
#include "draw/erase.h"
#include "draw/paragraph.h"
#include "view/kit/framing.h"
#include "view/kit/glossary.h"
#include "view/kit/lettering.h"
#include "view/kit/marks.h"
#include "view/kit/numbers.h"
#include "view/panels.h"
#include "view/plots/bdif_chart.h"
#include "view/plots/bdif_log.h"
#include "view/plots/dragging.h"

#include <string.h>

enum { SIDE_PLACES = 8, MOST_NAMED = 3 };
// A lower plot keeps its room for the name of the meeting that the check speaks of.
static const double LEAST_SIDED = 64;
static const char BACKGROUND[] = "bdif.plot";

static bool search_over(const Stage *stage) {
    return stage->moment.step >= stage->study->trace.count;
}

// What a true meeting is called, once the shot has shown whether it is the one that happened.
static const char *meeting_words(const Chart *chart, double t) {
    const Stage *stage = chart->stage;
    const Study *study = stage->study;
    if (stage->moment.frame == 0 || !explain_decided(study, stage->moment.frame))
        return N_("meeting at {t:bare}");
    if (!result_hit(&study->result) || fabs(t - study->explanation.flight) > 0.1 * t)
        return N_("could meet at {t:bare}");
    return words_same_digits(chart->terms, AS_TIME("t", t), AS_TIME("t", study->explanation.flight))
               ? N_("meeting at {t:bare}")
               : N_("exact aim meets at {t:bare}");
}

static void name_meeting(Chart *chart, const Roots *roots, int index, bool real, bool fired) {
    const Theme *theme = chart->ui->theme;
    const Vec2 at = chart_point(chart, roots->at[index], 0);
    // The check has one time for a hit: the one at which the two are closest.
    const double flight = chart->stage->study->explanation.flight;
    const bool checked = chart->stage->checking && result_hit(&chart->stage->study->result) &&
                         fabs(roots->at[index] - flight) < 0.01 * flight;
    const Quantity t = AS_TIME(
        "t", checked ? flight : roots->at[index],
        DECIMALS(max_int(2, number_decimals((chart->plot.x.high - chart->plot.x.low) / 300))));
    plot_explain(
        chart->ui, chart->stage, label("plot.meeting.%d.%d", real, index).text,
        rect_around(at, 16, 16),
        say(chart->terms,
            real ? N_("A meeting: after {t} the gap is 0, so {a bullet} can be just where "
                      "{the target} is.")
                 : N_("The method expects a meeting after {t}, but things do not move as it "
                      "assumes."),
            t)
            .text);
    // While the search for a single meeting goes on, its time is the question.
    if (!fired && (index >= MOST_NAMED || (roots->count == 1 && !search_over(chart->stage))))
        return;
    // The method's answer is named already.
    if (!real && !fired && search_over(chart->stage) &&
        fabs(roots->at[index] - chart->stage->study->result.answer.time) < 0.01 * roots->at[index])
        return;
    // On one line, it would reach from one meeting to the next.
    const bool stacked = real && roots->count > 1 && chart->plot.area.w < 340;
    const Study *study = chart->stage->study;
    const bool missed = chart->stage->moment.frame > 0 && !result_hit(&study->result);
    // The curve leaves out the drag, so this meeting is not on it.
    const bool off_curve =
        real && study_prediction_differs(study) && !study_true_gap_differs(study);
    // The axis has hours, where the sentence has minutes.
    const Quantity told = AS_TIME("t", t.value);
    const bool on_clock = words_in_minutes(&chart->terms->units, told);
    Quantity hours = t;
    hours.in_scene_unit = true;
    const Label with_unit = say_label(chart->terms, "{t}", hours);
    const Quantity named = on_clock ? AS_TEXT("t", with_unit.text) : t;
    labels_add(&chart->labels,
               (Tag){.name = index == 0 ? "root" : "root-2",
                     .anchor = at,
                     .note = stacked ? say_label(chart->terms, "at {t:bare}", named)
                                     : say_label(chart->terms,
                                                 off_curve  ? N_("with the drag")
                                                 : on_clock ? "= {t}"
                                                            : "",
                                                 told),
                     .clearance = fired ? 13 : 9,
                     .side = index == 0 && roots->count > 1 ? vec(-1, 1) : vec(1, -1),
                     .colour = fired ? theme->shooter : theme->gap,
                     .title = say_label(chart->terms,
                                        stacked ? (fired    ? N_("aimed")
                                                   : missed ? N_("could meet")
                                                            : N_("meeting"))
                                        : fired ? N_("aimed at {t:bare}")
                                        : real  ? meeting_words(chart, t.value)
                                                : N_("expected at {t:bare}"),
                                        named)});
}

// Returns the first that lies beyond the plot's right edge, or NaN.
static double draw_meetings(Chart *chart, const Roots *roots, bool real) {
    const Theme *theme = chart->ui->theme;
    const Study *study = chart->stage->study;
    // Two curves with all their meetings would crowd the story of the shot.
    const bool first_only = chart->stage->moment.frame > 0 && study_prediction_differs(study) &&
                            !study_intercept_chosen(study) && !result_hit(&study->result);
    for (int i = 0; i < (first_only ? min_int(roots->count, 1) : roots->count); i++) {
        if (roots->at[i] > chart->plot.x.high)
            return roots->at[i];
        const Vec2 at = chart_point(chart, roots->at[i], 0);
        draw_diamond(chart->ui->list, at, 6.5, theme->gap);
        if (!real)
            draw_diamond(chart->ui->list, at, 3.5, theme->panel);
        const bool fired = study_intercept_chosen(study) &&
                           fabs(study->result.solution.time - roots->at[i]) <= 1e-6 * roots->at[i];
        if (fired)
            draw_ring(chart->ui->list, at, 10, pen_solid(2, theme->shooter));
        if (rect_has(chart->plot.area, at))
            name_meeting(chart, roots, i, real, fired);
    }
    return NAN;
}

// When a long search has left the plot, its tries in sight matter more than its latest ones.
static int choose_marks(const Chart *chart, Mark *marks) {
    Stage until = *chart->stage;
    const int selected = until.moment.step;
    while (until.moment.step > 1 && marks_settled(chart->stage) &&
           !range_has(chart->plot.x, stage_step(&until, until.moment.step)->t))
        until.moment.step--;
    until.moment.step = min_int(until.moment.step + 1, selected);
    const int count = marks_choose(&until, marks);
    marks[0].step = selected;
    return count;
}

static void draw_picked_gap(Chart *chart) {
    Ui *ui = chart->ui;
    const double t = chart->stage->moment.picked_time;
    const Vec2 at = chart_point(chart, t, study_bdif(chart->stage->study, t));
    draw_push_clip(ui->list, chart->plot.area);
    draw_line(ui->list, chart_point(chart, t, 0), at, pen_solid(4, ui->theme->gap));
    draw_disc(ui->list, at, 5, ui->theme->gap);
    draw_pop_clip(ui->list);
}

static void draw_tries(Chart *chart) {
    Ui *ui = chart->ui;
    const Stage *stage = chart->stage;
    Mark marks[MAX_MARKS];
    const int count = choose_marks(chart, marks);
    for (int i = 0; i < count; i++) {
        const TraceStep *step = stage_step(stage, marks[i].step);
        const bool moving = i == 0 && !marks_settled(stage);
        const double t = moving ? marks_time(stage) : step->t;
        marks[i].at = chart_point(chart, t, moving ? study_bdif(stage->study, t) : step->bdif);
        if (i > 0 || stage->moment.picked)
            continue;
        const Vec2 zero = chart_point(chart, t, 0);
        draw_line(ui->list, zero, marks[i].at, pen_solid(4, ui->theme->gap));
        chart->bar = rect_around(vec_mix(zero, marks[i].at, 0.5), 8, fabs(zero.y - marks[i].at.y));
        if (stage->moment.frame > 0 && !stage->checking && chart->bar.h > 2 * MARK_RADIUS &&
            !bdif_is_cobweb(stage))
            labels_add(&chart->labels,
                       (Tag){.name = "gap-left",
                             .anchor = rect_centre(chart->bar),
                             .clearance = 5,
                             .side = vec(-1, 0),
                             .colour = ui->theme->gap,
                             .title = say_label(chart->terms, "the gap that is left")});
    }
    draw_pop_clip(ui->list);
    // A try on the edge of the plot is still drawn whole.
    draw_push_clip(ui->list, rect_inset(chart->plot.area, -MARK_RADIUS - 8, -MARK_RADIUS));
    plot_time_handle(ui, stage, &chart->plot, &chart->labels);
    if (stage->moment.picked)
        draw_picked_gap(chart);
    const int first = plot_first_try(stage);
    if (first > 0) {
        const TraceStep *step = stage_step(stage, first);
        plot_first_try_handle(ui, stage, &chart->plot,
                              first == marks[0].step ? marks[0].at
                                                     : chart_point(chart, step->t, step->bdif),
                              &chart->labels);
    }
    marks_draw(ui, stage, "bdif", marks, count, &chart->labels);
    if (!stage->checking)
        marks_name_hidden(stage, marks, count, ui->theme->target, &chart->labels);

    const TraceStep *step = stage_step(stage, stage->moment.step);
    if (step && !stage->checking && step->kind == STEP_ANSWER && isfinite(step->t)) {
        const Vec2 at = chart_point(chart, step->t, study_bdif(stage->study, step->t));
        draw_disc(ui->list, at, 5, ui->theme->target);
        const Roots *roots = &stage->study->true_roots;
        if (roots->count > 0 &&
            words_same_digits(chart->terms, AS_TIME("t", step->t), AS_TIME("t", roots->at[0])))
            return;
        labels_add(&chart->labels,
                   (Tag){.name = "answer",
                         .anchor = at,
                         .clearance = 8,
                         .side = vec(-1, 1),
                         .colour = ui->theme->target,
                         .title = say_label(chart->terms, "the method’s answer: {t:bare}",
                                            AS_TIME("t", step->t))});
    }
}

// "too early" over the line where the gap is 0, or "too late" under it, wherever there is room.
static void name_side(Chart *chart, Term term, const char *words, double side) {
    Ui *ui = chart->ui;
    const Font font = font_regular(PLOT_TEXT);
    const Label name = say_label(chart->terms, words);
    const Rect area = rect_inset(chart->plot.area, 2, 0);
    const Title title = {side < 0 ? "too-early" : "too-late", name.text, font, ui->theme->soft,
                         .erases = true};
    const double width = lettering_width(ui, chart->stage, title);
    const bool shown = !(layers_hidden(chart->stage->scene->view.hide) & layer_bit(LAYER_LABELS));
    for (int i = 0; shown && i < SIDE_PLACES; i++) {
        const double x = area.x + (area.w - width) * i / (SIDE_PLACES - 1);
        const Rect box = rect(x, chart_point(chart, 0, 0).y + side * 14 - 9, width, 18);
        if (!labels_free(&chart->labels, box) || rect_overlaps(box, chart->bar) ||
            bdif_curve_crosses(chart, rect_inset(box, -4, -2)))
            continue;
        // A label just beyond it would read as its first line.
        labels_block(&chart->labels,
                     rect_inset(rect(box.x, box.y + side * 8, box.w, box.h), -6, -8));
        explain_term(
            ui, chart->stage, term,
            lettering_title(ui, chart->stage, rect(box.x, box.y, box.w + 0.5, box.h), title));
        return;
    }
}

// A cobweb's two lines, each from the side that is away from the other.
static void name_lines(Chart *chart) {
    const Theme *theme = chart->ui->theme;
    const double t = mix(chart->plot.x.low, chart->plot.x.high, 0.45);
    const double gap = study_bdif(chart->stage->study, t), side = gap > 0 ? -1 : 1;
    labels_add(&chart->labels, (Tag){.name = "diagonal",
                                     .anchor = chart_point(chart, t, 0),
                                     .clearance = 4,
                                     .side = vec(-side, -side),
                                     .colour = theme->soft,
                                     .title = say_label(chart->terms, "needed = tried"),
                                     .quiet = true});
    if (!chart->stage->conceal)
        labels_add(&chart->labels, (Tag){.name = "time-needed",
                                         .anchor = chart_point(chart, t, gap),
                                         .clearance = 4,
                                         .side = vec(side, side),
                                         .colour = theme->gap,
                                         .title = say_label(chart->terms, "time needed"),
                                         .quiet = true});
}

static void corner_button(Chart *chart, Rect *row, const char *command) {
    const double width = command_width(chart->ui, chart->stage, command);
    command_button(chart->ui, chart->stage, command, rect_inset(cut_right(row, width), 2, -4),
                   LOOK_PLAIN);
    cut_right(row, width > 0 ? 4 : 0);
}

static void name_tries(Ui *ui, Rect *row) {
    const Vec2 at = rect_centre(cut_left(row, 18));
    draw_ring(ui->list, at, 8, pen_solid(1.4, ui->theme->target));
    draw_text(ui->list, at, ALIGN_CENTRE, font_bold(12), ui->theme->target, "1");
    cut_left(row, 5);
    cut_left(row, 14 + draw_text_in(ui->list, *row, ALIGN_LEFT, font_regular(PLOT_TEXT),
                                    ui->theme->soft, tr("try number"))
                           .w);
}

static void draw_legend(Chart *chart, Rect row) {
    Ui *ui = chart->ui;
    const Stage *stage = chart->stage;
    const double tolerance = stage->study->trace.tolerance;
    if (stage->log)
        bdif_log_legend(ui, stage, &row);
    // A band that is thinner than its own centre line cannot be seen.
    if (chart_point(chart, 0, 0).y - chart_point(chart, 0, tolerance).y > 1.5 && !stage->conceal &&
        !stage->checking)
        plot_explain(ui, stage, "plot.band",
                     legend_entry(ui, &row, pen_solid(8, colour_fade(ui->theme->gap, 0.22)),
                                  say_label(chart->terms, "close enough").text),
                     say(chart->terms, "The search stops when the gap is within {near} of 0.",
                         AS_LENGTH("near", tolerance, DIGITS(3)))
                         .text);
    if (study_true_gap_differs(stage->study) && !stage->conceal)
        plot_explain(ui, stage, "plot.truth",
                     legend_entry(ui, &row, pen_dotted(2.2, ui->theme->gap),
                                  say_label(chart->terms, "the real gap").text),
                     say(chart->terms, "The solid curve is the gap that the method expects. The "
                                       "dotted one is what really happens.")
                         .text);
    if (stage->checking && stage->study->solver->family == FAMILY_SEARCH &&
        !stage->study->solver->flies_trials)
        name_tries(ui, &row);
    else
        bdif_move_legend(chart, &row);
    plot_time_legend(ui, stage, &row);
}

static void draw_corner(Chart *chart, Rect head, double zoom, double later_meeting) {
    Ui *ui = chart->ui;
    const Stage *stage = chart->stage;
    if (stage->log)
        corner_button(chart, &head, "log.clear");
    if (bdif_axes_locked(stage->scene->view.axes))
        corner_button(chart, &head, "axes.unlock");
    Label note = {{0}};
    if (zoom > 1.5)
        note = bdif_zoom_note(chart->terms, zoom);
    else if (isfinite(later_meeting) && !(stage->checking && result_hit(&stage->study->result)))
        note = say_label(chart->terms, "a meeting at {t:bare} →",
                         AS_TIME("t", later_meeting, DIGITS(5)));
    else if (stage->study->true_roots.count == 0 && !stage->conceal)
        note = say_label(chart->terms, stage->study->roots.count > 0 ? N_("no real meeting found")
                                                                     : N_("no meeting found"));
    if (draw_text_width(ui->list, font_regular(PLOT_TEXT), note.text) <= head.w)
        draw_text_in(ui->list, head, ALIGN_RIGHT, font_regular(PLOT_TEXT), ui->theme->soft,
                     note.text);
}

static Rect draw_titles(Ui *ui, const Stage *stage, Rect box) {
    const Terms *terms = &stage->scene->terms;
    const bool cobweb = bdif_is_cobweb(stage);
    Rect beside;
    box = panel_begin(
        ui, box,
        say_label(terms, cobweb ? N_("Each try chooses the next") : N_("The gap against time"))
            .text,
        &beside);
    explain_term(ui, stage, cobweb ? TERM_TRY : TERM_GAP,
                 rect(box.x, beside.y, beside.x - box.x, beside.h));
    panel_subtitle(ui, &box,
                   say_label(terms, cobweb ? N_("time needed = distance to {the target} ÷ speed. "
                                                "They meet where that is the time tried.")
                                           : N_("gap = distance to {the target} − distance that "
                                                "{the bullet} goes. At 0 they can meet."))
                       .text);
    return box;
}

static Plot draw_axes(Ui *ui, const Stage *stage, Rect box, PlotWindow window) {
    const Terms *terms = &stage->scene->terms;
    const bool cobweb = bdif_is_cobweb(stage);
    const Sentence time = glossary_meaning(terms, TERM_FRAME);
    const Sentence height =
        cobweb ? say(terms, "The time that {the bullet} needs to fly to where {the target} is at "
                            "this try. That becomes the next try.")
               : glossary_meaning(terms, TERM_GAP);
    Axis x = axis_of(terms, DIM_TIME, window.t, cobweb ? tr("time tried") : tr("time"));
    Axis y = axis_of(terms, cobweb ? DIM_TIME : DIM_LENGTH, window.y,
                     cobweb ? tr("time needed") : tr("gap"));
    x.meaning = time.text;
    y.meaning = height.text;
    return plot_axes(ui, box, x, y, 48);
}

// Axes that fitted the search would move the curve from under the pointer.
static PlotWindow steady_window(Ui *ui, const Stage *stage) {
    PlotWindow window = bdif_window(stage);
    double *const parts[] = {&window.t.low, &window.t.high, &window.y.low, &window.y.high,
                             &window.zoom};
    for (int i = 0; i < COUNT(parts) && stage_interactive(stage); i++) {
        double *kept = ui_slot(ui, label("bdif.window.%d", i).text);
        if (plot_is_dragged(ui, BACKGROUND))
            *parts[i] = *kept;
        *kept = *parts[i];
    }
    return window;
}

Plot bdif_plot(Ui *ui, const Stage *stage, Rect box) {
    PlotPanel plot_panel;
    plot_panel_begin(ui, stage, &plot_panel);
    const Study *study = stage->study;
    box = draw_titles(ui, stage, box);
    const Comparison comparison =
        stage->log ? imported_log_compare(stage->log, study) : (Comparison){0};
    if (stage->log)
        bdif_log_verdict(ui, comparison, &box);
    const PlotWindow window = steady_window(ui, stage);
    Chart chart = {ui, stage, &stage->scene->terms, .plot = draw_axes(ui, stage, box, window)};
    framing_follow(ui, stage, plot_drag_time(ui, stage, BACKGROUND, &chart.plot),
                   (Framing){FRAMING_AXES, chart.plot.area, window.t, window.y});
    labels_begin(&chart.labels, ui->list, rect_inset(chart.plot.area, -6, -4));
    const Rect inset =
        stage->checking || plot_is_dragged(ui, BACKGROUND) ? (Rect){0} : bdif_inset_place(&chart);
    labels_block(&chart.labels, inset);

    draw_push_clip(ui->list, chart.plot.area);
    bdif_draw_zero(&chart);
    double later_meeting = NAN;
    if (!stage->conceal) {
        bdif_draw_curve(&chart, study_bdif, pen_solid(2.6, ui->theme->gap));
        if (study_true_gap_differs(study))
            bdif_draw_curve(&chart, study_true_bdif, pen_dotted(2.2, ui->theme->gap));
        if (study_prediction_differs(study))
            draw_meetings(&chart, &study->roots, false);
        later_meeting = draw_meetings(&chart, &study->true_roots, true);
    }
    if (!stage->checking)
        bdif_draw_moves(&chart);
    if (stage->log)
        bdif_log_rows(ui, stage, comparison, &chart.plot);
    bdif_draw_inset(&chart, inset);
    draw_tries(&chart);
    if (stage->log)
        bdif_log_difference(ui, stage, comparison, &chart.plot, &chart.labels);
    if (bdif_is_cobweb(stage)) {
        name_lines(&chart);
    } else if (!stage->checking || chart.plot.area.h >= LEAST_SIDED) {
        // A gap above 0 is not early where no meeting follows it.
        const bool ends_short = study->roots.count % 2 == 0 ||
                                (study_bdif(study, window.t.high) > 0 &&
                                 window.t.high > study->roots.at[study->roots.count - 1]);
        name_side(&chart, TERM_TOO_EARLY, ends_short ? N_("falls short") : N_("too early"), -1);
        name_side(&chart, TERM_TOO_LATE, ends_short ? N_("goes past") : N_("too late"), 1);
    }
    plot_labels(ui, &chart.labels);
    numbers_link_labels(ui, stage, &chart.labels);
    draw_pop_clip(ui->list);
    draw_legend(&chart, chart.plot.foot);
    draw_corner(&chart, chart.plot.head, window.zoom, later_meeting);
    plot_panel_end(ui, &plot_panel);
    return chart.plot;
}

void bdif_view(Ui *ui, const Stage *stage, Rect box) {
    bdif_plot(ui, stage, box);
}
