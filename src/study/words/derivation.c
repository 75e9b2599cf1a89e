// What the working of every method shares: the numbers that are given, and the answer at the end.
#include "study/words/derivation.h"

#include "study/shot/sources.h"
#include "study/words/sheet.h"

Vec2 working_tidy(Vec2 vector) {
    const double least = 1e-12 * vec_length(vector);
    return vec(fabs(vector.x) < least ? 0 : vector.x, fabs(vector.y) < least ? 0 : vector.y);
}

Body working_given(Sheet *sheet, Vec2 place, Vec2 velocity) {
    const Vec2 r = working_tidy(place), v = working_tidy(velocity);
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

static bool swerves(const Study *study) {
    const Vec2 set = study->scene.rules.target.velocity;
    return vec_distance(study->problem.target.velocity, set) > 1e-9 * vec_length(set);
}

static void write_measured_velocity(Sheet *sheet) {
    const Vec2 now = working_tidy(sheet->study->problem.target.velocity);
    sheet_put(sheet, AS_SPEED("now_x", now.x));
    sheet_put(sheet, AS(DIM_VY, "now_y", now.y));
    sheet_add_note(sheet,
                   N_("{The target}’s path bends, so its speed is measured as the aim is taken."));
    sheet->next.more =
        N_("{The target}’s path adds to the speed that was set. The method knows only "
           "how it is moving at the moment of aiming.");
    sheet_line(sheet, N_("speed along x = {now_x}, along y = {now_y}"));
}

bool working_relative(Sheet *sheet, Vec2 velocity) {
    const Problem *problem = &sheet->study->problem;
    if (swerves(sheet->study))
        write_measured_velocity(sheet);
    if (vec_distance(velocity, problem->target.velocity) == 0)
        return swerves(sheet->study);
    sheet_put(sheet, AS_VELOCITY("own", working_tidy(problem->target.velocity), DIGITS(4)));
    sheet_put(sheet,
              AS_VELOCITY("carried",
                          working_tidy(bullet_carry(&problem->bullet, problem->shooter.velocity)),
                          DIGITS(4)));
    if (!problem->bullet.inherit)
        sheet_note(sheet, N_("Take {the current}’s x and y speeds from {the target}’s."),
                   N_("{The bullet}’s own speed is measured from something that drifts with {the "
                      "current}. "
                      "So what counts is how {the target} moves as seen from there, along x and "
                      "along y."));
    else
        sheet_note(
            sheet, N_("Take {the shooter}’s x and y speeds from {the target}’s."),
            N_("This method takes {the bullet} to be carried along with {the shooter}. So what "
               "counts is how {the target} moves as {the shooter} sees it, along x and along y."));
    sheet_line(sheet, "{own} − {carried} = ({vx}, {vy})");
    return true;
}

void working_direction(Sheet *sheet, const char *title, const char *x, const char *y,
                       const char *result) {
    // Bearings turn from y towards x, and other angles from x towards y.
    const bool compass = sheet->terms->units.axes == AXES_COMPASS;
    const char *opposite = compass ? x : y, *adjacent = compass ? y : x;
    const double over = sheet_shown(sheet, opposite), under = sheet_shown(sheet, adjacent);
    const double wanted = sheet_shown(sheet, result), found = to_degrees(atan(over / under));
    const double more = 180 * round((wanted - found) / 180);
    const double off = fabs(found + more - wanted);
    if (over == 0 || under == 0 || !(off < 0.5)) {
        sheet_result(sheet, label("%s = ", tr(title)).text, result);
        return;
    }
    Label sum = label("tan⁻¹({%s} ÷ {%s})", opposite, adjacent);
    sum_add(&sum, more, more > 0 ? '+' : '-', fabs(more) > 180 ? "360°" : "180°");
    sheet_result(sheet, label("%s = %s %s ", tr(title), sum.text, off < 0.00499 ? "=" : "≈").text,
                 result);
}

const char *working_aim_name(const Sheet *sheet) {
    return scene_is_journey(&sheet->study->scene) ? N_("heading") : NC_("a noun", "aim");
}

static const char ANSWER[] = N_("This is the method’s answer, which sets the aim.");

static void put_aim(Sheet *sheet) {
    sheet_put(sheet, AS_DIRECTION("fired", source_mention(sheet->study, SOURCE_AIM, 0).value,
                                  FROM(SOURCE_AIM)));
}

static bool is_overruled(const Study *study) {
    return rules_by_hand(&study->scene.rules) || study_intercept_chosen(study) ||
           study_intercept_missing(study) || study_faces_at_once(study);
}

void working_overruled(Sheet *sheet) {
    const Study *study = sheet->study;
    const bool by_hand = rules_by_hand(&study->scene.rules);
    if (!is_overruled(study))
        return;
    static const char unused[] = N_("The method’s answer is worked out, and not used.");
    if (study_intercept_missing(study)) {
        sheet_note(sheet, N_("But you chose a meeting that it does not find"), unused);
        sheet_line(sheet, scene_is_journey(&study->scene) ? N_("There is no heading.")
                                                          : N_("There is no shot."));
        return;
    }
    if (study_faces_at_once(study)) {
        sheet_put(sheet, AS_DIRECTION("faced", study_heading(study), FROM(SOURCE_NONE)));
        sheet_note(sheet, N_("But {the bullet} turns at once to face {the target}"), unused);
        sheet_result(sheet, label("%s = ", tr(working_aim_name(sheet))).text, "faced");
        return;
    }
    const double t = study->result.solution.time;
    put_aim(sheet);
    sheet_put(sheet, AS_TIME("chosen", t, FROM_AT(SOURCE_TIME, t)));
    sheet_note(sheet,
               by_hand ? N_("But you aim by hand instead") : N_("But you chose another meeting"),
               unused);
    if (by_hand)
        sheet_result(sheet, label("%s = ", tr(working_aim_name(sheet))).text, "fired");
    else
        sheet_result(sheet, "t = ", "chosen");
}

static void write_aim(Sheet *sheet, double t) {
    const Study *study = sheet->study;
    const Vec2 way = working_tidy(vec_sub(study_predicted(study, t), study_reach_centre(study, t)));
    put_aim(sheet);
    sheet_put(sheet, AS_LENGTH("wx", way.x, DECIMALS(2), FROM_AT(SOURCE_X, t)));
    sheet_put(sheet, AS(DIM_Y, "wy", way.y, DECIMALS(2), FROM_AT(SOURCE_Y, t)));
    sheet_note(sheet, N_("With this t, x is {wx:bare} and y is {wy:bare}. Aim there"), ANSWER);
    working_direction(sheet, working_aim_name(sheet), "wx", "wy", "fired");
}

void working_answer(Sheet *sheet, const char *note) {
    const Study *study = sheet->study;
    const Solution *answer = &study->result.answer;
    const bool timed = answer->fires && !isnan(answer->time);
    // A problem that is posed on axes of its own asks for the angle too.
    const bool aimed = timed && !is_overruled(study) &&
                       (sheet->terms->units.axes != AXES_SCREEN || scene_is_journey(&study->scene));
    sheet_put(sheet, AS_TIME("answer", answer->time, FROM_AT(SOURCE_TIME, answer->time)));
    sheet_note(sheet, note, ANSWER);
    if (timed)
        sheet_result(sheet, "t = ", "answer");
    else
        sheet_line(sheet,
                   scene_is_journey(&study->scene)
                       ? (answer->fires ? N_("Go with no lead.") : N_("There is no heading."))
                   : answer->fires ? N_("Fire with no lead.")
                                   : N_("There is no shot."));
    working_overruled(sheet);
    if (aimed)
        write_aim(sheet, answer->time);
}

static void write_track(Sheet *sheet) {
    const Vec2 velocity = sheet->study->result.solution.velocity;
    sheet_put(sheet, AS_DIRECTION("track", vec_angle(working_tidy(velocity))));
    sheet_put(sheet, AS_SPEED("made", vec_length(velocity)));
    sheet_note(
        sheet, N_("{The current} carries it too. Measure its real path."),
        N_("The heading is the way that {the bullet} points. The track is the way that it goes."));
    sheet_result(sheet, label("%s = ", tr("track")).text, "track");
    sheet_result(sheet, label("%s = ", tr("speed")).text, "made");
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
        sheet_fill(study, derivation, NULL, write_formula);
}
