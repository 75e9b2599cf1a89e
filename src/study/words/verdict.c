// The words at the end of a shot: what happened, and then why. The badge says the same in brief.
#include "study/words/parts.h"

#include "sim/gun.h"

// A miss by less than this many radii looks like a hit.
static const double NEAR_MISS = 2;
// A miss lies along the target's course, and not to one side of it, from this cosine up.
static const double ALONG = 0.5;

bool explain_decided(const Study *study, double frame) {
    return !study->result.solution.fires || frame >= study->result.shot.closest;
}

// The target's velocity as a bullet that is carried along by the shooter sees it.
static Vec2 passing_velocity(const Rules *rules) {
    return rules->bullet.inherit ? vec_sub(rules->target.velocity, rules->shooter.velocity)
                                 : rules->target.velocity;
}

// The speed that a straight bullet needs against a straight target; NaN in any other scene.
static double speed_needed(const Rules *rules) {
    if (!ship_is_steady(&rules->target) || rules->bullet.gravity != 0 || rules->arena.wrap ||
        rules_wait(rules) > 0 || air_drags(&rules->bullet.air))
        return NAN;
    const Vec2 sight = vec_unit(vec_sub(rules->target.position, rules->shooter.position));
    const Vec2 velocity = passing_velocity(rules);
    return vec_dot(sight, velocity) < 0 ? fabs(vec_dot(vec_perp(sight), velocity))
                                        : vec_length(velocity);
}

static bool proved_impossible(const Result *result) {
    return isnan(result_earliest(result)) && isnan(result->searched_to);
}

// When a bullet that never ended would first meet the target; NaN if this one never ends either.
static double meeting_denied(const Rules *rules) {
    if (rules->bullet.lifetime == 0 && !rules->ground.solid)
        return NAN;
    Rules endless = *rules;
    endless.bullet.lifetime = 0;
    endless.ground.solid = false;
    const Result result = result_of(&endless, NULL);
    return result_earliest(&result);
}

static bool expires_first(const Rules *rules, double meeting) {
    return rules->bullet.lifetime > 0 && meeting > rules->bullet.lifetime;
}

static Sentence out_of_reach(const Study *study) {
    const Rules *rules = &study->scene.rules;
    const double denied = meeting_denied(rules);
    if (!isnan(denied) && study->fault.kind)
        return (Sentence){0};
    if (!isnan(denied))
        return tell(
            study,
            expires_first(rules, denied)
                ? "The {bullet} lasts only {life}, and would need {t} to reach the {target}."
                : "The {bullet} would need {t} to reach the {target}, and the ground stops it "
                  "before then.",
            AS_TIME("life", rules->bullet.lifetime), AS_TIME("t", denied));
    const Bullet aimed = bullet_as_aimed(rules->bullet);
    if (!flight_type(&aimed)->round_reach)
        return tell(study,
                    "Shots were tried all round, and none met the {target} within {t}. That is a "
                    "numerical search, not a proof.",
                    AS_TIME("t", study->result.searched_to, DECIMALS(0)));
    if (aimed.air.linear > 0 && proved_impossible(&study->result))
        return tell(study,
                    "The air stops the {bullet}: its reach never grows past {reach}, and the "
                    "{target} stays outside that.",
                    AS_LENGTH("reach", aimed.speed / aimed.air.linear, DECIMALS(1)));
    if (!proved_impossible(&study->result))
        return tell(study,
                    "The {target} stays out of the {bullet}’s reach for the first {t}, which is "
                    "as far ahead as was checked.",
                    AS_TIME("t", study->result.searched_to, DECIMALS(0)));
    const double needed = speed_needed(rules);
    const char *words =
        !(needed >= rules->bullet.speed)
            ? "The {bullet} is too slow: wherever it is aimed, the {target} stays out of its reach."
        : needed == vec_length(passing_velocity(rules))
            ? "The {bullet} is too slow: it flies {speed}, and the {target} gets away at "
              "{needed:bare}."
        : study->fault.kind
            ? "The {bullet} is too slow to cut the {target} off."
            : "The {bullet} is too slow: it flies {speed}, and needs {needed:bare} to cut the "
              "{target} off before it gets past.";
    return tell(study, words, AS_SPEED("speed", rules->bullet.speed, DIGITS(4)),
                AS_SPEED("needed", needed, DIGITS(4)));
}

static bool lucky(const Study *study) {
    const Result *result = &study->result;
    return result_hit(result) && !study_steers(study) && !rules_by_hand(&study->scene.rules) &&
           result->solution.outcome == OUTCOME_GAVE_UP;
}

static const char *miss_words(const Study *study) {
    const Shot *shot = &study->result.shot;
    if (result_cut_short(&study->result))
        return "No hit yet: after {t}, as far as it is followed, the {bullet} is still {miss} "
               "away.";
    if (shot->closest >= shot->ends)
        return "Miss: the {bullet}’s flight ends {miss} from the {target}.";
    if (shot->closest <= shot->fired)
        return "Miss: the {bullet} only ever gets further from the {target}.";
    if (shot->miss < NEAR_MISS * study->scene.rules.target.radius)
        return "A near miss: the {bullet} passes {miss} from the {target}’s centre, and must come "
               "within {radius:bare}.";
    const PathState target = study_ship(study, 0, shot->closest);
    const Vec2 way = vec_unit(vec_sub(shot_position(shot, shot->closest), target.position));
    const double along = vec_dot(way, vec_unit(target.velocity));
    if (study->scene.rules.bullet.gravity > 0 && way.y > fmax(fabs(along), fabs(way.x)))
        return "Miss: the {bullet} passes {miss} below the {target}.";
    const bool moving = vec_length(target.velocity) > 0;
    return moving && along < -ALONG  ? "Miss: the {bullet} passes {miss} behind the {target}."
           : moving && along > ALONG ? "Miss: the {bullet} passes {miss} ahead of the {target}."
                                     : "Miss: the {bullet} passes {miss} from the {target}.";
}

static const char *outcome_words(const Study *study) {
    const Result *result = &study->result;
    if (!result->solution.fires)
        return !isnan(result_earliest(result))
                   ? "Nothing is fired, though a shot could hit after {first}."
               : proved_impossible(result) ? "No aim can hit, so nothing is fired."
                                           : "Nothing is fired.";
    if (!result->shot.hit)
        return miss_words(study);
    if (lucky(study))
        return "A lucky hit: the method gave up and fired anyway, and the two met by chance after "
               "{t}.";
    if (isnan(result_earliest(result)))
        return "The {bullet} only clips the {target}’s edge, {miss} from its centre.";
    if (result->verdict == VERDICT_LATER_ROOT && !study_intercept_chosen(study))
        return "Hit after {t}, though another aim hits after only {first:bare}.";
    // A problem that is posed on axes of its own asks for the angle too.
    const AxesKind axes = study->scene.terms.units.axes;
    return axes == AXES_COMPASS ? "On a course of {aim}, the {bullet} meets the {target} after {t}."
           : axes == AXES_MATHS ? "Aimed at {aim}, the {bullet} meets the {target} after {t}."
                                : "Hit after {t}.";
}

Sentence explain_outcome(const Study *study) {
    if (study_steers(study))
        return explain_steered(study);
    const Shot *shot = &study->result.shot;
    const double radius = study->scene.rules.target.radius;
    return tell(study, outcome_words(study), AS_TIME("t", shot->closest),
                AS_DIRECTION("aim", gun_angle(&study->scene.rules, study->result.solution.velocity),
                             DECIMALS(1)),
                AS_TIME("first", result_earliest(&study->result)),
                AS_LENGTH("radius", radius, DIGITS(4)),
                explain_beside(&study->scene.terms, "miss", shot->miss, radius));
}

// What the aim had to allow for, the most surprising thing first.
static const char *success_words(const Study *study, double moved) {
    const Rules *rules = &study->scene.rules;
    const Predict predict = study->problem.settings.predict;
    const bool curves = !ship_is_steady(&rules->target);
    if (fabs(speed_needed(rules) - rules->bullet.speed) <= 1e-4 * rules->bullet.speed)
        return "The {bullet} is only just fast enough: there is one place where it can cut the "
               "{target} off, and any slower it would always miss.";
    if (study_prediction_differs(study))
        return "The method’s picture of the future is not quite right, but it is near enough.";
    if (study->solver->flies_trials && air_drags(&rules->bullet.air))
        return "Each trial shot was flown through the same air, so the last of them shows the "
               "right aim.";
    if (air_drags(&rules->bullet.air))
        return vec_length(rules->bullet.air.wind) > 0
                   ? "The aim allows for the air, which slows the {bullet} and carries it with the "
                     "wind."
                   : "The aim allows for the air, which slows the {bullet}, so that its reach "
                     "grows ever more slowly.";
    if (rules->bullet.gravity != 0)
        return "The aim allows for gravity, which bends the {bullet}’s path on to the {target}.";
    if (rules_wait(rules) > 0)
        return "The {bullet} leaves late, and the aim allows for the wait.";
    if (curves && predict == PREDICT_PATH)
        return "The method is told the {target}’s true path, so it aims at where the {target} will "
               "really be.";
    if (curves && predict == PREDICT_TURN)
        return "The method expects the {target} to keep turning, and it does.";
    if (vec_length(rules->shooter.velocity) > 0)
        return rules->bullet.inherit
                   ? "The moving {shooter} carries the {bullet} along with it, and the aim allows "
                     "for that."
                   : "The {shooter} moves but does not carry the {bullet} along, so the aim is the "
                     "same as if it stood still.";
    if (study->true_roots.count == 2)
        return "The {target} flies into the {bullet}’s reach and out again, so there are two "
               "meetings: another aim would hit after {second}.";
    if (moved == 0)
        return "The {target} stands still, so aiming straight at it works.";
    if (study->scene.terms.units.axes == AXES_COMPASS)
        return "In that time the {target} goes {moved} and the {bullet} {flown}, to the same "
               "place.";
    return "The shot is aimed ahead: in that time the {target} moves {moved} and the {bullet} "
           "{flown}, to the same place.";
}

static Sentence success(const Study *study) {
    const Rules *rules = &study->scene.rules;
    const Shot *shot = &study->result.shot;
    const double moved =
        vec_distance(study_ship(study, 0, shot->closest).position, rules->target.position);
    const int tries = study->result.answer.evaluations;
    const Sentence why =
        tell(study, success_words(study, moved), AS_LENGTH("moved", moved, DECIMALS(0)),
             AS_LENGTH("flown", rules->bullet.speed * (shot->closest - shot->fired), DECIMALS(0)),
             AS_TIME("second", study->true_roots.count > 1 ? study->true_roots.at[1] : NAN));
    return tries == 0 ? why
                      : words_then(why, tell(study, "Finding it took {n} {n|try|tries}.",
                                             AS_NUMBER("n", tries)));
}

// How far the aim by hand must turn, clockwise, to reach the nearest exact aim; NaN with none.
static double turn_needed(const Study *study) {
    const Rules *rules = &study->scene.rules;
    const Problem truth = gun_truth(rules, study->path, 0);
    if (!flight_type(&truth.bullet)->round_reach)
        return angle_wrap(study_true_angle(study) - rules->hand_angle);
    double turn = NAN;
    for (int i = 0; i < study->true_roots.count; i++) {
        const double exact = gun_angle(rules, problem_aim(&truth, study->true_roots.at[i]));
        const double off = angle_wrap(exact - rules->hand_angle);
        if (!(fabs(off) >= fabs(turn)))
            turn = off;
    }
    return turn;
}

Sentence explain_hint(const Study *study) {
    const Rules *rules = &study->scene.rules;
    if (result_hit(&study->result) || study_steers(study) || rules->delay != 0 || rules->arena.wrap)
        return (Sentence){0};
    const double turn = turn_needed(study);
    if (isnan(turn))
        return (Sentence){0};
    const Vec2 sight = vec_sub(rules->target.position, rules->shooter.position);
    const double lead = angle_wrap(rules->hand_angle + turn - vec_angle(sight));
    const double crossing = vec_dot(vec_perp(sight), passing_velocity(rules));
    if (rules->bullet.gravity != 0 && fabs(angle_wrap(rules->hand_angle + turn) + 90) > 5)
        return tell(study, (turn < 0) == (cos(to_radians(rules->hand_angle)) > 0) ? "Aim higher."
                                                                                  : "Aim lower.");
    if (lead * crossing > 0 && fabs(turn) < 90)
        return tell(study, turn * lead > 0 ? "Aim further ahead." : "Aim less far ahead.");
    return tell(study, turn > 0 ? "Turn the aim clockwise." : "Turn the aim anticlockwise.");
}

static Sentence reason(const Study *study) {
    if (study_steers(study))
        return explain_why_steered(study);
    const Rules *rules = &study->scene.rules;
    const Result *result = &study->result;
    if (isnan(result_earliest(result)))
        return words_then(out_of_reach(study), study->fault.why);
    if (rules_by_hand(rules))
        return result_hit(result) ? tell(study, "Your aim was good.") : explain_hint(study);
    if (study->fault.kind)
        return study->fault.why;
    if (study_intercept_chosen(study))
        return tell(study,
                    "You chose meeting {n} of {count}: a different aim and a longer flight than "
                    "the first, which takes {first}.",
                    AS_NUMBER("n", rules->intercept), AS_NUMBER("count", study->roots.count),
                    AS_TIME("first", result_earliest(result)));
    return result_hit(result) ? success(study) : (Sentence){0};
}

Sentence explain_verdict(const Study *study) {
    return words_then(explain_outcome(study), reason(study));
}

Badge explain_badge(const Study *study) {
    const Result *result = &study->result;
    const Terms *terms = &study->scene.terms;
    Badge badge = {.cause = study->fault.title};
    if (!study->fault.kind && proved_impossible(result) && !study_steers(study))
        badge.cause =
            say_label(terms, isnan(meeting_denied(&study->scene.rules)) ? "The {bullet} is too slow"
                                                                        : "Out of range");
    if (result_hit(result)) {
        badge.tone = TONE_HIT;
        badge.outcome = say_label(terms, lucky(study)                        ? "Lucky hit"
                                         : terms->units.axes == AXES_COMPASS ? "They meet"
                                                                             : "Hit");
    } else if (result->solution.fires) {
        badge.tone = TONE_MISS;
        badge.outcome = say_label(
            terms, result_cut_short(result) && !study_steers(study) ? "No hit yet" : "Miss");
    } else {
        badge.tone = verdict_fails(result->verdict) ? TONE_MISS : TONE_NEUTRAL;
        badge.outcome = say_label(terms, "No shot");
    }
    return badge;
}
