// The methods that work along and across the line of sight: the velocity triangle, the rough lead
// angle, and aiming straight at the target.
#include "study/shot/sources.h"
#include "study/words/sheet.h"

static void write_range(Sheet *sheet, Vec2 place) {
    static const char more[] = "The range is the distance from the {shooter} to the {target}, and "
                               "the bearing is its direction.";
    const Units *units = &sheet->terms->units;
    const bool waits = rules_wait(&sheet->study->scene.rules) > 0;
    const char *direction = units->axes == AXES_COMPASS ? "bearing" : "direction";
    if (place.x == 0 || place.y == 0 || source_posed_polar(units, DIM_LENGTH, place)) {
        sheet_note(sheet,
                   waits ? "The line to the {target} as the {bullet} leaves"
                         : "The line to the {target} at the start",
                   more);
        sheet_result(sheet, label("%s = {bearing}, range = ", direction).text, "range");
        return;
    }
    sheet_note(sheet, "The line to the {target}: Pythagoras on its x and y", more);
    sheet_sum(sheet, "range", "\\root[{x}² + {y}²]", "range");
    sheet_result(sheet, label("its %s = ", direction).text, "bearing");
}

// What must be added to a sum of directions to bring it within one turn.
static Label with_turns(const char *sum, double found, double wanted) {
    const double turns = round((wanted - found) / 360);
    return turns == 0 || !isfinite(turns) ? label("%s", sum)
                                          : label("%s %s %s°", sum, turns > 0 ? "+" : "−",
                                                  number_plain(360 * fabs(turns), 9).text);
}

static void write_sideways(Sheet *sheet, const SightWork *w, bool along_too) {
    static const char more[] = "The {target}’s speed is the long side of a right-angled triangle. "
                               "Sine gives the side across the line, and cosine the side along it.";
    const Units *units = &sheet->terms->units;
    if (working_relative(sheet, w->v) && vec_length(w->v) > 0) {
        sheet_note(sheet, "So it moves at {course}, with this speed", more);
        sheet_sum(sheet, "speed", w->v.x == 0 || w->v.y == 0 ? "{v}" : "\\root[{vx}² + {vy}²]",
                  "v");
    }
    if (vec_length(w->v) == 0) {
        sheet_note(sheet, "The {target} stays on that line", more);
        sheet_result(sheet, "sideways = ", "sideways");
        return;
    }
    const double course = units_shown(units, DIM_DIRECTION, vec_angle(w->v)),
                 bearing = units_shown(units, DIM_DIRECTION, w->bearing);
    const double angle = angle_wrap(course - bearing);
    const double larger = angle >= 0 ? course : bearing, smaller = angle >= 0 ? bearing : course;
    Label sum = label(angle >= 0 ? "{course}" : "{bearing}");
    sum_add(&sum, fabs(smaller) > 1e-9, '-', angle >= 0 ? "{bearing}" : "{course}");
    sheet_put(sheet,
              AS_ANGLE("angle", fabs(angle) < 1e-9 ? 0 : fabs(angle), FROM(SOURCE_CROSSING)));
    sheet_note(sheet, "Between that line and the {target}’s way, {course}", more);
    sheet_sum(sheet, "angle", with_turns(sum.text, larger - smaller, fabs(angle)).text, "angle");
    sheet_note(sheet,
               along_too && w->radial != 0 ? "Its speed across the line (sin), and along it (cos)"
                                           : "Sine gives the part of its speed across the line",
               more);
    sheet_sum(sheet, "sideways", "{v} sin {angle}", "sideways");
    if (along_too && w->radial != 0)
        sheet_sum(sheet, w->radial > 0 ? "away" : "towards",
                  w->radial > 0 ? "{v} cos {angle}" : "−{v} cos {angle}", "away");
}

static double angle_of_sine(double sine) {
    return to_degrees(asin(sine));
}

static void write_lead(Sheet *sheet, const SightWork *w, bool polar) {
    static const char more[] = "The lead is the angle by which to aim ahead of the {target}.";
    if (isnan(w->lead) || w->range == 0 || w->sideways == 0) {
        sheet_note(sheet, isnan(w->lead) ? "No angle will do" : "There is nothing to keep up with",
                   more);
        sheet_line(sheet, isnan(w->lead) ? "The lead is too large." : "lead = {lead}");
    } else if (polar) {
        sheet_note(sheet, "Aim ahead by its sideways move, as part of a circle",
                   "This method pretends that the {target} goes round the {shooter}, on a circle "
                   "that is 2π × the range long.");
        sheet_sum(sheet, "lead", "\\over[{sideways} × {time}][2π × {range}] × 360°", "lead");
    } else {
        sheet_note(sheet, "Aim ahead, to go as fast sideways (sine rule)",
                   "The {bullet}’s speed × sin lead must equal the {target}’s speed × sin angle. "
                   "Then it stays on the line between them.");
        sheet_line(sheet, label("sin lead = {sideways} ÷ {s}, so lead %s {lead}",
                                sheet_sign(sheet, "{sideways} ÷ {s}", angle_of_sine, "lead"))
                              .text);
    }
}

static void write_closing(Sheet *sheet, const SightWork *w) {
    Label sum = label(w->sideways == 0 ? "{s}" : "\\root[{s}² − {sideways}²]");
    sum_add(&sum, w->radial, w->radial > 0 ? '-' : '+', "{away}");
    sheet_note(sheet,
               w->sideways == 0 ? "The speed at which the {bullet} gains on it"
               : w->radial > 0  ? "Pythagoras: the speed it has left, less “away”"
               : w->radial < 0  ? "Pythagoras: the speed it has left, plus “towards”"
                                : "Pythagoras: the speed it has left to close in",
               "What is left of the {bullet}’s speed along the line, less the speed at which the "
               "{target} moves away along it.");
    sheet_sum(sheet, "closing", sum.text, "closing");
}

static void write_aim(Sheet *sheet, const SightWork *w) {
    const Units *units = &sheet->terms->units;
    const double aim = angle_wrap(w->bearing + w->lead),
                 turn = units_shown(units, DIM_TURN, w->lead);
    const double bearing = units_shown(units, DIM_DIRECTION, w->bearing);
    Label sum = {0};
    sum_add(&sum, fabs(bearing) > 1e-9, '+', "{bearing}");
    sum_add(&sum, turn, turn > 0 ? '+' : '-', "{lead}");
    sheet_put(sheet, AS_DIRECTION("aim", aim, FROM(SOURCE_AIM)));
    sheet_sum(
        sheet, working_aim_name(sheet),
        with_turns(sum_text(&sum), bearing + turn, units_shown(units, DIM_DIRECTION, aim)).text,
        "aim");
}

static void write_no_answer(Sheet *sheet, const SightWork *w) {
    const bool triangle = sheet->study->trace.construction == CONSTRUCTION_TRIANGLE;
    working_answer(sheet, !triangle ? "This gives no aim"
                          : isnan(w->forward)
                              ? "The {bullet}’s {s} cannot match {sideways:bare} sideways"
                              : "With no closing speed, it never gets nearer");
}

// What aiming straight at it leaves out.
static void write_moved(Sheet *sheet, const SightWork *w) {
    if (vec_length(w->v) == 0 || !ship_is_steady(&sheet->study->scene.rules.target))
        return;
    sheet_put(sheet, AS_LENGTH("moved", vec_length(w->v) * w->time));
    sheet_note(sheet, "But by then the {target} has moved on",
               "The {target}’s speed times the time. This method takes no account of it.");
    sheet_sum(sheet, "distance", "{v} × {time}", "moved");
}

static void write_answer(Sheet *sheet, const SightWork *w) {
    static const char more[] = "What the method comes to, and aims by.";
    const Construction construction = sheet->study->trace.construction;
    if (sheet->study->result.answer.outcome != OUTCOME_SOLVED) {
        write_no_answer(sheet, w);
        return;
    }
    if (w->range == 0) {
        working_answer(sheet, "The {target} is on the {shooter} already");
        return;
    }
    sheet_note(sheet,
               construction == CONSTRUCTION_TRIANGLE ? "Turn by the lead, and close the range"
               : construction == CONSTRUCTION_POLAR  ? "Turn from the line by the lead"
                                                     : "Aim along that line, with no lead",
               more);
    write_aim(sheet, w);
    if (construction == CONSTRUCTION_DIRECT) {
        sheet_note(sheet, "The time to get to where the {target} started", more);
        sheet_sum(sheet, "t", "{range} ÷ {s}", "time");
        write_moved(sheet, w);
    } else if (construction == CONSTRUCTION_TRIANGLE) {
        sheet_sum(sheet, "t", "{range} ÷ {closing}", "time");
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
    sheet_put(sheet, AS_ANGLE("lead", fabs(w.lead), FROM(SOURCE_LEAD)));
    sheet_put(sheet, AS_TIME("time", w.time, FROM_AT(SOURCE_TIME, w.time)));
    for (int step = 1; step <= study->trace.count; step++) {
        sheet->next.step = step;
        const StepKind kind = study->trace.steps[step - 1].kind;
        if (kind == STEP_RANGE) {
            write_range(sheet, target.position);
        } else if (kind == STEP_TIME) {
            sheet_note(sheet, "Guess that the {bullet} goes only that far",
                       "The range over the {bullet}’s speed, as if the {target} came no nearer and "
                       "went no further.");
            if (isfinite(w.time))
                sheet_sum(sheet, "t", "{range} ÷ {s}", "time");
            else
                sheet_line(sheet, "That takes too long to work with.");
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
