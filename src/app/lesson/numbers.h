// The author's rows for a slide's sliders, and for its numbers that differ from pupil to pupil.
#pragma once

#include "app/lesson/classroom.h"

// Each cuts its rows off the top of the column.
void lesson_slider_rows(Classroom *room, Rect *column);
void lesson_variation_rows(Classroom *room, Rect *column);
