// A pupil doing a piece of homework. It has the whole window, and the editor waits behind it.
// Everything follows from the hand-in, which is stored after every attempt.
#pragma once

#include "app/dialogs/picker.h"
#include "app/homework/slide_attempt.h"
#include "app/state/workspace.h"
#include "study/homework/paper.h"

#define HOMEWORK_NAME_FIELD "field.homework.name"

// Starts as {0}, but for what it borrows, and must stay where it is.
typedef struct HomeworkSession {
    bool trial; // the teacher is trying it, so nothing is kept
    uint32_t serial;
    Lesson lesson; // has no slides while none is open
    Handin handin; // its name is empty until the pupil has given one
    Label typed_name;
    Score scores[MAX_SLIDES];
    int slide;
    SlideAttempt shown; // unless the slide is a level
    int logged;         // how many of the game's moves are in the hand-in
    bool unkept;        // the store failed, so the answers are only in memory
    Dialog handing;
    Recipient saving;

    // Borrowed
    Game *game; // the window's one game, which plays the levels
    Dialogs *dialogs;
    Picker *picker;
    Notices *notices;
    Workspace *workspace;
    Store *store;
} HomeworkSession;

// These three are for go_to. The lesson is copied, and nobody is seated yet.
void homework_open(HomeworkSession *session, const Lesson *lesson, bool trial);
// Goes on with this pupil's stored work. An empty name asks who is there.
void homework_seat(HomeworkSession *session, Label name);
void homework_free(HomeworkSession *session);

bool homework_named(const HomeworkSession *session);
// Goes on from a hand-in and what is stored. One that the pupil has `brought` must be their own,
// and comes first, so that the teacher sees the next as going on from it. Any other seats its
// pupil.
bool homework_resume(HomeworkSession *session, const char *text, bool brought, Error *error);
// Takes in what the pupil has answered in another window or tab.
void homework_catch_up(HomeworkSession *session);

// Stores what the pupil has written in the slide's scripts, to come back with the slide.
void homework_keep_scripts(HomeworkSession *session);
// Puts a dropped script in the place of the slide's.
bool homework_load_script(HomeworkSession *session, const Text *text, Error *error);

// Refuses a slide that would give away an unfinished question, and says why.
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

// In hand_in_dialog.c. If answers would be lost, it asks first, and then runs the command again.
bool homework_may_leave(HomeworkSession *session, const char *command);
void homework_hand_in(HomeworkSession *session);
// In screen.c. `stage` is only asked for commands.
void homework_draw(HomeworkSession *session, const Stage *stage, Rect screen);
