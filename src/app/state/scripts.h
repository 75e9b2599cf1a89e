// Starting, typing and loading scripts.
#pragma once

#include "app/state/editor.h"

// Carries out a request about a script on this scene, and turns its view to that script.
bool script_request_edit(Scene *scene, const Request *request, Error *error);
bool script_request_is(const Request *request);
// After such an edit: shows the whole of a method's search, since that is what the text decides.
void script_show_run(Playback *playback, int owner);

// The same on the editor's scene. Unless it is typing, it then brings the code into view.
void editor_script_request(Editor *editor, const Request *request);

// Whether a file or a pasted text is meant as a script. `path` may be NULL.
bool script_recognise(const char *path, const Text *text);
// Appends the text as the editor would hold it, and says whose it is to be: the method's if it
// defines solve, and else `ship`'s.
bool script_read(const Text *text, int ship, Text *clean, int *owner, Error *error);
// Reads a text, and makes it the method or the path of the ship on show.
bool editor_load_script(Editor *editor, const Text *text, Error *error);
