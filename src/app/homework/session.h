// A pupil at a piece of homework. While it is open it has the whole window, and the editor waits
// behind it. Everything follows from the hand-in, which is kept after every attempt.
#pragma once

#include "app/dialogs/picker.h"
#include "app/homework/slide_attempt.h"
#include "app/state/workspace.h"
#include "study/homework/resume.h"

#define HOMEWORK_NAME_FIELD "field.homework.name"

// Starts as {0}, but for what it borrows, and must stay where it is.
typedef struct HomeworkSession {
    bool open;
    bool trial; // the teacher is trying it, so nothing is kept
    Lesson lesson;
    Handin handin; // its name is empty until the pupil has given one
    Label typed_name;
    Score scores[MAX_SLIDES];
    int slide;
    SlideAttempt shown; // unless the slide is a level
    int logged;         // how many of the game's moves are in the hand-in
    bool unkept;        // the last attempt could not be written
    Dialog handing;
    Recipient saving;

    // Borrowed
    Game *game; // the window's one game, which plays the levels
    Dialogs *dialogs;
    Picker *picker;
    Notices *notices;
    Workspace *workspace;
} HomeworkSession;

// The lesson is copied. It goes on with whoever last worked on it here.
void homework_open(HomeworkSession *session, const Lesson *lesson, bool trial);
// Opens the homework that was open when the page was last left, if there was one.
void homework_resume(HomeworkSession *session);
// The pupil leaves. The work stays kept.
void homework_close(HomeworkSession *session);
void homework_free(HomeworkSession *session);

bool homework_named(const HomeworkSession *session);
void homework_start(HomeworkSession *session, const char *typed_name);
// Asks for another pupil's name.
void homework_change_pupil(HomeworkSession *session);

// The unfinished question that this slide would give away, or −1.
int homework_barred_by(const HomeworkSession *session, int slide);
// Says why, when the slide is barred.
void homework_go(HomeworkSession *session, int slide);
// Whether the slide on show waits for an answer.
bool homework_asking(const HomeworkSession *session);
bool homework_on_level(const HomeworkSession *session);
// After anything may have happened in a level: keeps new moves, and goes on when it is over.
void homework_follow_game(HomeworkSession *session);
// An attempt is still being shown, so its outcome must not be told yet.
bool homework_in_suspense(const HomeworkSession *session);
// Spends an attempt.
void homework_answer(HomeworkSession *session, Guess guess);

// What the main button does now.
typedef enum HomeworkStep {
    HOMEWORK_ANSWER,
    HOMEWORK_PLAY,
    HOMEWORK_SKIP,
    HOMEWORK_NEXT,
    HOMEWORK_HAND_IN
} HomeworkStep;
HomeworkStep homework_step(HomeworkSession *session);
void homework_take_step(HomeworkSession *session);

// Of the questions and levels.
typedef struct HomeworkTally {
    int questions, done, marks;
} HomeworkTally;
HomeworkTally homework_tally(const HomeworkSession *session);

// In handing.c
void homework_hand_in(HomeworkSession *session);
// In screen.c. `stage` is only asked for commands.
void homework_draw(HomeworkSession *session, const Stage *stage, Rect screen);
