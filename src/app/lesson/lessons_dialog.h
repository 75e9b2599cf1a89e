// The Lessons dialog: the built-in lessons, the user's saved ones, and a way to start another.
#pragma once

#include "app/dialogs/dialogs.h"
#include "app/files/recent.h"
#include "app/lesson/classroom.h"

// What a card says of a lesson.
typedef struct Cover {
    Label title;
    Sentence summary;
    int slides; // 0 when it could not be read
} Cover;

typedef struct LessonsDialog {
    Dialog dialog;
    Classroom *room; // borrowed
    Cover *built_in; // once they have been listed
    Recent recent;
    Cover saved[RECENT_MOST];
} LessonsDialog;

LessonsDialog lessons_dialog_new(Classroom *room);
void lessons_dialog_free(LessonsDialog *lessons);
void lessons_dialog_show(LessonsDialog *lessons, Dialogs *dialogs);
