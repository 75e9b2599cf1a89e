// What a page asks of the program that no event of SDL's says. A message arrives in turn with
// those, as the `data1` of an SDL_USEREVENT, and is released with free().
#pragma once

// In the order of MESSAGES in web/page/program.js.
typedef enum PageMessageKind {
    PAGE_FOCUS,    // give the keyboard to the control named `text`, or to none
    PAGE_PRESS,    // operate that control
    PAGE_TYPE,     // the field that is being edited now holds `text`
    PAGE_VISIT,    // the page was opened with no link
    PAGE_LINK,     // the page's address has become the link `text`
    PAGE_RELOAD,   // the page was reloaded at the place `text`
    PAGE_RETURN,   // the user went back, or forward, to that place
    PAGE_KEEP,     // the page may end without another word
    PAGE_COMPLAIN, // something that the program asked for has failed, as `text` says
    PAGE_WINDOWED  // the user has left the full screen
} PageMessageKind;

typedef struct PageMessage {
    PageMessageKind kind;
    int caret, anchor; // in bytes of the text
    const char *text;
} PageMessage;
