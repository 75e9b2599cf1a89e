// Playing a lesson, and presenting.
//
// While a slide is on show it is the app's document, so that every panel, handle and key works as
// usual. The user's own document waits meanwhile, and each slide starts with an empty undo.
#pragma once

#include "app/state/document.h"
#include "app/state/playback.h"
#include "app/lesson/file.h"
#include "view/lesson/slide.h"

typedef enum Sidebar { SIDEBAR_SLIDES, SIDEBAR_WORDS, SIDEBAR_SCENE } Sidebar;

// Starts as {0}.
typedef struct Classroom {
    LessonFile file; // stays in hand when it is closed, so that scenes can be added to it
    bool open;
    Document own; // the user's, while it is open
    Playback own_playback;
    bool revealed;
    Guess guess;
    double stop_at; // the frame at which the flight that the clicker started ends; 0 for none
    bool at_end;    // the clicker has been told that the lesson is over
    bool ran_on;    // the clicker came to this lesson from the one before
    Sidebar sidebar;
    Lesson *shelf; // the built-in lessons, once they have been listed

    bool presenting, blank;
    bool was_full_screen;
    Slide *stand_in; // for presenting a scene that is in no lesson
} Classroom;

void classroom_free(App *app);

// The slide on show; NULL when there is neither a lesson open nor a scene being presented.
const Slide *classroom_slide(const App *app);
Showing classroom_showing(const App *app);
bool classroom_conceals(const App *app);
// Whether the slide's scene has been changed, other than by aiming as it asks.
bool classroom_dragged(const App *app);
// The scene as a slide should hold it, with the present moment in its view. It borrows.
Scene classroom_snapshot(const App *app);

// Opens the lesson in hand at the start of this slide, as it was written.
void classroom_show(App *app, int slide);
// Shows the slide with this variation of its scene and view, as the command line asks for.
void classroom_vary(App *app, const Scene *scene);
// Brings the user's own scene back. Does nothing when no lesson is open.
void classroom_leave(App *app);

// The clicker's two buttons.
void classroom_next(App *app);
void classroom_back(App *app);
// After the timeline has moved on: ends the flight where the slide says.
void classroom_follow(App *app);
// Moves the class's guess by a notch.
void classroom_nudge(App *app, int direction);
void classroom_present(App *app, bool presenting);

// Takes what is being typed into one of the lesson's fields, as if the field had been left.
void classroom_finish_typing(App *app);
