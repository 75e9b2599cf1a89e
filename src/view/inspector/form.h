// Rows of controls for a scene's keys, made from the table of parameters. Each row is cut off the
// top of the form's room. Controls are named "slider.KEY", "field.KEY", "KEY.CHOICE" and "KEY".
#pragma once

#include "ui/menu.h"
#include "view/inspector/inspector.h"

typedef struct Form {
    Ui *ui;
    const Stage *stage;
    Rect *room;
    Colour colour;     // of the thing that the present section is about
    Label section;     // and its name
    int first_control; // and where its controls start among the Ui's
    bool all;          // All settings is open
    bool tight;        // its rows are close together
    double edge; // where the list is cut off until it is scrolled; 0 if rows may lie across that
    bool in_use; // the user is at work in it, so no row may leave
    const Param *sought; // the user has asked for it by name; may be NULL
    // While this is not NULL, every fold is open and every setting is added to it.
    Offers *offers;
} Form;

// Starts a row of this height below the edge, if it would lie across it.
void form_keep_whole(const Form *form, double height);
// Returns the box of its words.
Rect form_heading(Form *form, const char *title, Colour colour);
// A quiet line of text that wraps.
void form_note(const Form *form, const char *text);
// The same in the colour of a fault, after a "!".
void form_warning(const Form *form, const char *text);
// Whether the key acts in this scene. No row is shown for one that does not.
bool form_acts(const Form *form, const char *key);
// Whether to show a key that does nothing at 0: wherever it is at work, and under All settings if
// it suits this kind of problem.
bool form_shows(const Form *form, const char *key);

// A slider over the usual range, which widens to hold the value, and a field that takes any value
// up to the limits.
void form_slider(const Form *form, const char *key);
// The same under another title. Returns whether it was set.
bool form_slider_as(const Form *form, const char *key, const char *title);
// Fields alone. `second` may be NULL.
void form_fields(const Form *form, const char *title, const char *first, const char *second);
// A vector as its size and direction: a speed and a course, or a range and a bearing.
void form_polar(const Form *form, const char *size, const char *direction);
// The same for a current or a wind, whose row says that it is the direction towards which it goes.
void form_flow(const Form *form, const char *speed, const char *direction);
void form_flag(const Form *form, const char *key);
// A menu of its choices. Labelled unless `titled` is false.
void form_choice(const Form *form, const char *key, bool titled);
// For a menu with items of its own: its button, which is true while it is open, and a choice's
// item.
bool form_menu(const Form *form, const char *key, int chosen);
MenuItem form_item(const Form *form, const char *key, int index, int chosen);
void form_text(const Form *form, const char *key, const char *value);
bool form_button(const Form *form, const char *name, const char *text, const char *tip);
void form_command(const Form *form, const char *name);
// A button that leads to the editor of the method's script, or of a ship's.
void form_script(const Form *form, int owner);
// A link that opens more rows. True while it is open.
bool form_fold(const Form *form, const char *name, const char *title);
// Starts a section that is one line until it is opened. `summary` is that line, or NULL for the
// title.
bool form_folded_section(Form *form, const char *name, const char *title, const char *summary);
// Starts a section that most scenes do without. Under All settings it is folded, and is open at
// first if it is `at_work`. Returns whether its rows are shown.
bool form_rare_section(Form *form, const char *name, const char *title, Colour colour,
                       bool at_work);
// Says that the control just made sets this key. The rows above do this themselves.
void form_offer(const Form *form, const char *key, const char *title);

// A button as wide as its words, in what is left of `line` or else in a new one. `line` starts as
// {0}.
bool form_chip(const Form *form, Rect *line, const char *name, const char *text, Look look);

// The key's row, which must exist.
const Param *form_param(const char *key);
static inline const Terms *form_terms(const Form *form) {
    return &form->stage->scene->terms;
}
static inline Label form_title(const Form *form, const char *key) {
    return param_label(form_terms(form), form_param(key));
}

// A control's label for those who cannot see which section it is in.
Label form_label(const Form *form, const char *title);
