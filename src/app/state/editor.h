// The scene at hand: its document, what is derived from it, and the moment on its timeline. Every
// edit comes through here, so that the three stay in step.
#pragma once

#include "app/state/document.h"
#include "app/state/last_run.h"
#include "app/state/notices.h"
#include "app/state/place.h"
#include "app/state/playback.h"
#include "app/state/player.h"
#include "app/state/workspace.h"
#include "study/check/grade.h"

// Starts as {0}, but for its studies and what it borrows, and then needs editor_open.
typedef struct Editor {
    ScreenKind screen;
    Document document;
    Playback playback;
    Glide glide;
    Player player;
    Studies *studies;
    LastRun last_run;
    Answers answers; // of the user's own code to the cases
    Grade grade;
    ImportedLog log; // someone's own search, being checked against ours
    Camera seen;     // what the arena last showed

    // Borrowed
    Ui *ui; // its gestures are the steps of undo
    Notices *notices;
    Workspace *workspace;
    Store *store;
} Editor;

void editor_free(Editor *editor);

// What the views would read now, without a way to ask for changes.
Stage editor_stage(Editor *editor);
// The scene, with the present moment in its view. It borrows from the document.
Scene editor_snapshot(const Editor *editor);

// The same for a file or a link: a scene that is playing opens playing, from its start.
Scene editor_scene_to_save(const Editor *editor);

// Replaces the scene. Unsaved work is kept, and Undo brings it back.
void editor_open(Editor *editor, const Scene *scene, DocumentInfo info);
// Makes an edited copy of the scene the present one, as part of this gesture, and releases it.
void editor_edit(Editor *editor, Scene *edited);
// The same, but the shot that failed stays on show to compare with.
void editor_repair(Editor *editor, Scene *repaired);
// Shows why a value was refused, in the words of refusal.h, until the user has had another try.
void editor_tell_refusal(Editor *editor, const Error *error);
// One edit through the setter. A refusal becomes a notice.
void editor_set(Editor *editor, const char *key, double value);
// A ghost is the window's alone. This puts each method's into the view, where a figure has it too.
void editor_compare_ghosts(Editor *editor);
void editor_travel(Editor *editor, Travel way);
// After the document has changed by some other way.
void editor_follow(Editor *editor);
// After another document has taken its place: starts at the moment that its view names.
void editor_start_playback(Editor *editor);
// Writes unsaved work now.
void editor_keep(Editor *editor);

// Starts or stops live play.
void editor_play_live(Editor *editor, bool live);
// Records this much more of it.
void editor_advance_live(Editor *editor, double seconds);
