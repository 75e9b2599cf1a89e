// What aiming and flying cost, counted in readings of a path. It is reckoned from the rules, not
// timed, so a world that runs out of work does so at the same frame on every machine.
#pragma once

#include "aim/solver.h"
#include "sim/rules.h"

// Half a second's worth, at worst.
#define WORK_BRIEF 4e6

// To follow the target for `frames`, from a moment when it moves at `speed`.
double work_to_follow(const Rules *rules, double speed, double frames);
// The most that a world may have spent by a frame.
double work_allowed(int frame);

// What each unit of a curved shot's own work costs, with the memory for its track.
enum { WORK_OF_A_SWEEP = 4 };
// A solver's answer: its evaluations, or its trial shots.
double work_to_aim(const Rules *rules, Solution answer);
