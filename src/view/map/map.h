// The Map page: the selected solver's result for every target position, or every target velocity.
#pragma once

#include "view/inspector/form.h"

void map_page(Ui *ui, const Stage *stage, Rect box);
// The map and its legend, with no sentence.
void map_view(Ui *ui, const Stage *stage, Rect box);
// Of the map as it was last drawn.
Sentence map_words(const Stage *stage);
// The complete map, its legend and a caption. The list borrows its pixels from the stage's studies.
void map_figure(Ui *ui, const Stage *stage, Rect box);
// What is mapped, and what the colours show.
void map_section(Form *form);
