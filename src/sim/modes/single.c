// Single mode: one shot at frame 0, or a freshly aimed one every `reload` frames.
#include "base/words/language.h"
#include "sim/modes/shooter.h"

static Action fire(const Turn *turn, Solution aim) {
    turn->frame->angle = shooter_load(turn, aim, turn->now, turn->target)->angle;
    return ACTION_FIRE;
}

static void step(const Turn *turn) {
    Frame *frame = turn->frame;
    const int now = turn->now, reload = turn->rules->reload;
    frame->angle = turn->before ? turn->before->angle : frame->bearing;
    if (reload == 0 && now > 0)
        return;
    // shown: single
    if (now > 0 && now % reload != 0) {
        frame->action = ACTION_RELOAD;
        TRACE_LINE(frame->line);
        return;
    }
    // Every shot is aimed afresh.
    Solution aim = shooter_aim(turn);
    if (aim.fires) {
        frame->action = fire(turn, aim);
        TRACE_LINE(frame->line);
    } else {
        frame->action = ACTION_NO_AIM;
        TRACE_LINE(frame->line);
    }
    // end shown
}

const ModeType single_mode = {
    .name = "single",
    .title = N_("Plain gun"),
    .description = N_("It aims and fires: once, or again each time it has reloaded."),
    .plain_gun = true,
    .step = step,
};
