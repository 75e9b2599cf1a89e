// What the working of every method shares: the numbers that are given, and the answer at the end.
#include "study/words/derivation.h"

#include "study/shot/sources.h"
#include "study/words/sheet.h"
#include "study/words/tries.h"

// A direction along an axis leaves only rounding in the other component.
static Vec2 without_rounding(Vec2 vector) {
    const double least = 1e-12 * vec_length(vector);
    return vec(fabs(vector.x) < least ? 0 : vector.x, fabs(vector.y) < least ? 0 : vector.y);
}

Body working_given(Sheet *sheet, Vec2 place, Vec2 velocity) {
    const Vec2 r = without_rounding(place), v = without_rounding(velocity);
    sheet_put(sheet, AS_LENGTH("range", vec_length(r), FROM(SOURCE_RANGE)));
    sheet_put(sheet, AS_DIRECTION("bearing", vec_angle(r), FROM(SOURCE_BEARING)));
    sheet_put(sheet, AS_LENGTH("x", r.x, FROM(SOURCE_X)));
    sheet_put(sheet, AS(DIM_Y, "y", r.y, FROM(SOURCE_Y)));
    sheet_put(sheet, AS_SPEED("v", vec_length(v), FROM(SOURCE_TARGET_SPEED)));
    sheet_put(sheet, AS_DIRECTION("course", vec_angle(v), FROM(SOURCE_COURSE)));
    sheet_put(sheet, AS_SPEED("vx", v.x, FROM(SOURCE_VX)));
    sheet_put(sheet, AS(DIM_VY, "vy", v.y, FROM(SOURCE_VY)));
    sheet_put(sheet, AS_SPEED("s", sheet->study->problem.bullet.speed, FROM(SOURCE_BULLET_SPEED)));
    return (Body){r, v};
}

bool working_relative(Sheet *sheet, Vec2 velocity) {
    const Problem *problem = &sheet->study->problem;
    const Vec2 set = sheet->study->scene.rules.target.velocity;
    if (vec_distance(velocity, problem->target.velocity) == 0) {
        if (vec_distance(velocity, set) <= 1e-9 * vec_length(set))
            return false;
        sheet_note(sheet, "Just now the {target}’s own path takes it this way",
                   "The {target}’s path adds to the speed that was set. A formula knows only how "
                   "it is moving at the moment of aiming.");
        sheet_result(sheet, "direction = {course}, speed = ", "v");
        return false;
    }
    sheet_put(sheet, AS_VELOCITY("own", without_rounding(problem->target.velocity), DIGITS(4)));
    sheet_put(sheet, AS_VELOCITY("carried",
                                 without_rounding(
                                     bullet_carry(&problem->bullet, problem->shooter.velocity)),
                                 DIGITS(4)));
    if (!problem->bullet.inherit)
        sheet_note(
            sheet, "The {target}’s velocity, less the {current}’s",
            "The {bullet}’s own speed is measured from something that drifts with the {current}. "
            "So what counts is how the {target} moves as seen from there, along x and along y.");
    else
        sheet_note(
            sheet, "The {target}’s velocity, less the {shooter}’s",
            "This method takes the {bullet} to be carried along with the {shooter}. So what "
            "counts is how the {target} moves as the {shooter} sees it, along x and along y.");
    sheet_line(sheet, "{own} − {carried} = ({vx}, {vy})");
    return true;
}

const char *working_aim_name(const Sheet *sheet) {
    const Study *study = sheet->study;
    return rules_adrift(&study->scene.rules) || study->goal != GOAL_MEET ? "heading"
           : sheet->terms->units.axes == AXES_COMPASS                    ? "course"
                                                                         : "aim";
}

static const char ANSWER[] = "What the method comes to, and aims by.";

static void put_aim(Sheet *sheet) {
    sheet_put(sheet, AS_DIRECTION("fired", source_mention(sheet->study, SOURCE_AIM, 0).value,
                                  FROM(SOURCE_AIM)));
}

static bool is_overruled(const Study *study) {
    return rules_by_hand(&study->scene.rules) || study_intercept_chosen(study);
}

void working_overruled(Sheet *sheet) {
    const Study *study = sheet->study;
    const bool by_hand = rules_by_hand(&study->scene.rules);
    if (!is_overruled(study))
        return;
    const double t = study->result.solution.time;
    put_aim(sheet);
    sheet_put(sheet, AS_TIME("chosen", t, FROM_AT(SOURCE_TIME, t)));
    sheet_note(sheet, by_hand ? "But you aim by hand instead" : "But you chose another meeting",
               "The method’s answer is worked out, and not used.");
    if (by_hand)
        sheet_result(sheet, label("%s = ", working_aim_name(sheet)).text, "fired");
    else
        sheet_result(sheet, "t = ", "chosen");
}

void working_answer(Sheet *sheet, const char *note) {
    const Study *study = sheet->study;
    const Solution *answer = &study->result.answer;
    const bool timed = answer->fires && !isnan(answer->time);
    // A problem that is posed on axes of its own asks for the angle too.
    const bool aimed = timed && !is_overruled(study) &&
                       (sheet->terms->units.axes != AXES_SCREEN ||
                        scene_is_journey(&study->scene) || study->solver->flies_trials);
    const bool searched = study->solver->family == FAMILY_SEARCH;
    // A search that stops at 78.125 answers just that.
    const Units *units = &sheet->terms->units;
    Quantity time = AS_TIME("answer", answer->time, FROM_AT(SOURCE_TIME, answer->time));
    if (searched && units->axes == AXES_SCREEN && source_is_round(units, DIM_TIME, answer->time))
        time = AS_TIME("answer", answer->time, DIGITS(6), FROM_AT(SOURCE_TIME, answer->time));
    sheet_put(sheet, time);
    if (aimed)
        put_aim(sheet);
    sheet_note(sheet, note, ANSWER);
    // Under a table there is room for only one line.
    const Label start =
        aimed && searched ? label("%s = {fired}, t = ", working_aim_name(sheet)) : label("t = ");
    if (timed)
        sheet_result(sheet, start.text, "answer");
    else
        sheet_line(sheet, scene_is_journey(&study->scene)
                              ? (answer->fires ? "Go with no lead." : "There is no heading.")
                          : answer->fires ? "Fire with no lead."
                                          : "There is no shot.");
    working_overruled(sheet);
    if (!aimed || searched)
        return;
    sheet_put(sheet, AS_POINT("place", study_predicted(study, answer->time), DECIMALS(1),
                              FROM_AT(SOURCE_PLACE, answer->time)));
    sheet_note(
        sheet,
        vec_distance(study_reach_centre(study, answer->time), study->problem.shooter.position) > 0
            ? (study->problem.bullet.inherit
                   ? "Aim off for the {shooter}’s speed, to reach {place:bare}"
                   : "Aim off for the {current}, to reach {place:bare}")
            : "Aim at where it will be then, {place:bare}",
        ANSWER);
    sheet_result(sheet, label("%s = ", working_aim_name(sheet)).text, "fired");
}

static void write_track(Sheet *sheet) {
    const Vec2 velocity = sheet->study->result.solution.velocity;
    sheet_put(sheet, AS_DIRECTION("track", vec_angle(without_rounding(velocity))));
    sheet_put(sheet, AS_SPEED("made", vec_length(velocity)));
    sheet_note(
        sheet, "With the {current} added, over the ground",
        "The heading is the way that the {bullet} points. The track is the way that it goes.");
    sheet_result(sheet, "track = {track}, at ", "made");
}

static void write_formula(Sheet *sheet) {
    const Study *study = sheet->study;
    const Construction construction = study->trace.construction;
    (construction == CONSTRUCTION_QUADRATIC ? working_quadratic
     : construction == CONSTRUCTION_GOAL    ? working_goal
                                            : working_sight)(sheet);
    if (rules_adrift(&study->scene.rules) && !isnan(study_heading(study)) &&
        !bullet_curves(&study->scene.rules.bullet) && study->scene.rules.bullet.gravity == 0)
        write_track(sheet);
}

void derivation_of(const Study *study, Derivation *derivation) {
    derivation->count = 0;
    if (study->solver->family != FAMILY_SEARCH)
        sheet_fill(study, 0, derivation, write_formula);
}

static const char *distance_note(const Study *study, double t, bool on_axis) {
    if (study->problem.bullet.gravity != 0)
        return "Try {n}: the {target}’s x and y then, plus the {bullet}’s fall";
    if (vec_distance(study_reach_centre(study, t), study->problem.shooter.position) > 0)
        return "Try {n}: the {target}’s x and y then, less the {bullet}’s drift";
    if (on_axis)
        return study_motion_differs(study) ? "Try {n}: how far off the {target} is expected to be"
                                           : "Try {n}: how far off the {target} is by then";
    return study_motion_differs(study) ? "Try {n}: Pythagoras on the {target}’s expected x and y"
                                       : "Try {n}: Pythagoras on the {target}’s x and y by then";
}

static void write_distance(Sheet *sheet, double t) {
    const Study *study = sheet->study;
    const Vec2 way =
        without_rounding(vec_sub(study_predicted(study, t), study_reach_centre(study, t)));
    sheet_put(sheet, AS_LENGTH("x", way.x, DECIMALS(2), FROM_AT(SOURCE_X, t)));
    sheet_put(sheet, AS(DIM_Y, "y", way.y, DECIMALS(2), FROM_AT(SOURCE_Y, t)));
    sheet_put(sheet, AS_LENGTH("distance", vec_length(way), FROM_AT(SOURCE_DISTANCE, t)));
    const bool on_axis = way.x == 0 || way.y == 0;
    sheet_note(sheet, distance_note(study, t, on_axis),
               "The gap is how far the {bullet} would have to go to be where the {target} is at "
               "this time, less how far it does go.");
    static const char sum[] = "\\root[{x}² + {y}²]";
    sheet_line(sheet, on_axis ? "distance = {distance}"
                              : label("distance = %s %s {distance}", sum,
                                      sheet_is(sheet, sum, NULL, "distance"))
                                    .text);
}

static void write_reach(Sheet *sheet, double t) {
    const Bullet *bullet = &sheet->study->problem.bullet;
    sheet_put(sheet, AS_SPEED("s", bullet->speed, FROM(SOURCE_BULLET_SPEED)));
    sheet_put(sheet, AS_LENGTH("reach", study_reach(sheet->study, t), FROM_AT(SOURCE_REACH, t)));
    sheet_line(sheet, air_drags(&bullet->air) ? "{s} × {t}, slowed by the air, is {reach}"
                                              : label("speed × time = {s} × {t} %s {reach}",
                                                      sheet_is(sheet, "{s} × {t}", NULL, "reach"))
                                                    .text);
}

static void write_gap(Sheet *sheet) {
    const Study *study = sheet->study;
    const int step = sheet->next.step;
    const double t = study->trace.steps[step - 1].t, seen = study->trace.steps[step - 1].bdif;
    const double gap = study_bdif(study, t);
    const bool vanishes = units_round(&sheet->terms->units, DIM_LENGTH, gap, 2) == 0;
    const bool overflowed = fabs(seen - gap) > 0.05 + 0.01 * fabs(gap);
    sheet_put(sheet, AS_NUMBER("n", step));
    sheet_put(sheet, try_is_exact(study, step) ? AS_TIME("t", t, FROM_AT(SOURCE_TIME, t))
                                               : explain_try_time(study, step, "t"));
    sheet_put(sheet, explain_try_gap(study, step, "gap"));
    sheet_put(sheet, AS_LENGTH("real", gap, DECIMALS(1)));
    write_distance(sheet, t);
    write_reach(sheet, t);
    static const char sum[] = "{distance} − {reach}";
    if (overflowed)
        sheet_result(sheet, label("gap = %s ≈ {real}, but 16.16 gives ", sum).text, "gap");
    else if (vanishes)
        sheet_line(sheet, label("gap = %s %s 0", sum, seen == 0 ? "=" : "≈").text);
    else
        sheet_result(sheet, label("gap = %s %s ", sum, sheet_is(sheet, sum, NULL, "gap")).text,
                     "gap");
}

static const char *search_ending(const Study *study) {
    const Solution *answer = &study->result.answer;
    const Trace *trace = &study->trace;
    const bool within = fabs(trace->steps[trace->count - 1].bdif) <= trace->tolerance;
    if (study->solver->flies_trials)
        return answer->outcome == OUTCOME_SOLVED ? "Fire like the last trial shot"
                                                 : "No trial shot comes close enough";
    if (trace->steps[trace->count - 1].move == MOVE_ANSWER)
        return "The method stops here, and its answer is";
    if (answer->fault != SCRIPT_FINE)
        return "After this try, the script is stopped";
    if (answer->outcome == OUTCOME_SOLVED)
        return study_steers(study) ? "That sets the first aim; then the {bullet} steers"
               : within && !try_is_exact(study, study->trace.count)
                   ? "Within {tolerance} of 0 is close enough, so"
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
    if (study->trace.steps[sheet->next.step - 1].kind == STEP_PROBE)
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
