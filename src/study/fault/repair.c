// A repair is offered only after the repaired scene has been solved and its shot flown.
#include "study/fault/diagnosis.h"

#include <assert.h>

// Those without a value get it from value_of.
const Repair repair_search = {"solver.name", NULL, "Use {method}"};
const Repair repair_trials = {"solver.name", NULL, "Use {method}"};
const Repair repair_formula = {"solver.name", NULL, "Use {method}"};
const Repair repair_angle = {"solver.name", NULL, "Use {method}"};
const Repair repair_horizon = {"solver.horizon", NULL, "Look further ahead"};
const Repair repair_double = {"solver.arithmetic", "double", "Use more digits"};
const Repair repair_turn = {"solver.predict", "turn", "Expect the turn"};
const Repair repair_path = {"solver.predict", "path", "Use the true path"};
const Repair repair_allow_delay = {"solver.allow_delay", "true", "Allow for the delay"};
const Repair repair_no_delay = {"shooter.delay", "0", "Fire at once"};

static const char *value_of(const Study *study, const Repair *repair) {
    if (repair->value)
        return repair->value;
    const Bullet aimed = bullet_as_aimed(study->scene.rules.bullet);
    if (repair == &repair_trials || (repair == &repair_search && !flight_type(&aimed)->round_reach))
        return solver_at(solver_for(ROLE_TRIALS))->name;
    if (repair != &repair_horizon)
        return solver_at(solver_for(repair == &repair_search    ? ROLE_SAFE_SEARCH
                                    : repair == &repair_formula ? ROLE_SAFE_FORMULA
                                                                : ROLE_SAFE_ANGLE))
            ->name;
    // A fault points to its repair's text, so a longer horizon is one of a fixed few.
    const double needed = fmax(result_earliest(&study->result), study->scene.rules.solver.horizon);
    if (units_time_index(&study->scene.terms.units) > 0)
        return needed < 1000 ? "1000ticks" : needed < 10000 ? "10000ticks" : "100000ticks";
    return needed < 1000 ? "1000" : needed < 10000 ? "10000" : "100000";
}

static bool changes_something(const Rules *before, const Rules *after) {
    const SolverSettings *a = &before->solver, *b = &after->solver;
    return a->solver != b->solver || a->predict != b->predict || a->horizon != b->horizon ||
           solver_arithmetic(a) != solver_arithmetic(b) || before->delay != after->delay ||
           rules_wait(before) != rules_wait(after) ||
           before->bullet.guidance != after->bullet.guidance ||
           before->bullet.turn != after->bullet.turn ||
           before->bullet.lifetime != after->bullet.lifetime;
}

static bool mended(const Study *study, const Rules *rules, int64_t *work) {
    const Result result = result_of(rules, NULL);
    // A unit of a curved flight's work takes about ten times as long as a reading of a path.
    *work += bullet_curves(&rules->bullet) ? result.work : result.work / 10;
    if (result.verdict == VERDICT_IMPOSSIBLE)
        return !result.solution.fires && !study_steers(study);
    const bool right = result.verdict == VERDICT_HIT ||
                       (result.verdict == VERDICT_LATER_ROOT && study_intercept_chosen(study));
    // A shot that hit already has to be clearly better.
    const bool was_right = study->result.verdict == VERDICT_HIT;
    return right &&
           (!was_right || result.shot.miss <= fmax(study->result.shot.miss / 2, FAULT_VISIBLE));
}

typedef struct Plan {
    bool applies;
    const Repair *edits[3];
    const char *label; // NULL for that of its one edit
} Plan;

static bool try_plan(const Study *study, const Plan *plan, Fault *fault, int64_t *work) {
    Scene scene = study->scene;
    Repair edits[COUNT(plan->edits)] = {0};
    for (int i = 0; i < COUNT(edits) && plan->edits[i]; i++) {
        Error ignored;
        edits[i] = *plan->edits[i];
        edits[i].value = value_of(study, plan->edits[i]);
        if (!scene_set(&scene, edits[i].key, edits[i].value, &ignored) ||
            !changes_something(&study->scene.rules, &scene.rules))
            return false;
    }
    if (!mended(study, &scene.rules, work))
        return false;
    fault->repair_key = edits[0].key;
    fault->repair_value = edits[0].value;
    fault->repair = say_label(&scene.terms, plan->label ? plan->label : edits[0].label,
                              AS_TEXT("method", solver_at(scene.rules.solver.solver)->title));
    for (int i = 0; i < COUNT(fault->also); i++) {
        fault->also[i].key = edits[i + 1].key;
        fault->also[i].value = edits[i + 1].value;
    }
    return true;
}

Fault fault_with_repair(const Study *study, Fault fault) {
    const Repair *own = fault.kind->repair;
    const Rules *rules = &study->scene.rules;
    const Plan plans[] = {
        {own == &repair_path && ship_type(&rules->target)->turns_steadily, {&repair_turn}, NULL},
        {own != NULL, {own}, NULL},
        {own && own != &repair_search && study_steers(study),
         {own, &repair_search},
         "Steer better, and aim ahead"},
        {own != &repair_search, {&repair_search}, NULL},
        {own == &repair_horizon, {own, &repair_path}, "Look further along the true path"},
        {true, {&repair_search, &repair_path}, "Search the true path"},
        {!study_prediction_differs(study), {&repair_formula}, NULL},
        {true, {&repair_search, &repair_horizon}, "Use {method}, further ahead"},
        {true, {&repair_search, &repair_allow_delay}, "Use {method}, and allow for the delay"},
        {own == &repair_allow_delay, {&repair_no_delay}, NULL},
        {rules->delay > 0, {&repair_allow_delay, &repair_search, &repair_path}, "Mend every cause"},
        {rules->delay > 0, {&repair_no_delay, &repair_search, &repair_path}, "Mend every cause"},
    };
    // Curved flights and far looks can cost so much that only the likeliest plans are tried.
    enum { MOST_WORK = 100000 };
    int64_t work = 0;
    for (int i = 0; i < COUNT(plans) && work < MOST_WORK; i++)
        if (plans[i].applies && try_plan(study, &plans[i], &fault, &work))
            break;
    return fault;
}

bool fault_repair(const Fault *fault, Scene *scene, Error *error) {
    assert(fault->repair_key);
    bool done = scene_set(scene, fault->repair_key, fault->repair_value, error);
    for (int i = 0; done && i < COUNT(fault->also) && fault->also[i].key; i++)
        done = scene_set(scene, fault->also[i].key, fault->also[i].value, error);
    return done;
}
