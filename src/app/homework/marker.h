// Marking in the window: hand-ins that are dropped, opened or pasted, the table of marks, and any
// attempt replayed.
#pragma once

#include "app/homework/desk.h"
#include "app/lesson/classroom.h"
#include "study/homework/marks.h"

// Starts as {0}, but for what it borrows, and must stay where it is.
typedef struct Marker {
    Marks marks; // its lesson has no slides until one is known
    int column;  // the first that is shown
    Dialog table;
    Recipient saving, adding;

    Dialog replay;
    int pupil, attempt;
    Sheet sheet; // for a question
    Game game;   // for a level

    // Borrowed
    Classroom *room;
    Desk *desk;
} Marker;

void marker_free(Marker *marker);
// Whether a file that is dropped now is meant for marking.
bool marker_wants(const Marker *marker, const char *path);
// Each marks against the open lesson, or else a saved or built-in one that the hand-in answers, and
// shows the table. They fail only when no such lesson is found.
bool marker_take_text(Marker *marker, const char *source, const char *text, Error *error);
bool marker_take_file(Marker *marker, const char *path, Error *error);
// Shows the table for the open lesson, which may have no pupils yet.
void marker_show(Marker *marker);

// Of a replay.
bool marker_moving(const Marker *marker);
void marker_advance(Marker *marker, double seconds);

// In table.c
void marker_show_table(Marker *marker);
// In replay.c. Starts at the pupil's first attempt at this slide.
void marker_replay(Marker *marker, int pupil, int slide);
