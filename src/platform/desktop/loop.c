#include "platform/loop.h"

#include <SDL.h>
#include <math.h>

void loop_run(LoopTurn turn, void *context) {
    for (double wait; (wait = turn(context)) >= 0;) {
        if (isinf(wait))
            SDL_WaitEvent(NULL);
        else if (wait > 0)
            SDL_WaitEventTimeout(NULL, (int)ceil(fmin(wait, 60) * 1000));
    }
}
