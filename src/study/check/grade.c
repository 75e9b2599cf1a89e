#include "study/check/grade.h"

#include "base/utf8.h"
#include "study/shot/verdict.h"

#include <assert.h>

static const double CLOSE = 1e-4, ROUGH = 0.05;

// Translators: each follows a colon, and "it" is the user's program.
static const char *const mistakes[] = {
    [MISTAKE_NEGATIVE] = N_("it accepts a negative time"),
    [MISTAKE_LATER_MEETING] = N_("it takes the later of two meetings"),
    [MISTAKE_EQUAL_SPEEDS] = N_("it finds no shot when the two speeds are equal"),
    [MISTAKE_NO_SHOT] = N_("it finds no shot where there is one"),
    [MISTAKE_NO_LEAD] = N_("its time leaves out the target's motion"),
    [MISTAKE_IMPOSSIBLE] = N_("it gives a time where no shot can hit"),
    [MISTAKE_INEXACT] = N_("it stops too soon, or prints too few digits"),
    [MISTAKE_WRONG] = N_("it gives a time at which the two do not meet"),
};
static_assert(COUNT(mistakes) == MISTAKE_COUNT, "a row for each mistake");

static double earliest(const Case *problem) {
    return quadratic_time(problem->position, problem->velocity, problem->speed);
}

static bool within(double share, double given, double right) {
    return isnan(given) ? isnan(right) : fabs(given - right) <= share * fabs(right);
}

// NaN unless there are two meetings. Their times multiply to range² ÷ (pace² − speed²).
static double second_meeting(const Case *problem) {
    const double range = vec_length(problem->position), pace = vec_length(problem->velocity);
    return pace > problem->speed
               ? range * range / (pace * pace - problem->speed * problem->speed) / earliest(problem)
               : NAN;
}

static bool is_second_meeting(const Answered *answer) {
    const double second = second_meeting(&answer->problem);
    return isfinite(second) && within(CLOSE, answer->time, second);
}

Mistake answer_mistake(const Answered *answer) {
    const Case *problem = &answer->problem;
    const double given = answer->time, right = earliest(problem), speed = problem->speed;
    const double range = vec_length(problem->position), pace = vec_length(problem->velocity);
    if (within(CLOSE, given, right))
        return MISTAKE_NONE;
    if (isnan(given))
        return within(CLOSE, pace, speed) ? MISTAKE_EQUAL_SPEEDS : MISTAKE_NO_SHOT;
    if (given < 0)
        return MISTAKE_NEGATIVE;
    if (is_second_meeting(answer))
        return MISTAKE_LATER_MEETING;
    if (within(CLOSE, given, range / speed))
        return MISTAKE_NO_LEAD;
    if (isnan(right))
        return MISTAKE_IMPOSSIBLE;
    if (within(ROUGH, given, right))
        return MISTAKE_INEXACT;
    return within(ROUGH, given, second_meeting(problem)) ? MISTAKE_LATER_MEETING : MISTAKE_WRONG;
}

static Scene problem_scene(const Case *problem) {
    Scene scene;
    const bool legal = case_scene(problem, &scene, NULL);
    assert(legal);
    (void)legal;
    return scene;
}

static Scene flown_scene(const Answered *answer) {
    const Case *problem = &answer->problem;
    Scene scene = problem_scene(problem);
    Rules *rules = &scene.rules;
    rules->solver.solver = solver_for(ROLE_SAFE_FORMULA);
    // The usual size would hide a miss, or swallow a small problem whole.
    const double range = vec_length(problem->position);
    rules->target.radius = range > 0 ? range / 100 : rules->target.radius;
    const Vec2 aim = vec_along(problem->position, problem->velocity, answer->time);
    rules->by_hand = isfinite(aim.x + aim.y);
    rules->hand_angle = rules->by_hand ? vec_angle(aim) : 0;
    return scene;
}

static Sentence flight_sentence(const Answered *answer) {
    const Scene scene = flown_scene(answer);
    if (!scene.rules.by_hand || is_second_meeting(answer))
        return (Sentence){0};
    const Shot shot = result_of(&scene.rules, NULL).shot;
    return say_plain(shot.hit ? N_("When it is fired, that shot still comes near enough to hit.")
                              : N_("When it is fired, that shot misses by {miss}."),
                     AS_NUMBER("miss", shot.miss, DIGITS(3)));
}

// A negative time or the later meeting may hit too, but is no estimate of the earliest.
static bool is_near_enough(const Answered *answer, Mistake mistake) {
    if (mistake != MISTAKE_INEXACT && mistake != MISTAKE_NO_LEAD && mistake != MISTAKE_WRONG)
        return false;
    const Scene scene = flown_scene(answer);
    return scene.rules.by_hand && isfinite(earliest(&answer->problem)) &&
           result_of(&scene.rules, NULL).shot.hit;
}

Sentence answer_sentence(const Answered *answer) {
    const double right = earliest(&answer->problem);
    const char *pattern =
        isnan(answer->time)
            ? N_("Case {case}: yours finds no shot, but they can meet at t = {right}.")
        : isnan(right) ? N_("Case {case}: yours gives t = {given}, but no shot can hit.")
        : is_second_meeting(answer)
            ? N_("Case {case}: yours gives t = {given}, which is the second meeting. They first "
                 "meet at t = {right}.")
            : N_("Case {case}: yours gives t = {given}, but they first meet at t = {right}.");
    return words_then(say_plain(pattern, AS_TEXT("case", answer->name.text),
                                AS_NUMBER("given", answer->time, DIGITS(6)),
                                AS_NUMBER("right", right, DIGITS(6))),
                      flight_sentence(answer));
}

Scene answer_scene(const Answered *answer) {
    Scene scene = flown_scene(answer);
    // A scene is stored, and is the same in every language.
    const Language *before = language_use(language_at(0));
    utf8_copy(scene.caption, sizeof scene.caption, answer_sentence(answer).text);
    language_use(before);
    return scene;
}

// A method that gave up may still name a time, which a program may or may not pass on.
static bool fails_alike(int solver, const Answers *answers) {
    for (int i = 0; i < answers->count; i++) {
        const Answered *theirs = &answers->at[i];
        Scene scene = problem_scene(&theirs->problem);
        scene.rules.solver.solver = solver;
        const Solution solution = result_of(&scene.rules, NULL).answer;
        const bool withheld = isnan(theirs->time) && solution.outcome != OUTCOME_SOLVED;
        const Answered ours = {theirs->problem, .time = withheld ? NAN : solution.time};
        const bool passes = answer_mistake(theirs) == MISTAKE_NONE;
        if (passes != (answer_mistake(&ours) == MISTAKE_NONE) ||
            (!passes && !within(CLOSE, theirs->time, ours.time)))
            return false;
    }
    return true;
}

static Sentence tally_sentence(const Grade *grade) {
    return say_plain(
        grade->near_enough > 0
            ? N_("{passed} of your {all} {all|answer|answers} {passed|is|are} exact, {near} "
                 "{near|is|are} not exact but still {near|hits|hit}, and {wrong} "
                 "{wrong|is|are} wrong.")
            : N_("{passed} of your {all} {all|answer|answers} {passed|passes|pass}, and "
                 "{wrong} {wrong|fails|fail}."),
        AS_NUMBER("passed", grade->passed), AS_NUMBER("all", grade->passed + grade->failed),
        AS_NUMBER("near", grade->near_enough),
        AS_NUMBER("wrong", grade->failed - grade->near_enough));
}

static Sentence diagnosis(const Grade *grade, const int tally[MISTAKE_COUNT]) {
    Mistake commonest = MISTAKE_NEGATIVE;
    for (Mistake mistake = commonest; mistake < MISTAKE_COUNT; mistake++)
        commonest = tally[mistake] > tally[commonest] ? mistake : commonest;
    const Quantity named = AS_TEXT("mistake", tr(mistakes[commonest]));
    if (grade->behaves_like)
        return say_plain("Yours behaves like “{method}” ({name}): {mistake}.",
                         AS_TEXT("method", tr(grade->behaves_like->title)),
                         AS_TEXT("name", grade->behaves_like->name), named);
    return say_plain("Your program makes this mistake in {n} of them: {mistake}.",
                     AS_COUNT("n", tally[commonest]), named);
}

// Many programs print 0, −1 or some huge number where there is no shot.
static Sentence no_shot_hint(const Answers *answers) {
    for (int i = 0; i < answers->count; i++) {
        const double time = answers->at[i].time;
        if (isnan(time) || !isnan(earliest(&answers->at[i].problem)))
            continue;
        int alike = 0;
        for (int k = 0; k < answers->count; k++)
            alike += answers->at[k].time == time;
        // Our cases share their numbers, so a formula may well give one wrong time twice.
        if (time == 0 || time == -1 || alike > 3)
            return say_plain("If {time} means no shot, leave it empty.",
                             AS_NUMBER("time", time, DIGITS(6)));
    }
    return (Sentence){0};
}

Grade answers_grade(const Answers *answers) {
    Grade grade = {.missing = max_int(0, CASE_COUNT - answers->count)};
    int tally[MISTAKE_COUNT] = {0};
    for (int i = 0; i < answers->count; i++) {
        const Mistake mistake = answer_mistake(&answers->at[i]);
        tally[mistake]++;
        grade.near_enough += is_near_enough(&answers->at[i], mistake);
    }
    grade.passed = tally[MISTAKE_NONE];
    grade.failed = answers->count - grade.passed;
    if (grade.missing > 0)
        grade.says = say_plain("There are {all} problems, and your file has only {rows}.",
                               AS_NUMBER("all", CASE_COUNT), AS_NUMBER("rows", answers->count));
    grade.says = words_then(grade.says, tally_sentence(&grade));
    if (grade.failed == 0)
        return grade;
    for (int row = 0; row < SOLVER_COUNT && !grade.behaves_like; row++)
        grade.behaves_like =
            !solver_at(row)->script_key && fails_alike(row, answers) ? solver_at(row) : NULL;
    grade.says =
        words_then(words_then(grade.says, diagnosis(&grade, tally)), no_shot_hint(answers));
    if (answers->by_number)
        grade.says =
            words_then(grade.says, say_plain("We found your cases by their numbers. If you used "
                                             "--seed, keep the problems' columns in your file."));
    return grade;
}
