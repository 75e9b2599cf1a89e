// Changes to the lesson in hand. Each is one step of undo and is kept at once; a refusal becomes a
// notice.
#pragma once

#include "app/core/app.h"

// The present scene and moment, as a slide after the present one.
void lesson_edit_add(App *app);
// Gives the present slide the present scene and moment.
void lesson_edit_update(App *app);
void lesson_edit_delete(App *app);
void lesson_edit_move(App *app, int direction);
void lesson_edit_title(App *app, const char *title);
void lesson_edit_words(App *app, Wording wording, const char *text);
void lesson_edit_question(App *app, Question question);
// Takes a changed clone of the present slide.
void lesson_edit_slide(App *app, Slide *slide);
// Drags on the slide are undone first, since any change to the lesson forgets those before it.
void lesson_edit_undo(App *app, bool redo);
