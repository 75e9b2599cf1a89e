// The lesson in hand, and the slide on show.
//
// While a slide is on show it is the editor's document, so that every panel, handle and key works
// as usual. The user's own document waits meanwhile, and each slide starts with an empty undo.
#pragma once

#include "app/lesson/file.h"
#include "app/state/editor.h"
#include "view/lesson/slide.h"

typedef enum Sidebar { SIDEBAR_SLIDES, SIDEBAR_WORDS, SIDEBAR_SCENE } Sidebar;

// The last change to a slide's scene that was left behind. Like each one before, it has a copy
// among the unsaved work.
typedef struct LeftChange {
    bool held;
    Scene scene;
    int slide;
    Label copy; // its id in the store
} LeftChange;

// Starts as {0}, but for its editor.
typedef struct Classroom {
    Editor *editor;  // borrowed
    LessonFile file; // stays in hand when it is closed, so that scenes can be added to it
    Document own;    // the user's, while a slide is on show
    Playback own_playback;
    bool aiming; // the slide on show asks for an aim, which is no change to its scene
    LeftChange left_change;

    bool revealed;
    Guess guess;
    double stop_at; // the frame at which the flight that the clicker started ends; 0 for none
    bool at_end;    // the clicker has been told that the lesson is over
    bool ran_on;    // the clicker came to this lesson from the one before
    Sidebar sidebar;

    bool blank;
    Slide *stand_in; // what the clicker builds, while a scene that is in no lesson is presented
} Classroom;

void classroom_free(Classroom *room);

static inline bool classroom_is_open(const Classroom *room) {
    return screen_type(room->editor->screen)->lesson;
}

static inline bool classroom_presents(const Classroom *room) {
    return screen_type(room->editor->screen)->presenting;
}

// The slide on show; NULL when there is neither a lesson open nor a scene being presented.
const Slide *classroom_slide(const Classroom *room);
Showing classroom_showing(const Classroom *room);
bool classroom_conceals(const Classroom *room);
// The editor's stage, concealed while the class is guessing.
Stage classroom_stage(Classroom *room);
// Whether the slide's scene has been changed, other than by aiming as it asks.
bool classroom_dragged(const Classroom *room);
// The scene as a slide should hold it, with the present moment in its view. It borrows.
Scene classroom_snapshot(const Classroom *room);

// Puts down the lesson in hand, whose unsaved copy stays, and takes a copy of this one. If a lesson
// is on the screen, classroom_show must follow.
void classroom_take(Classroom *room, const Lesson *lesson, DocumentInfo info);
// Shows the start of this slide, as it was written. The screen must be one with a lesson.
void classroom_show(Classroom *room, int slide);
// Shows the slide with this variation of its scene and view, as the command line asks for.
void classroom_vary(Classroom *room, const Scene *scene);
// Writes the unsaved scene and lesson now.
void classroom_keep(Classroom *room);
// Shows the change that was last left behind.
void classroom_recall(Classroom *room);

// For go_to. Leaving brings the user's own scene back, if it is waiting.
void classroom_leave(Classroom *room);
void classroom_follow_presenting(Classroom *room);

// In clicker.c. Going through a lesson with a clicker's two buttons, and taking the class's guess.
void clicker_next(Classroom *room);
void clicker_back(Classroom *room);
// After the timeline has moved on: ends the flight where the slide says.
void clicker_follow(Classroom *room);
// Moves the class's guess by this many notches.
void clicker_nudge(Classroom *room, int stride);
// Says why the text is no answer.
void clicker_refuse_answer(Classroom *room, const char *text);
