// The words for the world: a sentence for any frame, and the fault when one strikes. Like the
// history, they say nothing at frame n that depends on later input.
#pragma once

#include "study/modes/evolve.h"
#include "study/shot/study.h"
#include "study/world/history.h"

// Why the fault on show strikes, or else what the shooter is doing. About 160 letters at most.
Sentence explain_world(const History *history, double time);
// "7 of 12 shots hit (58%)"
Label explain_world_score(Tally tally);

// The fault that is striking at a time. Its kind is NULL when there is none.
Fault explain_world_fault(const History *history, double time);

// What one ship's rule is doing, or, for a weaving ship that starts off its wave, why it does
// nothing.
Sentence explain_world_ship(const Terms *terms, Fleet *fleet, int index, double frame);
// Its rule in words and numbers; empty where there is only code.
Sentence explain_world_ship_rule(const Terms *terms, Fleet *fleet, int index, double frame);
// What the target's path meant for the latest shot that is decided. `history` may be NULL.
Sentence explain_world_ship_shot(const Study *study, const History *history, double frame);
// The wave as a whole.
Sentence explain_world_wave(const Terms *terms, const Fleet *fleet, double frame);
// The ship's failed spawn, if it is one.
Fault explain_world_ship_fault(const Terms *terms, const Fleet *fleet, int index);

// How the experiment stands, and once it is done, what won.
Sentence explain_world_evolution(const Terms *terms, const Evolution *evolution);
// How a bot is scored.
Sentence explain_world_fitness(const Terms *terms, const EvolveSettings *settings);
