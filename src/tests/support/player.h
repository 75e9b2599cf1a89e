// A player who works each round out by its own means, and uses no method or judge of the program.
#pragma once

#include "study/play/dodge.h"

typedef struct PlayerMeetings {
    int count;
    double time[4], angle[4];
} PlayerMeetings;

// By marching along the target's path. For a bullet with no drag.
PlayerMeetings player_meetings(const Puzzle *puzzle);
// The best of the eight ways that arrow keys can steer, given the bullets in the air.
Vec2 player_evade(const Puzzle *puzzle, const Dodge *dodge);
