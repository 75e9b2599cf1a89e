// A goal's answer among all the others: what each heading would give. For a given heading, it is
// the distance between the two as time goes by.
#include "view/kit/lettering.h"
#include "view/kit/plot.h"
#include "view/panels.h"
#include "view/plots/dragging.h"

enum { SAMPLES = 360 };

typedef struct Curve {
    const char *title, *subtitle, *up; // templates
    Dimension dimension;
    double (*at)(const Study *study, double x); // NaN where there is no value
} Curve;

static double heading_of(const Study *study, double shown) {
    return units_unshown(&study->scene.terms.units, DIM_DIRECTION, shown);
}

static double distance_at(const Study *study, double t) {
    const GoalPlan *plan = &study->plan;
    return vec_length(vec_along(plan->r, vec_sub(plan->v, plan->u), t));
}

static double nearest_on(const Study *study, double shown) {
    return goal_plan(GOAL_PASS, (Body){study->plan.r, study->plan.v}, study->problem.bullet.speed,
                     heading_of(study, shown))
        .distance;
}

// The bullet must match the target's speed across the line of sight, and then gain along it.
static double speed_on(const Study *study, double shown) {
    const Vec2 sight = vec_unit(study->plan.r), way = vec_at_angle(heading_of(study, shown));
    const double speed = vec_cross(sight, study->plan.v) / vec_cross(sight, way);
    const double gain = speed * vec_dot(sight, way) - vec_dot(sight, study->plan.v);
    return isfinite(speed) && speed >= -1e-9 && gain > 0 ? speed : NAN;
}

static const Curve curves[GOAL_COUNT] = {
    [GOAL_PASS] = {N_("The distance between them"), N_("At its lowest point they are nearest."),
                   N_("distance"), DIM_LENGTH, distance_at},
    [GOAL_NEAREST] = {N_("How near each heading gets"),
                      N_("Every heading is tried, and the least distance is measured. The lowest "
                         "point is the answer."),
                      N_("nearest"), DIM_LENGTH, nearest_on},
    [GOAL_AVOID] = {N_("How near each heading lets it come"),
                    N_("Every heading is tried, and the least distance is measured. The highest "
                       "point is the answer."),
                    N_("nearest"), DIM_LENGTH, nearest_on},
    [GOAL_SLOWEST] = {N_("The speed that each heading needs"),
                      N_("Every heading is tried, to find the speed that meets {the target}. The "
                         "lowest point is the answer."),
                      N_("speed"), DIM_SPEED, speed_on}};

static void draw_values(Ui *ui, const Study *study, const Plot *plot) {
    Vec2 points[SAMPLES + 1];
    int count = 0;
    for (int i = 0; i <= SAMPLES + 1; i++) {
        const double x = mix(plot->x.low, plot->x.high, (double)i / SAMPLES);
        const double y = i <= SAMPLES ? curves[study->goal].at(study, x) : NAN;
        if (isfinite(y)) {
            points[count++] = plot_point(plot, x, fmin(y, 3 * plot->y.high));
        } else if (count > 0) {
            draw_curve(
                ui->list, points, count,
                pen_solid(2.4, study->goal == GOAL_SLOWEST ? ui->theme->shooter : ui->theme->gap));
            count = 0;
        }
    }
}

static void mark_answer(Ui *ui, const Stage *stage, const Plot *plot, Labels *labels) {
    const Study *study = stage->study;
    const Terms *terms = &stage->scene->terms;
    const GoalPlan *plan = &study->plan;
    const bool timed = study->goal == GOAL_PASS, slowest = study->goal == GOAL_SLOWEST;
    const double heading = study_heading(study),
                 value = slowest ? vec_length(plan->u) : plan->distance;
    if (isnan(heading))
        return;
    const Vec2 at = plot_point(
        plot, timed ? plan->time : units_shown(&terms->units, DIM_DIRECTION, heading), value);
    draw_line(ui->list, at, vec(at.x, rect_bottom(plot->area)), pen_dashed(1.2, ui->theme->soft));
    draw_disc(ui->list, at, 5, ui->theme->ink);
    if (plan->tied) {
        const Vec2 twin = plot_point(
            plot, units_shown(&terms->units, DIM_DIRECTION, vec_angle(plan->other)), value);
        draw_line(ui->list, twin, vec(twin.x, rect_bottom(plot->area)),
                  pen_dashed(1.2, ui->theme->soft));
        draw_disc(ui->list, twin, 5, ui->theme->ink);
    }
    labels_add(labels,
               (Tag){.name = "answer",
                     .anchor = at,
                     .clearance = 8,
                     .side = vec(0.2, study->goal == GOAL_AVOID ? -1 : 1),
                     .colour = ui->theme->ink,
                     .title = say_label(terms, "{it}",
                                        slowest ? AS_SPEED("it", value, DIGITS(4))
                                                : AS_LENGTH("it", value, FROM(SOURCE_NEAREST))),
                     .note = say_label(terms,
                                       timed        ? N_("after {t}")
                                       : plan->tied ? N_("on {aim} or {other}")
                                                    : N_("on {aim}"),
                                       AS_DIRECTION("other", vec_angle(plan->other)),
                                       AS_TIME("t", plan->time), AS_DIRECTION("aim", heading))});
}

void goal_view(Ui *ui, const Stage *stage, Rect box) {
    const Study *study = stage->study;
    const Terms *terms = &stage->scene->terms;
    const Curve *curve = &curves[study->goal];
    const bool timed = study->goal == GOAL_PASS;
    const double west = terms->units.axes == AXES_COMPASS ? 0 : -180, span = 2 * study->frames;
    const double top = study->goal == GOAL_SLOWEST
                           ? 2 * fmax(vec_length(study->plan.v), study->problem.bullet.speed / 2)
                           : fmax(vec_length(study->plan.r), timed ? distance_at(study, span) : 0);
    box = panel_begin(ui, box, say_label(terms, curve->title).text, NULL);
    panel_subtitle(ui, &box, say(terms, curve->subtitle).text);
    const Plot plot = plot_axes(
        ui, box,
        timed ? axis_of(terms, DIM_TIME, (Range){0, span}, tr("time"))
              : (Axis){.range = {west, west + 360}, .title = tr("heading, °")},
        axis_of(terms, curve->dimension, (Range){0, 1.3 * fmax(top, 1e-9)}, tr(curve->up)), 44);
    Labels labels;
    labels_begin(&labels, ui->list, plot.area);
    if (timed) {
        plot_drag_time(ui, stage, "goal.plot", &plot);
        plot_time_handle(ui, stage, &plot, &labels);
    }
    if (stage->conceal || ui->list->muted)
        return;
    draw_push_clip(ui->list, plot.area);
    draw_values(ui, study, &plot);
    if (timed && stage->moment.frame > 0) {
        const double t = fmax(stage_clock(stage, stage->moment.frame), 0);
        draw_disc(ui->list, plot_point(&plot, t, distance_at(study, t)), 5, ui->theme->gap);
    }
    draw_pop_clip(ui->list);
    if (stage_reached(stage, STEP_ANSWER))
        mark_answer(ui, stage, &plot, &labels);
    plot_labels(ui, &labels);
}
