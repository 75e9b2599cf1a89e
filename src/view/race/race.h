// The Race page: the chosen solvers search one scene side by side, and then all fire.
#pragma once

#include "view/inspector/form.h"

void race_page(Ui *ui, const Stage *stage, Rect box);
// The arena, the plot and the table, with no sentence or transport.
void race_view(Ui *ui, const Stage *stage, Rect box);
// The same without the arena.
void race_results(Ui *ui, const Stage *stage, Rect box);
// The arena, the plot, the table and a caption, whichever page the view names.
void race_figure(Ui *ui, const Stage *stage, Rect box);
Sentence race_words(const Stage *stage);
// Who races, and at what tolerance.
void race_section(Form *form);
// Its steps are the race's rounds.
Timeline race_timeline(const Race *race);
