// A pupil at a piece of homework. While it is open it has the whole window, and the editor waits
// behind it. Everything follows from the hand-in, which is kept after every attempt.
#pragma once

#include "app/dialogs/picker.h"
#include "app/homework/sheet.h"
#include "app/state/workspace.h"
#include "study/homework/resume.h"

#define DESK_NAME_FIELD "field.homework.name"

// Starts as {0}, but for what it borrows, and must stay where it is.
typedef struct Desk {
    bool open;
    bool trial; // the teacher is trying it, so nothing is kept
    Lesson lesson;
    Handin handin; // its name is empty until the pupil has given one
    Label typed_name;
    Score scores[MAX_SLIDES];
    int slide;
    Sheet sheet; // unless the slide is a level
    int logged;  // how many of the game's moves are in the hand-in
    bool unkept; // the last attempt could not be written
    Dialog handing;
    Recipient saving;

    // Borrowed
    Game *game; // the window's one game, which plays the levels
    Dialogs *dialogs;
    Picker *picker;
    Notices *notices;
    Workspace *workspace;
} Desk;

// The lesson is copied. It goes on with whoever last worked on it here.
void desk_open(Desk *desk, const Lesson *lesson, bool trial);
// Opens the homework that was open when the page was last left, if there was one.
void desk_resume(Desk *desk);
// The pupil leaves. The work stays kept.
void desk_close(Desk *desk);
void desk_free(Desk *desk);

bool desk_named(const Desk *desk);
void desk_start(Desk *desk, const char *typed_name);
// Asks for another pupil's name.
void desk_change_pupil(Desk *desk);

// The unfinished question that this slide would give away, or −1.
int desk_barred_by(const Desk *desk, int slide);
// Says why, when the slide is barred.
void desk_go(Desk *desk, int slide);
// Whether the slide on show waits for an answer.
bool desk_asking(const Desk *desk);
bool desk_on_level(const Desk *desk);
// After anything may have happened in a level: keeps new moves, and goes on when it is over.
void desk_follow_game(Desk *desk);
// An attempt is still being shown, so its outcome must not be told yet.
bool desk_in_suspense(const Desk *desk);
// Spends an attempt.
void desk_answer(Desk *desk, Guess guess);

// What the main button does now.
typedef enum DeskStep { DESK_ANSWER, DESK_PLAY, DESK_SKIP, DESK_NEXT, DESK_HAND_IN } DeskStep;
DeskStep desk_step(Desk *desk);
void desk_take_step(Desk *desk);

// Of the questions and levels.
typedef struct DeskTally {
    int questions, done, marks;
} DeskTally;
DeskTally desk_tally(const Desk *desk);

// In handing.c
void desk_hand_in(Desk *desk);
// In screen.c. `stage` is only asked for commands.
void desk_draw(Desk *desk, const Stage *stage, Rect screen);
