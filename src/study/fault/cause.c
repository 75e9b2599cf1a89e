// A miss is traced to its causes by experiment. The scene is played again without each suspect,
// then without each pair of them, and so on, until the shot hits.
#include "study/fault/diagnosis.h"

#include "base/memory.h"
#include "sim/bounds.h"
#include "sim/gun.h"
#include "sim/work.h"

// Those that can make a meeting impossible, whatever the aim.
static const CauseSet LIMITS = 1U << CAUSE_LIFETIME | 1U << CAUSE_GROUND | 1U << CAUSE_GRAVITY |
                               1U << CAUSE_QUADRATIC_DRAG | 1U << CAUSE_LINEAR_DRAG |
                               1U << CAUSE_CARRY | 1U << CAUSE_CURRENT | 1U << CAUSE_MOTION |
                               1U << CAUSE_EDGES | 1U << CAUSE_DELAY | 1U << CAUSE_SLOW;

typedef struct Inquiry {
    const Study *study;
    Vec2 velocity; // the target's, at the start
    Settling *settling;
    int64_t limit;       // of its work
    int asked;           // experiments so far
    bool put_off;        // one was not made, for want of work
    int64_t script_work; // on the solver's script, which has a limit of its own
} Inquiry;

typedef CauseFinding Experiment(Inquiry *inquiry, CauseSet without);

// The speed that the bullet must beat to be sure of catching a target that keeps straight on.
static double target_pace(const Inquiry *inquiry) {
    const Study *study = inquiry->study;
    const bool carried = study->scene.rules.bullet.inherit || study->problem.bullet.inherit;
    const double drifting = vec_distance(inquiry->velocity, study->scene.rules.bullet.air.current);
    return fmax(fmax(vec_length(inquiry->velocity), drifting),
                carried ? vec_distance(inquiry->velocity, study->scene.rules.shooter.velocity) : 0);
}

static bool turn_is_news(const Study *study) {
    return study->problem.settings.predict == PREDICT_TURN &&
           !ship_type(&study->scene.rules.target)->turns_steadily;
}

static bool motion_is_unforeseen(const Study *study) {
    return study->problem.settings.predict == PREDICT_STRAIGHT || turn_is_news(study);
}

// What the aim allows for is a suspect only where the target is `out_of_reach`.
static CauseSet suspects(const Inquiry *inquiry, bool out_of_reach) {
    const Study *study = inquiry->study;
    const Rules *rules = &study->scene.rules;
    const Result *result = &study->result;
    const Bullet real = bullet_as_aimed(rules->bullet), *believed = &study->problem.bullet;
    const bool guided = bullet_is_guided(&rules->bullet), aims = !rules_by_hand(rules);
    const bool present[CAUSE_COUNT] = {
        [CAUSE_LIFETIME] = real.lifetime > 0,
        [CAUSE_GROUND] = rules->ground.solid,
        [CAUSE_TURN_LIMIT] = guided && rules->bullet.turn > 0,
        [CAUSE_HORIZON] =
            out_of_reach || guided || !result->solution.fires || result_cut_short(result),
        [CAUSE_STEERING] = guided,
        [CAUSE_METHOD] = aims,
        [CAUSE_GRAVITY] = real.gravity != 0 && (out_of_reach || (aims && believed->gravity == 0)),
        [CAUSE_QUADRATIC_DRAG] =
            real.air.quadratic > 0 && (out_of_reach || (aims && believed->air.quadratic == 0)),
        [CAUSE_LINEAR_DRAG] =
            real.air.linear > 0 && (out_of_reach || (aims && believed->air.linear == 0)),
        [CAUSE_CARRY] =
            vec_length(rules->shooter.velocity) > 0 &&
            ((out_of_reach && real.inherit) || (aims && believed->inherit != real.inherit)),
        [CAUSE_CURRENT] = air_has_current(&real.air) &&
                          (out_of_reach || (aims && !air_has_current(&believed->air))),
        [CAUSE_MOTION] = !ship_is_steady(&rules->target) &&
                         (out_of_reach || (aims && motion_is_unforeseen(study))),
        [CAUSE_EDGES] = rules->arena.wrap && (out_of_reach || aims),
        [CAUSE_DELAY] = rules->delay > 0 && (out_of_reach || !aims || !rules->allow_delay),
        [CAUSE_CHOICE] = rules_picked_root(rules) > 0,
        [CAUSE_HAND] = !aims,
        [CAUSE_SLOW] = out_of_reach && real.speed <= target_pace(inquiry) * (1 + 1e-9),
        [CAUSE_PICTURE] = aims && !out_of_reach,
    };
    CauseSet set = 0;
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++)
        set |= present[cause] ? cause_set(cause) : 0;
    return set;
}

static void move_steadily(const Inquiry *inquiry, Rules *rules) {
    const bool turns = turn_is_news(inquiry->study);
    rules->target.path = turns ? PATH_CIRCLE : PATH_LINE;
    rules->target.circle.turn = turns ? to_degrees(inquiry->study->problem.turn) : 0;
    rules->target.velocity = inquiry->velocity;
    rules->target.acceleration = vec(0, 0);
}

static void unwrap(Rules *rules) {
    rules->target.position = bounds_wrap(&rules->arena, rules->target.position);
    rules->arena.wrap = false;
}

static void stop_carrying(const Study *study, Rules *rules) {
    if (rules_by_hand(rules) || study->problem.bullet.inherit == rules->bullet.inherit)
        rules->shooter.velocity = vec(0, 0);
    else
        rules->bullet.inherit = study->problem.bullet.inherit;
}

static Rules rules_without(const Inquiry *inquiry, CauseSet set) {
    Rules rules = inquiry->study->scene.rules;
    Bullet *bullet = &rules.bullet;
    if (causes_have(set, CAUSE_STEERING))
        *bullet = bullet_as_aimed(*bullet);
    if (causes_have(set, CAUSE_LIFETIME))
        bullet->lifetime = 0;
    if (causes_have(set, CAUSE_GROUND))
        rules.ground.solid = false;
    if (causes_have(set, CAUSE_TURN_LIMIT))
        bullet->turn = 0;
    if (causes_have(set, CAUSE_HORIZON))
        rules.solver.horizon = MAX_FRAMES;
    if (causes_have(set, CAUSE_GRAVITY))
        bullet->gravity = 0;
    if (causes_have(set, CAUSE_QUADRATIC_DRAG))
        bullet->air.quadratic = 0;
    if (causes_have(set, CAUSE_LINEAR_DRAG))
        bullet->air.linear = 0;
    if (causes_have(set, CAUSE_CARRY))
        stop_carrying(inquiry->study, &rules);
    if (causes_have(set, CAUSE_CURRENT))
        bullet->air.current = vec(0, 0);
    if (causes_have(set, CAUSE_MOTION))
        move_steadily(inquiry, &rules);
    if (causes_have(set, CAUSE_EDGES))
        unwrap(&rules);
    if (causes_have(set, CAUSE_DELAY))
        rules.delay = 0;
    if (causes_have(set, CAUSE_CHOICE))
        rules.intercept = 0;
    if (causes_have(set, CAUSE_SLOW))
        bullet->speed = 2 * target_pace(inquiry);
    return rules;
}

static Chance chance_in(Inquiry *inquiry, const Rules *rules) {
    const Chance chance = chance_of_meeting(rules, NULL);
    inquiry->settling->work += chance.work;
    return chance;
}

// The first meeting in the method's picture of these rules.
static Chance pictured_chance(Inquiry *inquiry, const Rules *rules, Path *path) {
    const Problem problem = gun_problem(rules, path, 0), assumed = solver_assumptions(&problem);
    Rules picture = *rules;
    picture.bullet = assumed.bullet;
    picture.bullet.lifetime = 0;
    picture.ground.solid = false;
    picture.delay = rules_wait(rules);
    unwrap(&picture);
    if (motion_is_unforeseen(inquiry->study))
        move_steadily(inquiry, &picture);
    return chance_in(inquiry, &picture);
}

static CauseFinding fly_without(Inquiry *inquiry, CauseSet set) {
    const Rules rules = rules_without(inquiry, set);
    Path path;
    fleet_target_path(&rules, &path);
    const Firing firing = gun_aim(&rules, &path, 0, NULL);
    inquiry->settling->work += (int64_t)work_to_aim(&rules, firing.answer);
    const CauseFinding failure = {.script_work = firing.answer.extra_work};

    Chance exact = {0};
    const bool corrected = causes_have(set, CAUSE_METHOD), told = causes_have(set, CAUSE_PICTURE);
    if (corrected || told) {
        exact = pictured_chance(inquiry, &rules, &path);
        if ((exact.kind == CHANCE_MEETING) != corrected ||
            (corrected && (told || rules_picked_root(&rules) > 0)))
            return failure;
    } else if (!firing.solution.fires) {
        return failure;
    }
    const bool true_aim = told || causes_have(set, CAUSE_HAND) || causes_have(set, CAUSE_STEERING);
    if (true_aim) {
        const CauseSet of_aim = cause_set(CAUSE_PICTURE) | cause_set(CAUSE_HAND) |
                                cause_set(CAUSE_STEERING) | cause_set(CAUSE_METHOD);
        exact = set & ~of_aim ? chance_in(inquiry, &rules) : inquiry->study->explanation.chance;
        if (exact.kind != CHANCE_MEETING)
            return failure;
    }
    const bool aimed_anew = corrected || true_aim;
    // A shot that was never fired was not cut short, so a longer look-ahead follows it no further.
    const Study *study = inquiry->study;
    const double followed =
        (study->result.solution.fires ? &rules : &study->scene.rules)->solver.horizon;
    const Shot shot = gun_fly(
        &rules, &path, aimed_anew ? gun_velocity(&rules, exact.angle) : firing.solution.velocity,
        rules.delay, aimed_anew ? fmax(followed, 2 * exact.time) : firing.duration);
    inquiry->settling->work += shot.work + path.readings;
    // A guided bullet ends at its first touch, so all of its hits are as good.
    return (CauseFinding){shot.hit, shot.stop == STOP_TARGET ? 0 : shot.miss,
                          shot.closest - shot.fired, firing.answer.extra_work};
}

static CauseFinding meet_without(Inquiry *inquiry, CauseSet set) {
    const Rules rules = rules_without(inquiry, set);
    const Chance chance = chance_in(inquiry, &rules);
    return (CauseFinding){chance.kind == CHANCE_MEETING, 0, chance.time, 0};
}

static bool script_is_spent(const Inquiry *inquiry) {
    return inquiry->script_work > 2L * SCRIPT_BRIEF_WORK;
}

// An inquiry that was put off starts again, and reads what it had found. NULL if it must stop.
static const CauseFinding *find(Inquiry *inquiry, Experiment *experiment, CauseSet set) {
    Settling *settling = inquiry->settling;
    if (script_is_spent(inquiry))
        return NULL;
    if (inquiry->asked == settling->finding_count) {
        inquiry->put_off = settling->work > inquiry->limit;
        if (inquiry->put_off)
            return NULL;
        GROW(settling->findings, settling->finding_capacity, settling->finding_count + 1);
        settling->findings[settling->finding_count++] = experiment(inquiry, set);
    }
    const CauseFinding *finding = &settling->findings[inquiry->asked++];
    inquiry->script_work += finding->script_work;
    return finding;
}

// The smallest set among these without which the experiment succeeds, or 0. Of those of one size
// the first is taken, unless a later one leaves a much smaller miss, and so did more of the harm.
static CauseSet smallest(Inquiry *inquiry, CauseSet among, Experiment *experiment, double *flight) {
    const double negligible = inquiry->study->scene.rules.target.radius / 20;
    for (int size = 1; size <= __builtin_popcount(among); size++) {
        CauseSet best = 0;
        double least = INFINITY;
        // Each subset of `among`, in ascending order.
        for (CauseSet set = among & -among; set != 0; set = (set - among) & among) {
            if (__builtin_popcount(set) != size)
                continue;
            if (best && (least <= negligible || set >= cause_set(CAUSE_CHOICE)))
                break;
            const CauseFinding *finding = find(inquiry, experiment, set);
            if (!finding)
                return 0;
            if (finding->success && finding->miss < least / 2) {
                best = set;
                least = finding->miss;
                *flight = finding->flight;
            }
        }
        if (best)
            return best;
    }
    return 0;
}

void causes_trace(Study *study, int64_t limit) {
    Inquiry inquiry = {study, path_motion(study->path, 0).velocity, &study->settling, limit};
    Explanation found = study->explanation;
    const bool out_of_reach = found.chance.kind != CHANCE_MEETING;
    const CauseSet everything = suspects(&inquiry, true);
    if (!result_hit(&study->result)) {
        found.causes =
            smallest(&inquiry, suspects(&inquiry, out_of_reach), fly_without, &found.needed);
        // A meeting may be possible only by grace of what the method leaves out.
        if (!found.causes && !out_of_reach)
            found.causes = smallest(&inquiry, everything, fly_without, &found.needed);
    }
    if (out_of_reach) {
        const CauseSet among = LIMITS & (found.causes ? found.causes : everything);
        found.limits = smallest(&inquiry, among, meet_without, &found.needed);
    }
    if (inquiry.put_off)
        return;
    if (!script_is_spent(&inquiry))
        study->explanation = found;
    study->explanation.traced = true;
}
