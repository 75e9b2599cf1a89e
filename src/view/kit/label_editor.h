// While Edit labels is on, each label and title is a handle: a drag moves it, and a click opens a
// card to reword it, hide it or put it back. At other times none takes a press.
#pragma once

#include "view/kit/stage.h"

// Over a page that has just been drawn in this box.
void label_editor(Ui *ui, const Stage *stage, Rect box);
// Only the handles and the card, for the labels of a picture that is shown at this scale. Their
// places are given as they are on the screen.
void label_editor_handles(Ui *ui, const Stage *stage, Lettering *all, double scale, Rect room);
