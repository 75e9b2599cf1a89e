// The words at the end of a shot: what happened, and then why. The badge says the same in brief.
#include "study/words/parts.h"

#include "sim/gun.h"
#include "study/code/scripts.h"
#include "study/words/tries.h"

#include <assert.h>
#include <string.h>

// Two aims that differ by less than this many degrees are the same to a reader.
static const double SAME_AIM = 0.05;

bool explain_decided(const Study *study, double frame) {
    return !study->result.solution.fires ||
           frame >= (study_lands(study) ? study->frames : study->result.shot.closest);
}

static const char *const endings[] = {
    [ENDING_HIT] = N_("Hit after {t}."),
    [ENDING_HIT_AT_ONCE] = N_("Hit at once: {the bullet} starts within {the target}’s hit radius."),
    [ENDING_LUCKY] = (N_("A lucky hit: the method gave up and fired anyway, aiming for its last "
                         "try. They met by chance after {t}.")),
    [ENDING_CLIPPED] = N_("{The bullet} only just touches {the target}, {miss} from its centre."),
    [ENDING_LATER] = N_("Hit after {t}, though another aim hits after only {first:bare}."),
    [ENDING_RAN_DOWN] = N_("Hit after {t}."),
    [ENDING_UNFIRED] = N_("Nothing is fired."),
    [ENDING_STILL_CLOSING] =
        N_("No hit yet: after {t}, when the simulation ends, {the bullet} is still {miss} away."),
    [ENDING_EXPIRED] = N_("Miss: {the bullet}’s time runs out {miss} from {the target}."),
    [ENDING_GROUNDED] = N_("Miss: {the bullet} hits the ground {miss} from {the target}."),
    [ENDING_PARTING] = N_("Miss: {the bullet} never gets nearer to {the target} than it starts."),
    [ENDING_NEAR] = (N_("A near miss: {the bullet} passes {miss} from {the target}’s centre, and "
                        "must come within {radius:bare}.")),
    [ENDING_BELOW] =
        N_("Miss: {the bullet} passes under {the target}, {miss} away at its closest."),
    [ENDING_BEHIND] =
        N_("Miss: {the bullet} passes behind {the target}, {miss} away at its closest."),
    [ENDING_AHEAD] =
        N_("Miss: {the bullet} passes ahead of {the target}, {miss} away at its closest."),
    [ENDING_WIDE] = N_("Miss: {the bullet} passes {miss} from {the target}."),
    [ENDING_CHASE_FAILED] = N_("Miss: {the bullet} gets no nearer than {miss}."),
    [ENDING_NO_NEARER] =
        N_("Miss: in the {t} that are simulated, {the bullet} gets no nearer than {miss}."),
};
static_assert(COUNT(endings) == ENDING_COUNT, "every ending has its words");

static const char *outcome_words(const Study *study) {
    static const char *const unfired[] = {
        [CHANCE_MEETING] = N_("Nothing is fired, though a shot could hit after {first}."),
        [CHANCE_CLIP] = N_("No aim can reach {the target}’s centre, so nothing is fired."),
        [CHANCE_NO_MEETING] = N_("No aim can reach {the target}’s centre, so nothing is fired."),
        [CHANCE_NO_HIT] = N_("No aim can hit, so nothing is fired."),
        [CHANCE_NOT_FOUND] = N_("Nothing is fired.")};
    static const char *const unsent[] = {
        [CHANCE_MEETING] =
            N_("The method finds no heading, though the two could meet after {first}."),
        [CHANCE_CLIP] = N_("No heading can reach {the target}’s centre."),
        [CHANCE_NO_MEETING] = N_("No heading can reach {the target}’s centre."),
        [CHANCE_NO_HIT] = N_("No heading can reach {the target}."),
        [CHANCE_NOT_FOUND] = N_("The method finds no heading.")};
    const Explanation *explanation = &study->explanation;
    if (explanation->ending == ENDING_UNFIRED)
        return (scene_is_journey(&study->scene) ? unsent : unfired)[explanation->chance.kind];
    if (explanation->ending == ENDING_RAN_DOWN && scene_is_journey(&study->scene))
        return N_("{The bullet} comes within {radius} of {the target} after {t}.");
    if (explanation->ending == ENDING_HIT && rules_adrift(&study->scene.rules))
        return N_("On a heading of {aim}, {the bullet} reaches {the target} after {t}.");
    // A problem that is posed on axes of its own asks for the angle too.
    const AxesKind axes = study->scene.terms.units.axes;
    if (explanation->ending != ENDING_HIT || axes == AXES_SCREEN)
        return endings[explanation->ending];
    return axes == AXES_COMPASS
               ? N_("On a heading of {aim}, {the bullet} meets {the target} after {t}.")
               : N_("Aimed at {aim}, {the bullet} meets {the target} after {t}.");
}

Quantity explain_length(const Terms *terms, Quantity length, double size) {
    const Units *units = &terms->units;
    const double shown = fabs(units_shown(units, DIM_LENGTH, length.value));
    const int last = (int)clamp(floor(log10(units_shown(units, DIM_LENGTH, size))) - 2, -12, 0);
    const double rounded = number_round(shown, -last);
    length.rounding = ROUNDING_DIGITS;
    length.places = rounded > 0 ? max_int(1, (int)floor(log10(shown)) + 1 - last) : 1;
    length.value = rounded > 0 ? length.value : 0;
    return length;
}

Quantity explain_miss(const Study *study) {
    Quantity miss = explain_beside(&study->scene.terms, "miss", study->result.shot.miss,
                                   study->scene.rules.target.radius);
    miss.source = SOURCE_MISS;
    return miss;
}

Sentence explain_outcome(const Study *study) {
    const KeyedScriptError broken = study_script_error(study);
    if (broken.error.fault != SCRIPT_FINE)
        return keyed_script_error_words(&study->scene.terms, &broken);
    if (study->goal != GOAL_MEET)
        return explain_goal_outcome(study);
    if (study_lands(study))
        return explain_landing(study);
    const Explanation *explanation = &study->explanation;
    const Terms *terms = &study->scene.terms;
    const double radius = study->scene.rules.target.radius;
    const Quantity miss = explain_miss(study);
    Quantity t = AS_TIME("t", explanation->flight),
             first = AS_TIME("first", explanation->chance.time);
    if (explanation->ending == ENDING_LATER)
        words_tell_apart(terms, &t, &first);
    const Sentence outcome =
        tell(study, outcome_words(study), t, first, miss, AS_LENGTH("radius", radius, DIGITS(4)),
             AS_DIRECTION("aim", gun_angle(&study->scene.rules, study->result.solution.velocity),
                          FROM(SOURCE_AIM)));
    return explanation->off_centre && explanation->ending != ENDING_CLIPPED
               ? words_then(outcome, tell(study, "It is {miss} off centre.", miss))
               : outcome;
}

// Whether the aim for the meeting at t is that for the first.
static bool same_aim(const Study *study, double t) {
    const Rules *rules = &study->scene.rules;
    const Problem truth = gun_truth(rules, study->path, 0);
    const double angle = gun_angle(rules, problem_aim(&truth, t));
    return fabs(angle_wrap(angle - study_true_angle(study))) < SAME_AIM;
}

// For a hit by a method whose picture of the future is wrong.
static const char *despite_picture(const Study *study) {
    const Rules *rules = &study->scene.rules;
    const double gravity = rules->bullet.gravity;
    if (study->result.shot.miss > 1e-6 * rules->target.radius)
        return N_("The method’s prediction is not exact, but it is near enough.");
    return study_gravity_differs(study) &&
                   vec_distance(rules->target.acceleration, vec(0, gravity)) <= 1e-9 * fabs(gravity)
               ? N_("The method leaves out gravity, but {the bullet} and {the target} fall alike, "
                    "so the hit is exact.")
               : N_("The method’s prediction is wrong, but its aim is still exact.");
}

// NULL if the shot is not aimed straight at the target.
static const char *unled_words(const Study *study) {
    const Shot *shot = &study->result.shot;
    const Vec2 start = study_ship(study, 0, shot->fired).position;
    if (fabs(angle_wrap(study_heading(study) - vec_angle(vec_sub(start, shot->muzzle.position)))) >
        1e-6)
        return NULL;
    if (vec_distance(study_ship(study, 0, shot->closest).position, start) <=
        1e-6 * study->scene.rules.target.radius)
        return N_("By then {the target} is just where it started, so aiming straight at it works.");
    return study->explanation.off_centre
               ? N_("{The target} stays near the line of the aim, so aiming straight at it works.")
               : N_("{The target} moves {moved} along the line of the aim, so aiming straight at "
                    "it works.");
}

static bool fall_equally(const Rules *rules) {
    const double gravity = rules->bullet.gravity;
    return gravity > 0 && ship_accelerates(&rules->target) &&
           vec_distance(rules->target.acceleration, vec(0, gravity)) <= 1e-9 * gravity;
}

// What the aim had to allow for, the most surprising thing first.
static const char *success_words(const Study *study) {
    const Rules *rules = &study->scene.rules;
    const Predict predict = study->problem.settings.predict;
    const bool curves = !ship_is_steady(&rules->target);
    if (fabs(explain_crossing_speed(rules) - rules->bullet.speed) <= 1e-4 * rules->bullet.speed)
        return N_("{The bullet} is only just fast enough: there is one place where it can meet "
                  "{the target}. A slower one could not.");
    if (study_prediction_differs(study))
        return despite_picture(study);
    if (study->solver->flies_trials && air_drags(&rules->bullet.air))
        return N_("Each trial shot was flown through the same air, so the last of them shows the "
                  "right aim.");
    if (air_drags(&rules->bullet.air))
        return vec_length(rules->bullet.air.wind) > 0
                   ? N_("The aim allows for the air, which slows {the bullet} and carries it with "
                        "the wind.")
                   : N_("The aim allows for the air, which slows {the bullet}, so that its reach "
                        "grows ever more slowly.");
    if (fall_equally(rules) && unled_words(study))
        return N_("Both fall equally far, so aiming straight at {the target} works.");
    if (rules->bullet.gravity != 0)
        return N_(
            "The aim allows for gravity, which bends {the bullet}’s path on to {the target}.");
    if (rules_wait(rules) > 0)
        return N_("{The bullet} leaves late, and the aim allows for the wait.");
    if (curves && predict == PREDICT_PATH && rules->bullet.inherit &&
        vec_length(rules->shooter.velocity) > 0)
        return N_("The aim allows for {the shooter}’s motion, which carries {the bullet} along, "
                  "and for {the target}’s true path.");
    if (curves && predict == PREDICT_PATH)
        return N_("The method is told {the target}’s true path, so it aims at where {the target} "
                  "will really be.");
    if (curves && predict == PREDICT_TURN)
        return N_("The method expects {the target} to keep turning, and it does.");
    if (rules_adrift(rules))
        return isnan(study_other_heading(study))
                   ? N_("{The current} carries it too, so its track over the ground is {track}, at "
                        "{made}.")
                   : N_("Its track over the ground is {track}, at {made}. A heading of {other} "
                        "gets there too, after {second}.");
    if (vec_length(rules->shooter.velocity) > 0 || air_has_current(&rules->bullet.air))
        return rules->bullet.inherit && vec_length(rules->shooter.velocity) == 0
                   ? N_("{The bullet} keeps {the shooter}’s velocity, which cancels {the current}.")
               : rules->bullet.inherit ? N_("{The shooter} is moving, which carries {the bullet} "
                                            "along, and the aim allows for that.")
                                       : N_("{The shooter} moves but does not carry {the bullet} "
                                            "along, so the aim is the same as if it stood still.");
    if (study->true_roots.count == 2)
        return same_aim(study, study->true_roots.at[1])
                   ? N_("{The target} comes into {the bullet}’s reach and out again, so there are "
                        "two meetings: this aim meets it again after {second}.")
                   : N_("{The target} comes into {the bullet}’s reach and out again, so there are "
                        "two meetings: another aim would hit after {second}.");
    if (!curves && vec_length(rules->target.velocity) == 0)
        return N_("{The target} stands still, so aiming straight at it works.");
    if (unled_words(study))
        return unled_words(study);
    if (study->explanation.off_centre)
        return study->scene.terms.units.axes == AXES_COMPASS
                   ? N_("{The bullet} heads for where {the target} is going.")
                   : N_("The shot is aimed ahead, at where {the target} is going.");
    if (study->scene.terms.units.axes == AXES_COMPASS)
        return N_(
            "In that time {the target} goes {moved} and {the bullet} {flown}, to the same place.");
    return N_("The shot is aimed ahead: in that time {the target} moves {moved} and {the bullet} "
              "{flown}, to the same place.");
}

static Sentence success(const Study *study) {
    const Rules *rules = &study->scene.rules;
    const Shot *shot = &study->result.shot;
    const double moved = vec_distance(study_ship(study, 0, shot->closest).position,
                                      study_ship(study, 0, shot->fired).position);
    const int tries = study->result.answer.evaluations;
    const double flown = rules->bullet.speed * study->explanation.flight;
    const Terms *terms = &study->scene.terms;
    const Sentence why =
        tell(study, success_words(study),
             explain_length(terms, AS_LENGTH("moved", moved, FROM(SOURCE_MOVED)), moved),
             explain_length(terms, AS_LENGTH("flown", flown, FROM(SOURCE_FLOWN)), flown),
             AS_DIRECTION("track", vec_angle(shot->muzzle.velocity), FROM(SOURCE_NONE)),
             AS_SPEED("made", vec_length(shot->muzzle.velocity), DIGITS(4), FROM(SOURCE_NONE)),
             AS_DIRECTION("other", study_other_heading(study), FROM(SOURCE_NONE)),
             AS_TIME("second", study->true_roots.count > 1 ? study->true_roots.at[1] : NAN));
    if (tries == 0)
        return why;
    const Quantity answer = explain_answer(study, "answer");
    const bool rough =
        strcmp(tell(study, "{t}", AS_TIME("t", answer.value)).text,
               tell(study, "{t}", AS_TIME("t", study->explanation.flight)).text) != 0;
    return words_then(why, tell(study,
                                rough ? N_("After {n} {n|try|tries} the search stopped at "
                                           "{answer}: not exact, but near enough.")
                                      : N_("Finding it took {n} {n|try|tries}."),
                                answer, AS_NUMBER("n", tries)));
}

// How far the aim by hand must turn, clockwise, to reach the nearest exact aim; NaN with none.
static double turn_needed(const Study *study) {
    const Rules *rules = &study->scene.rules;
    const Problem truth = gun_truth(rules, study->path, 0);
    const Chance *chance = &study->explanation.chance;
    // The true roots are those of a bullet that leaves when the method expects it to.
    if (!flight_type(&truth.bullet)->round_reach || rules->delay > rules_wait(rules))
        return chance->kind == CHANCE_MEETING ? angle_wrap(chance->angle - rules->hand_angle) : NAN;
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
    if (result_hit(&study->result) || study_steers(study) || rules->arena.wrap)
        return (Sentence){0};
    const double turn = turn_needed(study);
    if (isnan(turn))
        return (Sentence){0};
    const Vec2 sight =
        vec_sub(study_ship(study, 0, rules->delay).position, study_shooter(study, rules->delay));
    const double lead = angle_wrap(rules->hand_angle + turn - vec_angle(sight));
    const double crossing = vec_dot(vec_perp(sight), explain_passing_velocity(rules));
    if (rules_adrift(rules) &&
        fabs(vec_dot(vec_perp(vec_at_angle(rules->hand_angle)),
                     vec_unit(rules->bullet.air.current))) > 0.3 &&
        fabs(turn) < 90)
        return tell(study,
                    turn * vec_cross(vec_at_angle(rules->hand_angle), rules->bullet.air.current) < 0
                        ? N_("Aim further into {the current}.")
                        : N_("Aim less far into {the current}."));
    if (rules->bullet.gravity != 0 && fabs(angle_wrap(rules->hand_angle + turn) + 90) > 5)
        return tell(study, (turn < 0) == (cos(to_radians(rules->hand_angle)) > 0)
                               ? N_("Aim higher.")
                               : N_("Aim lower."));
    if (lead * crossing > 0 && fabs(turn) < 90)
        return tell(study, turn * lead > 0 ? N_("Aim further ahead.") : N_("Aim less far ahead."));
    return tell(study,
                turn > 0 ? N_("Turn the aim clockwise.") : N_("Turn the aim anticlockwise."));
}

static Sentence chosen_meeting(const Study *study) {
    const Rules *rules = &study->scene.rules;
    const Chance *chance = &study->explanation.chance;
    const double turn =
        angle_wrap(gun_angle(rules, study->result.solution.velocity) - chance->angle);
    const bool later =
        study->explanation.flight > chance->time * (1 + 1e-6) || fabs(turn) < SAME_AIM;
    return tell(study,
                rules->intercept == 1 || !later ? N_("You chose meeting {n} of {count}.")
                : fabs(turn) < SAME_AIM
                    ? N_("You chose meeting {n} of {count}. It needs the same aim as the first, "
                         "which takes {first}.")
                    : N_("You chose meeting {n} of {count}: a different aim and a longer flight "
                         "than the first, which takes {first}."),
                AS_NUMBER("n", rules->intercept),
                AS_NUMBER("count", max_int(study->roots.count, rules->intercept)),
                AS_TIME("first", chance->time));
}

// A fault is told even when the shot hits, so then the hit needs explaining too.
static Sentence despite_fault(const Study *study) {
    const FaultKind *kind = study->fault.kind;
    const double radius = study->scene.rules.target.radius;
    // A rough lead angle that has only the time wrong says itself why the aim works.
    if (study->explanation.ending != ENDING_HIT ||
        (study->trace.construction == CONSTRUCTION_POLAR && kind->slight && !kind->tells_meeting))
        return (Sentence){0};
    if (study->result.shot.miss > radius / 20)
        return tell(study, "It still hits: anything within {radius} of the centre counts.",
                    AS_LENGTH("radius", radius, DIGITS(4)));
    const double t = study->result.solution.time;
    if (kind->slight && kind->tells_meeting && same_aim(study, t))
        return tell(study, "Both times need the same aim, so it hits.");
    if (kind->slight && study->solver->family == FAMILY_SEARCH && !study->explanation.off_centre &&
        !study_prediction_differs(study))
        return tell(study, "It still aims at where {the target} will be.");
    const double error = vec_length(study->causes.model) + vec_length(study->causes.delay);
    return !kind->slight && error > radius / 20
               ? tell(study, "It still hits, because its errors cancel by chance.")
               : (Sentence){0};
}

static Sentence reason(const Study *study) {
    if (study_script_error(study).error.fault != SCRIPT_FINE)
        return (Sentence){0};
    const Explanation *explanation = &study->explanation;
    if (explanation->ending == ENDING_HIT_AT_ONCE)
        return tell(study, "Any aim would hit.");
    if (explanation->ending == ENDING_RAN_DOWN)
        return explain_why_steered(study);
    if (!result_hit(&study->result) || explanation->chance.kind != CHANCE_MEETING)
        return explain_causes(study);
    if (rules_by_hand(&study->scene.rules))
        return tell(study, "Your aim was good.");
    if (study->fault.kind)
        return words_then(study->fault.why, despite_fault(study));
    return study_intercept_chosen(study) ? chosen_meeting(study) : success(study);
}

Sentence explain_verdict(const Study *study) {
    return words_then(explain_outcome(study),
                      study->goal == GOAL_MEET ? reason(study) : explain_goal_reason(study));
}

Badge explain_badge(const Study *study) {
    const ScriptFault broken = study_script_error(study).error.fault;
    if (broken != SCRIPT_FINE)
        return (Badge){TONE_NEUTRAL, script_fault_title(broken)};
    if (study->goal != GOAL_MEET)
        return explain_goal_badge(study);
    const Result *result = &study->result;
    const Terms *terms = &study->scene.terms;
    const Ending ending = study->explanation.ending;
    Badge badge = {.cause = result_hit(result) ? study->fault.title : explain_cause_title(study)};
    if (result_hit(result)) {
        badge.tone = TONE_HIT;
        badge.outcome =
            say_label(terms, ending == ENDING_LUCKY            ? N_("Lucky hit")
                             : scene_is_journey(&study->scene) ? N_("They meet")
                                                               : NC_("a result", "Hit"));
    } else if (result->solution.fires) {
        badge.tone = TONE_MISS;
        badge.outcome = say_label(terms, ending == ENDING_STILL_CLOSING ? N_("No hit yet")
                                                                        : NC_("a result", "Miss"));
    } else {
        badge.tone = verdict_fails(result->verdict) ? TONE_MISS : TONE_NEUTRAL;
        badge.outcome =
            say_label(terms, scene_is_journey(&study->scene) ? N_("Not sent") : N_("No shot"));
    }
    return badge;
}

static const struct {
    const char *title, *meaning;
} verdicts[] = {
    {NC_("a result", "hit"), N_("{The bullet} hits {the target} at the first meeting.")},
    {N_("hit later"), N_("{The bullet} hits, but it could have met {the target} sooner.")},
    {N_("false claim"), N_("The method names a time of meeting, but the two cannot meet then.")},
    {NC_("a result", "missed"),
     N_("A meeting is possible, but the shot misses or is never fired.")},
    {N_("no meeting"),
     N_("No way for {the bullet} to meet {the target} was found, and the method claims none.")},
};
static_assert(COUNT(verdicts) == VERDICT_COUNT, "every verdict has its words");

const char *verdict_title(Verdict verdict) {
    return verdicts[verdict].title;
}

const char *verdict_meaning(Verdict verdict) {
    return verdicts[verdict].meaning;
}
