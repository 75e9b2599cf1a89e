// What a map shows, in words.
#include "study/map/image.h"

#include <assert.h>

// The sentences of one map share these.
typedef struct Subject {
    const Terms *terms;
    const MapImage *image;
    Label who, cells;
    bool outrun; // every cell has a target that is faster than the bullet
} Subject;

static Sentence tell(const Subject *subject, const char *pattern, Label share) {
    return say(subject->terms, pattern, AS_TEXT("who", subject->who.text),
               AS_TEXT("cells", subject->cells.text), AS_TEXT("share", share.text));
}

static Sentence verdicts(const Subject *subject) {
    static const char *const deeds[] = {
        "It hits in {share}.", "It hits later than it could in {share}.",
        "It claims a meeting that is not there in {share}.", "It misses in {share}.", ""};
    static_assert(COUNT(deeds) == VERDICT_COUNT, "every verdict has its words");
    const MapImage *image = subject->image;
    const int *counts = image->counts;
    const int possible = counts[VERDICT_HIT] + counts[VERDICT_LATER_ROOT] + counts[VERDICT_MISSED];
    const Label share = map_image_share(image, possible);
    if (counts[VERDICT_HIT] == image->total)
        return tell(subject,
                    "{who} hits at every one of these {cells}. Colour by tries or by miss to see "
                    "how they differ.",
                    share);
    Sentence says = tell(
        subject,
        possible == 0              ? "No meeting was found for any of these {cells}."
        : possible == image->total ? "A meeting is possible for all of these {cells}."
        : subject->outrun ? "{The target} outruns {the bullet}: {share} of places gave a meeting."
                          : "A meeting was found for {share} of these {cells}.",
        share);
    if (counts[VERDICT_HIT] + counts[VERDICT_IMPOSSIBLE] == image->total)
        return words_then(
            says, tell(subject,
                       possible == 0 ? "{who} claims none." : "{who} hits in every one of those.",
                       share));
    says = words_then(says, tell(subject,
                                 counts[VERDICT_HIT] > 0 ? "{who} hits in {share}."
                                                         : "{who} never hits at the first meeting.",
                                 map_image_share_of(image, VERDICT_HIT)));
    for (int verdict = VERDICT_HIT + 1; verdict < VERDICT_COUNT; verdict++)
        if (counts[verdict] > 0)
            says =
                words_then(says, tell(subject, deeds[verdict], map_image_share_of(image, verdict)));
    return words_then(says, say(subject->terms, image->reason.text[0] ? "One reason: “{why}”." : "",
                                AS_TEXT("why", image->reason.text)));
}

static double quantile(const MapImage *image, double share) {
    return map_shade_value(map_image_quantile(image, share), image->colouring);
}

static Sentence tries(const Subject *subject) {
    const MapImage *image = subject->image;
    if (map_image_quantile(image, 1) == 0)
        return tell(subject, "{who} does not search, so it makes no tries anywhere.", (Label){{0}});
    const double most = quantile(image, 1);
    // Beyond this a shade stands for several counts.
    const bool exact = most <= 128;
    return say(subject->terms,
               exact ? "{who} needs at most {half} {half|try|tries} for half of these {cells}. The "
                       "easiest takes {least} and the hardest {most}."
                     : "{who} needs about {half} {half|try|tries} or fewer for half of these "
                       "{cells}. The easiest takes about {least} and the hardest about {most}.",
               AS_TEXT("who", subject->who.text), AS_TEXT("cells", subject->cells.text),
               AS_NUMBER("half", quantile(image, 0.5), DIGITS(exact ? 3 : 2)),
               AS_NUMBER("least", quantile(image, 0), DIGITS(exact ? 3 : 2)),
               AS_NUMBER("most", most, DIGITS(exact ? 3 : 2)));
}

static Sentence misses(const Subject *subject) {
    const MapImage *image = subject->image;
    const int fired = image->total - image->counts[0];
    const Sentence opening =
        tell(subject,
             fired == 0              ? "{who} fires at none of these {cells}."
             : fired == image->total ? "{who} fires at all of these {cells}."
                                     : "{who} fires at {share} of these {cells}.",
             map_image_share(image, fired));
    if (fired == 0)
        return opening;
    return words_then(opening,
                      say(subject->terms,
                          map_image_quantile(image, 1) == 1
                              ? "Every shot passes right through {the target}’s centre."
                              : "Half of its shots pass within about {half} of "
                                "{the target}’s centre, and the worst about {most} from it.",
                          AS_LENGTH("half", quantile(image, 0.5), DIGITS(2)),
                          AS_LENGTH("most", quantile(image, 1), DIGITS(2))));
}

Sentence map_image_sentence(const MapImage *image, const Scene *scene) {
    // A map is of meeting, whatever the scene's goal.
    Rules meeting = scene->rules;
    meeting.goal = GOAL_MEET;
    const Rules *rules = &meeting;
    const Terms *terms = &scene->terms;
    if (image->unfinished)
        return say(terms, "Not finished: the script is too slow on this device to make a map.");
    const Subject subject = {
        terms, image,
        say_label(terms,
                  rules_by_hand(rules)           ? "Your aim"
                  : rules_picked_root(rules) > 0 ? "The meeting that you picked"
                                                 : "The method “{name}”",
                  AS_TEXT("name", solver_at(rules->solver.solver)->title)),
        say_label(terms,
                  image->grid.over == MAP_POSITION ? "{target} positions" : "{target} velocities"),
        image->grid.over == MAP_POSITION &&
            vec_length(rules->target.velocity) > rules->bullet.speed};
    Sentence says = image->colouring == MAP_VERDICT ? verdicts(&subject)
                    : image->colouring == MAP_MISS  ? misses(&subject)
                                                    : tries(&subject);
    if (image->complete && image->stride > 1)
        says =
            words_then(says, say(terms, "This scene is slow to work out, so the map is coarse."));
    return words_then(says, say(terms, rules_fire_once(rules)
                                           ? ""
                                           : "Each spot stands for one shot, fired at the start."));
}
