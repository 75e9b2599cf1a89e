// The scripts of a scene: what they start from, and what is wrong with them.
#pragma once

#include "study/shot/study.h"
#include "study/world/history.h"

// Appends the scene's method in Lua, with its steps as numbers. One that has no Lua version gives
// halving, and the script gives its own text.
void script_for_solver(const Scene *scene, Text *lua);
// Makes that the scene's method. `solver.tolerance` takes the value that the method was stopping
// at, so that the tries stay the same.
bool scene_start_solver_script(Scene *scene, Error *error);

typedef enum PathStart { PATH_START_FORMULA, PATH_START_SINE, PATH_START_HOMING } PathStart;

// Ship 0 is the target, and ship 1 the first enemy.
// The start that flies as the ship does now, or else the formula.
PathStart script_start_of(const Scene *scene, int ship);
// Appends that rule in Lua, with the ship's own settings as numbers.
void script_for_path(const Scene *scene, int ship, PathStart start, Text *lua);
// Makes that the ship's path.
bool scene_start_path_script(Scene *scene, int ship, PathStart start, Error *error);

// Whether a text, even a broken one, defines the role's function: `solve` or `position`.
bool script_defines(const char *text, ScriptRole role);

// It has the fault SCRIPT_FINE where there is no script, or nothing wrong with it. Its words are
// script_error_sentence's. A path is checked as far as a shot is followed.
ScriptError study_path_error(const Study *study, int ship);

typedef struct KeyedScriptError {
    int ship; // whose path it is in; −1 for the method
    ScriptError error;
} KeyedScriptError;

// The first of the target's, the method's and the enemies'.
KeyedScriptError study_script_error(const Study *study);
// The same, of those that have struck by a time.
KeyedScriptError history_script_error(const History *history, double time);
// "Script error", "Not finished"
Label script_fault_title(ScriptFault fault);
// "Line 3 of your method: ..."
Sentence keyed_script_error_words(const Terms *terms, const KeyedScriptError *found);
// False if it has a fault: "solver.script, line 3: ...".
bool keyed_script_error_check(const KeyedScriptError *found, Error *error);
