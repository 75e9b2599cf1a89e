#include "view/plots/bdif_window.h"

#include <limits.h>

enum { SAMPLES = 24 };
// A step shorter than this share of the view is too small to see.
static const double SMALLEST_STEP = 1.0 / 16;
static const double STEPS_ACROSS = 7;
static const double START_MARGIN = 0.04;
static const double LADDER_ROOM = 0.1;
// The part of the flight that it takes to go back to the whole search.
static const double RETURN_SHARE = 0.15;

bool bdif_is_cobweb(const Stage *stage) {
    const TraceStep *first = stage_step(stage, 1);
    return first && first->move == MOVE_ITERATE && !stage->checking;
}

double bdif_height(const Stage *stage, double t, double bdif) {
    return bdif_is_cobweb(stage) ? t + bdif / stage->study->problem.bullet.speed : bdif;
}

static Range with_near_roots(Range times, const Roots *roots) {
    for (int i = 0; i < roots->count && roots->at[i] <= 4 * roots->at[0]; i++)
        times = range_with(times, roots->at[i] * 1.25);
    return times;
}

static Range whole_search(const Stage *stage, int step) {
    const Study *study = stage->study;
    Range times =
        with_near_roots(with_near_roots((Range){0, 0}, &study->roots), &study->true_roots);
    if (study_intercept_chosen(study))
        times = range_with(times, study->result.solution.time * 1.1);
    if (times.high == 0)
        times = range_with(times, fmin(2.5 * study_bdif(study, 0) / study->problem.bullet.speed,
                                       study->problem.settings.horizon));
    // Room is kept for later tries that are near, so that the axis does not creep.
    const double near = times.high * 2;
    for (int i = 1; i <= study->trace.count; i++) {
        const double t = stage_step(stage, i)->t;
        if (i <= step || (t >= 0 && t < near))
            times = range_with(times, t * 1.08);
    }
    if (!(times.high - times.low > 1e-12))
        return (Range){0, 1};
    const double tick = nice_step((times.high - times.low) / 12);
    const Range ticked = {floor(times.low / tick) * tick, ceil(times.high / tick) * tick};
    // A probe at t = 0 needs room for its number beside those of the axis.
    return (Range){fmin(ticked.low, -ticked.high * START_MARGIN), ticked.high};
}

static double probe_time(const Stage *stage, int step) {
    return stage_step(stage, step) ? stage_step(stage, step)->t : 0;
}

// Whether the search is homing in. One that marches at an even pace is shown whole until its end.
static bool closing_in(const Stage *stage, int step, double stride) {
    const int count = stage->study->trace.count;
    if (step > count - 3 && count > 20 && stage_step(stage, count)->move == MOVE_ACCEPT)
        return true;
    for (int i = 1; i < step; i++)
        if (fabs(probe_time(stage, i) - probe_time(stage, i - 1)) > 1.9 * stride)
            return true;
    return false;
}

static Range close_up(const Stage *stage, int step, Range whole) {
    const TraceStep *probe = stage_step(stage, step);
    if (!probe || probe->kind != STEP_PROBE || step < 2)
        return whole;
    const double before = probe_time(stage, step - 1);
    const double stride =
        fmax(fmax(fabs(probe->t - before), fabs(probe->next - probe->t)), fabs(probe->t) * 1e-13);
    if (!(stride > 0 && stride < (whole.high - whole.low) * SMALLEST_STEP) ||
        !closing_in(stage, step, stride))
        return whole;
    const double middle = (probe->t + before) / 2;
    return (Range){middle - stride * STEPS_ACROSS / 2, middle + stride * STEPS_ACROSS / 2};
}

static Range heights_over(const Stage *stage, int step, Range times) {
    Range heights = range_empty();
    for (int i = 0; i <= SAMPLES; i++) {
        const double t = mix(times.low, times.high, (double)i / SAMPLES);
        heights = range_with(heights, bdif_height(stage, t, study_bdif(stage->study, t)));
        heights = range_with(heights, bdif_height(stage, t, 0));
    }
    const TraceStep *probe = stage_step(stage, step);
    if (probe)
        heights = range_with(heights, bdif_height(stage, probe->t, probe->bdif));
    heights = range_padded(heights, 0.12);
    const TraceStep *second = stage_step(stage, 2);
    if (second && (second->move == MOVE_STEP || second->move == MOVE_REVERSE))
        heights.low -= (heights.high - heights.low) * LADDER_ROOM;
    return heights;
}

// The row of the user's log that differs must be in sight when its step is selected.
static bool differing_row(const Stage *stage, int step, ImportedRow *row) {
    if (!stage->log)
        return false;
    const Comparison comparison = imported_log_compare(stage->log, stage->study);
    const int at = min_int(comparison.step > 0 ? comparison.step : INT_MAX, stage->timeline.steps);
    *row = imported_log_row(stage->log, &comparison, max_int(comparison.row, 0));
    return comparison.row >= 0 && at == step;
}

static Range holding(Range range, double value) {
    const double margin = (range.high - range.low) * 0.06;
    return value > range.low + margin && value < range.high - margin
               ? range
               : range_padded(range_with(range, value), 0.08);
}

static bool shows_point(const Stage *stage, PlotWindow window, double t, double bdif) {
    return range_has(window.t, t) && range_has(window.y, bdif_height(stage, t, bdif));
}

static bool loses_point(const Stage *stage, PlotWindow fresh, PlotWindow kept, double t) {
    const double bdif = study_bdif(stage->study, t);
    return shows_point(stage, fresh, t, bdif) && !shows_point(stage, kept, t, bdif);
}

bool bdif_axes_same(Axes a, Axes b) {
    return fabs(a.t_min - b.t_min) + fabs(a.t_max - b.t_max) <= 1e-9 * (a.t_max - a.t_min) &&
           fabs(a.bdif_min - b.bdif_min) + fabs(a.bdif_max - b.bdif_max) <=
               1e-9 * (a.bdif_max - a.bdif_min);
}

// A figure keeps the axes that it was saved with, for as long as they hold the start of the curve,
// the tries and the meetings.
static PlotWindow kept_or(PlotWindow fresh, const Stage *stage) {
    const Study *study = stage->study;
    const Axes saved = stage->scene->view.figure.axes;
    if (!stage->framings || saved.t_max <= fmax(saved.t_min, 0) ||
        saved.bdif_max <= saved.bdif_min ||
        bdif_axes_same(saved, (Axes){fresh.t.low, fresh.t.high, fresh.y.low, fresh.y.high}))
        return fresh;
    const PlotWindow kept = {{saved.t_min, saved.t_max}, {saved.bdif_min, saved.bdif_max}, 1};
    bool loses = false;
    for (int i = 0; i <= study->trace.count; i++)
        loses |= loses_point(stage, fresh, kept, probe_time(stage, i));
    for (int i = 0; i < study->roots.count; i++)
        loses |= loses_point(stage, fresh, kept, study->roots.at[i]);
    for (int i = 0; i < study->true_roots.count; i++)
        loses |= loses_point(stage, fresh, kept, study->true_roots.at[i]);
    return loses ? fresh : kept;
}

static PlotWindow window_at(const Stage *stage, int step) {
    const Axes axes = stage->scene->view.axes;
    const Range whole = whole_search(stage, step);
    PlotWindow window = {.t = close_up(stage, step, whole)};
    ImportedRow differing;
    const ImportedRow *row = differing_row(stage, step, &differing) ? &differing : NULL;
    if (row)
        window.t = holding(window.t, row->t);
    window.zoom = (whole.high - whole.low) / (window.t.high - window.t.low);
    if (axes.t_max > axes.t_min)
        window = (PlotWindow){.t = range_padded((Range){axes.t_min, axes.t_max}, 0), .zoom = 1};
    window.y = axes.bdif_max > axes.bdif_min
                   ? range_padded((Range){axes.bdif_min, axes.bdif_max}, 0)
                   : heights_over(stage, step, window.t);
    if (row && !(axes.bdif_max > axes.bdif_min))
        window.y = holding(window.y, bdif_height(stage, row->t, row->bdif));
    return row || window.zoom > 1 || bdif_axes_locked(axes) ? window : kept_or(window, stage);
}

bool bdif_axes_locked(Axes axes) {
    return axes.t_max > axes.t_min || axes.bdif_max > axes.bdif_min;
}

Axes bdif_axes(const Stage *stage, bool series) {
    PlotWindow window = bdif_window(stage);
    if (series) {
        window.t = whole_search(stage, stage->study->trace.count);
        window.y = heights_over(stage, 0, window.t);
    }
    return (Axes){window.t.low, window.t.high, window.y.low, window.y.high};
}

// The length changes by the same factor in each instant, as a zoom should.
static Range glide_between(Range from, Range to, double share) {
    const double start = from.high - from.low;
    const double end = to.high - to.low;
    if (fabs(end / start - 1) > 0.01)
        share = (pow(end / start, share) - 1) / (end / start - 1);
    return range_padded((Range){mix(from.low, to.low, share), mix(from.high, to.high, share)}, 0);
}

static PlotWindow between(PlotWindow from, PlotWindow to, double share) {
    return (PlotWindow){glide_between(from.t, to.t, share), glide_between(from.y, to.y, share),
                        from.zoom * pow(to.zoom / from.zoom, share)};
}

// A log is compared at the try where it differs, so its plot stays there.
bool bdif_is_finished(const Stage *stage) {
    const Moment moment = stage->moment;
    return !stage->log && (moment.frame >= stage->study->frames * RETURN_SHARE ||
                           (moment.picked && moment.step == stage->timeline.steps));
}

Label bdif_zoom_note(const Terms *terms, double zoom) {
    const bool millions = zoom >= 1e6 && zoom < 1e9;
    return say_label(terms, millions ? N_("zoomed in {n} million×") : N_("zoomed in {n}×"),
                     AS_NUMBER("n", millions ? zoom / 1e6 : zoom, DIGITS(zoom < 10 ? 1 : 2)));
}

// Where a search ran away from the meetings, they say more about the shot than its last tries do.
static PlotWindow finished_window(const Stage *stage) {
    const Study *study = stage->study;
    const TraceStep *last = stage_step(stage, study->trace.count);
    const bool ran_away = last && last->move != MOVE_ACCEPT && study->true_roots.count > 0;
    return window_at(stage, ran_away || study_intercept_chosen(study) ? 0 : study->trace.count + 1);
}

PlotWindow bdif_window(const Stage *stage) {
    const double glide = stage->moment.glide;
    const PlotWindow from = window_at(stage, (int)floor(glide));
    if (bdif_is_finished(stage))
        return finished_window(stage);
    if (stage->moment.frame > 0 && !stage->log)
        return between(from, finished_window(stage),
                       stage->moment.frame / (stage->study->frames * RETURN_SHARE));
    const double share = glide - floor(glide);
    return share == 0 ? from : between(from, window_at(stage, (int)ceil(glide)), share);
}
