// The race in words. The table has every number, so these pick out what matters.
#include "base/number.h"
#include "study/race/race.h"

enum { MOST_NAMED = 3 };

typedef struct Group {
    int count;
    const Study *racers[SOLVER_COUNT];
} Group;

static void join(Group *group, const Study *racer) {
    group->racers[group->count++] = racer;
}

static Label names_of(const Group *group) {
    if (group->count > MOST_NAMED)
        return label("%d solvers", group->count);
    Label names = {{0}};
    for (int i = 0; i < group->count; i++)
        names = label("%s%s%s", names.text,
                      i == 0                 ? ""
                      : i + 1 < group->count ? ", "
                                             : " and ",
                      group->racers[i]->solver->name);
    return names;
}

static Label evaluations(int count) {
    return label("%d evaluation%s", count, count == 1 ? "" : "s");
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
    if (going.count == 1)
        return sentence("After %s, only %s is still searching. Its gap is %s px.",
                        evaluations(made).text, names_of(&going).text,
                        number_digits(least, 3).text);
    return sentence("After %s, %s are still searching. The smallest gap is %s px, by %s.",
                    evaluations(made).text, names_of(&going).text, number_digits(least, 3).text,
                    nearest ? nearest->solver->name : "none");
}

// Of the searches that claim an answer or, once the shots have flown, of those that hit.
static Sentence pace(const Race *race, bool flown) {
    Group first = {0};
    const Study *last = NULL;
    for (int i = 0; i < race->count; i++) {
        const Study *racer = race->racers[i];
        const Result *result = &racer->result;
        if (race_probes(racer) == 0 || !(flown ? result->verdict == VERDICT_HIT : result->claimed))
            continue;
        if (first.count > 0 && race_probes(racer) < race_probes(first.racers[0]))
            first.count = 0;
        if (first.count == 0 || race_probes(racer) == race_probes(first.racers[0]))
            join(&first, racer);
        if (!last || race_probes(racer) > race_probes(last))
            last = racer;
    }
    if (!last || race_probes(last) == race_probes(first.racers[0]))
        return (Sentence){{0}};
    return sentence(" Of the searches that %s, %s took only %s, and %s took %d.",
                    flown ? "hit" : "answered", names_of(&first).text,
                    evaluations(race_probes(first.racers[0])).text, last->solver->name,
                    race_probes(last));
}

static Sentence outcome(const Race *race) {
    static const char *const deeds[VERDICT_COUNT] = {[VERDICT_HIT] = "hit",
                                                     [VERDICT_LATER_ROOT] = "hit at a later root",
                                                     [VERDICT_FALSE_HIT] =
                                                         "claimed one all the same",
                                                     [VERDICT_MISSED] = "missed",
                                                     [VERDICT_IMPOSSIBLE] = "claimed none"};
    Group by[VERDICT_COUNT] = {{0}};
    for (int i = 0; i < race->count; i++)
        join(&by[race->racers[i]->result.verdict], race->racers[i]);
    const double earliest = result_earliest(&race->racers[0]->result);
    Sentence says = isnan(earliest) ? sentence("No shot exists:")
                                    : sentence("The first intercept is at t = %s:",
                                               number_short(earliest, 2).text);
    for (int verdict = 0, told = 0; verdict < VERDICT_COUNT; verdict++) {
        if (by[verdict].count == 0)
            continue;
        told += by[verdict].count;
        says = sentence("%s %s %s%s", says.text,
                        by[verdict].count == race->count && race->count > 2
                            ? label("all %d", race->count).text
                            : names_of(&by[verdict]).text,
                        deeds[verdict], told == race->count ? "." : ";");
    }
    return sentence("%s%s", says.text, pace(race, true).text);
}

Sentence race_sentence(const Race *race, int round, double frame) {
    if (race->count == 0)
        return sentence("No solver is in the race. Choose some under Race.");
    if (round == 0)
        return sentence("%d solver%s the same scene, and one shot from frame 0. Each evaluation "
                        "measures the gap, bdif, at one trial time.",
                        race->count, race->count == 1 ? " gets" : "s get");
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
    const Label fire = firing == 0
                           ? label("none has a shot to fire")
                           : label("%d of %d fire%s", firing, race->count, firing == 1 ? "s" : "");
    return sentence("Every solver has finished, and %s.%s", fire.text, pace(race, false).text);
}
