// Which of the endings a shot had.
#include "study/fault/diagnosis.h"

// A miss by less than this many radii looks like a hit.
static const double NEAR_MISS = 2;
// A hit within this share of the radius is dead on.
static const double DEAD_ON = 0.005;
// A miss lies along the target's course, and not to one side of it, from this cosine up.
static const double ALONG = 0.5;

static Ending miss_ending(const Study *study) {
    const Shot *shot = &study->result.shot;
    if (study_steers(study))
        return isnan(shot->lost) ? ENDING_CHASE_FAILED : ENDING_CHASE_LOST;
    if (shot->closest >= shot->ends)
        return shot->stop == STOP_GROUND ? ENDING_GROUNDED : ENDING_EXPIRED;
    if (result_cut_short(&study->result))
        return ENDING_STILL_CLOSING;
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
    explanation.ending = hit ? hit_ending(study, &explanation) : miss_ending(study);
    const bool lost = !hit && !isnan(shot->lost);
    explanation.flight = (lost ? shot->lost : shot->closest) - shot->fired;
    return explanation;
}
