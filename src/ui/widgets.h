// Buttons, check boxes, sliders, panels and scrolling.
#pragma once

#include "draw/paragraph.h"
#include "draw/shape.h"
#include "ui/ui.h"

enum { BUTTON_HEIGHT = 28, PANEL_PAD = 14, PANEL_GAP = 10 };

// The few signs that the fonts lack.
typedef enum Icon {
    ICON_PLAY,
    ICON_PAUSE,
    ICON_BACK,
    ICON_ON,
    ICON_OPEN,   // a chevron that points down
    ICON_CLOSED, // and one that points right
    ICON_HELP
} Icon;

void draw_icon(DrawList *list, Icon icon, Vec2 centre, Colour colour);

typedef enum Look {
    LOOK_PLAIN,
    LOOK_CHOSEN,
    LOOK_LINK,
    LOOK_DISABLED,
    LOOK_BAR,     // a word in the bar
    LOOK_OUTLINED // an invitation
} Look;

static inline Look look_chosen(bool chosen) {
    return chosen ? LOOK_CHOSEN : LOOK_PLAIN;
}

// True when clicked.
bool ui_button(Ui *ui, const char *name, Rect box, const char *text, Look look);
double ui_button_width(const Ui *ui, const char *text);
// Cut off the right of the row, as wide as its text needs and no narrower than `least`.
bool ui_button_right(Ui *ui, const char *name, Rect *row, double least, const char *text,
                     Look look);
// A round button with a sign on it. `text` is for those who cannot see that.
bool ui_icon_button(Ui *ui, const char *name, Rect box, Icon icon, const char *text, Look look);
// Underlined while it is chosen. As wide as ui_tab_width.
bool ui_tab(Ui *ui, const char *name, Rect box, const char *text, bool chosen);
double ui_tab_width(const Ui *ui, const char *text);
// A link that opens or closes something.
bool ui_fold(Ui *ui, const char *name, Rect box, const char *text, bool open);
bool ui_check(Ui *ui, const char *name, Rect box, const char *text, bool on);
// `share` runs from 0 to 1, and an arrow key moves it by `notch`. True when it was moved.
// Follow it with ui_describe.
bool ui_slider(Ui *ui, const char *name, Rect box, double *share, double notch, Colour colour);

// A card on the backdrop, or nothing on a flat page.
void ui_panel(Ui *ui, Rect box);
// A card that floats over something, on any page.
void ui_card(Ui *ui, Rect box);
// A hairline, as a box that is 1 wide or high.
void ui_rule(Ui *ui, Rect box);
// Whether the screen has the width for only one column, as a phone's has.
bool ui_is_narrow(const Ui *ui);
// Dims and covers the screen, and draws a card with a title and a Close button. Returns the room
// inside. `*closed` is set by that button, by Esc and by a click outside.
Rect ui_dialog(Ui *ui, const char *title, Vec2 size, bool *closed);

typedef struct Scroll {
    const char *name;
    Rect box;
    Rect content;                   // as tall as needed: cut rows off its top
    double top;                     // where the content starts
    bool focus_before, held_before; // the control with the focus, or in hand, is not in it
} Scroll;

Scroll ui_scroll_begin(Ui *ui, const char *name, Rect box);
// A slider in hand keeps its place on the screen, whatever rows come or go above it.
// The content ends where `scroll->content` now starts.
void ui_scroll_end(Ui *ui, const Scroll *scroll);
