// Immediate-mode controls. The screen is described afresh in every pass, and a pass sees at most
// one input event, so none is lost however fast they come. One routine, ui_touch, does hover,
// press, drag and keyboard focus for every control. A control is known by its stable name.
#pragma once

#include "base/text.h"
#include "draw/list.h"
#include "draw/theme.h"

typedef enum Keystroke {
    KEY_NONE,
    KEY_TAB,
    KEY_ENTER,
    KEY_SPACE,
    KEY_ESCAPE,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_SELECT_ALL,
    KEY_COPY,
    KEY_CUT
} Keystroke;

typedef struct Input {
    double now; // seconds
    Vec2 pointer;
    bool shift;
    // This pass's event
    bool pressed, released;
    int clicks;       // 2 for the second press of a double click
    double wheel;     // notches, away from the user
    Keystroke key;    // a control that uses it sets it to KEY_NONE
    const char *text; // typed or pasted, or NULL
} Input;

typedef enum Cursor {
    CURSOR_ARROW,
    CURSOR_HAND,
    CURSOR_MOVE,
    CURSOR_TEXT,
    CURSOR_CROSS,
    CURSOR_COUNT
} Cursor;

// Whether Tab stops at a control.
typedef enum Reach { REACH_POINTER, REACH_KEYS } Reach;

typedef struct Name {
    char text[64];
} Name;

typedef struct Control {
    Name name;
    Rect box; // the part that can be seen; empty when scrolled out of view
    Reach reach;
    bool covered; // by a dialog
} Control;

typedef struct Controls {
    Control *at;
    int count, capacity;
} Controls;

enum { EDIT_MAX_BYTES = 4000, UI_SLOTS = 64 };

// The one field that is being typed into.
typedef struct Edit {
    Name name; // empty when there is none
    char text[EDIT_MAX_BYTES + 1];
    int caret, anchor;
    double shift;  // how far the text is scrolled
    bool overflow; // the last insertion was refused for its length
} Edit;

typedef struct Slot {
    Name name;
    double value;
} Slot;

// Starts as {0}.
typedef struct Ui {
    DrawList *list;
    const Theme *theme;
    Input input;

    Controls controls, before; // of this pass, and of the one before
    Name hot, active, focus;
    Name resume;      // where Tab goes on from while nothing has the focus
    bool focus_moved; // and the control has not been seen since
    Rect focus_box;   // unclipped, once the focused control has been touched in this pass
    bool dialog_open; // in the pass before
    bool in_dialog;   // from ui_cover on
    Vec2 press, grab; // the pointer at the press, and its offset from the control's centre
    bool travelled;   // the pointer has moved far enough since the press to make it a drag
    double hot_since;
    // Counts presses and keys. Edits made under one value are one step of undo.
    uint64_t gesture;

    Edit edit;
    Edit left; // a field that has just lost the keyboard, with text to hand over
    Slot slots[UI_SLOTS];
    int next_slot;

    // Results of a pass
    Cursor cursor;
    Sentence tip;
    Rect tip_for;
    double wake_at; // when the picture will change with no input; INFINITY for never
    Text copied;    // for the clipboard; the owner takes and frees it
} Ui;

typedef struct Touch {
    bool hover, focus;
    bool pressed; // in this pass
    bool held;
    bool dragged; // held, and moved since the press
    bool dropped; // a drag ended in this pass
    bool clicked; // pressed and released on it, or Space or Enter while it has the focus
    Vec2 centre;  // while dragged: where the control's centre should go
    Vec2 nudge;   // while it has the focus: the arrow key of this pass, ±1 in x or y
} Touch;

void ui_begin(Ui *ui, DrawList *list, const Theme *theme, Input input);
void ui_end(Ui *ui);
void ui_free(Ui *ui);

// Of two controls that overlap, the one touched later is on top.
Touch ui_touch(Ui *ui, const char *name, Rect box, Reach reach);
// The same, for a control that takes the arrow keys.
Touch ui_touch_nudged(Ui *ui, const char *name, Rect box);
// Draws the focus ring if the control has the keyboard, and sets the cursor if it has the pointer.
void ui_mark(Ui *ui, Touch touch, Rect box, double corner, Cursor cursor);
// Says more about the control just touched, once the pointer has rested on it.
void ui_tip(Ui *ui, const char *text);
// Until the pointer moves to another control.
void ui_hide_tip(Ui *ui);
// Whether this pass has no use for what lies in the box: it only follows a drag that began
// elsewhere.
bool ui_passes_over(const Ui *ui, Rect box);
// Puts everything touched so far out of reach, for a dialog.
void ui_cover(Ui *ui);
// Takes this pass's wheel movement if the pointer is in the box.
double ui_take_wheel(Ui *ui, Rect box);
// Takes this pass's key if it is that one.
bool ui_take_key(Ui *ui, Keystroke key);

void ui_focus(Ui *ui, const char *name);
// Ends a drag without a click, when the window loses the pointer.
void ui_let_go(Ui *ui);
// A number that lasts from pass to pass, such as a scroll offset. It starts at 0.
double *ui_slot(Ui *ui, const char *name);

// A control of the last finished pass, or NULL.
const Control *ui_find(const Ui *ui, const char *name);
bool ui_editing(const Ui *ui);
bool ui_dragging(const Ui *ui);

Name name_of(const char *text);
bool name_is(const Name *name, const char *text);
