// The working for a goal other than meeting, by the triangle of velocities and the right-angled
// triangle between the line of sight and the bullet's way as the target sees it.
#include "study/words/sheet.h"

enum { LINE_STEP = 1, HEADING_STEP, ANSWER_STEP };

static const char SEEN[] = N_("{The bullet}’s velocity minus {the target}’s. {The target} sees "
                              "{the bullet} move in a straight line with this velocity.");
static const char CORNER[] =
    N_("The range is the long side of a right-angled triangle. Cosine gives "
       "the side along {the bullet}’s way, and sine the side across it.");

static Vec2 relative_of(const GoalPlan *plan) {
    const Vec2 w = vec_sub(plan->u, plan->v);
    const double least = 1e-12 * (vec_length(plan->u) + vec_length(plan->v));
    return vec(fabs(w.x) < least ? 0 : w.x, fabs(w.y) < least ? 0 : w.y);
}

static NamedDirection course_of(const GoalPlan *plan) {
    return (NamedDirection){"course", vec_angle(plan->v)};
}

static NamedDirection bearing_of(const GoalPlan *plan) {
    return (NamedDirection){"bearing", vec_angle(plan->r)};
}

// One component of the bullet's velocity less the target's.
static void write_component(Sheet *sheet, const char *title, const char *function,
                            const char *result) {
    Label sum = label("{s} %s {aim}", function);
    sum_add(&sum, vec_length(sheet->study->plan.v), '-', label("{v} %s {course}", function).text);
    sheet_sum(sheet, title, sum.text, result);
}

static void write_given(Sheet *sheet, const GoalPlan *plan) {
    const Vec2 w = relative_of(plan);
    const bool compass = sheet->terms->units.axes == AXES_COMPASS;
    sheet_put(sheet, AS_SPEED("wx", w.x));
    sheet_put(sheet, AS(DIM_VY, "wy", w.y));
    sheet_note(
        sheet,
        N_("Split both speeds with sin and cos, and take {the target}’s from {the bullet}’s."),
        SEEN);
    write_component(sheet, compass ? N_("east") : N_("along x"), compass ? "{sin}" : "cos", "wx");
    write_component(sheet, compass ? N_("north") : N_("along y"), compass ? "cos" : "{sin}", "wy");
    if (vec_length(w) == 0)
        return;
    sheet_note(sheet, N_("So this is how {the target} sees it go"), SEEN);
    sheet_sum(sheet, N_("relative speed"), w.x == 0 || w.y == 0 ? "{w}" : "\\root[{wx}² + {wy}²]",
              "w");
    working_direction(sheet, N_("direction"), "wx", "wy", "seen");
}

static double angle_of_cosine(double cosine) {
    return to_degrees(acos(cosine));
}

static void write_tangent(Sheet *sheet, const GoalPlan *plan) {
    static const char more[] =
        N_("The three velocities make a right-angled triangle, with "
           "{the target}’s as its long side. No other heading turns the relative "
           "velocity so far.");
    const double turn = angle_wrap(vec_angle(plan->u) - vec_angle(plan->v));
    sheet_put(sheet, AS_ANGLE("turn", fabs(turn)));
    sheet_note(sheet,
               N_("The graph tries every heading. At the best one, the three arrows in the picture "
                  "make a right-angled triangle. The cos⁻¹ key gives its angle, the turn from "
                  "{the target}’s course."),
               more);
    sheet_line(sheet,
               label(VERBATIM("%s = cos⁻¹({s} ÷ {v}) %s {turn}"), tr(NC_("an angle", "turn")),
                     sheet_sign(sheet, "{s} ÷ {v}", angle_of_cosine, "turn"))
                   .text);
    working_turn(sheet, N_("heading"), course_of(plan), (NamedDirection){"turn", turn}, "aim");
    sheet_note(sheet,
               N_("The black arrow is how {the bullet} seems to move, seen from {the target}."),
               SEEN);
    working_turn(sheet, N_("direction"), (NamedDirection){"aim", vec_angle(plan->u)},
                 (NamedDirection){"square", copysign(90, turn)}, "seen");
    sheet_sum(sheet, N_("relative speed"), "\\root[{v}² − {s}²]", "w");
}

static void write_start_is_nearest(Sheet *sheet, const char *note) {
    sheet->next.step = ANSWER_STEP;
    sheet_note(sheet, note, N_("The distance between them never shrinks."));
    sheet_result(sheet, label("%s = ", tr("nearest")).text, "range");
}

static void write_passing(Sheet *sheet, const GoalPlan *plan) {
    const Vec2 w = relative_of(plan);
    sheet->next.step = ANSWER_STEP;
    if (vec_length(w) == 0 || vec_length(plan->r) == 0) {
        write_start_is_nearest(sheet, N_("They are nearest at the start"));
        return;
    }
    sheet_note(sheet, N_("Find the angle from that direction to the line at {bearing}."), CORNER);
    working_angle(sheet, N_("angle"), (NamedDirection){"seen", vec_angle(w)}, bearing_of(plan),
                  SOURCE_NONE);
    if (plan->time == 0) {
        write_start_is_nearest(sheet, N_("That is 90° or more, so they only move apart"));
        return;
    }
    sheet_note(sheet,
               N_("Sin gives how far to one side it passes, and cos how far it goes until then."),
               CORNER);
    sheet_sum(sheet, N_("nearest"), VERBATIM("{range} {sin} {angle}"), "nearest");
    sheet_sum(sheet, "t", VERBATIM("\\over[{range} cos {angle}][{w}]"), "time");
}

// The target's speed along the line of sight, under the name of the way that it goes.
static void write_along(Sheet *sheet, const GoalPlan *plan) {
    static const char more[] =
        N_("{The target}’s speed is the long side of a right-angled triangle. "
           "Cosine gives the side along the line to it.");
    const double away = vec_dot(vec_unit(plan->r), plan->v);
    const bool none = fabs(away) <= 1e-12 * vec_length(plan->v);
    sheet_put(sheet, AS_SPEED("along", none ? 0 : fabs(away), FROM(SOURCE_AWAY)));
    sheet_note(sheet,
               away >= 0 || none ? N_("Cos gives {the target}’s speed along that line.")
                                 : N_("Cos gives {the target}’s speed away, and −cos towards."),
               more);
    if (vec_length(plan->v) == 0) {
        sheet_result(sheet, label("%s = ", tr("away")).text, "along");
        return;
    }
    working_angle(sheet, N_("angle"), course_of(plan), bearing_of(plan), SOURCE_CROSSING);
    if (away >= 0 || none)
        sheet_sum(sheet, N_("away"), VERBATIM("{v} cos {angle}"), "along");
    else
        sheet_sum(sheet, N_("towards"), VERBATIM("−{v} cos {angle}"), "along");
}

static void write_straight(Sheet *sheet, const GoalPlan *plan) {
    const bool flees = plan->kind == PLAN_ESCAPES;
    write_along(sheet, plan);
    sheet_put(sheet, AS_ANGLE("about", 180));
    sheet_note(sheet,
               flees ? N_("At {s} {the bullet} can keep ahead, so head straight away")
                     : N_("At {s} {the bullet} cannot gain, even heading straight at it"),
               N_("Along the line, all of {the bullet}’s speed counts."));
    working_turn(sheet, N_("heading"), bearing_of(plan), (NamedDirection){"about", flees ? 180 : 0},
                 "aim");
    write_start_is_nearest(sheet, N_("They are nearest at the start"));
}

static void write_limit(Sheet *sheet, const GoalPlan *plan) {
    static const char more[] =
        N_("At {the target}’s own speed {the bullet} can never gain on it in "
           "the direction in which it goes.");
    sheet_put(sheet, AS_LENGTH("limit", plan->distance));
    sheet_note(sheet, N_("They are equally fast, so {the target} keeps its head start"), more);
    working_angle(sheet, N_("angle"), course_of(plan), bearing_of(plan), SOURCE_CROSSING);
    sheet->next.step = ANSWER_STEP;
    sheet_note(sheet, N_("The distance can come close to this, but never reach it"), more);
    sheet_sum(sheet, N_("limit"), VERBATIM("{range} cos {angle}"), "limit");
}

static void write_slowest(Sheet *sheet, const GoalPlan *plan) {
    static const char more[] =
        N_("To meet {the target}, {the bullet} must match its speed across the "
           "line between them. Any speed along that line is extra.");
    write_along(sheet, plan);
    if (plan->kind == PLAN_NO_SLOWEST) {
        sheet->next.step = ANSWER_STEP;
        sheet_note(sheet, N_("It comes no closer, so no speed is the least"), more);
        sheet_result(sheet, label("%s > ", tr("speed")).text, "v");
        return;
    }
    const double turn = copysign(90, vec_cross(plan->r, plan->u));
    sheet_put(sheet, AS_SPEED("least", vec_length(plan->u), FROM(SOURCE_BULLET_SPEED)));
    sheet_note(sheet, N_("{The bullet} need only match its speed across the line"), more);
    sheet_sum(sheet, N_("least speed"),
              plan->kind == PLAN_WAITS ? "{least}" : VERBATIM("{v} {sin} {angle}"), "least");
    if (plan->kind == PLAN_SLOWEST)
        working_turn(sheet, N_("heading"), bearing_of(plan), (NamedDirection){"square", turn},
                     "aim");
    sheet->next.step = ANSWER_STEP;
    sheet_note(sheet, N_("{The target} closes the range by itself"), more);
    sheet_sum(sheet, "t", plan->time > 0 ? "{range} ÷ {along}" : "{time}", "time");
}

// Only the speed across the river decides how long the crossing takes.
static void write_landing(Sheet *sheet) {
    static const char more[] = N_("The speed across the river gives the time. The speed along it, "
                                  "with {the current} added, gives the place.");
    const Study *study = sheet->study;
    const Shot *shot = &study->result.shot;
    const Vec2 along = scene_downstream(&study->scene);
    const double t = study->landing.frame - shot->fired,
                 across = fabs(vec_cross(along, shot->muzzle.velocity)),
                 down = vec_dot(along, shot->muzzle.velocity);
    sheet_put(sheet, AS_LENGTH("width", across * t));
    sheet_put(sheet, AS_SPEED("over", across));
    sheet_put(sheet, AS_SPEED("down", fabs(down)));
    sheet_put(sheet, AS_TIME("lands", t));
    sheet_put(sheet, AS_LENGTH("swept", fabs(down) * t));
    sheet_note(sheet, N_("It goes across at {over}, and along the bank at {down}"), more);
    sheet_sum(sheet, N_("crossing"), "{width} ÷ {over}", "lands");
    sheet_sum(sheet, N_("along the bank"), "{down} × {lands}", "swept");
}

void working_goal(Sheet *sheet) {
    const GoalPlan *plan = &sheet->study->plan;
    const Body target = working_given(sheet, plan->r, plan->v);
    const Vec2 w = relative_of(plan);
    sheet_put(sheet, AS_DIRECTION("aim", vec_angle(plan->u), FROM(SOURCE_AIM)));
    sheet_put(sheet, AS_SPEED("w", vec_length(w)));
    sheet_put(sheet, AS_DIRECTION("seen", vec_angle(w)));
    sheet_put(sheet, AS_ANGLE("square", 90));
    sheet_put(sheet, AS_LENGTH("nearest", plan->distance, FROM(SOURCE_NEAREST)));
    sheet_put(sheet, AS_TIME("time", plan->time, FROM_AT(SOURCE_TIME, plan->time)));
    sheet->next.step = LINE_STEP;
    working_range(sheet, target.position);
    working_carried(sheet, plan->v);
    sheet->next.step = HEADING_STEP;
    switch (plan->kind) {
    case PLAN_GIVEN:
    case PLAN_GIVEN_PARTS:
        write_given(sheet, plan);
        write_passing(sheet, plan);
        break;
    case PLAN_NEAREST:
    case PLAN_FURTHEST:
        write_tangent(sheet, plan);
        write_passing(sheet, plan);
        break;
    case PLAN_OUTRUN:
    case PLAN_ESCAPES:
        write_straight(sheet, plan);
        break;
    case PLAN_NEVER_QUITE:
        write_limit(sheet, plan);
        break;
    default:
        write_slowest(sheet, plan);
    }
    if (study_lands(sheet->study) && sheet->study->landing.frame > sheet->study->result.shot.fired)
        write_landing(sheet);
}
