// The panels. Each draws its own card into the box, from the stage alone.
#pragma once

#include "study/code/listing.h"
#include "view/kit/stage.h"

void arena_view(Ui *ui, const Stage *stage, Rect box);
void bdif_view(Ui *ui, const Stage *stage, Rect box);
// These two need a trace of their construction.
void roots_view(Ui *ui, const Stage *stage, Rect box);

void trials_view(Ui *ui, const Stage *stage, Rect box);
void goal_view(Ui *ui, const Stage *stage, Rect box);
// This needs a guided bullet that is fired.
void steering_view(Ui *ui, const Stage *stage, Rect box);
// This needs a history.
void shots_view(Ui *ui, const Stage *stage, Rect box);
void ship_view(Ui *ui, const Stage *stage, Rect box);
// Its rule in words, with no panel or title.
void ship_rule_body(Ui *ui, const Stage *stage, Rect box);
void experiment_view(Ui *ui, const Stage *stage, Rect box);
// Whichever plot shows best what the stage holds.
void plot_view(Ui *ui, const Stage *stage, Rect box);
void steps_view(Ui *ui, const Stage *stage, Rect box);
// Whether the scene's shot has a check, and whether the shot has also ended.
bool check_is_offered(const Stage *stage);
bool check_is_due(const Stage *stage);
void check_body(Ui *ui, const Stage *stage, Rect box);
// This needs a check that has a span.
void check_plot_view(Ui *ui, const Stage *stage, Rect box);
void code_view(Ui *ui, const Stage *stage, Rect box);
// The same two with no panel or title, to go under tabs. The code's own buttons take `beside`.
void steps_body(Ui *ui, const Stage *stage, Rect box);
void code_body(Ui *ui, const Stage *stage, Rect box, Rect beside);
// Whether the code panel holds the user's own code, which needs more room.
bool code_is_script(const Stage *stage);
// What the table holds, for its tab: "Tries", "Working" or "Shots".
const char *steps_title(const Stage *stage);
// The sentence, the playback buttons and the scrubber.
void transport_view(Ui *ui, const Stage *stage, Rect box);
// The same, for a page that has a sentence of its own.
void transport_with(Ui *ui, const Stage *stage, Rect box, const char *text);
void inspector_view(Ui *ui, const Stage *stage, Rect box);

// The heights that these would like.
double steps_height(const Stage *stage);
double code_height(const Stage *stage);
// At the bottom of this box.
double transport_height(Rect box);
