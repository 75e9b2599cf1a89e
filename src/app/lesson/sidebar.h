// Beside an open lesson: its slides, the present one's words, or the inspector.
#pragma once

#include "app/lesson/classroom.h"

// It may replace the scene, so nothing after it reads the stage's.
void lesson_sidebar(Classroom *room, const Stage *stage, Rect box);
