#include "view/plots/dragging.h"

#include "base/number.h"
#include "view/kit/framing.h"
#include "view/kit/marks.h"
#include "view/kit/ring.h"

static const char TIME_HANDLE[] = "handle.time", START_HANDLE[] = "handle.start";
static const double HALO = MARK_RADIUS + 6, RING_REACH = 10, NUDGE = 4;

static bool picks_time(const Stage *stage) {
    return stage_interactive(stage) && !stage->conceal && !stage->locked && !stage->history;
}

// Under the check, the ring would be taken for a meeting. The plot itself can still be dragged.
static bool shows_time(const Stage *stage) {
    return picks_time(stage) && !(stage->checking && stage->study->goal == GOAL_MEET);
}

bool plot_holds_first_try(const Ui *ui) {
    return name_is(&ui->active, START_HANDLE) || name_is(&ui->focus, START_HANDLE);
}

bool plot_is_dragged(const Ui *ui, const char *name) {
    return name_is(&ui->active, TIME_HANDLE) || name_is(&ui->active, START_HANDLE) ||
           (name_is(&ui->active, name) && !ui->input.shift);
}

// The time under a place on the screen, as round in the scene's units as the pointer can resolve.
// Shift makes it rounder.
static double time_at(const Ui *ui, const Stage *stage, const Plot *plot, double x) {
    const Units *units = &stage->scene->terms.units;
    const double width = units_shown(units, DIM_TIME, plot->x.high - plot->x.low);
    const double step = nice_step(width / (ui->input.shift ? 24 : plot->area.w));
    const double t = clamp(plot_data(plot, vec(x, 0)).x, plot->x.low, plot->x.high);
    const double shown = round(units_shown(units, DIM_TIME, t) / step) * step;
    return fmax(0, units_unshown(units, DIM_TIME, number_round(shown, number_decimals(step) + 1)));
}

static void pick(const Stage *stage, double t) {
    // A given heading leaves no time to try, so the two are moved along their ways.
    const Moment moment = stage->study->goal == GOAL_PASS
                              ? moment_at(stage->timeline, stage->timeline.steps,
                                          t + rules_wait(&stage->scene->rules))
                              : moment_picked(stage->timeline, stage->moment.step, t);
    stage_ask(stage, (Request){.kind = REQUEST_SEEK, .moment = moment});
}

Touch plot_drag_time(Ui *ui, const Stage *stage, const char *name, const Plot *plot) {
    const Touch touch = framing_touch(ui, stage, name, plot->area);
    if (ui->input.shift || !picks_time(stage))
        return touch;
    ui_mark(ui, touch, plot->area, 0, CURSOR_HAND);
    // A press alone may be the first finger of a pinch.
    if (touch.dragged || touch.clicked)
        pick(stage, time_at(ui, stage, plot, ui->input.pointer.x));
    return (Touch){0};
}

// Takes the pointer and the arrow keys. Returns the time that it is moved to, or NaN.
static double take_handle(Ui *ui, const Stage *stage, const Plot *plot, const char *name, Rect box,
                          Touch *touch) {
    *touch = ui_touch_nudged(ui, name, box);
    ui_rank(ui, RANK_HANDLE);
    ui_mark(ui, *touch, box, box.w / 2, CURSOR_MOVE);
    const double stride = ui->input.shift ? plot->area.w / 10 : NUDGE;
    if (touch->nudge.x != 0)
        return time_at(ui, stage, plot, rect_centre(box).x + touch->nudge.x * stride);
    return touch->dragged ? time_at(ui, stage, plot, touch->centre.x) : NAN;
}

static void describe(Ui *ui, const Stage *stage, const char *title, double t, const char *tip) {
    const Terms *terms = &stage->scene->terms;
    ui_describe(
        ui, (Description){.role = ROLE_HANDLE,
                          .label = say_label(terms, title).text,
                          .value = say_label(terms, "{t}", marks_quantity(stage, "t", t)).text});
    ui_tip(ui, say(terms, tip).text);
}

void plot_time_handle(Ui *ui, const Stage *stage, const Plot *plot, Labels *labels) {
    if (!shows_time(stage))
        return;
    const double tried = marks_time(stage);
    const double t = stage->moment.frame > 0 ? fmax(stage_clock(stage, stage->moment.frame), 0)
                     : isfinite(tried)       ? tried
                                             : 0;
    const Rect area = plot->area;
    const Vec2 at =
        vec(clamp(plot_point(plot, t, 0).x, area.x, rect_right(area)), rect_bottom(area));
    Touch touch;
    const double moved = take_handle(ui, stage, plot, TIME_HANDLE,
                                     rect_around(at, 2 * RING_REACH, 2 * RING_REACH), &touch);
    describe(
        ui, stage, N_("The time"), t,
        N_("Drag to try a time of your own, and the arena follows. Hold Shift for round numbers."));
    if (isfinite(moved))
        pick(stage, moved);
    if (stage->moment.picked && range_has(plot->x, t))
        draw_line(ui->list, vec(at.x, area.y), at, pen_solid(1.2, ui->theme->ink));
    ring_draw(ui, at, touch, ui->theme->ink);
    labels_block(labels, rect_around(at, 14, 14));
}

void plot_time_legend(Ui *ui, const Stage *stage, Rect *row) {
    const Font font = font_regular(PLOT_TEXT);
    const Label name = say_label(&stage->scene->terms, "now");
    const double width = draw_text_width(ui->list, font, name.text);
    if (!shows_time(stage) || row->w < width + 17)
        return;
    const Rect sample = cut_left(row, 17);
    draw_ring(ui->list, vec(sample.x + 6, rect_centre(sample).y), 4.5,
              pen_solid(2, ui->theme->ink));
    draw_text(ui->list, vec(row->x, rect_centre(sample).y), ALIGN_LEFT, font, ui->theme->soft,
              name.text);
    cut_left(row, width + 14);
}

static const char *first_try_key(const Stage *stage) {
    const Solver *solver = stage->study->solver;
    return solver->start_key ? solver->start_key : solver->step_key;
}

int plot_first_try(const Stage *stage) {
    const TraceStep *first = stage_step(stage, 1);
    if (!first || !first_try_key(stage) || !picks_time(stage))
        return 0;
    // A method that takes steps may try 0 before it takes the first.
    const int step = !stage->study->solver->start_key && first->t == 0 ? 2 : 1;
    return step <= stage->moment.step ? step : 0;
}

void plot_first_try_handle(Ui *ui, const Stage *stage, const Plot *plot, Vec2 at, Labels *labels) {
    const int step = plot_first_try(stage);
    const char *key = first_try_key(stage);
    const bool held = name_is(&ui->active, START_HANDLE);
    if (!held && !rect_has(rect_inset(plot->area, -2, -2), at))
        return;
    Touch touch;
    const double moved =
        take_handle(ui, stage, plot, START_HANDLE, rect_around(at, 2 * HALO, 2 * HALO), &touch);
    describe(ui, stage, N_("The first try"), scene_number(stage->scene, key),
             N_("Drag this try to another time, and see where the search then ends."));
    const bool lit = touch.hover || touch.held;
    draw_disc(ui->list, at, HALO + (lit ? 2 : 0), colour_fade(ui->theme->target, lit ? 0.3 : 0.16));
    if (stage->study->solver->start_key && !held && marks_settled(stage))
        labels_add(labels, (Tag){.name = "first-try",
                                 .anchor = at,
                                 .clearance = HALO,
                                 .side = vec(1, -0.4),
                                 .colour = ui->theme->target,
                                 .title = say_label(&stage->scene->terms, "drag me"),
                                 .quiet = true});
    if (isfinite(moved)) {
        const Range limits = param_find(key)->limits;
        // A step of nothing would never arrive.
        const double least =
            limits.low > 0 ? time_at(ui, stage, plot, plot_point(plot, 0, 0).x + 2) : 0;
        stage_set(stage, key, clamp(fmax(moved, least), limits.low, limits.high));
        stage_ask(stage, (Request){.kind = REQUEST_SEEK, .moment = {.frame = INFINITY}});
    } else if (touch.clicked) {
        stage_seek(stage, step, 0);
    }
}
