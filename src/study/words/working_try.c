// One try of a search: where the target is by then, how far that is, and so the gap.
#include "study/shot/sources.h"
#include "study/words/sheet.h"
#include "study/words/tries.h"

#include <string.h>

static const char GAP[] = "The gap is how far the {bullet} would have to go to be where the "
                          "{target} is at this time, less how far it does go.";

// The parts of the way from the centre of the bullet's reach to the target.
typedef struct Way {
    bool straight, dragged; // the target's expected path is; the bullet is
    Body target;            // its velocity is 0 unless it is straight
    Vec2 carry;             // the bullet's, or with drag how far that and all else have moved it
    double gravity;
} Way;

static Way way_of(Sheet *sheet, double t) {
    const Study *study = sheet->study;
    const Problem *problem = &study->problem;
    const Vec2 muzzle = problem->shooter.position;
    const Vec2 place = vec_sub(study_predicted(study, t), muzzle);
    const Vec2 start = vec_sub(problem->target.position, muzzle);
    Way way = {.straight = vec_distance(place, vec_along(start, problem->target.velocity, t)) <=
                           1e-9 * (vec_length(start) + vec_length(place)),
               .dragged = problem->bullet.air.linear != 0};
    way.target = way.straight ? working_given(sheet, start, problem->target.velocity)
                              : working_given(sheet, place, vec(0, 0));
    way.carry =
        working_tidy(way.dragged ? vec_sub(study_reach_centre(study, t), muzzle)
                                 : bullet_carry(&problem->bullet, problem->shooter.velocity));
    way.gravity = way.dragged ? 0 : problem->bullet.gravity;
    sheet_put(sheet, AS(way.dragged ? DIM_LENGTH : DIM_SPEED, "cx", -way.carry.x));
    sheet_put(sheet, AS(way.dragged ? DIM_Y : DIM_VY, "cy", -way.carry.y));
    sheet_put(sheet, AS(DIM_AY, "g", -way.gravity, DIGITS(4)));
    return way;
}

static const char *way_note(const Study *study, const Way *way) {
    const bool carried = vec_length(way->carry) > 0;
    if (!way->straight)
        return carried || way->gravity != 0
                   ? "Try {n}: from its expected path, less what moves the {bullet}"
               : study->problem.settings.predict == PREDICT_TURN
                   ? "Try {n}: x and y are read off the turn it expects"
                   : "Try {n}: x and y are read off the {target}’s known path";
    if (carried && way->dragged)
        return vec_length(study->problem.bullet.air.wind) > 0 && study->problem.bullet.gravity == 0
                   ? "Try {n}: start + speed × time, less how far the wind has blown the {bullet} "
                     "by then"
                   : "Try {n}: start + speed × time, less how far the {bullet} has fallen or been "
                     "carried by then";
    if (way->gravity != 0)
        return carried ? "Try {n}: start + speed × time, less what carries the {bullet}, and up by "
                         "its fall"
                       : "Try {n}: start + speed × time, and up by the fall, gravity × time² ÷ 2";
    if (carried)
        return study->problem.bullet.inherit
                   ? "Try {n}: start + speed × time, less the {shooter}’s speed × time"
                   : "Try {n}: start + speed × time, less the {current}’s speed × time";
    return study_motion_differs(study) ? "Try {n}: it is expected at its start + speed × time"
                                       : "Try {n}: the {target} is at its start + speed × time";
}

static void write_side(Sheet *sheet, const Way *way, double t, bool upright) {
    const Units *units = &sheet->terms->units;
    const bool compass = units->axes == AXES_COMPASS;
    const char *ratio = upright == compass ? "cos" : "sin", *axis = upright ? "y" : "x";
    const Body target = way->target;
    Label sum = {0};
    sum_add(&sum, upright ? target.position.y : target.position.x, '+',
            way->straight && source_posed_polar(units, DIM_LENGTH, target.position)
                ? label("{range} %s {bearing}", ratio).text
                : label("{%s}", axis).text);
    sum_add(&sum, t * (upright ? target.velocity.y : target.velocity.x), '+',
            source_posed_polar(units, DIM_SPEED, target.velocity)
                ? label("{v} × {t} %s {course}", ratio).text
                : label("{v%s} × {t}", axis).text);
    sum_add(&sum, t * (upright ? way->carry.y : way->carry.x), '+',
            label(way->dragged ? "{c%s}" : "{c%s} × {t}", axis).text);
    sum_add(&sum, upright ? t * way->gravity : 0, '+', "{g} × {t}² ÷ 2");
    const char *name = !compass ? axis : upright ? "north" : "east";
    const Label result = label("w%s", axis);
    sheet_line(sheet, strchr(sum.text, ' ')
                          ? sentence("%s = %s %s {%s}", name, sum.text,
                                     sheet_is(sheet, sum.text, NULL, result.text), result.text)
                                .text
                          : label("%s = {%s}", name, result.text).text);
}

// Its lengths have as many decimals as the gap that they make.
static void write_distance(Sheet *sheet, double t, int decimals) {
    const Study *study = sheet->study;
    const Way way = way_of(sheet, t);
    const Vec2 to = working_tidy(vec_sub(study_predicted(study, t), study_reach_centre(study, t)));
    sheet_put(sheet, AS_LENGTH("wx", to.x, DECIMALS(decimals), FROM_AT(SOURCE_X, t)));
    sheet_put(sheet, AS(DIM_Y, "wy", to.y, DECIMALS(decimals), FROM_AT(SOURCE_Y, t)));
    sheet_put(sheet, AS_LENGTH("distance", vec_length(to), DECIMALS(decimals),
                               FROM_AT(SOURCE_DISTANCE, t)));
    sheet->next.need = NEED_ARITHMETIC;
    if (way.straight)
        working_own_velocity(sheet);
    sheet_note(sheet, way_note(study, &way),
               "Where the {target} is at this time, along each axis, from the point that the "
               "{bullet}’s reach spreads from.");
    write_side(sheet, &way, t, false);
    write_side(sheet, &way, t, true);
    sheet->next.need = NEED_ALWAYS;
    sheet_note(sheet,
               way.dragged ? "The gap is that distance less how far the {bullet} gets"
                           : "Gap = distance − the {bullet}’s speed × time",
               GAP);
    static const char sum[] = "\\root[{wx}² + {wy}²]";
    sheet_line(sheet, to.x == 0 || to.y == 0 ? "distance = {distance}"
                                             : label("distance = %s %s {distance}", sum,
                                                     sheet_is(sheet, sum, NULL, "distance"))
                                                   .text);
}

static void write_gap(Sheet *sheet) {
    const Study *study = sheet->study;
    const int step = sheet->next.step;
    const double t = study->trace.steps[step - 1].t, seen = study->trace.steps[step - 1].bdif;
    const double gap = study_bdif(study, t);
    const bool vanishes = units_round(&sheet->terms->units, DIM_LENGTH, gap, 2) == 0;
    const bool overflowed = fabs(seen - gap) > 0.05 + 0.01 * fabs(gap);
    const Quantity shown = explain_try_gap(study, step, "gap");
    const int decimals = vanishes                              ? 2
                         : shown.rounding == ROUNDING_DECIMALS ? min_int(shown.places, 3)
                                                               : 3;
    sheet_put(sheet, AS_NUMBER("n", step));
    sheet_put(sheet, try_is_exact(study, step) ? AS_TIME("t", t, FROM_AT(SOURCE_TIME, t))
                                               : explain_try_time(study, step, "t"));
    sheet_put(sheet, shown);
    sheet_put(sheet, AS_LENGTH("real", gap, DECIMALS(1)));
    sheet_put(sheet, AS_LENGTH("reach", study_reach(study, t), DECIMALS(decimals),
                               FROM_AT(SOURCE_REACH, t)));
    write_distance(sheet, t, decimals);
    const bool dragged = study->problem.bullet.air.linear != 0;
    if (dragged)
        sheet_line(sheet, "{s} × {t}, slowed by the air, is only {reach}");
    const char *sum = dragged ? "{distance} − {reach}" : "{distance} − {s} × {t}";
    if (overflowed)
        sheet_result(sheet, label("gap = %s ≈ {real}, but it overflows to ", sum).text, "gap");
    else if (vanishes)
        sheet_line(
            sheet,
            label("gap = %s %s 0", sum,
                  seen == 0 && source_is_round(&sheet->terms->units, DIM_TIME, t) ? "=" : "≈")
                .text);
    else
        sheet_result(sheet, label("gap = %s %s ", sum, sheet_is(sheet, sum, NULL, "gap")).text,
                     "gap");
}

static const char *search_ending(const Study *study) {
    const Solution *answer = &study->result.answer;
    const Trace *trace = &study->trace;
    const bool within = fabs(trace->steps[trace->count - 1].bdif) <= trace->tolerance;
    if (study->solver->flies_trials && !tries_need_no_trial(study))
        return answer->outcome == OUTCOME_SOLVED ? "Fire like the last trial shot"
                                                 : "No trial shot comes close enough";
    if (study->solver->script_key && answer->outcome == OUTCOME_SOLVED)
        return "The method stops here, and its answer is";
    if (answer->fault != SCRIPT_FINE)
        return "After this try, the script is stopped";
    if (answer->outcome == OUTCOME_SOLVED)
        return study_steers(study) && !study_faces_at_once(study)
                   ? "That sets the first aim; then the {bullet} steers"
               : within && !try_is_exact(study, study->trace.count)
                   ? "Within {tolerance} of 0 is close enough, so it aims for"
                   : "That is close enough to 0, so the answer is";
    if (answer->outcome == OUTCOME_UNREACHABLE)
        return "As far ahead as it looks, the gap is never 0";
    if (answer->fires)
        return "It has run out of tries, and fires anyway";
    return answer->evaluations >= study->solver->tries
               ? "It has run out of tries, with no gap near 0"
           : study->solver->script_key ? "The method stops here, with no answer"
                                       : "From here the gap is not closing in on 0, so it gives up";
}

static void write_try(Sheet *sheet) {
    const Study *study = sheet->study;
    if (study->trace.steps[sheet->next.step - 1].kind == STEP_PROBE || tries_need_no_trial(study))
        write_gap(sheet);
    sheet_put(sheet, AS_LENGTH("tolerance", study->trace.tolerance, DIGITS(3)));
    if (sheet->next.step == study->trace.count)
        working_answer(sheet, search_ending(study));
}

void derivation_of_try(const Study *study, int step, Derivation *derivation) {
    derivation->count = 0;
    if (study->solver->family == FAMILY_SEARCH && step >= 1 && step <= study->trace.count)
        sheet_fill(study, step, derivation, write_try);
}
