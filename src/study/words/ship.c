// The words for the wave and for one ship's rule.
#include "study/words/world.h"

#include "study/modes/shots.h"
#include "study/paths/path.h"
#include "study/words/explain.h"

Fault explain_world_ship_fault(const Terms *terms, const Fleet *fleet, int index) {
    const PathStudy *path = path_study(fleet_ship(fleet, index));
    return path->fault ? path->fault(terms, fleet, index) : (Fault){0};
}

Sentence explain_world_ship(const Terms *terms, Fleet *fleet, int index, double frame) {
    const Ship *ship = fleet_ship(fleet, index);
    const Fault fault = explain_world_ship_fault(terms, fleet, index);
    if (fault.kind)
        return fault.why;
    if (frame < fleet_appears(fleet, index))
        return say(terms, "This ship enters after {t}.", AS_TIME("t", fleet_appears(fleet, index)));
    if (path_study(ship)->sentence && vec_length(ship->velocity) > 0)
        return path_study(ship)->sentence(terms, (ShipAt){fleet, index, frame});
    const PathState state = fleet_at(fleet, index, frame);
    return say(terms, "This ship is at {place}, and moves at {speed}.",
               AS_POINT("place", state.position, DECIMALS(1)),
               AS_SPEED("speed", vec_length(state.velocity)));
}

Sentence explain_world_ship_rule(const Terms *terms, Fleet *fleet, int index, double frame) {
    const PathStudy *path = path_study(fleet_ship(fleet, index));
    return path->rule ? path->rule(terms, (ShipAt){fleet, index, frame}) : (Sentence){0};
}

Sentence explain_world_ship_shot(const Study *study, const History *history, double frame) {
    if (history)
        return shots_outcome(history, (int)frame);
    if (!study->result.solution.fires || !explain_decided(study, frame))
        return (Sentence){0};
    const bool hit = result_hit(&study->result), differs = study_motion_differs(study);
    if (hit && !differs && !study_steers(study) && !rules_by_hand(&study->scene.rules))
        return say(&study->scene.terms, "The shot hit, since the method knew this path.");
    if (!hit && differs && causes_have(study->explanation.causes, CAUSE_MOTION))
        return say(&study->scene.terms, "The shot missed: the method did not expect this path.");
    return explain_outcome(study);
}

Sentence explain_world_wave(const Terms *terms, const Fleet *fleet, double frame) {
    int ships = 0, entered = 0, weaves = 0, chases = 0, failed = 0;
    for (int i = 0; i < fleet_count(fleet); i++) {
        ships += fleet_in_wave(fleet, i);
        if (!fleet_in_wave(fleet, i) || frame < fleet_appears(fleet, i))
            continue;
        const Ship *ship = fleet_ship(fleet, i);
        entered++;
        weaves += ship_type(ship)->weaves;
        chases += ship_type(ship)->chases;
        failed += sine_is_nan_spawn(ship);
    }
    if (ships == 0)
        return say(terms, "This scene has no wave.");
    return words_then(
        say(terms,
            "{entered} of {n} {n|ship|ships} so far: {falls} falling, {weaves} weaving and "
            "{chases} homing.",
            AS_NUMBER("entered", entered), AS_NUMBER("n", ships),
            AS_NUMBER("falls", entered - weaves - chases), AS_NUMBER("weaves", weaves),
            AS_NUMBER("chases", chases)),
        say(terms,
            failed == 0 ? ""
                        : N_("{n} weaving {n|ship|ships} started outside the wave and "
                             "{n|flies|fly} straight."),
            AS_NUMBER("n", failed)));
}
