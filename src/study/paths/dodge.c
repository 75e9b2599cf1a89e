#include "study/paths/path.h"

static Sentence dodging(const Terms *terms, ShipAt at) {
    return say(terms, "This ship turns at random, about every {t}, and no method can know when.",
               AS_TIME("t", fleet_ship(at.fleet, at.index)->dodge.interval));
}

const PathStudy dodge_study = {.sentence = dodging};
