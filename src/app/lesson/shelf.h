// The Lessons dialog: the built-in lessons, the one in hand, and a way to start one's own.
#pragma once

#include "app/dialogs/dialogs.h"
#include "app/lesson/classroom.h"

typedef struct Shelf {
    Dialog dialog;
    Classroom *room;  // borrowed
    Lesson *built_in; // once they have been listed
} Shelf;

Shelf shelf_new(Classroom *room);
void shelf_free(Shelf *shelf);
