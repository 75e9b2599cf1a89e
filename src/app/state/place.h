// Where the user is. Only go_to, in app/navigation, changes the screen.
#pragma once

#include "base/text.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum ScreenKind {
    SCREEN_SCENE, // on whichever page its view names
    SCREEN_LESSON,
    SCREEN_PRESENT_SCENE,
    SCREEN_PRESENT_LESSON,
    SCREEN_HOMEWORK,
    SCREEN_TRIAL,  // the teacher tries the open lesson as a pupil, and nothing is kept
    SCREEN_FIGURE, // one live panel, in someone else's page
    SCREEN_KIND_COUNT
} ScreenKind;

// What a screen needs, which go_to opens on the way in and closes on the way out.
typedef struct ScreenType {
    const char *name;  // in a tab's history
    ScreenKind behind; // where leaving it leads
    bool lesson;       // a slide is the editor's document, and the user's own scene waits
    bool presenting;
    bool homework; // only a pupil's commands work
} ScreenType;

const ScreenType *screen_type(ScreenKind screen);

typedef struct Place {
    ScreenKind screen;
    uint32_t document; // the serial number of the scene, the lesson or the homework on show
    int slide;         // from 0
    Label pupil;       // empty until one has given a name
} Place;
