// Going through a lesson with a clicker's two buttons, and taking the class's guess.
#pragma once

#include "app/lesson/classroom.h"

void clicker_next(Classroom *room);
void clicker_back(Classroom *room);
// After the timeline has moved on: ends the flight where the slide says.
void clicker_follow(Classroom *room);
// Moves the class's guess by this many notches.
void clicker_nudge(Classroom *room, int stride);
// Says why the text is no answer.
void clicker_refuse_answer(Classroom *room, const char *text);
