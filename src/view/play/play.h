// The Play page, which shows the stage's game in place of its scene.
#pragma once

#include "view/kit/stage.h"

#define PLAY_ANSWER_FIELD "play.answer"

// The levels, the round at hand and its controls. The stage must have a game.
void play_view(Ui *ui, const Stage *stage, Rect box);
