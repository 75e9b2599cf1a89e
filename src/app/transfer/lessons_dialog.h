// The Lessons dialog: the built-in lessons, the user's saved ones, and a way to start another.
#pragma once

#include "app/transfer/file_commands.h"

// What a card says of a lesson.
typedef struct Cover {
    Label title;
    Sentence summary;
    int slides; // 0 when it could not be read
} Cover;

typedef struct LessonsDialog {
    Dialog dialog;
    FileCommands *files; // borrowed
    Cover *built_in;     // once they have been listed
    WorkList work;
    Cover *saved; // for each piece of that work; it has slides only for a saved lesson
} LessonsDialog;

LessonsDialog lessons_dialog_new(FileCommands *files);
void lessons_dialog_free(LessonsDialog *lessons);
void lessons_dialog_show(LessonsDialog *lessons);
