// The methods that work along and across the line of sight: the velocity triangle, the rough lead
// angle, and aiming straight at the target.
#include "study/shot/sources.h"
#include "study/words/sheet.h"

void working_range(Sheet *sheet, Vec2 place) {
    static const char more[] =
        N_("The range is the distance from {the shooter} to {the target}, and "
           "the bearing is its direction.");
    const Units *units = &sheet->terms->units;
    const bool waits = rules_wait(&sheet->study->scene.rules) > 0;
    const char *direction = units->axes == AXES_COMPASS ? tr("bearing") : tr("direction");
    if (place.x == 0 || place.y == 0 || source_posed_polar(units, DIM_LENGTH, place)) {
        sheet_note(sheet,
                   waits ? N_("Measure the line to {the target} as {the bullet} leaves.")
                         : N_("Measure the line to {the target} at the start."),
                   more);
        sheet_result(sheet, label("%s = {bearing}, %s = ", direction, tr("range")).text, "range");
        return;
    }
    sheet_note(sheet, N_("{The target} is at ({x:bare}, {y:bare}) from {the shooter}"), more);
    sheet_sum(sheet, N_("range"), "\\root[{x}² + {y}²]", "range");
    working_direction(sheet, direction, "x", "y", "bearing");
}

// What must be added to a sum of directions to bring it within one turn.
static Label with_turns(const char *sum, double found, double wanted) {
    const double turns = round((wanted - found) / 360);
    return turns == 0 || !isfinite(turns) ? label("%s", sum)
                                          : label("%s %s %s°", sum, turns > 0 ? "+" : "−",
                                                  number_plain(360 * fabs(turns), 9).text);
}

void working_angle(Sheet *sheet, const char *title, NamedDirection a, NamedDirection b,
                   NumberSource source) {
    const Units *units = &sheet->terms->units;
    a.degrees = units_shown(units, DIM_DIRECTION, a.degrees);
    b.degrees = units_shown(units, DIM_DIRECTION, b.degrees);
    const double angle = angle_wrap(a.degrees - b.degrees);
    const NamedDirection larger = angle >= 0 ? a : b, smaller = angle >= 0 ? b : a;
    Label sum = label("{%s}", larger.name);
    sum_add(&sum, fabs(smaller.degrees) > 1e-9, '-', label("{%s}", smaller.name).text);
    sheet_put(sheet, AS_ANGLE("angle", fabs(angle) < 1e-9 ? 0 : fabs(angle), FROM(source)));
    sheet_sum(sheet, title,
              with_turns(sum.text, larger.degrees - smaller.degrees, fabs(angle)).text, "angle");
}

void working_turn(Sheet *sheet, const char *title, NamedDirection from, NamedDirection by,
                  const char *result) {
    const Units *units = &sheet->terms->units;
    const double start = units_shown(units, DIM_DIRECTION, from.degrees),
                 turn = units_shown(units, DIM_TURN, by.degrees);
    const double end = units_shown(units, DIM_DIRECTION, angle_wrap(from.degrees + by.degrees));
    // To turn back from north, count it as a full turn.
    const bool back = fabs(start) <= 1e-9 && turn < 0 && end > 180;
    Label sum = label("%s", back ? "360°" : "");
    sum_add(&sum, fabs(start) > 1e-9, '+', label("{%s}", from.name).text);
    sum_add(&sum, turn, turn > 0 ? '+' : '-', label("{%s}", by.name).text);
    sheet_sum(sheet, title, with_turns(sum_text(&sum), start + turn + (back ? 360 : 0), end).text,
              result);
}

static const char SIDES[] =
    N_("{The target}’s speed is the long side of a right-angled triangle. "
       "Sine gives the side across the line, and cosine the side along it.");

void working_carried(Sheet *sheet, Vec2 v) {
    const Problem *problem = &sheet->study->problem;
    if (vec_length(problem->target.velocity) == 0 && vec_length(v) > 0 &&
        !problem->bullet.inherit) {
        sheet_note(sheet,
                   N_("To one who drifts with {the current}, {the target} seems to move the other "
                      "way, and "
                      "as fast."),
                   N_("{The bullet}’s own speed is measured from something that drifts with {the "
                      "current}. "
                      "From there {the target} seems to move against {the current}, and as fast."));
        sheet_result(sheet, label("%s = {course}, %s = ", tr("direction"), tr("speed")).text, "v");
    } else if (working_relative(sheet, v) && vec_length(v) > 0) {
        sheet_sum(sheet, N_("speed"), v.x == 0 || v.y == 0 ? "{v}" : "\\root[{vx}² + {vy}²]", "v");
        working_direction(sheet, N_("direction"), "vx", "vy", "course");
    }
}

static void write_sideways(Sheet *sheet, const SightWork *w, bool along_too) {
    working_carried(sheet, w->v);
    if (vec_length(w->v) == 0) {
        sheet_note(sheet, N_("{The target} stays on that line"), SIDES);
        sheet_result(sheet, label("%s = ", tr("sideways")).text, "sideways");
        return;
    }
    sheet_note(sheet, N_("Find the angle from that line to its course, {course}."), SIDES);
    working_angle(sheet, N_("angle"), (NamedDirection){"course", vec_angle(w->v)},
                  (NamedDirection){"bearing", w->bearing}, SOURCE_CROSSING);
    sheet_note(
        sheet,
        along_too && w->radial < 0 ? N_("Sin gives its speed across, cos away, and −cos towards.")
        : along_too && w->radial != 0 ? N_("Sin gives its speed across the line, and cos along it.")
                                      : N_("Sine gives the part of its speed across the line"),
        SIDES);
    sheet_sum(sheet, N_("sideways"), VERBATIM("{v} {sin} {angle}"), "sideways");
    if (along_too && w->radial != 0)
        sheet_sum(sheet, w->radial > 0 ? N_("away") : N_("towards"),
                  w->radial > 0 ? VERBATIM("{v} cos {angle}") : VERBATIM("−{v} cos {angle}"),
                  "away");
}

static double angle_of_sine(double sine) {
    return to_degrees(asin(sine));
}

static void write_lead(Sheet *sheet, const SightWork *w, bool polar) {
    static const char more[] = N_("The lead is the angle by which to aim ahead of {the target}.");
    if (isnan(w->lead) || w->range == 0 || w->sideways == 0) {
        sheet_note(sheet,
                   isnan(w->lead) ? N_("No angle works") : N_("There is nothing to keep up with"),
                   more);
        sheet_line(sheet, isnan(w->lead) ? N_("The lead is too large.") : N_("lead = {lead}"));
    } else if (polar) {
        sheet_put(sheet, AS_LENGTH("round", 2 * PI * w->range));
        sheet_note(sheet, N_("Pretend that it circles {the shooter}, at that range."), more);
        sheet_sum(sheet, N_("circumference"), "2π × {range}", "round");
        sheet_note(
            sheet, N_("Its move is a share of that. Turn by that share of 360°."),
            N_("This method pretends that {the target} goes round {the shooter}, on a circle "
               "that is 2π × the range long."));
        sheet_sum(sheet, N_("lead"), "\\over[{sideways} × {time}][{round}] × 360°", "lead");
    } else {
        sheet_note(
            sheet, N_("The sin⁻¹ key gives the turn that keeps up sideways."),
            N_("{The bullet}’s speed × sin lead must equal {the target}’s speed × sin angle. "
               "Then it stays on the line between them."));
        sheet_line(sheet, label(VERBATIM("%s = {sin}⁻¹({sideways} ÷ {s}) %s {lead}"), tr("lead"),
                                sheet_sign(sheet, "{sideways} ÷ {s}", angle_of_sine, "lead"))
                              .text);
    }
}

static void write_closing(Sheet *sheet, const SightWork *w) {
    static const char more[] = N_("What is left of {the bullet}’s speed along the line, minus the "
                                  "speed at which {the target} moves away along it.");
    static const char left[] = "\\root[{s}² − {sideways}²]";
    const bool both = w->sideways != 0 && w->radial != 0;
    if (w->sideways != 0) {
        sheet_note(sheet, N_("Pythagoras gives {the bullet}’s speed along the line"), more);
        sheet_sum(sheet, both ? N_("along") : N_("closing"), left, both ? "along" : "closing");
        if (!both)
            return;
    }
    Label sum = label(both ? "{along}" : "{s}");
    sum_add(&sum, w->radial, w->radial > 0 ? '-' : '+', "{away}");
    sheet_note(sheet,
               w->radial > 0   ? N_("{The target} moves away, so they close more slowly")
               : w->radial < 0 ? N_("{The target} comes towards it, so they close faster")
                               : N_("{The bullet} gains on it at this speed."),
               more);
    sheet_sum(sheet, N_("closing"), sum.text, "closing");
}

static void write_aim(Sheet *sheet, const SightWork *w) {
    sheet_put(sheet, AS_DIRECTION("aim", angle_wrap(w->bearing + w->lead), FROM(SOURCE_AIM)));
    working_turn(sheet, working_aim_name(sheet), (NamedDirection){"bearing", w->bearing},
                 (NamedDirection){"lead", w->lead}, "aim");
}

static void write_no_answer(Sheet *sheet, const SightWork *w) {
    const bool triangle = sheet->study->trace.construction == CONSTRUCTION_TRIANGLE;
    working_answer(sheet, !triangle ? N_("This gives no aim")
                          : isnan(w->forward)
                              ? N_("{The bullet}’s {s} cannot match {sideways:bare} sideways")
                              : N_("With no closing speed, it never gets nearer"));
}

// What the rough lead should have been, once it has missed.
static void write_needed(Sheet *sheet, const SightWork *w) {
    const Study *study = sheet->study;
    const double sine = fabs(w->sideways) / study->problem.bullet.speed;
    if (result_hit(&study->result) || !(sine > 0 && sine <= 1) ||
        !causes_have(explanation_named(&study->explanation), CAUSE_METHOD))
        return;
    sheet_put(sheet, AS_ANGLE("needed", angle_of_sine(sine)));
    sheet->next.flown = true;
    sheet_note(sheet, N_("To keep up sideways, it needed this lead instead."),
               N_("{The bullet}’s speed × sin lead must equal {the target}’s sideways speed."));
    sheet_line(sheet, label(VERBATIM("%s = {sin}⁻¹({sideways} ÷ {s}) %s {needed}"), tr("needed"),
                            sheet_sign(sheet, "{sideways} ÷ {s}", angle_of_sine, "needed"))
                          .text);
    sheet->next.flown = false;
}

static void write_answer(Sheet *sheet, const SightWork *w) {
    static const char more[] = N_("This is the method’s answer, which sets the aim.");
    const Construction construction = sheet->study->trace.construction;
    if (sheet->study->result.answer.outcome != OUTCOME_SOLVED) {
        write_no_answer(sheet, w);
        return;
    }
    if (w->range == 0) {
        working_answer(sheet, N_("{The target} is on {the shooter} already"));
        return;
    }
    sheet_note(sheet,
               construction == CONSTRUCTION_TRIANGLE
                   ? N_("Turn by the lead. The time is range ÷ closing")
               : construction == CONSTRUCTION_POLAR ? ""
                                                    : N_("Aim along that line, with no lead"),
               more);
    write_aim(sheet, w);
    if (construction == CONSTRUCTION_DIRECT) {
        sheet_note(sheet, N_("This is the time to get to where {the target} started."), more);
        sheet_sum(sheet, "t", "{range} ÷ {s}", "time");
    } else if (construction == CONSTRUCTION_TRIANGLE) {
        sheet_sum(sheet, "t", "{range} ÷ {closing}", "time");
    } else {
        write_needed(sheet, w);
    }
    working_overruled(sheet);
}

void working_sight(Sheet *sheet) {
    const Study *study = sheet->study;
    const SightWork w = study->trace.sight;
    const bool polar = study->trace.construction == CONSTRUCTION_POLAR;
    const Body target = working_given(sheet, w.r, w.v);
    sheet_put(sheet, AS_SPEED("sideways", fabs(w.sideways), FROM(SOURCE_SIDEWAYS)));
    sheet_put(sheet, AS_SPEED("away", fabs(w.radial), FROM(SOURCE_AWAY)));
    sheet_put(sheet, AS_SPEED("closing", w.forward - w.radial, FROM(SOURCE_CLOSING)));
    sheet_put(sheet, AS_SPEED("along", w.forward));
    sheet_put(sheet, AS_ANGLE("lead", fabs(w.lead), FROM(SOURCE_LEAD)));
    sheet_put(sheet, AS_TIME("time", w.time, FROM_AT(SOURCE_TIME, w.time)));
    for (int step = 1; step <= study->trace.count; step++) {
        sheet->next.step = step;
        const StepKind kind = study->trace.steps[step - 1].kind;
        if (kind == STEP_RANGE) {
            working_range(sheet, target.position);
        } else if (kind == STEP_TIME) {
            sheet_note(sheet, N_("Guess that {the bullet} goes only that far"),
                       N_("The range divided by {the bullet}’s speed, as if {the target} came no "
                          "nearer and "
                          "went no further."));
            if (isfinite(w.time))
                sheet_sum(sheet, "t", "{range} ÷ {s}", "time");
            else
                sheet_line(sheet, N_("That takes too long to work with."));
        } else if (kind == STEP_SIDEWAYS) {
            write_sideways(sheet, &w, !polar);
        } else if (kind == STEP_TURN) {
            write_lead(sheet, &w, polar);
        } else if (kind == STEP_CLOSING) {
            write_closing(sheet, &w);
        } else {
            write_answer(sheet, &w);
        }
    }
}
