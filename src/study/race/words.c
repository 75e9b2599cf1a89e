// The race in words. The table has every number, so these pick out what matters.
#include "study/race/race.h"

#include "study/words/explain.h"

#include <assert.h>
#include <limits.h>

enum { MOST_NAMED = 3 };

typedef struct Group {
    int count;
    const Study *racers[SOLVER_COUNT];
} Group;

static void join(Group *group, const Study *racer) {
    group->racers[group->count++] = racer;
}

static const Terms *terms_of(const Race *race) {
    return race->count > 0 ? &race->racers[0]->scene.terms : terms_default();
}

static const char *name_at(const Group *group, int index) {
    return index < group->count ? tr(group->racers[index]->solver->title) : "";
}

static Label names_of(const Group *group) {
    static const char *const lists[] = {"",
                                        // Translators: this and the next three are lists of
                                        // methods. They stand for {who} and {quick}.
                                        N_("“{a}”"), N_("“{a}” and “{b}”"),
                                        N_("“{a}”, “{b}” and “{c}”"), N_("{n} methods")};
    return say_label(terms_default(), lists[min_int(group->count, MOST_NAMED + 1)],
                     AS_TEXT("a", name_at(group, 0)), AS_TEXT("b", name_at(group, 1)),
                     AS_TEXT("c", name_at(group, 2)), AS_NUMBER("n", group->count));
}

static Sentence searching(const Race *race, int round) {
    const int made = (int)race_evaluations(race, round);
    Group going = {0};
    const Study *nearest = NULL;
    double least = INFINITY;
    for (int i = 0; i < race->count; i++) {
        const Study *racer = race->racers[i];
        if (race_finished(race, racer, round))
            continue;
        join(&going, racer);
        const double gap = fabs(racer->trace.steps[made - 1].bdif);
        if (!nearest || gap < least) {
            nearest = racer;
            least = gap;
        }
    }
    return say(terms_of(race),
               going.count == 1
                   ? N_("After {n} {n|try|tries}, only {who} is still searching. Its gap is {gap}.")
                   : N_("After {n} {n|try|tries}, {who} are still searching. The smallest gap is "
                        "{gap}, by “{best}”."),
               AS_NUMBER("n", made), AS_TEXT("who", names_of(&going).text),
               AS_LENGTH("gap", least, DIGITS(3)),
               AS_TEXT("best", nearest ? tr(nearest->solver->title) : ""));
}

// Whether it is a search that claims an answer or, once the shots have flown, one that hit.
static bool finished_well(const Study *racer, bool flown) {
    const Result *result = &racer->result;
    return race_probes(racer) > 0 && result->answer.outcome == OUTCOME_SOLVED &&
           (!flown || result->verdict == VERDICT_HIT);
}

static int tries_to_come_within(const Study *racer, double gap) {
    int tries = 1;
    while (tries < race_probes(racer) && !(fabs(racer->trace.steps[tries - 1].bdif) <= gap))
        tries++;
    return tries;
}

// Searches that stop at different gaps are compared at the widest, which all of them have passed.
static Sentence pace(const Race *race, bool flown) {
    double widest = 0, narrowest = INFINITY;
    for (int i = 0; i < race->count; i++)
        if (finished_well(race->racers[i], flown)) {
            widest = fmax(widest, race->racers[i]->trace.tolerance);
            narrowest = fmin(narrowest, race->racers[i]->trace.tolerance);
        }
    Group first = {0};
    const Study *last = NULL;
    int few = INT_MAX, many = 0;
    for (int i = 0; i < race->count; i++) {
        const Study *racer = race->racers[i];
        if (!finished_well(racer, flown))
            continue;
        const int tries = tries_to_come_within(racer, widest);
        if (tries < few)
            first.count = 0;
        few = min_int(few, tries);
        if (tries == few)
            join(&first, racer);
        if (tries > many)
            last = racer;
        many = max_int(many, tries);
    }
    if (!last || few == many)
        return (Sentence){{0}};
    return say(terms_of(race),
               narrowest < widest
                   ? N_("The searches stop at different gaps. To get within the same {gap}, "
                        "{quick} {n|took|took} {few} {few|try|tries}, and “{slow}” took {many}.")
               : flown ? N_("Of the searches that hit, {quick} {n|took|took} only {few} "
                            "{few|try|tries}, and “{slow}” took {many}.")
                       : N_("Of the searches that answered, {quick} {n|took|took} only {few} "
                            "{few|try|tries}, and “{slow}” took {many}."),
               AS_TEXT("quick", names_of(&first).text), AS_COUNT("n", first.count),
               AS_NUMBER("few", few), AS_TEXT("slow", tr(last->solver->title)),
               AS_NUMBER("many", many), AS_LENGTH("gap", widest, DIGITS(3)));
}

static Sentence truth(const Race *race) {
    const Result *result = &race->racers[0]->result;
    return say(terms_of(race),
               !isnan(result_earliest(result)) ? N_("The first meeting is after {t}.")
               : isnan(result->searched_to)    ? N_("{The bullet} can never meet {the target}.")
                                               : N_("There is no meeting in the first {far}."),
               AS_TIME("t", result_earliest(result)),
               AS_TIME("far", result->searched_to, DECIMALS(0)));
}

static Sentence outcome(const Race *race) {
    static const char *const results[][2] = {
        {N_("Hit: {who}."), N_("All {n} hit.")},
        {N_("Hit, but later: {who}."), N_("All {n} hit, but later.")},
        {N_("Wrongly claimed a meeting: {who}."), N_("All {n} wrongly claimed a meeting.")},
        {N_("Missed: {who}."), N_("All {n} missed.")},
        {N_("Correctly found no meeting: {who}."), N_("All {n} correctly found no meeting.")}};
    static_assert(COUNT(results) == VERDICT_COUNT, "every verdict has its words");
    Group by[VERDICT_COUNT] = {{0}};
    Group stopped = {0};
    for (int i = 0; i < race->count; i++) {
        const Result *result = &race->racers[i]->result;
        join(result_fault(result) == SCRIPT_FINE ? &by[result->verdict] : &stopped,
             race->racers[i]);
    }
    if (stopped.count == race->count)
        return explain_outcome(stopped.racers[0]);
    Sentence says = truth(race);
    for (int verdict = 0; verdict < VERDICT_COUNT; verdict++) {
        const Group *group = &by[verdict];
        if (group->count > 0)
            says = words_then(
                says, say(terms_of(race),
                          results[verdict][group->count == race->count && race->count > 2],
                          AS_TEXT("who", names_of(group).text), AS_NUMBER("n", group->count)));
    }
    says = words_then(says, pace(race, true));
    return stopped.count > 0 ? words_then(says, explain_outcome(stopped.racers[0])) : says;
}

Sentence race_sentence(const Race *race, int round, double frame) {
    const Terms *terms = terms_of(race);
    if (race->count == 0)
        return say(terms, "No method is in the race. Choose some under Race.");
    if (round == 0)
        return say(terms,
                   "{n} {n|method gets|methods get} the same scene, and one shot. A search tries "
                   "one time after another, until the gap is close enough to 0.",
                   AS_NUMBER("n", race->count));
    if (round < race_rounds(race))
        return searching(race, round);
    int firing = 0;
    double last = 0;
    for (int i = 0; i < race->count; i++) {
        const Result *result = &race->racers[i]->result;
        firing += result->solution.fires;
        last = fmax(last, result->solution.fires ? result->shot.closest : 0);
    }
    if (frame > 0 && frame >= fmin(last, race->frames))
        return outcome(race);
    return words_then(
        say(terms,
            firing == 0 ? N_("Every method has finished, and none has an aim.")
                        : N_("Every method has finished, and {n} of {all} {n|has|have} an aim."),
            AS_NUMBER("n", firing), AS_NUMBER("all", race->count)),
        pace(race, false));
}
