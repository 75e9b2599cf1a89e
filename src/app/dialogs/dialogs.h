// The one dialog that is on show, if any.
#pragma once

#include "view/kit/stage.h"

// The struct that has `part` as its member of that name.
#define OWNER_OF(part, Type, member) ((Type *)(void *)((char *)(part)-offsetof(Type, member)))

typedef struct Dialogs Dialogs;

// A dialog is a member of the struct that holds its state, which `draw` finds with OWNER_OF.
typedef struct Dialog Dialog;
// Called in each pass. It may replace the scene, after which it must not read the stage's.
typedef void DialogDraw(Dialog *dialog, Dialogs *dialogs, Ui *ui);
struct Dialog {
    DialogDraw *draw;
};

typedef struct Reply {
    const char *label, *command;
} Reply;

typedef enum QueryAnswer { QUERY_UNANSWERED, QUERY_SAFE, QUERY_RISKY } QueryAnswer;

// A question that is asked before work would be lost. Closing it does nothing else.
typedef struct Query {
    const char *title;
    Sentence text;
    Reply safe;  // has the focus
    Reply risky; // loses the work
    Dialog dialog;
} Query;

struct Dialogs {
    Query query;
    // Set while a reply's command runs, so that the command which asked can go on without asking
    // again.
    QueryAnswer answer;
    Ui *ui;             // borrowed
    const Stage *stage; // of this pass
    Dialog *shown;      // NULL for none
};

void dialogs_show(Dialogs *dialogs, Dialog *dialog, DialogDraw *draw);
void dialogs_ask(Dialogs *dialogs, Query query);

// Draws the frame of the dialog on show, and returns the room inside. Closing it shows none.
Rect dialog_begin(Dialogs *dialogs, const char *title, Vec2 size);
// The same for a dialog that scrolls as a whole. End it with ui_scroll_end.
Scroll dialog_begin_scrolling(Dialogs *dialogs, const char *name, const char *title, Vec2 size);
// A heading and a paragraph, which are cut from the top of `room`.
void dialog_section(Ui *ui, Rect *room, const char *title, const char *text);
// A box in what is left of `row`, or where that is too narrow in a new row cut from `room`.
Rect dialog_place(Rect *room, Rect *row, double width);
// A button that is placed so.
bool dialog_button(Ui *ui, Rect *room, Rect *row, const char *name, const char *text, Look look);
