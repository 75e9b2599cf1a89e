// The words that every mode shares. A fault's sentence takes the place of the mode's own, so that
// the sentence and the badge never tell different stories.
#include "study/words/world.h"

#include "study/code/scripts.h"
#include "study/modes/mode.h"

Label explain_world_score(Tally tally) {
    return say_label(terms_default(),
                     tally.fired == 0     ? N_("No shot fired yet")
                     : tally.decided == 0 ? N_("No shot has arrived yet")
                                          : N_("{hits} of {n} {n|shot|shots} hit ({rate}%)"),
                     AS_NUMBER("hits", tally.hits), AS_NUMBER("n", tally.decided),
                     AS_NUMBER("rate", 100 * tally.rate, DECIMALS(0)));
}

Fault explain_world_fault(const History *history, double time) {
    if (history_script_error(history, time).error.fault != SCRIPT_FINE)
        return (Fault){0};
    return mode_study(history_rules(history))->fault(history, history_index(history, time));
}

Sentence explain_world(const History *history, double time) {
    const KeyedScriptError broken = history_script_error(history, time);
    if (broken.error.fault != SCRIPT_FINE)
        return keyed_script_error_words(history_terms(history), &broken);
    const Fault fault = explain_world_fault(history, time);
    return fault.kind ? fault.why
                      : mode_study(history_rules(history))
                            ->sentence(history, history_index(history, time));
}

// The cost of being blind for one of the scene's units of time.
static Quantity blind_cost(const Terms *terms, const EvolveSettings *settings) {
    return AS_NUMBER("cost", settings->blind_cost / units_shown(&terms->units, DIM_TIME, 1),
                     DIGITS(3));
}

Sentence explain_world_fitness(const Terms *terms, const EvolveSettings *settings) {
    return say(terms,
               "Each bot is tested for {t}. It gains 1 for a hit, and loses {cost} for each "
               "{unit:one time} that it spends firing and cannot look. Where bars are about "
               "equally high, luck decides which wins.",
               blind_cost(terms, settings), AS_TIME("t", settings->frames));
}

static Sentence winner(const Terms *terms, const Evolution *evolution) {
    const int shots = evolve_winner(evolution);
    const Merit merit = evolve_merit(evolution, shots);
    const char *remark =
        evolve_stopped_early(evolution)
            ? N_("The method was too slow to go on, so the winner is not settled.")
        : merit.cut_short ? N_("The method was too slow for some trials to finish.")
        : merit.hits == 0 ? N_("No shot ever hit.")
                          : N_("More shots hit more often, but a bot cannot look while it fires.");
    return words_then(say(terms,
                          "The best bots were copied for {g} {g|generation|generations}, and "
                          "bursts of {n} were the most common near the end.",
                          AS_NUMBER("g", evolve_count(evolution)), AS_NUMBER("n", shots)),
                      say(terms, remark));
}

Sentence explain_world_evolution(const Terms *terms, const Evolution *evolution) {
    const EvolveSettings *settings = evolve_settings(evolution);
    const int count = evolve_count(evolution);
    if (count == 0)
        return say(terms,
                   "{n} {n|bot|bots} will fire at {the target}, which dodges. Those that score "
                   "best are copied, and a copy may fire one shot more or fewer.",
                   AS_NUMBER("n", settings->population));
    if (evolve_done(evolution))
        return winner(terms, evolution);
    const Generation *latest = evolve_generation(evolution, count - 1);
    return say(terms,
               "Generation {g} of {all}. The bots fire {mean} shots in a burst on average. This "
               "time bursts of {n} did best, and scored {score}.",
               AS_NUMBER("g", count), AS_NUMBER("all", settings->generations),
               AS_NUMBER("mean", latest->mean_shots, PADDED(1)), AS_NUMBER("n", latest->fittest),
               AS_NUMBER("score", latest->best_fitness, PADDED(2)));
}
