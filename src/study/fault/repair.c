// A repair is the fewest of our edits after which the scene is solved, flown and seen to hit with
// no fault left. Each edit is tried alone, then each pair of them, and so on. A hit that leaves a
// fault is offered only where there is no better, and a lucky one last of all.
#include "study/fault/diagnosis.h"

#include "sim/gun.h"
#include "sim/work.h"

#include <assert.h>

// Those without a value get it from edits_for.
const Repair repair_search = {"solver.name", NULL, N_("Use {method}")};
const Repair repair_trials = {"solver.name", NULL, N_("Use {method}")};
const Repair repair_formula = {"solver.name", NULL, N_("Use {method}")};
const Repair repair_angle = {"solver.name", NULL, N_("Use {method}")};
const Repair repair_horizon = {"solver.horizon", NULL, N_("Look further ahead")};
const Repair repair_double = {"solver.arithmetic", "double", N_("Use more digits")};
const Repair repair_turn = {"solver.predict", "turn", N_("Expect the turn")};
const Repair repair_path = {"solver.predict", "path", N_("Use the true path")};
const Repair repair_allow_delay = {"solver.allow_delay", "true", N_("Allow for the delay")};
const Repair repair_no_delay = {"shooter.delay", "0", N_("Fire at once")};
const Repair repair_limit = {"bullet.turn", "0", N_("Remove the turn limit")};
const Repair repair_bearing = {"bullet.guidance", "proportional", N_("Hold the bearing")};
const Repair repair_chase = {"bullet.guidance", "pursuit", N_("Chase it")};
const Repair repair_lifetime = {"bullet.lifetime", "0", N_("Let it fly on")};
const Repair repair_choice = {"solver.intercept", "0", N_("Let the method choose")};

// A repair makes at most one edit of each group, in this order.
typedef enum Group {
    GROUP_METHOD,
    GROUP_CHOICE,
    GROUP_DIGITS,
    GROUP_PREDICTION,
    GROUP_HORIZON,
    GROUP_DELAY,
    GROUP_TURN,
    GROUP_GUIDANCE,
    GROUP_LIFETIME,
    GROUP_COUNT
} Group;
static_assert(GROUP_COUNT <= 1 + COUNT((Fault){0}.also), "a fault has room for every edit");

typedef struct Edit {
    bool applies;
    Group group;
    const Repair *repair;
    const char *value; // NULL for the repair's own
} Edit;

enum { MOST_EDITS = 16 };

typedef struct Edits {
    int count;
    Edit at[MOST_EDITS];
} Edits;

static Edit method_edit(const Study *study, bool applies, const Repair *repair, SolverRole role) {
    const Solver *solver = solver_at(solver_for(role));
    return (Edit){applies && solver != study->solver, GROUP_METHOD, repair, solver->name};
}

// A fault points to its repair's text, so a longer horizon is one of a fixed few.
static Edit horizon_edit(const Study *study, int rung) {
    static const struct {
        double frames;
        const char *plain, *in_ticks;
    } ladder[] = {
        {1e3, "1000", "1000ticks"}, {1e4, "10000", "10000ticks"}, {1e5, "100000", "100000ticks"}};
    const Units *units = &study->scene.terms.units;
    return (Edit){!result_hit(&study->result) &&
                      ladder[rung].frames > study->scene.rules.solver.horizon,
                  GROUP_HORIZON, &repair_horizon,
                  units_time_index(units) > 0 || units->frame != 1 ? ladder[rung].in_ticks
                                                                   : ladder[rung].plain};
}

// Lower for one that is to be tried sooner.
static int rank_of(const Study *study, const Edit *edit, const Repair *own) {
    static const Cause mends[GROUP_COUNT] = {CAUSE_METHOD,     CAUSE_CHOICE,   CAUSE_METHOD,
                                             CAUSE_MOTION,     CAUSE_HORIZON,  CAUSE_DELAY,
                                             CAUSE_TURN_LIMIT, CAUSE_STEERING, CAUSE_LIFETIME};
    return edit->repair == own                                          ? 0
           : causes_have(study->explanation.causes, mends[edit->group]) ? 1
                                                                        : 2;
}

// Those that could make a difference to this scene: the fault's own, those for its other causes,
// and then the rest.
static Edits edits_for(const Study *study) {
    const Rules *rules = &study->scene.rules;
    const Bullet *bullet = &rules->bullet, aimed = bullet_as_aimed(*bullet);
    const Repair *own = study->fault.kind ? study->fault.kind->repair : NULL;
    const bool aims = !rules_by_hand(rules), missed = !result_hit(&study->result);
    const bool guided = bullet_is_guided(bullet), holds = flight_type(bullet)->holds_bearing;
    const bool round = flight_type(&aimed)->round_reach, curves = !ship_is_steady(&rules->target);
    const bool turns = ship_type(&rules->target)->turns_steadily;
    const Predict predict = rules->solver.predict;
    if (own == &repair_search && !round)
        own = &repair_trials;
    if (own == &repair_path && turns)
        own = &repair_turn;
    const Edit all[] = {
        method_edit(study, aims && !round, &repair_trials, ROLE_TRIALS),
        method_edit(study, aims, &repair_search, ROLE_SAFE_SEARCH),
        method_edit(study, aims && own != &repair_angle, &repair_formula, ROLE_SAFE_FORMULA),
        method_edit(study, aims && own == &repair_angle, &repair_angle, ROLE_SAFE_ANGLE),
        {aims && solver_arithmetic(&rules->solver) != ARITHMETIC_DOUBLE, GROUP_DIGITS,
         &repair_double, NULL},
        {aims && turns && predict == PREDICT_STRAIGHT, GROUP_PREDICTION, &repair_turn, NULL},
        {aims && curves && predict != PREDICT_PATH, GROUP_PREDICTION, &repair_path, NULL},
        horizon_edit(study, 0),
        horizon_edit(study, 1),
        horizon_edit(study, 2),
        {aims && rules->delay > rules_wait(rules), GROUP_DELAY, &repair_allow_delay, NULL},
        {rules->delay > 0, GROUP_DELAY, &repair_no_delay, NULL},
        {guided && bullet->turn > 0, GROUP_TURN, &repair_limit, NULL},
        {guided, GROUP_GUIDANCE, holds ? &repair_chase : &repair_bearing, NULL},
        {missed && bullet->lifetime > 0, GROUP_LIFETIME, &repair_lifetime, NULL},
        {missed && rules_picked_root(rules) > 0, GROUP_CHOICE, &repair_choice, NULL},
    };
    static_assert(COUNT(all) <= MOST_EDITS, "there is room for every edit");
    Edits edits = {0};
    for (int rank = 0; rank <= 2; rank++)
        for (int i = 0; i < COUNT(all); i++)
            if (all[i].applies && rank_of(study, &all[i], own) == rank)
                edits.at[edits.count++] = all[i];
    return edits;
}

static bool hits(const Rules *rules, Settling *settling) {
    int64_t *script_work = &settling->repairing.script_work;
    if (*script_work > SCRIPT_BRIEF_WORK && solver_at(rules->solver.solver)->script_key)
        return false;
    Path path;
    fleet_target_path(rules, &path);
    const Firing firing = gun_fire(rules, &path, 0, NULL);
    *script_work += firing.answer.extra_work;
    settling->work += (int64_t)work_to_aim(rules, firing.answer) + firing.shot.work + path.readings;
    return firing.solution.fires && firing.shot.hit;
}

// A shot that was right already has to be another, and clearly better.
static bool improves(const Result *result, const Result *was) {
    if (!result_hit(was) || verdict_fails(was->verdict))
        return true;
    const bool same = result->solution.time == was->solution.time &&
                      result->shot.miss == was->shot.miss &&
                      result->solution.evaluations == was->solution.evaluations;
    return !same && result->shot.miss <= fmax(was->shot.miss / 2, FAULT_VISIBLE);
}

static Mending mending_of(const Study *edited, const Result *was) {
    const Result *result = &edited->result;
    const bool right =
        result->verdict == VERDICT_HIT ||
        (result->verdict == VERDICT_LATER_ROOT && rules_picked_root(&edited->scene.rules) > 0);
    if (!right || !improves(result, was))
        return MENDS_NOTHING;
    return edited->explanation.ending == ENDING_LUCKY ? MENDS_BY_LUCK
           : edited->fault.kind                       ? MENDS_THE_MISS
                                                      : MENDS_ALL;
}

static Mending mending_by(Study *study, const Scene *scene) {
    Settling *settling = &study->settling;
    // A study costs more than the shot, and so is made only of a hit.
    if (!hits(&scene->rules, settling))
        return MENDS_NOTHING;
    Study *edited = study_new();
    study_sketch(edited, scene);
    settling->repairing.script_work += edited->result.answer.extra_work;
    settling->work += edited->settling.work;
    const Mending mending = mending_of(edited, &study->result);
    study_free(edited);
    return mending;
}

// `plan` has the edit of each group, or NULL.
static const char *label_of(const Edit *const *plan, int size) {
    static const char *const with_method[GROUP_COUNT] = {
        [GROUP_PREDICTION] = N_("Search the true path"),
        [GROUP_HORIZON] = N_("Use {method}, further ahead"),
        [GROUP_TURN] = N_("Steer better, and aim ahead"),
        [GROUP_GUIDANCE] = N_("Steer better, and aim ahead")};
    int last = GROUP_COUNT - 1;
    while (!plan[last])
        last--;
    if (size == 1)
        return plan[last]->repair->label;
    if (size == 2 && plan[GROUP_METHOD] && plan[last]->repair == &repair_allow_delay)
        return N_("Use {method}, and allow for the delay");
    return size == 2 && plan[GROUP_METHOD] && with_method[last] ? with_method[last]
                                                                : N_("Fix every cause");
}

// `chosen` has a bit for each edit.
static void try_edits(Study *study, const Edits *edits, uint32_t chosen) {
    const Edit *plan[GROUP_COUNT] = {0};
    for (int i = 0; i < edits->count; i++) {
        if (!(chosen >> i & 1))
            continue;
        if (plan[edits->at[i].group])
            return;
        plan[edits->at[i].group] = &edits->at[i];
    }
    Fault tried = study->fault;
    int size = 0;
    for (Group group = 0; group < GROUP_COUNT; group++) {
        const Edit *edit = plan[group];
        if (!edit)
            continue;
        *(size == 0 ? &tried.repair_key : &tried.also[size - 1].key) = edit->repair->key;
        *(size == 0 ? &tried.repair_value : &tried.also[size - 1].value) =
            edit->value ? edit->value : edit->repair->value;
        size++;
    }
    Scene scene = study->scene;
    const Mending mending =
        fault_repair(&tried, &scene, NULL) ? mending_by(study, &scene) : MENDS_NOTHING;
    Repairing *repairing = &study->settling.repairing;
    if (mending <= repairing->best)
        return;
    tried.repair = say_label(&scene.terms, label_of(plan, size),
                             AS_TEXT("method", tr(solver_at(scene.rules.solver.solver)->title)));
    repairing->fault = tried;
    repairing->best = mending;
}

// No edit of ours changes what can be reached, but for the lifetime, the delay, and the horizon
// where the judge can look no further than that. Each look lifts one more of them, since trial
// shots that are followed much further can use up their work before they find a meeting.
typedef enum Look { LOOK_AS_IT_IS, LOOK_LIFETIME, LOOK_HORIZON, LOOK_DELAY, LOOK_COUNT } Look;

static bool within_reach(Study *study, Look look) {
    Rules rules = study->scene.rules;
    if (look == LOOK_AS_IT_IS)
        return study->explanation.chance.kind == CHANCE_MEETING;
    if ((look == LOOK_LIFETIME && rules.bullet.lifetime == 0) ||
        (look == LOOK_DELAY && rules.delay == 0))
        return false;
    rules.bullet.lifetime = 0;
    if (look >= LOOK_HORIZON)
        rules.solver.horizon = MAX_FRAMES;
    if (look >= LOOK_DELAY)
        rules.delay = 0;
    const Chance chance = chance_of_meeting(&rules, NULL);
    study->settling.work += chance.work;
    return chance.kind == CHANCE_MEETING;
}

// Makes the next look or tries the next set of edits. Returns false when none is left.
static bool try_next(Study *study, const Edits *edits) {
    Repairing *repairing = &study->settling.repairing;
    if (repairing->size == 0) {
        repairing->size = within_reach(study, (Look)repairing->looks++);
        return repairing->size > 0 || repairing->looks < LOOK_COUNT;
    }
    if (++repairing->tried == 1U << edits->count) {
        repairing->tried = 0;
        return ++repairing->size <= min_int(edits->count, GROUP_COUNT);
    }
    if (__builtin_popcount(repairing->tried) == repairing->size)
        try_edits(study, edits, repairing->tried);
    return repairing->best != MENDS_ALL;
}

bool fault_find_repair(Study *study, int64_t limit) {
    const bool by_choice = rules_by_hand(&study->scene.rules) && !study_steers(study);
    if (by_choice || study->goal != GOAL_MEET || (!study->fault.kind && result_hit(&study->result)))
        return true;
    const Edits edits = edits_for(study);
    do {
        if (study->settling.work > limit)
            return false;
    } while (try_next(study, &edits));
    if (study->settling.repairing.best != MENDS_NOTHING)
        study->fault = study->settling.repairing.fault;
    return true;
}

bool fault_repair(const Fault *fault, Scene *scene, Error *error) {
    assert(fault->repair_key);
    // Another method would reset the chosen meeting. A repair makes only the edits that it lists,
    // so that it works the same with --set. That of the method is always the first.
    const int chosen = scene->rules.intercept, method = scene->rules.solver.solver;
    bool done = scene_set(scene, fault->repair_key, fault->repair_value, error);
    if (scene->rules.solver.solver != method)
        scene->rules.intercept = chosen;
    for (int i = 0; done && i < COUNT(fault->also) && fault->also[i].key; i++)
        done = scene_set(scene, fault->also[i].key, fault->also[i].value, error);
    return done;
}
