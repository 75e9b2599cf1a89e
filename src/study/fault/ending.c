// Which of the endings a shot had.
#include "study/fault/diagnosis.h"

#include "sim/gun.h"

// A miss by less than this many radii looks like a hit.
static const double NEAR_MISS = 2;
// A hit within this share of the radius is dead on.
static const double DEAD_ON = 0.005;
// A miss lies along the target's course, and not to one side of it, from this cosine up.
static const double ALONG = 0.5;
// A guided bullet is at the centre within this share of the radius.
static const double CENTRE = 1e-5;

static Ending miss_ending(const Study *study, const Chance *chance) {
    const Shot *shot = &study->result.shot;
    if (study_steers(study))
        return isnan(shot->lost) ? ENDING_CHASE_FAILED : ENDING_NO_NEARER;
    if (shot->closest >= shot->ends)
        return shot->stop == STOP_GROUND ? ENDING_GROUNDED : ENDING_EXPIRED;
    if (result_cut_short(&study->result))
        return chance->kind == CHANCE_NO_HIT || chance->kind == CHANCE_NO_MEETING
                   ? ENDING_NO_NEARER
                   : ENDING_STILL_CLOSING;
    if (shot->closest <= shot->fired)
        return ENDING_PARTING;
    if (shot->miss < NEAR_MISS * study->scene.rules.target.radius)
        return ENDING_NEAR;
    const PathState target = study_ship(study, 0, shot->closest);
    const Vec2 way = vec_unit(vec_sub(shot_position(shot, shot->closest), target.position));
    const double along = vec_dot(way, vec_unit(target.velocity));
    if (study->scene.rules.bullet.gravity > 0 && way.y > fmax(fabs(along), fabs(way.x)))
        return ENDING_BELOW;
    const bool moving = vec_length(target.velocity) > 0;
    return moving && along < -ALONG  ? ENDING_BEHIND
           : moving && along > ALONG ? ENDING_AHEAD
                                     : ENDING_WIDE;
}

static Ending hit_ending(const Study *study, const Explanation *explanation) {
    const Result *result = &study->result;
    const Chance *chance = &explanation->chance;
    if (result->shot.closest == result->shot.fired)
        return ENDING_HIT_AT_ONCE;
    if (study_steers(study))
        return ENDING_RAN_DOWN;
    if (result->solution.outcome == OUTCOME_GAVE_UP)
        return ENDING_LUCKY;
    if (chance->kind != CHANCE_MEETING)
        return explanation->off_centre ? ENDING_CLIPPED : ENDING_HIT;
    // A shot that touches the target at the first meeting has not passed it up.
    return result->verdict == VERDICT_LATER_ROOT && !study_intercept_chosen(study) &&
                   chance->time < result->shot.contact - result->shot.fired
               ? ENDING_LATER
               : ENDING_HIT;
}

// A guided bullet ends at its first touch, so it is flown again at a target with next to no size.
static ChaseTimes chase_times(const Study *study, const Explanation *explanation) {
    const Shot *shot = &study->result.shot;
    const Chance *chance = &explanation->chance;
    const bool meets = chance->kind == CHANCE_MEETING;
    Rules rules = study->scene.rules;
    rules.target.radius *= CENTRE;
    Path path;
    fleet_target_path(&rules, &path);
    const Shot on =
        gun_fly(&rules, &path, shot->muzzle.velocity, shot->fired, 2 * explanation->flight);
    if (on.hit)
        return (ChaseTimes){true, on.closest - on.fired, meets ? chance->time : NAN};
    if (!meets)
        return (ChaseTimes){false, explanation->flight, NAN};
    rules = study->scene.rules;
    rules.bullet = bullet_as_aimed(rules.bullet);
    const Shot straight = gun_fly(&rules, study->path, gun_velocity(&rules, chance->angle),
                                  shot->fired, chance->time);
    return (ChaseTimes){false, explanation->flight, straight.contact - straight.fired};
}

Explanation ending_of(const Study *study) {
    const Rules *rules = &study->scene.rules;
    const Result *result = &study->result;
    const Shot *shot = &result->shot;
    const bool hit = result_hit(result);
    Explanation explanation = {.ending = ENDING_UNFIRED,
                               .flight = NAN,
                               .off_centre = hit && !study_steers(study) &&
                                             shot->miss > DEAD_ON * rules->target.radius,
                               .chance = (hit ? chance_of_meeting : chance_of_hit)(rules, result),
                               .needed = NAN,
                               .told = CAUSE_COUNT};
    if (!result->solution.fires)
        return explanation;
    explanation.ending =
        hit ? hit_ending(study, &explanation) : miss_ending(study, &explanation.chance);
    const bool lost = !hit && !isnan(shot->lost);
    explanation.flight = (lost ? shot->lost : shot->closest) - shot->fired;
    if (explanation.ending == ENDING_RAN_DOWN)
        explanation.chase = chase_times(study, &explanation);
    return explanation;
}
