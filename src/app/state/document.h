// The open scene, where it came from, and its undo. Undo is one copy of the scene for each
// gesture, and opening something else is a step of it too.
#pragma once

#include "app/files/keeper.h"
#include "scene/scene.h"

enum { UNDO_DEPTH = 200 };

typedef struct Source {
    Label name;               // for the title
    char path[FILE_MAX_PATH]; // the scene file that Save replaces; empty when there is none
    Stamp stamp;              // of that file, when it was read or written
    Scene saved;              // what would be there again if it were opened afresh
    bool recovered;           // it is unsaved work, and so was never saved at all
    bool fleeting;            // changes to it are not worth keeping
    Keeper keeper;
} Source;

typedef struct Memento {
    Scene scene;
    Source *source; // when the step opened something else
} Memento;

typedef struct Mementos {
    Memento *at[UNDO_DEPTH];
    int count;
} Mementos;

// Starts as {0}, and then needs document_open.
typedef struct Document {
    Scene scene; // its view may be changed directly
    uint64_t revision;
    Source *source;
    Mementos undo, redo;
    uint64_t gesture; // of the last edit; 0 after anything else
    uint64_t kept;    // the revision whose copy was last brought up to date; 0 for none
} Document;

// `path` is NULL unless Save may replace that file. The scene is copied.
void document_open(Document *document, const Scene *scene, const char *name, const char *path);
void document_free(Document *document);

// Takes the edited scene, view and all. Edits with the same non-zero `gesture` undo together.
// Returns whether more than the view changed.
bool document_edit(Document *document, const Scene *edited, uint64_t gesture);
void document_undo(Document *document);
void document_redo(Document *document);
// Empties both.
void document_forget(Document *document);

bool document_unsaved(const Document *document);
// Writes the scene with this view, and makes `path` its file.
bool document_save(Document *document, const View *view, const char *path, Error *error);
// Lets go of a copy of unsaved work, if this scene or one that Undo would bring back has it.
void document_release_copy(Document *document, const char *path);
