// The main loop, which a browser does not let a program own.
#pragma once

// Takes the events that have come, draws if need be, and returns the seconds until it has more to
// do: INFINITY while all is at rest, or a negative number to end.
typedef double (*LoopTurn)(void *context);

// Calls `turn` whenever its time has come or an event has. In a page it never returns, and its
// callers' variables stay valid.
void loop_run(LoopTurn turn, void *context);
