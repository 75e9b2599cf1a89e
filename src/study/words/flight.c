// The words for trial shots, and for a bullet that steers.
#include "study/words/parts.h"

Sentence explain_trial_step(const Study *study, int step) {
    const TraceStep *trial = &study->trace.steps[step - 1];
    const char *words =
        trial->move == MOVE_ACCEPT   ? N_("A trial shot at {aim} misses by only {miss}: close "
                                            "enough. Fire the real one that way.")
        : trial->move != MOVE_CHORD  ? N_("A trial shot at {aim} misses by {miss}. Turning the aim "
                                           "no longer helps, so give up.")
        : trial->next > trial->angle ? N_("A trial shot at {aim} misses by {miss}. Turn the aim "
                                          "{turn} clockwise, and try again.")
                                     : N_("A trial shot at {aim} misses by {miss}. Turn the aim "
                                          "{turn} anticlockwise, and try again.");
    return tell(
        study, words, AS_DIRECTION("aim", angle_wrap(trial->angle), DECIMALS(3)),
        AS_ANGLE("turn", fabs(trial->next - trial->angle), DIGITS(3)),
        explain_beside(&study->scene.terms, "miss", fabs(trial->bdif), study->trace.tolerance));
}

ProbeRow explain_trial(const Study *study, int step) {
    const TraceStep *trial = &study->trace.steps[step - 1];
    const Terms *terms = &study->scene.terms;
    // Its sign is that of a turn: positive where the aim must come back.
    const double sense = units_shown(&terms->units, DIM_TURN, 1);
    const double miss = sense * units_shown(&terms->units, DIM_LENGTH, trial->bdif);
    return (ProbeRow){
        language_number(
            number_fixed(units_shown(&terms->units, DIM_DIRECTION, angle_wrap(trial->angle)), 4)),
        language_number(fabs(miss) < 0.01 ? number_digits(miss, 2) : number_fixed(miss, 2)),
        say_label(terms,
                  trial->move == MOVE_ACCEPT  ? N_("close enough")
                  : trial->move == MOVE_CHORD ? NC_("turn the aim by an angle", "turn {turn}")
                                              : N_("give up"),
                  AS_TURN("turn", trial->next - trial->angle, DIGITS(2), SIGNED))};
}

Sentence explain_steering(const Study *study, double frame) {
    const Bullet *bullet = &study->scene.rules.bullet;
    const Shot *shot = &study->result.shot;
    const double turn = fabs(track_turn(shot->track, frame - shot->fired));
    const char *words =
        bullet->turn > 0 && turn >= 0.999 * bullet->turn
            ? N_("{The bullet} is {apart} from {the target}, and is turning as fast as it can: "
                 "{turn}.")
        : !flight_type(bullet)->holds_bearing
            ? N_("{The bullet} is {apart} from {the target}. To keep facing it, it turns {turn}.")
        : turn * (shot->closest - frame) < 0.5
            ? N_("{The bullet} is {apart} from {the target}. The line between them has almost "
                 "stopped turning, so it goes straight on.")
            : N_("{The bullet} is {apart} from {the target}. The line between them is turning, so "
                 "it turns {n} times as fast: {turn}.");
    return tell(
        study, words, AS(DIM_ANGLE_RATE, "turn", turn, PADDED(2)),
        AS_NUMBER("n", bullet->navigation),
        AS_LENGTH("apart",
                  vec_distance(shot_position(shot, frame), study_ship(study, 0, frame).position),
                  PADDED(1)));
}

static const char *chase_words(const Study *study) {
    const ChaseTimes *chase = &study->explanation.chase;
    // A journey's time to the centre is a textbook's answer. For a shot it is one time too many.
    if (!scene_is_journey(&study->scene))
        return chase->straight < 0.99 * chase->steered
                   ? N_("A perfect straight shot is {saved} quicker.")
                   : "";
    if (isnan(chase->straight))
        return chase->to_centre ? N_("Reaching the centre takes {steered}.") : "";
    return chase->to_centre
               ? N_("Reaching the centre takes {steered}, and one steady heading takes {straight}.")
               : N_("One steady heading comes as near after {straight}.");
}

Sentence explain_why_steered(const Study *study) {
    const ChaseTimes *chase = &study->explanation.chase;
    const Shot *shot = &study->result.shot;
    return words_then(tell(study, explain_turned(shot, shot->fired, shot->closest) < 0.5
                                      ? N_("Its first aim was so good that it had no need to turn.")
                                  : flight_type(&study->scene.rules.bullet)->holds_bearing
                                      ? N_("It steered to keep {the target} in the same direction "
                                           "from it, so {the target} could not slip past.")
                                  : scene_is_journey(&study->scene)
                                      ? N_("It kept turning to face {the target}.")
                                      : N_("It kept turning to face {the target}, and caught it.")),
                      tell(study, chase_words(study), AS_TIME("steered", chase->steered),
                           AS_TIME("straight", chase->straight),
                           AS_TIME("saved", chase->steered - chase->straight, DIGITS(2))));
}
