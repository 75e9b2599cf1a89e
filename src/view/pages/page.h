// The pages: Explore, Race and Map.
#pragma once

#include "view/inspector/form.h"

// The page that the view names.
void page_view(Ui *ui, const Stage *stage, Rect box);
// The page's own section at the top of the inspector. Returns whether the Solver section applies.
bool page_section(Form *form);
// The page's timeline, given that of the selected solver.
Timeline page_timeline(const Scene *scene, Studies *studies, Timeline single);
// What the page says of the present moment. For the map, ask after it has been drawn.
Sentence page_sentence(const Stage *stage);
// Cuts a figure's caption off the bottom of the box: the scene's own, or else `text`.
void page_caption(Ui *ui, const Stage *stage, Rect *box, const char *text);
