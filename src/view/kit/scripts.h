// What the views need to know of a scene's scripts.
#pragma once

#include "view/kit/stage.h"

// A script belongs to a ship, counted as the fleet counts them, or to the method.
enum { OF_METHOD = -1 };

struct ScriptErrors {
    ScriptError method, ships[1 + MAX_ENEMIES];
};

// Whether it runs a script now. A ship of the wave, or one that does not exist, runs none.
bool scene_runs_script(const Scene *scene, int owner);
// Whether the code that its view is turned to is a script.
bool scene_shows_script(const Scene *scene);
// Ticks the scene's method in the race, if that is the user's own.
void scene_race_own_method(Scene *scene);
Label script_key(int owner);
// The script that it keeps, running or not; NULL while that is the default.
const Script *scene_script(const Scene *scene, int owner);
const char *scene_script_text(const Scene *scene, int owner);
ScriptError study_error_of(const Study *study, int owner);

// Whose code the code panel is about.
int stage_code_owner(const Stage *stage);
// What is wrong with the text as it stands, even while an earlier run is on show.
ScriptError stage_script_error(const Stage *stage, int owner);
ScriptError stage_first_script_error(const Stage *stage);
// "Line 3: ..."; empty when nothing is wrong.
Sentence script_error_with_line(ScriptError error);
// Dims what has been drawn in the box, while that is an earlier run.
void stage_dim(Ui *ui, const Stage *stage, Rect box);
