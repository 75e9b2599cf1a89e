#include "study/modes/code.h"

#include "study/modes/mode.h"

int history_code(const History *history, double time, CodeSpot spots[MAX_CODE_SPOTS]) {
    const Rules *rules = history_rules(history);
    return mode_study(rules)->code(rules, history_frame(history, time), spots);
}

CodeSpot history_spawn_code(void) {
    return (CodeSpot){"Spawn", "sim/wave.c", "spawn", 0};
}
