// The open scene, where it came from, and its undo. Undo is one copy of the scene for each
// gesture, and opening something else is a step of it too.
#pragma once

#include "base/file.h"
#include "scene/scene.h"

enum { UNDO_DEPTH = 200 };

typedef enum Travel { TRAVEL_UNDO, TRAVEL_REDO } Travel;

// What is known of an open scene or lesson, apart from its contents.
typedef struct DocumentInfo {
    uint32_t serial; // from store_new_serial; 0 until it is opened
    Label name;
    char path[FILE_MAX_PATH]; // the file that Save replaces; empty when there is none
    Stamp stamp;              // of that file, when it was read or written
    bool never_saved;         // it is in no file, so it is unsaved work even before any change
    bool built_in;            // it is the built-in lesson of that name
    Label copy;               // the store's id for its unsaved changes; empty for none
    Label saved_copy;         // and, in a page, for the version that was last saved
} DocumentInfo;

// `path` is NULL unless Save may replace that file.
DocumentInfo document_info(const char *name, const char *path);

typedef struct Source {
    DocumentInfo info;
    Scene saved;   // what would be there again if it were opened afresh
    bool fleeting; // changes to it are not worth keeping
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

// The scene is copied.
void document_open(Document *document, const Scene *scene, const DocumentInfo *info);
void document_free(Document *document);

// Takes the edited scene, view and all. Edits with the same non-zero `gesture` undo together.
// Returns whether more than the view changed.
bool document_edit(Document *document, const Scene *edited, uint64_t gesture);
void document_travel(Document *document, Travel way);
// Leaves nothing to undo or redo.
void document_forget(Document *document);

bool document_unsaved(const Document *document);
