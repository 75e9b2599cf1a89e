#include "study/modes/mode.h"

#include <assert.h>

static const ModeStudy *const studies[] = {&single_study, &burst_study, &turret_study};
static_assert(COUNT(studies) == MODE_COUNT, "every mode has a study");

const ModeStudy *mode_study(const Rules *rules) {
    return studies[rules->mode];
}

int history_code(const History *history, double time, CodeSpot spots[MAX_CODE_SPOTS]) {
    const Rules *rules = history_rules(history);
    int count = mode_study(rules)->code(rules, history_frame(history, time), spots);
    if (bullet_curves(&rules->bullet))
        spots[count++] = flight_code(&rules->bullet);
    return count;
}

CodeSpot history_spawn_code(void) {
    return (CodeSpot){N_("Entering"), "sim/wave.c", "spawn", 0};
}

CodeSpot flight_code(const Bullet *bullet) {
    return (CodeSpot){N_("In flight"), flight_type(bullet)->source, flight_type(bullet)->name, 0};
}
