// What a map shows, in words.
#include "study/map/image.h"

#include <assert.h>

// The sentences of one map share these.
typedef struct Subject {
    const Terms *terms;
    const MapImage *image;
    bool outrun; // every cell has a target that is faster than the bullet
} Subject;

static Sentence tell(const Subject *subject, const char *pattern, Label share) {
    return say(subject->terms, pattern, AS_TEXT("share", share.text));
}

static Sentence verdicts(const Subject *subject) {
    static const char *const shares[] = {
        // Translators: {share} is a percentage of the map's cases, such as "12%" or "under 0.1%".
        N_("The shot hits in {share}."), N_("The shot hits later than it could in {share}."),
        N_("The method claims a meeting that is not there in {share}."),
        N_("The shot misses in {share}."), ""};
    static_assert(COUNT(shares) == VERDICT_COUNT, "every verdict has its words");
    const MapImage *image = subject->image;
    const int *counts = image->counts;
    const int possible = counts[VERDICT_HIT] + counts[VERDICT_LATER_ROOT] + counts[VERDICT_MISSED];
    if (counts[VERDICT_HIT] == image->total)
        return say(
            subject->terms,
            "The shot hits in every case. Colour by tries or by miss to see how they differ.");
    Sentence says =
        tell(subject,
             possible == 0              ? N_("No meeting was found in any case.")
             : possible == image->total ? N_("A meeting is possible in every case.")
             : subject->outrun
                 ? N_("{The target} is faster than {the bullet}: {share} of cases have a meeting.")
                 : N_("A meeting was found in {share} of cases."),
             map_image_share(image, possible));
    if (counts[VERDICT_HIT] + counts[VERDICT_IMPOSSIBLE] == image->total)
        return words_then(
            says, say(subject->terms, possible == 0 ? N_("The method claims none.")
                                                    : N_("The shot hits in every one of those.")));
    if (counts[VERDICT_HIT] == 0)
        says = words_then(says, say(subject->terms, "The shot never hits at the first meeting."));
    for (int verdict = 0; verdict < VERDICT_COUNT; verdict++)
        if (counts[verdict] > 0)
            says = words_then(says,
                              tell(subject, shares[verdict], map_image_share_of(image, verdict)));
    return words_then(says,
                      say(subject->terms, image->reason.text[0] ? N_("One reason: “{why}”.") : "",
                          AS_TEXT("why", image->reason.text)));
}

static double quantile(const MapImage *image, double share) {
    return map_shade_value(map_image_quantile(image, share), image->colouring);
}

static Sentence tries(const Subject *subject) {
    const MapImage *image = subject->image;
    if (map_image_quantile(image, 1) == 0)
        return say(subject->terms, "There is no search, so there are no tries anywhere.");
    const double most = quantile(image, 1);
    // Beyond this a shade stands for several counts.
    const bool exact = most <= 128;
    return say(subject->terms,
               exact ? N_("Half of the cases need at most {half} {half|try|tries}. The easiest "
                          "takes {least} and the hardest {most}.")
                     : N_("Half of the cases need about {half} {half|try|tries} or fewer. The "
                          "easiest takes about {least} and the hardest about {most}."),
               AS_NUMBER("half", quantile(image, 0.5), DIGITS(exact ? 3 : 2)),
               AS_NUMBER("least", quantile(image, 0), DIGITS(exact ? 3 : 2)),
               AS_NUMBER("most", most, DIGITS(exact ? 3 : 2)));
}

static Sentence misses(const Subject *subject) {
    const MapImage *image = subject->image;
    const int fired = image->total - image->counts[0];
    const Sentence opening =
        tell(subject,
             fired == 0              ? N_("No shot is fired in any case.")
             : fired == image->total ? N_("A shot is fired in every case.")
                                     : N_("A shot is fired in {share} of cases."),
             map_image_share(image, fired));
    if (fired == 0)
        return opening;
    return words_then(opening,
                      say(subject->terms,
                          map_image_quantile(image, 1) == 1
                              ? N_("Every shot passes right through {the target}’s centre.")
                              : N_("Half of the shots pass within about {half} of {the target}’s "
                                   "centre, and the worst about {most} from it."),
                          AS_LENGTH("half", quantile(image, 0.5), DIGITS(2)),
                          AS_LENGTH("most", quantile(image, 1), DIGITS(2))));
}

static const char *tested(const Rules *rules, bool places) {
    if (rules_by_hand(rules))
        return places ? N_("Your aim is tested on many positions of {the target}.")
                      : N_("Your aim is tested on many velocities of {the target}.");
    if (rules_picked_root(rules) > 0)
        return places
                   ? N_("The meeting that you picked is tested on many positions of {the target}.")
                   : N_("The meeting that you picked is tested on many velocities of {the "
                        "target}.");
    return places ? N_("“{method}” is tested on many positions of {the target}.")
                  : N_("“{method}” is tested on many velocities of {the target}.");
}

Sentence map_image_sentence(const MapImage *image, const Scene *scene) {
    // A map is of meeting, whatever the scene's goal.
    Rules meeting = scene->rules;
    meeting.goal = GOAL_MEET;
    const Rules *rules = &meeting;
    const Terms *terms = &scene->terms;
    if (image->unfinished)
        return say(terms, "Not finished: the script is too slow on this device to make a map.");
    const bool places = image->grid.over == MAP_POSITION;
    const Subject subject = {terms, image,
                             places && vec_length(rules->target.velocity) > rules->bullet.speed};
    Sentence says = image->colouring == MAP_VERDICT ? verdicts(&subject)
                    : image->colouring == MAP_MISS  ? misses(&subject)
                                                    : tries(&subject);
    if (image->complete && image->stride > 1)
        says =
            words_then(says, say(terms, "This scene is slow to work out, so the map is coarse."));
    if (!rules_fire_once(rules))
        says = words_then(says, say(terms, "Each case is one shot, fired at the start."));
    // Last, since a small screen leaves out what does not fit, and the page shows this too.
    return words_then(says, say(terms, tested(rules, places),
                                AS_TEXT("method", tr(solver_at(rules->solver.solver)->title))));
}
