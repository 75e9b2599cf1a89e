// Everything that the program keeps for the user, by id. A write that fails stays in memory, where
// reading and listing find it, and is retried.
//
// A piece of work is never overwritten. Each version gets an id of its own, made from its text, and
// the version that it replaces is removed afterwards. So windows and tabs need no locks.
#pragma once

#include "base/error.h"
#include "base/text.h"

#include <stdint.h>

// Every kind of work. The copies, the question on quitting and "Your work" all read its table.
typedef enum WorkKind {
    WORK_SCENE, // with changes that are not saved
    WORK_LESSON,
    WORK_SAVED_SCENE, // only in a page, which cannot tell whether a download arrived
    WORK_SAVED_LESSON,
    WORK_HOMEWORK, // a lesson as it was given out
    WORK_ANSWERS,  // one pupil's attempts at it, as a hand-in
    WORK_KIND_COUNT
} WorkKind;

typedef struct WorkType {
    const char *folder, *prefix, *extension; // of its ids
    const char *description; // under "Your work"; NULL to leave it out, since it is private
    bool is_lesson;
    bool only_copy; // it exists nowhere else, so quitting without it is asked about
} WorkType;

extern const WorkType work_types[];

typedef struct Work {
    WorkKind kind;
    Label id, title; // version 1 stored no titles
    double changed;  // seconds since 1970
    bool in_memory;  // it could not be written
    Text path;       // in place of the id, for a lesson file that was lately saved or opened
} Work;

// The newest first.
typedef struct WorkList {
    Work *at;
    int count, capacity;
} WorkList;

typedef struct FailedWrite {
    Label id, replaces;
    Text text;
} FailedWrite;

// Starts as {0}, but for its home.
typedef struct Store {
    const char *home; // as platform/entries.h takes it, or NULL to keep nothing
    FailedWrite *failed;
    int failed_count, failed_capacity;
    Error cause; // of the last failure
    uint32_t serial;
} Store;

void store_free(Store *store);

// For settings and the like, which have fixed ids. False when it stays in memory.
bool store_put(Store *store, const char *id, const char *text);
// A fixed id in the folder, for a name that may have any letters.
Label store_id_for(const char *folder, const char *name);
// Empty when there is none. To be freed.
Text store_get(const Store *store, const char *id);
// Also empties the id.
void store_remove(Store *store, Label *id);

// A number that tells one open document from all others.
uint32_t store_new_serial(Store *store);
// Stores a version of a piece of work in place of the version `*id`, which may be empty, and sets
// `*id` to the new one. Versions with the same text and `serial` are one. False when it stays in
// memory.
bool store_keep(Store *store, Label *id, WorkKind kind, uint32_t serial, const char *title,
                const char *text);
// Puts a lesson file at the top of those that are listed.
void store_note_lesson_file(Store *store, const char *path);

WorkList store_list(const Store *store);
void work_list_free(WorkList *list);

void store_retry(Store *store);
// Whether there is work that would be lost with the program.
bool store_at_risk(const Store *store);
