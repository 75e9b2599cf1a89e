#include "platform/loop.h"

#include "platform/web/exports.h"

// The page's calls can reach nothing but a global.
static struct {
    LoopTurn turn;
    void *context;
} loop;

void loop_run(LoopTurn turn, void *context) {
    loop.turn = turn;
    loop.context = context;
    // Leaves main without unwinding its stack.
    emscripten_exit_with_live_runtime();
}

double page_turn(void) {
    return loop.turn(loop.context);
}
