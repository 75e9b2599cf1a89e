#include "ui/ui.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "base/words/notation.h"
#include "draw/shape.h"
#include "ui/edit.h"
#include "ui/menu.h"
#include "ui/tip.h"

#include <string.h>

static const double DRAG_THRESHOLD = 3, FINGER_THRESHOLD = 9;
static const double FINGER_SIZE = 44;
static const double DOUBLE_KEY_SECONDS = 0.5;
static const double SAME_SPOT = 0.5;

Name name_of(const char *text) {
    Name name;
    utf8_copy(name.text, sizeof name.text, text);
    return name;
}

bool name_is(const Name *name, const char *text) {
    return text[0] && name->text[0] == text[0] &&
           strncmp(name->text, text, sizeof name->text - 1) == 0;
}

static int index_of(const Controls *controls, const char *name) {
    for (int i = 0; i < controls->count; i++)
        if (name_is(&controls->at[i].name, name))
            return i;
    return -1;
}

const Control *ui_find(const Ui *ui, const char *name) {
    const int index = index_of(&ui->controls, name);
    return index < 0 ? NULL : &ui->controls.at[index];
}

bool ui_had(const Ui *ui, const char *name) {
    return index_of(&ui->before, name) >= 0;
}

bool ui_editing(const Ui *ui) {
    return ui->edit.name.text[0] != '\0';
}

bool ui_dragging(const Ui *ui) {
    return ui->active.text[0] != '\0';
}

bool ui_holds_mark(const Ui *ui) {
    const Control *held = ui_find(ui, ui->active.text);
    return held && held->rank != RANK_PLAIN;
}

static bool is_small(Rect box) {
    return box.w > 0 && fmin(box.w, box.h) <= FINGER_SIZE;
}

// Whether a finger at the point would cover some of a small control.
static bool finger_covers(Rect box, Vec2 point) {
    return is_small(box) && rect_has(rect_around(rect_centre(box), fmax(box.w, FINGER_SIZE),
                                                 fmax(box.h, FINGER_SIZE)),
                                     point);
}

static double distance_to(Rect box, Vec2 point) {
    return vec_distance(point, vec(clamp(point.x, box.x, rect_right(box)),
                                   clamp(point.y, box.y, rect_bottom(box))));
}

// The nearest handle in reach that no plain control lies over. Of two on one spot, the upper.
static const Control *handle_at(const Controls *controls, Vec2 point, bool touching) {
    const Control *nearest = NULL;
    double least = INFINITY;
    for (int i = controls->count - 1; i >= 0; i--) {
        const Control *control = &controls->at[i];
        const bool inside = rect_has(control->box, point);
        if (control->covered || !(inside || (touching && finger_covers(control->box, point))))
            continue;
        if (control->rank == RANK_PLAIN && inside)
            break;
        const double distance = vec_distance(point, rect_centre(control->box));
        if (control->rank == RANK_HANDLE && distance < least - SAME_SPOT) {
            nearest = control;
            least = distance;
        }
    }
    return nearest;
}

// A finger that lands on no small control takes the nearest that it would have covered.
static Name topmost(const Controls *controls, Vec2 point, bool touching) {
    const Control *handle = handle_at(controls, point, touching);
    if (handle)
        return handle->name;
    const Control *near = NULL;
    for (int i = controls->count - 1; i >= 0; i--) {
        const Control *control = &controls->at[i];
        const Rect box = control->box;
        if (control->covered)
            continue;
        if (rect_has(box, point))
            return near && !is_small(box) ? near->name : control->name;
        if (touching && finger_covers(box, point) &&
            (!near || distance_to(box, point) < distance_to(near->box, point)))
            near = control;
    }
    return near ? near->name : name_of("");
}

void ui_focus(Ui *ui, const char *name) {
    if (ui_editing(ui))
        ui->left = ui->edit;
    ui->edit.name = name_of("");
    ui->focus = name_of(name);
    ui->focus_moved = true;
    ui->tips.focused_since = INFINITY;
    ui->focus_box = (Rect){0};
}

void ui_move_focus(Ui *ui, int direction) {
    const Controls *controls = &ui->before;
    int at = index_of(controls, ui->focus.text[0] ? ui->focus.text : ui->resume.text);
    if (at < 0)
        at = direction > 0 ? -1 : 0;
    for (int tries = 0; tries < controls->count; tries++) {
        at = (at + direction + controls->count) % controls->count;
        if (controls->at[at].reach == REACH_KEYS && !controls->at[at].covered) {
            ui_focus(ui, controls->at[at].name.text);
            ui->tips.focused_since = ui->input.now;
            return;
        }
    }
}

static void follow_pointer(Ui *ui) {
    const Input *input = &ui->input;
    const Name hot = topmost(&ui->before, input->pointer, input->touching);
    if (strcmp(hot.text, ui->hot.text) != 0)
        ui->tips.pointed_since = input->now;
    ui->hot = hot;
    if (input->pressed) {
        ui->active = ui->resume = hot;
        // A swipe may begin between controls.
        if (input->touching && !hot.text[0])
            ui->active = name_of("nothing");
        ui->press = input->pointer;
        ui->travelled = ui->inquired = false;
        if (!name_is(&ui->edit.name, hot.text) &&
            !name_is(&hot, label("%s.bar", ui->edit.name.text).text))
            ui_focus(ui, "");
    }
    const Vec2 way = vec_sub(input->pointer, ui->press);
    if (ui_dragging(ui) && !ui->travelled &&
        vec_length(way) > (input->touching ? FINGER_THRESHOLD : DRAG_THRESHOLD)) {
        ui->travelled = true;
        ui->upright = fabs(way.y) > fabs(way.x);
    }
}

void ui_name_step(Ui *ui, const char *step) {
    ui->steps.now = name_of(step);
}

// A dialog is a step for the pointer alone, since Enter may open one and at once accept it.
static Input without_repeat(Steps *steps, Input input, bool in_dialog) {
    const bool key = input.key == KEY_ENTER || input.key == KEY_SPACE;
    const bool repeat = input.pressed
                            ? input.clicks > 1
                            : key && !in_dialog && steps->now.text[0] && input.key == steps->key &&
                                  input.now <= steps->key_at + DOUBLE_KEY_SECONDS;
    if (input.pressed || input.key != KEY_NONE || input.text) {
        steps->key = input.key;
        steps->key_at = input.now;
    }
    if (!repeat && (input.pressed || key)) {
        steps->pressed = steps->now;
    } else if (repeat && strcmp(steps->now.text, steps->pressed.text) != 0) {
        input.pressed = false;
        input.key = KEY_NONE;
    }
    steps->now = name_of("");
    return input;
}

void ui_begin(Ui *ui, DrawList *list, const Theme *theme, Input input) {
    input = without_repeat(&ui->steps, input, ui->in_dialog);
    const Controls spare = ui->before;
    ui->before = ui->controls;
    ui->controls = spare;
    ui->controls.count = 0;
    ui->list = list;
    ui->theme = theme;
    ui->input = input;
    ui->flat = false;
    ui->cursor = CURSOR_ARROW;
    ui->wake_at = INFINITY;
    ui->focus_box = ui->held_box = (Rect){0};
    ui->dialog_open = ui->in_dialog;
    ui->in_dialog = false;
    const bool indents = ui_editing(ui) && ui->edit.takes_tab;
    const bool typing = ui_editing(ui) && ui->edit.live && (input.key != KEY_TAB || indents);
    if (input.pressed || (input.key != KEY_NONE && !ui_dragging(ui) && !typing))
        ui->gesture++;
    follow_pointer(ui);
    tips_begin(ui);
    menus_begin(ui);
    if (!indents && ui_take_key(ui, KEY_TAB))
        ui_move_focus(ui, input.shift ? -1 : 1);
}

static void forget_if_gone(const Ui *ui, Name *name) {
    const Control *control = name->text[0] ? ui_find(ui, name->text) : NULL;
    if (!control || control->covered)
        *name = name_of("");
}

void ui_end(Ui *ui) {
    ui->lettering.stale = true;
    menus_end(ui);
    tips_end(ui);
    if (ui->input.released)
        ui_let_go(ui);
    if (!ui->in_dialog && ui->focus.text[0] && ui_take_key(ui, KEY_ESCAPE))
        ui_focus(ui, "");
    // The focus may be given ahead to a control of a dialog that is about to open.
    if (!ui->focus_moved)
        forget_if_gone(ui, &ui->focus);
    if (ui->focus_box.h > 0 || !ui->list->muted)
        ui->focus_moved = false;
    forget_if_gone(ui, &ui->edit.name);
    if (ui->left.name.text[0] && !ui_find(ui, ui->left.name.text))
        ui->left.name = name_of("");
}

void ui_free(Ui *ui) {
    free(ui->controls.at);
    free(ui->before.at);
    free(ui->tips.notes.at);
    free(ui->tips.before.at);
    free(ui->popup.items);
    edit_history_free(ui->edit_history);
    text_free(&ui->copied);
}

void ui_let_go(Ui *ui) {
    ui->active = name_of("");
}

bool ui_take_key(Ui *ui, Keystroke key) {
    if (ui->input.key != key)
        return false;
    ui->input.key = KEY_NONE;
    return true;
}

bool ui_clicked(const Ui *ui, const char *name) {
    return ui->input.released && !ui->inquired && name_is(&ui->active, name) &&
           name_is(&ui->hot, name);
}

double ui_row_height(const Ui *ui) {
    return ui->input.finger ? FINGER_SIZE : 28;
}

Touch ui_touch(Ui *ui, const char *name, Rect box, Reach reach) {
    Controls *controls = &ui->controls;
    GROW(controls->at, controls->capacity, controls->count + 1);
    const Rect clip = draw_clip(ui->list);
    controls->at[controls->count++] =
        (Control){.name = name_of(name),
                  .box = rect_overlaps(box, clip) ? rect_common(box, clip) : (Rect){0},
                  .reach = reach};

    const Input *input = &ui->input;
    const bool hot = name_is(&ui->hot, name);
    Touch touch = {.held = name_is(&ui->active, name), .focus = name_is(&ui->focus, name)};
    touch.hover = hot && (touch.held || !ui_dragging(ui));
    touch.pressed = touch.held && input->pressed;
    if (touch.pressed)
        ui->grab = vec_sub(input->pointer, rect_centre(box));
    if (touch.held)
        ui->held_box = box;
    touch.dragged = touch.held && ui->travelled;
    touch.dropped = touch.dragged && input->released;
    touch.clicked = ui_clicked(ui, name);
    touch.centre = vec_sub(input->pointer, ui->grab);
    if (touch.focus) {
        ui->focus_box = box;
        if (!name_is(&ui->edit.name, name) &&
            (ui_take_key(ui, KEY_SPACE) || ui_take_key(ui, KEY_ENTER)))
            touch.clicked = true;
    }
    return touch;
}

Touch ui_touch_nudged(Ui *ui, const char *name, Rect box) {
    Touch touch = ui_touch(ui, name, box, REACH_KEYS);
    if (touch.focus) {
        touch.nudge.x = ui_take_key(ui, KEY_RIGHT) - ui_take_key(ui, KEY_LEFT);
        touch.nudge.y = ui_take_key(ui, KEY_DOWN) - ui_take_key(ui, KEY_UP);
    }
    return touch;
}

void ui_rank(Ui *ui, Rank rank) {
    ui->controls.at[ui->controls.count - 1].rank = rank;
}

void ui_mark(Ui *ui, Touch touch, Rect box, double corner, Cursor cursor) {
    if (touch.hover || touch.held)
        ui->cursor = cursor;
    if (touch.focus)
        draw_frame(ui->list, rect_inset(box, -3, -3), corner + 2, 2, ui->theme->ink);
}

void ui_describe(Ui *ui, Description description) {
    Control *control = &ui->controls.at[ui->controls.count - 1];
    control->role = description.role;
    control->on = description.on;
    control->disabled = description.disabled;
    if (description.value)
        control->value = label("%s", description.value);
    ui_relabel(ui, description.label);
}

Touch ui_control(Ui *ui, const char *name, Rect box, Description description) {
    const Touch touch = ui_touch(ui, name, box, description.disabled ? REACH_POINTER : REACH_KEYS);
    ui_describe(ui, description);
    return touch;
}

void ui_relabel(Ui *ui, const char *text) {
    Label *said = &ui->controls.at[ui->controls.count - 1].label;
    *said = label("%s", text);
    if (!strchr(said->text, *FORMULA_OPEN))
        return;
    Text plain = {0};
    formulas_flatten(text, &plain);
    *said = label("%s", text_string(&plain));
    text_free(&plain);
}

bool ui_passes_over(const Ui *ui, Rect box) {
    const Input *input = &ui->input;
    const bool event = input->pressed || input->released || input->wheel != 0 ||
                       input->pinch != 0 || input->key != KEY_NONE || input->text;
    const bool keyboard = ui->focus.text[0] || ui->left.name.text[0] || ui->popup.owner.text[0];
    return ui->list->muted && ui_dragging(ui) && ui->travelled && !event && !keyboard &&
           !rect_has(box, ui->press);
}

void ui_cover(Ui *ui) {
    for (int i = 0; i < ui->controls.count; i++)
        ui->controls.at[i].covered = true;
    ui->tips.notes.count = 0;
    ui->tips.text.text[0] = '\0';
    ui->in_dialog = true;
}

// Whether a dialog or a menu lies over what is now being described.
static bool is_shielded(const Ui *ui) {
    return ui->popup.owner.text[0] ? !ui->popup.drawing : ui->dialog_open && !ui->in_dialog;
}

double ui_take_wheel(Ui *ui, Rect box) {
    if (is_shielded(ui) || !rect_has(box, ui->input.pointer))
        return 0;
    const double wheel = ui->input.wheel;
    ui->input.wheel = 0;
    return wheel;
}

Pinch ui_take_pinch(Ui *ui, Rect box) {
    if (is_shielded(ui) || !rect_has(box, ui->input.pointer))
        return (Pinch){0};
    const Pinch pinch = {ui->input.pinch, ui->input.pan};
    ui->input.pinch = 0;
    return pinch;
}

bool ui_take_swipe(Ui *ui, const char *name, Rect box) {
    const bool swiped = ui->input.touching && ui_dragging(ui) && ui->travelled && ui->upright &&
                        !is_shielded(ui) && rect_has(box, ui->press);
    if (swiped)
        ui->active = name_of(name);
    return swiped;
}

double *ui_slot(Ui *ui, const char *name) {
    for (int i = 0; i < UI_SLOTS; i++)
        if (name_is(&ui->slots[i].name, name))
            return &ui->slots[i].value;
    Slot *slot = &ui->slots[ui->next_slot];
    ui->next_slot = (ui->next_slot + 1) % UI_SLOTS;
    *slot = (Slot){name_of(name), 0};
    return &slot->value;
}
