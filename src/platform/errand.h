// What a page asks of the program that no event of SDL's says. An errand arrives in turn with
// those, as the `data1` of an SDL_USEREVENT, and is released with free().
#pragma once

// In the order of ERRANDS in web/page/program.js.
typedef enum ErrandKind {
    ERRAND_FOCUS,    // give the keyboard to the control named `text`, or to none
    ERRAND_PRESS,    // operate that control
    ERRAND_TYPE,     // the field that is being edited now holds `text`
    ERRAND_LINK,     // the page's address has become the link `text`
    ERRAND_RESUME,   // the page was reloaded: go on with the unsaved work
    ERRAND_KEEP,     // the page may end without another word
    ERRAND_COMPLAIN, // something that the program asked for has failed, as `text` says
    ERRAND_WINDOWED  // the user has left the full screen
} ErrandKind;

typedef struct Errand {
    ErrandKind kind;
    int caret, anchor; // in bytes of the text
    const char *text;
} Errand;
