// Bringing a game to where a pupil's attempts at a level had taken it.
#pragma once

#include "study/homework/paper.h"
#include "study/play/game.h"

// Starts the level unaided, with the pupil's numbers, and makes at once the moves among the first
// `count` attempts.
void resume_level(Game *game, const Lesson *lesson, int slide, const Handin *handin, int count);
// The same up to this attempt, which is then shown as it was played.
void resume_to_watch(Game *game, const Lesson *lesson, const Handin *handin, int index);
