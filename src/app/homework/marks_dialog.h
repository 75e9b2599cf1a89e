// Marking in the window: hand-ins that are dropped, opened or pasted, the table of marks, and any
// attempt replayed.
#pragma once

#include "app/homework/session.h"
#include "app/lesson/classroom.h"
#include "study/homework/class_aims.h"

// Starts as {0}, but for what it borrows, and must stay where it is.
typedef struct MarksDialog {
    Marks marks; // its lesson has no slides until one is known
    int column;  // the first that is shown
    Dialog table;
    Recipient saving, adding;

    Dialog replay;
    int pupil, attempt;
    SlideAttempt shown; // for a question
    Game game;          // for a level

    Dialog whole_class; // its scene is in `shown`
    ClassAims aims;
    int aims_slide;
    bool last_aims;

    // Borrowed
    Classroom *room;
    HomeworkSession *session;
} MarksDialog;

void marks_dialog_free(MarksDialog *marking);
// Whether a file that is dropped now is meant for marking.
bool marks_dialog_wants(const MarksDialog *marking, const char *path);
// Each marks against the open lesson, or else a saved or built-in one that the hand-in answers, and
// shows the table. They fail only when no such lesson is found.
bool marks_dialog_take_text(MarksDialog *marking, const char *source, const char *text,
                            Error *error);
bool marks_dialog_take_file(MarksDialog *marking, const char *path, Error *error);
// Shows the table for the open lesson, which may have no pupils yet.
void marks_dialog_show(MarksDialog *marking);

// Of a replay.
bool marks_dialog_moving(const MarksDialog *marking);
void marks_dialog_advance(MarksDialog *marking, double seconds);

// In table.c
void marks_dialog_show_table(MarksDialog *marking);
// In class_dialog.c. The next slide that asks for an aim, going round from −1 on; or −1 for none.
int marks_dialog_aim_slide(const MarksDialog *marking, int after);
void marks_dialog_show_class(MarksDialog *marking, int slide, bool last);
// In replay.c. Starts at the pupil's first attempt at this slide.
void marks_dialog_replay(MarksDialog *marking, int pupil, int slide);
