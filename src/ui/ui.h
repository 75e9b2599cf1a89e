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
    KEY_CUT,
    // Only a field has a use for those from here on.
    KEY_UNDO, // with Shift it is redo
    KEY_REDO,
    KEY_WORD_LEFT,
    KEY_WORD_RIGHT,
    KEY_WORD_BACKSPACE,
    KEY_TOP,
    KEY_BOTTOM,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN
} Keystroke;

typedef struct Input {
    double now; // seconds
    Vec2 pointer;
    bool shift;
    bool finger;   // the main pointer is one, so controls are bigger
    bool touching; // the present pointer is a finger: it aims roughly, scrolls, and has no hover
    // This pass's event
    bool pressed, released;
    int clicks;       // 2 for the second press of a double click
    double wheel;     // notches, away from the user
    double pinch;     // how many times further apart two fingers have moved; 0 for no pinch
    Vec2 pan;         // and how far the point between them has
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

// What a control is to someone who cannot see it.
typedef enum Role {
    ROLE_SURFACE, // takes the pointer, but is not announced: a backdrop, a scroll bar
    ROLE_BUTTON,
    ROLE_TAB,
    ROLE_SLIDER,
    ROLE_FIELD,
    ROLE_CODE,
    ROLE_CHECKBOX,
    ROLE_MENU,
    ROLE_MENU_ITEM,
    ROLE_FOLD,
    ROLE_HANDLE,
    ROLE_ROW
} Role;

typedef struct Description {
    Role role;
    const char *label;
    const char *value; // as it is shown, or NULL
    bool on;           // chosen, ticked or open
    bool disabled;
} Description;

// Who gets a press where controls overlap.
typedef enum Rank {
    RANK_PLAIN,  // whichever was touched last
    RANK_MARKER, // the same, but it gives way to a handle beneath it
    RANK_HANDLE  // of several, the one whose centre is nearest
} Rank;

typedef struct Control {
    Name name;
    Rect box; // the part that can be seen; empty when scrolled out of view
    Reach reach;
    Rank rank;
    bool covered; // by a dialog or a menu
    Role role;
    Label label, value;
    bool on, disabled;
    bool explained; // it has a tip
} Control;

// Whether a screen reader is told of it.
static inline bool control_is_spoken(const Control *control) {
    return !control->covered && (control->role != ROLE_SURFACE || control->reach == REACH_KEYS);
}

typedef struct Controls {
    Control *at;
    int count, capacity;
} Controls;

// A field holds EDIT_MAX_BYTES unless it has a limit of its own, up to EDIT_ROOM_BYTES.
enum { EDIT_MAX_BYTES = 4000, EDIT_ROOM_BYTES = 8000, UI_SLOTS = 128 };

// The one field that is being typed into.
typedef struct Edit {
    Name name; // empty when there is none
    char text[EDIT_ROOM_BYTES + 1];
    int caret, anchor;
    double shift;  // how far the text is scrolled
    bool overflow; // the last insertion was refused for its length
    int most_bytes;
    bool live; // its owner gets every change at once, and all of them are one gesture
    bool code;
    bool selecting; // by a drag
    bool takes_tab; // to indent with. Someone who is only passing through by Tab goes on.
    double column;  // the x that Up and Down keep to; NaN until either is pressed
    Rect caret_box; // as it was last laid out
    char original[EDIT_ROOM_BYTES + 1]; // what Esc brings back
} Edit;

// See ui/edit.h.
typedef struct EditHistory EditHistory;

typedef struct Slot {
    Name name;
    double value;
} Slot;

// Something on the screen that explains itself and does nothing else.
typedef struct Note {
    Name name;
    Rect box;
} Note;

typedef struct Notes {
    Note *at;
    int count, capacity;
} Notes;

typedef struct Tips {
    Notes notes, before; // of this pass, and of the one before
    Name pointed;        // the note under the pointer
    Name toured;         // the note that the keyboard has come to
    // When the pointer, and the focus, came to rest; INFINITY once their tip is dismissed
    double pointed_since, focused_since;
    Vec2 left_at;  // where the last click ended, until the pointer moves on; else the origin
    Sentence text; // of this pass
    Name about;
    Rect subject;
    Name placed; // the tip that `side` was chosen for, so that it does not hop about
    int side;
} Tips;

typedef struct MenuItem {
    Name name;
    Label label;
    Sentence detail;     // a line or two under the label
    Name keys;           // its shortcut
    const char *heading; // of the group that it starts, or NULL
    bool on, disabled;
    bool apart;      // a rule above it
    bool may_wrap;   // a new column may start with it, as with a heading
    bool stays_open; // picking it leaves the menu open
} MenuItem;

// The one menu that is open.
typedef struct Popup {
    Name owner; // empty when there is none
    Rect anchor;
    MenuItem *items; // of this pass
    int count, capacity;
    bool fresh;   // opened, and not yet shown
    bool by_keys; // the focus goes back to the owner when it closes
    bool drawing; // from the start of its own part of the pass
} Popup;

// See ui_name_step.
typedef struct Steps {
    Name now, pressed; // the step on show, and the one at which the last separate press was made
    Keystroke key;     // the last one; none after a press or typing
    double key_at;
} Steps;

// A built-in label, a title or a note, as it was last drawn.
typedef struct Lettered {
    const char *name; // of scene/label.h; NULL for a note
    Label words;
    Rect box;
    Vec2 home; // where its middle is when it is not shifted
} Lettered;

// See view/kit/lettering.h.
typedef struct PlotPanel PlotPanel;

enum { UI_MOST_LETTERED = 128 };

typedef struct Lettering {
    Lettered drawn[UI_MOST_LETTERED];
    int count;
    bool stale;       // they are of an earlier pass
    bool editing;     // labels can be dragged and clicked
    const char *open; // the name of the one whose card is open, or NULL
    PlotPanel *plot;  // that is being drawn, or NULL
} Lettering;

// Starts as {0}.
typedef struct Ui {
    DrawList *list;
    const Theme *theme;
    Input input;
    struct HeldAxes *held_axes; // in an animated sweep; see view/kit/plot.h
    bool paper;                 // nothing scrolls, so no bar is drawn. Set after ui_begin.
    bool flat; // panels have no cards: the page parts them with rules. Set after ui_begin.

    Controls controls, before; // of this pass, and of the one before
    Name hot, active, focus;
    Name resume;      // where Tab goes on from while nothing has the focus
    bool focus_moved; // and the control has not been seen since
    Rect focus_box;   // unclipped, once the focused control has been touched in this pass
    bool dialog_open; // in the pass before
    bool in_dialog;   // from ui_cover on
    Vec2 press, grab; // the pointer at the press, and its offset from the control's centre
    Rect held_box;    // unclipped, once the control in hand has been touched in this pass
    bool travelled;   // the pointer has moved far enough since the press to make it a drag
    bool upright;     // and it set off up or down
    bool inquired;    // a finger has rested long enough to ask for a tip, so lifting it is no click
    // Counts presses and keys. Edits made under one value are one step of undo.
    uint64_t gesture;

    Lettering lettering;
    Steps steps;
    Tips tips;
    Popup popup;
    Edit edit;
    Edit left; // a field that has just lost the keyboard, with text to hand over
    EditHistory *edit_history;
    Slot slots[UI_SLOTS];
    int next_slot;

    // Results of a pass
    Cursor cursor;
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
// Of the control just touched.
void ui_rank(Ui *ui, Rank rank);
// Draws the focus ring if the control has the keyboard, and sets the cursor if it has the pointer.
void ui_mark(Ui *ui, Touch touch, Rect box, double corner, Cursor cursor);
// Says what the control just touched is. The widgets do this themselves.
void ui_describe(Ui *ui, Description description);
// ui_touch and ui_describe together. Tab stops at the control unless it is disabled.
Touch ui_control(Ui *ui, const char *name, Rect box, Description description);
// Gives it a fuller label than the one that it shows: "Target speed" for "Speed".
void ui_relabel(Ui *ui, const char *text);
// Says more about the control just touched, once the pointer or the focus has rested on it, or
// on a long press. It is a macro so that the text is made only then.
#define ui_tip(ui, text) ui_word_tip(ui, ui_tip_is_due(ui) ? (text) : NULL)
// The same for a word or a mark that is no control: it takes no press and no stop of Tab. Where
// several overlap, or one overlaps a control, the smallest speaks. True while its tip is shown.
#define ui_explain(ui, name, box, text)                                                            \
    ui_word_tip(ui, ui_note_is_due(ui, name, box) ? (text) : NULL)
// The parts of those two. With NULL, the last does nothing and returns false.
bool ui_tip_is_due(Ui *ui);
bool ui_note_is_due(Ui *ui, const char *name, Rect box);
bool ui_word_tip(Ui *ui, const char *text);
// Shows the first of those. Tab and the arrows go on to the others; Esc or a press ends the tour.
void ui_tour(Ui *ui);
// For a held control that explains itself with no tip: lifting a finger that has rested on it is
// then no click.
void ui_allow_long_press(Ui *ui);
// Until the pointer or the focus moves to something else.
void ui_hide_tip(Ui *ui);
// Whether this pass has no use for what lies in the box: it only follows a drag that began
// elsewhere.
bool ui_passes_over(const Ui *ui, Rect box);
// For a screen on which a press can cost something: names, in every pass, the step that it is at.
// Once a press has led to another step, the rest of a double click or tap is dropped, and so is
// Enter or Space straight after itself.
void ui_name_step(Ui *ui, const char *step);
// Puts everything touched so far out of reach, for a dialog.
void ui_cover(Ui *ui);
// Takes this pass's wheel movement if the pointer is in the box.
double ui_take_wheel(Ui *ui, Rect box);
typedef struct Pinch {
    double zoom; // 0 for no pinch
    Vec2 pan;
} Pinch;

// Takes this pass's pinch if the pointer, which is between the fingers, is in the box.
Pinch ui_take_pinch(Ui *ui, Rect box);
// Whether a finger is dragging up or down from inside the box. If so the drag becomes `name`'s,
// whatever it began on.
bool ui_take_swipe(Ui *ui, const char *name, Rect box);
// Takes this pass's key if it is that one.
bool ui_take_key(Ui *ui, Keystroke key);

// Whether this pass ends a press on the control, with the pointer still on it.
bool ui_clicked(const Ui *ui, const char *name);
// The least height of something to press.
double ui_row_height(const Ui *ui);

void ui_focus(Ui *ui, const char *name);
// As Tab does, or Shift+Tab for −1.
void ui_move_focus(Ui *ui, int direction);
// Ends a drag without a click, when the window loses the pointer.
void ui_let_go(Ui *ui);
// A number that lasts from pass to pass, such as a scroll offset. It starts at 0.
double *ui_slot(Ui *ui, const char *name);

// A control of the last finished pass, or NULL.
const Control *ui_find(const Ui *ui, const char *name);
// Whether the pass before this one had the control.
bool ui_had(const Ui *ui, const char *name);
bool ui_editing(const Ui *ui);
bool ui_dragging(const Ui *ui);
// Whether a handle or a marker is held down.
bool ui_holds_mark(const Ui *ui);

Name name_of(const char *text);
bool name_is(const Name *name, const char *text);
