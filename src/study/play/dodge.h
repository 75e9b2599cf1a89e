// A run in the task of dodging, played a frame at a time.
#pragma once

#include "study/play/puzzle.h"

// Starts as {0}.
typedef struct Dodge {
    Scene scene;      // with the run so far as the target's input
    History *history; // NULL until it has begun
    Vec2 position;
    int frame;
    bool over, hit;
} Dodge;

void dodge_begin(Dodge *dodge, const Puzzle *puzzle);
void dodge_free(Dodge *dodge);
// One more frame. The velocity is held to the target's speed, and the target to the camera.
void dodge_step(Dodge *dodge, const Puzzle *puzzle, Vec2 velocity);
// The run so far, to be freed.
PlayMove dodge_move(const Dodge *dodge);

double dodge_speed(const Puzzle *puzzle);
int dodge_frames(const Puzzle *puzzle);
