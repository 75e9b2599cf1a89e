// The names of the regions that the world's source marks.
#include "study/modes/code.h"

static const CodeSpot states[BOT_STATE_COUNT] = {
    [BOT_SEARCHING] = {"Searching", "sim/modes/burst.c", "searching", 0},
    [BOT_THINKING] = {"Thinking", "sim/modes/burst.c", "thinking", 0},
    [BOT_SHOOTING] = {"Shooting", "sim/modes/burst.c", "shooting", 0},
};
static const CodeSpot turning[] = {
    [RULE_REPAIRED] = {"Repaired rule", "sim/modes/turret.c", "repaired", 0},
    [RULE_PUBLISHED] = {"Published rule", "sim/modes/turret.c", "published", 0},
};
static const CodeSpot rays[] = {
    [RAY_EXACT] = {"Exact ray", "sim/modes/ray.c", "exact", 0},
    [RAY_REAL] = {"Ray in reals", "sim/modes/ray.c", "real", 0},
    [RAY_INTEGER] = {"Ray in integers", "sim/modes/ray.c", "integer", 0},
};

static CodeSpot at_line(CodeSpot spot, int line) {
    spot.line = line;
    return spot;
}

int history_code(const History *history, double time, CodeSpot spots[MAX_CODE_SPOTS]) {
    const Rules *rules = history_rules(history);
    const Frame *frame = history_frame(history, time);
    if (rules->mode == MODE_TURRET) {
        spots[0] = at_line(turning[rules->turret.rule], frame->turret.turn_line);
        spots[1] = at_line(rays[rules->turret.ray], frame->turret.ray.line);
        spots[2] = (CodeSpot){"Trigger", "sim/modes/turret.c", "trigger", frame->line};
        return 3;
    }
    spots[0] = rules->mode == MODE_BURST
                   ? at_line(states[frame->bot.state], frame->line)
                   : (CodeSpot){"Repeated fire", "sim/modes/single.c", "single", frame->line};
    return 1;
}

CodeSpot history_spawn_code(void) {
    return (CodeSpot){"Spawn", "sim/wave.c", "spawn", 0};
}

const char *history_state_name(BotState state) {
    return states[state].title;
}
