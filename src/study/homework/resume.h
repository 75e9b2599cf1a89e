// Bringing a game to where a pupil's attempts at a level had taken it.
#pragma once

#include "study/homework/paper.h"
#include "study/play/game.h"

// Starts the level unaided, with the pupil's numbers, and makes at once the moves among the first
// `count` attempts.
void resume_level(Game *game, const Lesson *lesson, int slide, const Handin *handin, int count);
// Makes one more move, in its own round, and leaves it to be shown.
void resume_move(Game *game, const Attempt *attempt, const char *name);
