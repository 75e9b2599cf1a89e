// A study is sketched anew on every move of a drag. Its trace's room is allocated once and
// never cleared, so only the steps that a solver takes cost anything.
#include "study/shot/study.h"

#include "aim/judge.h"
#include "base/memory.h"
#include "sim/gun.h"
#include "sim/meeting.h"
#include "study/fault/fault.h"

enum { MOTION_SAMPLES = 16, GAP_SAMPLES = 32, MOST_DECIMALS = 9 };
// The work that tracing the causes may take in a drag, which is a few milliseconds.
enum { SKETCH_WORK = 50000 };

// The share of its speed that must take a boat towards a bank, for it to be followed there.
static const double LEAST_CROSSING = 0.02;

Study *study_new(void) {
    Study *study = NEW(Study, 1);
    study->trace.steps = NEW(TraceStep, TRACE_MAX_STEPS);
    study->path = NEW(Path, 1);
    return study;
}

void study_free(Study *study) {
    if (!study)
        return;
    fleet_free(study->fleet);
    scene_release(&study->scene);
    free(study->trace.steps);
    track_free(&study->track);
    free(study->settling.findings);
    free(study->path);
    free(study);
}

int roots_nearest(const Roots *roots, double t) {
    int nearest = 0;
    for (int i = 1; i < roots->count; i++)
        if (fabs(roots->at[i] - t) < fabs(roots->at[nearest] - t))
            nearest = i;
    return nearest;
}

static Problem truth_of(const Study *study) {
    return gun_truth(&study->scene.rules, study->path, 0);
}

static void find_roots(Study *study) {
    const Result *result = &study->result;
    const double limit = fmax(result->duration, result_earliest(result)) * (1 + 1e-6);
    Roots *own = &study->roots, *real = &study->true_roots;
    const Problem truth = truth_of(study);
    own->count = judge_roots(&study->problem, limit, own->at, MAX_ROOTS);
    if (own->count == 0) {
        own->at[0] = judge_onwards(&study->problem, limit, INFINITY).time;
        own->count = !isnan(own->at[0]);
    }
    if (study->scene.rules.arena.wrap || !flight_type(&truth.bullet)->round_reach ||
        study->goal == GOAL_SLOWEST) {
        // After a jump across the arena, or with no circle to search, only the first intercept is
        // known. At the least speed there is no other.
        *real = (Roots){.count = !isnan(result_earliest(result)), .at = {result_earliest(result)}};
    } else {
        const int count = judge_roots(&truth, limit, real->at, MAX_ROOTS);
        real->count = 0;
        for (int i = 0; i < count; i++)
            if (meeting_is_reached(&study->scene.rules, &truth, real->at[i]))
                real->at[real->count++] = real->at[i];
    }
}

// When the target is least far out of reach; NaN if that is at either end of the span.
static double time_of_least_gap(const Study *study, double span) {
    int best = 0;
    double least = INFINITY;
    for (int i = 0; i <= GAP_SAMPLES; i++) {
        const double gap = study_true_bdif(study, span * i / GAP_SAMPLES);
        if (gap < least) {
            least = gap;
            best = i;
        }
    }
    if (best == 0 || best == GAP_SAMPLES)
        return NAN;
    double low = span * (best - 1) / GAP_SAMPLES, high = span * (best + 1) / GAP_SAMPLES;
    for (int i = 0; i < GAP_SAMPLES; i++) {
        const double early = mix(low, high, 1.0 / 3), late = mix(low, high, 2.0 / 3);
        if (study_true_bdif(study, early) < study_true_bdif(study, late))
            high = late;
        else
            low = early;
    }
    return (low + high) / 2;
}

static Landing landing_of(const Study *study) {
    const Rules *rules = &study->scene.rules;
    const Shot *shot = &study->result.shot;
    const Landing none = {INFINITY, 0};
    if (scene_looks(&study->scene) != LOOKS_RIVER || !study->result.solution.fires || shot->hit ||
        !rules_are_steady(rules) || vec_length(rules->target.velocity) > 0)
        return none;
    const Vec2 along = scene_downstream(&study->scene), velocity = shot->muzzle.velocity,
               line = vec_sub(rules->target.position, shot->muzzle.position);
    const double width = vec_cross(along, line), across = vec_cross(along, velocity);
    // It stays in the water for as long as anyone would watch.
    if (width == 0 || fabs(across) < LEAST_CROSSING * vec_length(velocity))
        return none;
    const double t = fmax(width / across, 0);
    return (Landing){shot->fired + t, vec_dot(along, vec_sub(vec_scale(velocity, t), line))};
}

// To the moment that tells the story: the closest approach, or with no shot the meeting that was
// passed up, or the nearest that the target comes to being in reach. A shot that goes nowhere near
// is shown for as long as a good one would take.
static double frames_to_watch(const Study *study) {
    const Result *result = &study->result;
    const Problem *problem = &study->problem;
    const double horizon = study->scene.rules.solver.horizon;
    const double straight =
        vec_distance(problem->target.position, problem->shooter.position) / problem->bullet.speed;
    const double earliest = result_earliest(result);
    double flight = isnan(earliest) ? fmin(straight, horizon) : earliest;
    if (study_lands(study) && study->landing.frame > result->shot.fired)
        return study->landing.frame;
    if (result->solution.fires) {
        const double closest = result->shot.closest - result->shot.fired;
        flight = fmin(flight, straight);
        if (closest > (result->shot.hit ? 0 : flight / 5))
            return result->shot.closest;
    } else if (isnan(earliest)) {
        const double nearest = time_of_least_gap(study, fmin(4 * straight, horizon));
        flight = nearest > flight / 5 ? nearest : flight;
    }
    return study->scene.rules.delay + (flight > 0 ? flight : 1);
}

// Enough to show the smallest step and the smallest gap.
static void choose_decimals(Study *study) {
    double step = INFINITY, gap = INFINITY;
    int exact = 2; // what it takes to show every t in full
    double scale = 100;
    for (int i = 0; i < study->trace.count; i++) {
        const TraceStep *probe = &study->trace.steps[i];
        if (probe->kind != STEP_PROBE)
            continue;
        if (probe->next != probe->t)
            step = fmin(step, fabs(probe->next - probe->t));
        if (probe->bdif != 0)
            gap = fmin(gap, fabs(probe->bdif));
        for (; exact <= 4 && fabs(probe->t * scale - nearbyint(probe->t * scale)) > 1e-6; exact++)
            scale *= 10;
    }
    const int needed = clamp_int(number_decimals(step) + 1, 2, MOST_DECIMALS);
    study->t_decimals = exact <= 4 ? exact : needed;
    const int tolerance = number_decimals(study->trace.tolerance) + 1;
    study->bdif_decimals =
        clamp_int(min_int(number_decimals(gap) + 1, tolerance), 2, MOST_DECIMALS);
}

// A course at right angles to the line of sight, or along it, leaves only rounding in some terms.
// They are shown as the 0 that a reader would get.
static void drop_rounding(Trace *trace) {
    QuadraticWork *q = &trace->quadratic;
    SightWork *w = &trace->sight;
    const double share = 1e-14;
    if (q->a != 0 && fabs(q->b) < share * vec_length(q->r) * vec_length(q->v))
        q->b = 0;
    if (fabs(w->radial) < share * vec_length(w->v))
        w->radial = 0;
    if (fabs(w->sideways) < share * vec_length(w->v))
        w->sideways = w->lead = 0;
}

void study_sketch(Study *study, const Scene *scene) {
    const bool playing_on = study->fleet && scene != &study->scene &&
                            ship_type(&scene->rules.target)->recorded &&
                            scene_same_but_input(&study->scene, scene);
    scene_assign(&study->scene, scene);
    const Rules *rules = &study->scene.rules;
    if (playing_on) {
        fleet_retarget(study->fleet, rules);
    } else {
        fleet_free(study->fleet);
        study->fleet = fleet_new(rules);
    }
    fleet_target_path(rules, study->path);

    const Problem problem = gun_problem(rules, study->path, 0);
    study->solver = gun_method(rules);
    study->goal = rules_goal(rules);
    study->plan = study->goal == GOAL_MEET ? (GoalPlan){0} : gun_plan(rules);
    study->problem = solver_assumptions(&problem);
    study->trace = (Trace){.steps = study->trace.steps, .capacity = TRACE_MAX_STEPS};
    study->result = result_of(rules, &study->trace);
    study->aimed = study->result.solution.velocity;
    Shot *shot = &study->result.shot;
    if (study_steers(study))
        *shot = gun_follow(rules, study->path, shot->muzzle.velocity, shot->fired,
                           gun_duration(rules, study->result.solution), &study->track);
    if (study_faces_at_once(study) && shot->closest > shot->fired)
        study->result.solution.velocity = shot->muzzle.velocity =
            shot_body(shot, shot->fired).velocity;
    find_roots(study);
    drop_rounding(&study->trace);
    choose_decimals(study);
    study->landing = landing_of(study);
    study->frames = frames_to_watch(study);
    study->causes = causes_of(study);
    // A script's error is all that there is to explain.
    study->settled = result_fault(&study->result) != SCRIPT_FINE;
    Settling *settling = &study->settling;
    *settling = (Settling){.work = study->result.work,
                           .findings = settling->findings,
                           .finding_capacity = settling->finding_capacity};
    fault_diagnose(study, study->settled ? -1 : SKETCH_WORK);
    if (study->settled)
        study->fault = (Fault){0};
}

void study_settle_within(Study *study, int64_t limit) {
    if (!study->settled)
        study->settled = fault_trace(study, limit) && fault_find_repair(study, limit);
}

void study_settle(Study *study) {
    study_settle_within(study, INT64_MAX);
}

void study_update(Study *study, const Scene *scene) {
    study_sketch(study, scene);
    study_settle(study);
}

bool study_intercept_chosen(const Study *study) {
    const Rules *rules = &study->scene.rules;
    return rules_picked_root(rules) > 0 && study->result.claimed &&
           study->result.solution.time != study->result.answer.time;
}

bool study_intercept_missing(const Study *study) {
    return rules_picked_root(&study->scene.rules) > 0 &&
           study->result.solution.outcome == OUTCOME_UNREACHABLE;
}

double study_heading(const Study *study) {
    const Solution *solution = &study->result.solution;
    const bool waits = study->goal != GOAL_MEET && study->plan.kind == PLAN_WAITS;
    return solution->fires && !waits ? gun_angle(&study->scene.rules, solution->velocity) : NAN;
}

Vec2 study_expected_place(const Study *study) {
    const double t = study->result.solution.time;
    if (!isfinite(t))
        return vec(NAN, NAN);
    return study->solver->no_lead && !study_intercept_chosen(study) ? study->problem.target.position
                                                                    : study_predicted(study, t);
}

double study_other_heading(const Study *study) {
    const Rules *rules = &study->scene.rules;
    if (study->goal == GOAL_MEET && (!rules_are_steady(rules) || study->true_roots.count != 2))
        return NAN;
    Rules asked = *rules;
    asked.goal = study->goal == GOAL_MEET ? GOAL_NEAREST : study->goal;
    const GoalPlan plan = gun_plan(&asked);
    return plan.tied ? vec_angle(plan.other) : NAN;
}

bool study_lands(const Study *study) {
    return isfinite(study->landing.frame);
}

bool study_steers(const Study *study) {
    return bullet_is_guided(&study->scene.rules.bullet) && study->result.solution.fires;
}

bool study_faces_at_once(const Study *study) {
    const Bullet *bullet = &study->scene.rules.bullet;
    return study_steers(study) && !flight_type(bullet)->holds_bearing && bullet->turn == 0;
}

Shot study_trial(const Study *study, int step) {
    const TraceStep *trial = &study->trace.steps[step - 1];
    const Problem *problem = &study->problem;
    return (Shot){
        .muzzle = {problem->shooter.position, gun_velocity(&study->scene.rules, trial->angle)},
        .gravity = problem->bullet.gravity,
        .air = problem->bullet.air,
        .contact = NAN,
        .closest = trial->t,
        .miss = fabs(trial->bdif),
        .ends = INFINITY,
        .lost = NAN};
}

double study_true_angle(const Study *study) {
    return chance_angle(&study->scene.rules, study->path, &study->result);
}

double study_reach(const Study *study, double t) {
    return problem_reach(&study->problem, t);
}

Vec2 study_reach_towards(const Study *study, double aimed_for, double t) {
    const Vec2 way =
        vec_sub(study_predicted(study, aimed_for), study_reach_centre(study, aimed_for));
    return vec_along(study_reach_centre(study, t), vec_unit(way), study_reach(study, t));
}

double study_bdif(const Study *study, double t) {
    return problem_bdif(&study->problem, t);
}

Vec2 study_predicted(const Study *study, double t) {
    return problem_predicted(&study->problem, t);
}

Vec2 study_reach_centre(const Study *study, double t) {
    return problem_reach_centre(&study->problem, t);
}

bool study_motion_differs(const Study *study) {
    const Rules *rules = &study->scene.rules;
    const bool steady = ship_is_steady(&rules->target);
    if (!rules->arena.wrap && (steady || study->problem.settings.predict == PREDICT_PATH))
        return false;
    // As far as either picture matters, at uneven times so that no period hides between them.
    const double span = fmax(fmax(study->frames, study->result.true_time),
                             study->roots.count > 0 ? study->roots.at[0] : 0);
    for (int i = 1; i <= MOTION_SAMPLES; i++) {
        const double t = span * pow((double)i / MOTION_SAMPLES, 1.5);
        const Vec2 real = study_true_place(study, t);
        const double size = vec_length(real) + vec_distance(real, study->problem.target.position);
        if (vec_distance(study_predicted(study, t), real) > 1e-9 * size)
            return true;
    }
    return false;
}

bool study_gravity_differs(const Study *study) {
    return study->problem.bullet.gravity != bullet_as_aimed(study->scene.rules.bullet).gravity;
}

bool study_drag_differs(const Study *study) {
    const Air *believed = &study->problem.bullet.air,
              real = bullet_as_aimed(study->scene.rules.bullet).air;
    return believed->linear != real.linear || believed->quadratic != real.quadratic;
}

bool study_inheritance_differs(const Study *study) {
    const Rules *rules = &study->scene.rules;
    return study->problem.bullet.inherit != bullet_as_aimed(rules->bullet).inherit &&
           vec_length(rules->shooter.velocity) > 0;
}

bool study_current_differs(const Study *study) {
    const Bullet real = bullet_as_aimed(study->scene.rules.bullet);
    return air_has_current(&real.air) && !real.inherit &&
           !air_has_current(&study->problem.bullet.air);
}

bool study_prediction_differs(const Study *study) {
    return study_gravity_differs(study) || study_drag_differs(study) ||
           study_inheritance_differs(study) || study_current_differs(study) ||
           study_motion_differs(study);
}

bool study_true_gap_differs(const Study *study) {
    const Bullet aimed = bullet_as_aimed(study->scene.rules.bullet);
    return flight_type(&aimed)->round_reach && study_prediction_differs(study);
}

Vec2 study_true_place(const Study *study, double t) {
    return study_ship(study, 0, rules_wait(&study->scene.rules) + t).position;
}

double study_true_bdif(const Study *study, double t) {
    const Problem truth = truth_of(study);
    return vec_distance(study_true_place(study, t), problem_reach_centre(&truth, t)) -
           problem_reach(&truth, t);
}

PathState study_ship(const Study *study, int index, double frame) {
    return fleet_at(study->fleet, index, frame);
}

Vec2 study_shooter(const Study *study, double frame) {
    return gun_shooter(&study->scene.rules, frame).position;
}

int study_repeats(const Study *study, int count) {
    const TraceStep *steps = study->trace.steps;
    int repeats = 0;
    for (int i = 0; i < count; i++) {
        int before = 0;
        while (before < i && steps[before].t != steps[i].t)
            before++;
        repeats += before < i && steps[i].kind == STEP_PROBE;
    }
    return repeats;
}
