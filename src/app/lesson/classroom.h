// Playing a lesson, and presenting.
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
typedef struct Aside {
    bool held;
    Scene scene;
    int slide;
    Keeper keeper;
} Aside;

// Starts as {0}, but for its editor.
struct Classroom {
    Editor *editor;  // borrowed
    LessonFile file; // stays in hand when it is closed, so that scenes can be added to it
    bool open;
    Document own; // the user's, while it is open
    Playback own_playback;
    bool aiming; // the slide on show asks for an aim, which is no change to its scene
    Aside aside;
    bool typed; // words were typed since the lesson was last kept
    bool revealed;
    Guess guess;
    double stop_at; // the frame at which the flight that the clicker started ends; 0 for none
    bool at_end;    // the clicker has been told that the lesson is over
    bool ran_on;    // the clicker came to this lesson from the one before
    Sidebar sidebar;

    bool presenting, blank;
    Slide *stand_in; // for presenting a scene that is in no lesson
};

void classroom_free(Classroom *room);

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

// Opens the lesson in hand at the start of this slide, as it was written.
void classroom_show(Classroom *room, int slide);
// Shows the slide with this variation of its scene and view, as the command line asks for.
void classroom_vary(Classroom *room, const Scene *scene);
// Brings the user's own scene back. Does nothing when no lesson is open.
void classroom_leave(Classroom *room);
// Closes any lesson, and then does as editor_open.
void classroom_open_scene(Classroom *room, const Scene *scene, const char *name, const char *path);

// Writes the unsaved scene and lesson now.
void classroom_keep(Classroom *room);
// Shows the change that was last left behind.
void classroom_recall(Classroom *room);

// The clicker's two buttons.
void classroom_next(Classroom *room);
void classroom_back(Classroom *room);
// After the timeline has moved on: ends the flight where the slide says.
void classroom_follow(Classroom *room);
// Moves the class's guess by a notch, or by ten if `far`.
void classroom_nudge(Classroom *room, int direction, bool far);
// Says why the text is no answer.
void classroom_refuse_answer(Classroom *room, const char *text);
void classroom_present(Classroom *room, bool presenting);

// Takes what is being typed into one of the lesson's fields, as if the field had been left.
void classroom_finish_typing(Classroom *room);
// A copy of the lesson as it would be then, to be released.
Lesson classroom_as_typed(const Classroom *room);
