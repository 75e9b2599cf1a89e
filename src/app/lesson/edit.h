// Changes to the lesson in hand. Each is one step of undo, and a refusal becomes a
// notice.
#pragma once

#include "app/lesson/classroom.h"

// The present scene and moment, as a slide after the present one, which is then to be shown.
bool lesson_edit_add(Classroom *room);
// Gives the present slide the present scene and moment.
void lesson_edit_update(Classroom *room);
void lesson_edit_delete(Classroom *room);
void lesson_edit_move(Classroom *room, int direction);
void lesson_edit_title(Classroom *room, const char *title);
// Words that are `unfinished` are still being typed, so they draw no complaint.
void lesson_edit_words(Classroom *room, Wording wording, const char *text, bool unfinished);
void lesson_edit_question(Classroom *room, Question question);
// Makes the slide a level of this kind, or no level.
void lesson_edit_task(Classroom *room, Task task);
void lesson_edit_settings(Classroom *room, bool practice, int attempts);
// Makes it another homework, with other numbers.
void lesson_edit_new_seed(Classroom *room);
// Takes a changed clone of the present slide.
bool lesson_edit_slide(Classroom *room, Slide *slide);
// Drags on the slide are undone first, since any change to the lesson forgets those before it.
void lesson_edit_travel(Classroom *room, Travel way);

// In sidebar.c. Beside an open lesson: its slides, the present one's words, or the inspector. It
// may replace the scene, so nothing after it reads the stage's.
void lesson_sidebar(Classroom *room, const Stage *stage, Rect box);
// In numbers.c. The author's rows for a slide's sliders, and for its numbers that differ from pupil
// to pupil. Each cuts its rows off the top of the column.
void lesson_slider_rows(Classroom *room, Rect *column);
void lesson_variation_rows(Classroom *room, Rect *column);
