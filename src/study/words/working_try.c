// One try of a search: where the target is by then, how far that is, and so the gap.
#include "study/shot/sources.h"
#include "study/words/sheet.h"
#include "study/words/tries.h"

#include <string.h>

static const char GAP[] = "The gap is how far {the bullet} would have to go to be where "
                          "{the target} is at this time, less how far it does go.";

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

static void note_way(Sheet *sheet, const Way *way, bool finer) {
    const Problem *problem = &sheet->study->problem;
    sheet->next.more = "Where {the target} is at this time, along each axis, from the point that "
                       "{the bullet}’s reach spreads from.";
    sheet_add_note(sheet, way->straight && finer
                              ? "At try {n} it is at start + speed × time (to more digits)."
                          : way->straight ? "At try {n} it is at start + speed × time."
                          : problem->settings.predict == PREDICT_TURN
                              ? "Try {n} reads {the target}’s place off the turn that it expects, "
                                "as {x:bare} in x and {y:bare} in y."
                              : "Try {n} reads {the target}’s place off its known path, as "
                                "{x:bare} in x and {y:bare} in y.");
    sheet_put(sheet,
              AS_PAIR(way->dragged ? DIM_LENGTH : DIM_SPEED, "carry", way->carry, DIGITS(4)));
    sheet_put(sheet,
              AS_NUMBER("fall", fabs(units_shown(&sheet->terms->units, DIM_AY, way->gravity)),
                        DIGITS(4)));
    if (vec_length(way->carry) > 0)
        sheet_add_note(sheet, way->dragged ? "A test flight shows that {the bullet} drifts by "
                                             "{carry:bare} in this time, so the aim takes that off."
                              : problem->bullet.inherit
                                  ? "{The shooter}’s own speed of {carry:bare} carries "
                                    "{the bullet} along, so the aim takes that off."
                                  : "{The current}’s speed of {carry:bare} carries {the bullet} "
                                    "along, so the aim takes that off.");
    if (way->gravity != 0)
        sheet_add_note(sheet, "Gravity drops {the bullet} by {fall:bare} × time² ÷ 2, so the point "
                              "to aim at is that far above {the target}.");
}

static Label side_sum(const Sheet *sheet, const Way *way, double t, bool upright) {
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
                ? label("{v} × {tried} %s {course}", ratio).text
                : label("{v%s} × {tried}", axis).text);
    sum_add(&sum, t * (upright ? way->carry.y : way->carry.x), '+',
            label(way->dragged ? "{c%s}" : "{c%s} × {tried}", axis).text);
    sum_add(&sum, upright ? t * way->gravity : 0, '+', "{g} × {tried}² ÷ 2");
    return sum;
}

static void write_side(Sheet *sheet, Label sum, bool upright) {
    const char *axis = upright ? "y" : "x";
    const char *name = sheet->terms->units.axes != AXES_COMPASS ? axis : upright ? "north" : "east";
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
    if (way.straight) {
        sheet_add_note(
            sheet,
            source_posed_polar(&sheet->terms->units, DIM_LENGTH, way.target.position)
                ? "{The target} starts {range} away, at {bearing}."
                : "{The target} starts at ({x:bare}, {y:bare}), measured from {the shooter}.");
        working_velocity(sheet, way.target.velocity);
    }
    const Label x = side_sum(sheet, &way, t, false), y = side_sum(sheet, &way, t, true);
    const SheetSum sides[] = {{sum_text(&x), "wx"}, {sum_text(&y), "wy"}};
    note_way(sheet, &way,
             way.straight &&
                 sheet_refine(sheet, (const char *[]){"tried", NULL}, sides, COUNT(sides)));
    write_side(sheet, x, false);
    write_side(sheet, y, true);
    sheet->next.need = NEED_ALWAYS;
    sheet_note(sheet,
               way.dragged ? "Air slows {the bullet}: in a test flight it goes {reach} in this "
                             "time. The gap is the distance less that."
                           : "The gap is the distance less how far {the bullet} goes.",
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
    Quantity time = try_is_exact(study, step) ? AS_TIME("t", t, FROM_AT(SOURCE_TIME, t))
                                              : explain_try_time(study, step, "t");
    sheet_put(sheet, time);
    // The sums may need more digits of it than the answer has.
    time.name = "tried";
    sheet_put(sheet, time);
    sheet_put(sheet, shown);
    sheet_put(sheet, AS_LENGTH("real", gap, DECIMALS(1)));
    sheet_put(sheet, AS_LENGTH("reach", study_reach(study, t), DECIMALS(decimals),
                               FROM_AT(SOURCE_REACH, t)));
    write_distance(sheet, t, decimals);
    const bool dragged = study->problem.bullet.air.linear != 0;
    const char *sum = dragged ? "{distance} − {reach}" : "{distance} − {s} × {tried}";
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
                   ? "That sets the first aim; then {the bullet} steers"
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
    if (sheet->next.step < study->trace.count)
        return;
    working_answer(sheet, search_ending(study));
    working_miss(sheet);
}

void derivation_of_try(const Study *study, int step, Derivation *derivation) {
    derivation->count = 0;
    if (study->solver->family == FAMILY_SEARCH && step >= 1 && step <= study->trace.count)
        sheet_fill(study, step, derivation, write_try);
}
