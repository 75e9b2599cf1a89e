// The selected solver as C that compiles by itself, for pasting into one's own game.
#pragma once

#include "study/shot/study.h"

// Appends a C99 file that defines, for halving,
//
//     Aim aim_halving(Vec2 shooter, Vec2 target, Vec2 v, double speed);
//
// for a target at steady velocity v, in doubles, with the scene's step, tolerance and horizon. Its
// heart is the very text that the code panel shows.
// A solver that flies trials has none: it needs the whole of aim/flights.
void standalone_write(const Study *study, Text *out);
