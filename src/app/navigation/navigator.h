// The one way from place to place.
#pragma once

#include "app/homework/session.h"
#include "app/lesson/classroom.h"

// It borrows both.
typedef struct Navigator {
    Classroom *room;
    HomeworkSession *session;
} Navigator;

// A scene or a lesson to open, which is copied.
typedef struct NewDocument {
    const Scene *scene;
    const Lesson *lesson;
    DocumentInfo info;
} NewDocument;

Place place_now(const Navigator *navigator);
// Closes what the present screen has open and the next does not need, and opens what it does need.
// With no new document it goes on with those in hand.
void go_to(Navigator *navigator, Place place, const NewDocument *document);

// The usual cases. A change of screen keeps the slide.
void go_to_screen(Navigator *navigator, ScreenKind screen);
void go_to_scene(Navigator *navigator, const Scene *scene, DocumentInfo info);
// A lesson that was given out as homework opens for a pupil. It releases the lesson.
void go_to_lesson(Navigator *navigator, Lesson lesson, DocumentInfo info, int slide);
void go_to_builtin(Navigator *navigator, int index);
