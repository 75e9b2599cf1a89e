// A repair is offered only after the repaired scene has been solved and its shot flown.
#include "study/fault/fault.h"

#include <assert.h>

typedef struct Edit {
    const char *key, *value, *label;
} Edit;

// A fault points to its repair's text, so a longer horizon is one of a fixed few.
static Edit lengthen_horizon(const Study *study, Rules *rules) {
    static const struct {
        double frames;
        Edit edit;
    } horizons[] = {
        {1000, {"solver.horizon", "1000", "Look 1,000 frames ahead"}},
        {10000, {"solver.horizon", "10000", "Look 10,000 frames ahead"}},
        {MAX_FRAMES, {"solver.horizon", "100000", "Look 100,000 frames ahead"}},
    };
    const double needed = fmax(result_earliest(&study->result), rules->solver.horizon);
    int i = 0;
    while (i + 1 < COUNT(horizons) && horizons[i].frames <= needed)
        i++;
    rules->solver.horizon = horizons[i].frames;
    return horizons[i].edit;
}

static Edit use_solver(Rules *rules, const char *name, const char *text) {
    rules->solver.solver = solver_find(name);
    return (Edit){"solver.name", name, text};
}

static Edit apply(const Study *study, Remedy remedy, Rules *rules) {
    switch (remedy) {
    case REMEDY_EARLIEST:
        return use_solver(rules, "earliest", "Use earliest");
    case REMEDY_QUADRATIC:
        return use_solver(rules, "quadratic", "Use quadratic");
    case REMEDY_TRIANGLE:
        return use_solver(rules, "triangle", "Use triangle");
    case REMEDY_DOUBLE:
        rules->solver.arithmetic = ARITHMETIC_DOUBLE;
        return (Edit){"solver.arithmetic", "double", "Use doubles"};
    case REMEDY_TURN:
        rules->solver.predict = PREDICT_TURN;
        return (Edit){"solver.predict", "turn", "Predict the turn"};
    case REMEDY_PATH:
        rules->solver.predict = PREDICT_PATH;
        return (Edit){"solver.predict", "path", "Predict the path"};
    case REMEDY_HORIZON:
        return lengthen_horizon(study, rules);
    case REMEDY_NO_DELAY:
        rules->delay = 0;
        return (Edit){"shooter.delay", "0", "Fire at once"};
    case REMEDY_NONE:
        break;
    }
    return (Edit){0};
}

static bool changes_something(const Rules *before, const Rules *after) {
    const SolverSettings *a = &before->solver, *b = &after->solver;
    return a->solver != b->solver || a->predict != b->predict || a->horizon != b->horizon ||
           solver_arithmetic(a) != solver_arithmetic(b) || before->delay != after->delay;
}

static bool mended(const Study *study, const Rules *rules) {
    const Result result = result_of(rules, NULL);
    if (result.verdict == VERDICT_IMPOSSIBLE)
        return !result.solution.fires;
    const bool right = result.verdict == VERDICT_HIT ||
                       (result.verdict == VERDICT_LATER_ROOT && study_intercept_chosen(study));
    // A shot that hit already has to be clearly better.
    const bool was_right = study->result.verdict == VERDICT_HIT;
    return right &&
           (!was_right || result.shot.miss <= fmax(study->result.shot.miss / 2, FAULT_VISIBLE));
}

typedef struct Plan {
    Remedy first, second, third;
} Plan;

static bool try_repair(const Study *study, Plan plan, Fault *fault) {
    Rules rules = study->scene.rules;
    const Edit edit = apply(study, plan.first, &rules);
    if (!changes_something(&study->scene.rules, &rules))
        return false;
    const Edit also[] = {apply(study, plan.second, &rules), apply(study, plan.third, &rules)};
    if (!mended(study, &rules))
        return false;
    fault->repair_key = edit.key;
    fault->repair_value = edit.value;
    for (int i = 0; i < COUNT(also); i++) {
        fault->also[i].key = also[i].key;
        fault->also[i].value = also[i].value;
    }
    fault->repair = plan.third != REMEDY_NONE
                        ? label("Mend every cause")
                        : label("%s%s", edit.label,
                                plan.second == REMEDY_PATH       ? " on the path"
                                : plan.second == REMEDY_HORIZON  ? ", further ahead"
                                : plan.second == REMEDY_NO_DELAY ? ", at once"
                                                                 : "");
    return true;
}

void fault_find_repair(const Study *study, Remedy remedy, Fault *fault) {
    const Plan plans[] = {
        {.first = remedy},
        {.first = remedy == REMEDY_TURN ? REMEDY_PATH : REMEDY_NONE},
        {.first = remedy == REMEDY_EARLIEST ? REMEDY_NONE : REMEDY_EARLIEST},
        {.first = remedy == REMEDY_HORIZON ? remedy : REMEDY_NONE, .second = REMEDY_PATH},
        {.first = REMEDY_EARLIEST, .second = REMEDY_PATH},
        {.first = study_prediction_differs(study) ? REMEDY_NONE : REMEDY_QUADRATIC},
        {.first = REMEDY_EARLIEST, .second = REMEDY_HORIZON},
        {.first = REMEDY_EARLIEST, .second = REMEDY_NO_DELAY},
        {.first = study->scene.rules.delay > 0 ? REMEDY_NO_DELAY : REMEDY_NONE,
         .second = REMEDY_EARLIEST,
         .third = REMEDY_PATH},
    };
    for (int i = 0; i < COUNT(plans); i++)
        if (try_repair(study, plans[i], fault))
            return;
}

bool fault_repair(const Fault *fault, Scene *scene, Error *error) {
    assert(fault->repair_key);
    bool done = scene_set(scene, fault->repair_key, fault->repair_value, error);
    for (int i = 0; done && i < COUNT(fault->also) && fault->also[i].key; i++)
        done = scene_set(scene, fault->also[i].key, fault->also[i].value, error);
    return done;
}
