#include "ui/widgets.h"

#include "base/words/language.h"

static const double CORNER = 6;
static const double TEXT_SIZE = 14, LARGE_SIZE = 16;

double ui_button_width(const Ui *ui, const char *text) {
    return ceil(draw_text_width(ui->list, font_bold(TEXT_SIZE), text)) + 24;
}

bool ui_button(Ui *ui, const char *name, Rect box, const char *text, Look look) {
    const Theme *theme = ui->theme;
    const bool enabled = look != LOOK_DISABLED;
    const bool chosen = look == LOOK_CHOSEN;
    const Touch touch = ui_control(
        ui, name, box, (Description){ROLE_BUTTON, text, .on = chosen, .disabled = !enabled});
    if (chosen)
        draw_box(ui->list, box, CORNER,
                 touch.hover ? colour_mix(theme->ink, theme->panel, 0.15) : theme->ink);
    else if (enabled && touch.hover)
        draw_box(ui->list, box, CORNER, touch.held ? theme->track : theme->hover);
    else if (look == LOOK_PLAIN)
        draw_box(ui->list, box, CORNER, theme->control);
    else if (!enabled)
        draw_frame(ui->list, box, CORNER, 1, theme->border);
    if (look == LOOK_OUTLINED)
        draw_frame(ui->list, box, CORNER, 1.2, theme->ink);
    const bool quiet = look == LOOK_LINK || !enabled;
    const Font font = {chosen || look == LOOK_OUTLINED ? FACE_BOLD : FACE_REGULAR,
                       look == LOOK_BAR || look == LOOK_OUTLINED ? LARGE_SIZE : TEXT_SIZE};
    draw_text_in(ui->list, rect_inset(box, 3, 0), ALIGN_CENTRE, font,
                 chosen  ? theme->panel
                 : quiet ? theme->soft
                         : theme->ink,
                 text);
    ui_mark(ui, touch, box, CORNER, enabled ? CURSOR_HAND : CURSOR_ARROW);
    return enabled && touch.clicked;
}

bool ui_button_right(Ui *ui, const char *name, Rect *row, double least, const char *text,
                     Look look) {
    return ui_button(ui, name, cut_right(row, fmax(least, ui_button_width(ui, text))), text, look);
}

bool ui_icon_button(Ui *ui, const char *name, Rect box, Icon icon, const char *text, Look look) {
    const Theme *theme = ui->theme;
    const Touch touch = ui_control(ui, name, box, (Description){ROLE_BUTTON, text});
    const bool chosen = look == LOOK_CHOSEN;
    const Vec2 centre = rect_centre(box);
    const double radius = fmin(fmin(box.w, box.h) / 2, chosen ? 22 : look == LOOK_PLAIN ? 13 : 17);
    if (chosen)
        draw_disc(ui->list, centre, radius,
                  colour_mix(theme->ink, theme->panel, touch.hover ? 0.15 : 0));
    else if (touch.hover || look == LOOK_PLAIN)
        draw_disc(ui->list, centre, radius, touch.hover ? theme->hover : theme->control);
    draw_icon(ui->list, icon, centre, chosen ? theme->panel : theme->ink);
    ui_mark(ui, touch, rect_around(centre, 2 * radius, 2 * radius), radius, CURSOR_HAND);
    return touch.clicked;
}

double ui_tab_width(const Ui *ui, const char *text) {
    return ceil(draw_text_width(ui->list, font_bold(LARGE_SIZE), text)) + 28;
}

bool ui_tab(Ui *ui, const char *name, Rect box, const char *text, bool chosen) {
    const Theme *theme = ui->theme;
    const Touch touch = ui_control(ui, name, box, (Description){ROLE_TAB, text, .on = chosen});
    const Rect word = draw_text_in(ui->list, rect_inset(box, 3, 0), ALIGN_CENTRE,
                                   chosen ? font_bold(LARGE_SIZE) : font_regular(LARGE_SIZE),
                                   chosen || touch.hover ? theme->ink : theme->soft, text);
    if (chosen || touch.hover)
        draw_box(ui->list, rect(word.x - 1, rect_bottom(box) - 3, word.w + 2, 3), 1.5,
                 chosen ? theme->ink : theme->track);
    ui_mark(ui, touch, rect_around(rect_centre(box), box.w - 12, 22), CORNER, CURSOR_HAND);
    return touch.clicked;
}

bool ui_fold(Ui *ui, const char *name, Rect box, const char *text, bool open) {
    const Touch touch = ui_control(ui, name, box, (Description){ROLE_FOLD, text, .on = open});
    ui_mark(ui, touch, box, 4, CURSOR_HAND);
    const Colour ink = touch.hover ? ui->theme->ink : ui->theme->soft;
    draw_icon(ui->list, open ? ICON_OPEN : ICON_CLOSED, rect_centre(cut_left(&box, 12)), ink);
    cut_left(&box, 8);
    draw_text_in(ui->list, box, ALIGN_LEFT, font_regular(15), ink, text);
    return touch.clicked;
}

bool ui_check(Ui *ui, const char *name, Rect box, const char *text, bool on) {
    const Theme *theme = ui->theme;
    const Touch touch = ui_control(ui, name, box, (Description){ROLE_CHECKBOX, text, .on = on});
    const Rect square = rect_around(rect_centre(cut_left(&box, 18)), 18, 18);
    if (on) {
        draw_box(ui->list, square, 4, theme->ink);
        draw_tick(ui->list, rect_centre(square), 4.5, pen_solid(2, theme->panel));
    } else {
        draw_frame(ui->list, square, 4, 1.5, touch.hover ? theme->ink : theme->soft);
    }
    cut_left(&box, 8);
    draw_text_in(ui->list, box, ALIGN_LEFT, font_regular(15), theme->ink, text);
    ui_mark(ui, touch, square, 4, CURSOR_HAND);
    return touch.clicked;
}

bool ui_slider(Ui *ui, const char *name, Rect box, double *share, double notch, Colour colour) {
    const Touch touch = ui_touch_nudged(ui, name, box);
    const Rect track = rect_inset(box, 10, box.h / 2);
    const double shown = clamp(*share, 0, 1);
    const Vec2 knob = vec(track.x + track.w * shown, track.y);
    // A press on the knob itself must not shift the value.
    const bool on_knob = fabs(ui->press.x - knob.x) <= 10;
    // A finger may be setting off to scroll.
    const bool slid = ui->input.touching
                          ? (touch.dragged ? !ui->upright : touch.clicked && !on_knob)
                          : touch.dragged || (touch.pressed && !on_knob);
    const double keys = touch.nudge.x - touch.nudge.y;
    if (slid)
        *share = clamp((ui->input.pointer.x - track.x) / track.w, 0, 1);
    else if (keys != 0)
        *share = clamp(shown + keys * notch * (ui->input.shift ? 10 : 1), 0, 1);

    const Vec2 left = vec(box.x + 2, track.y);
    draw_line(ui->list, knob, vec(rect_right(box) - 2, track.y), pen_solid(4, ui->theme->border));
    draw_line(ui->list, left, knob, pen_solid(4, colour));
    const double radius = touch.hover || touch.held ? 10.5 : 9.5;
    const double padding = ui->input.finger ? 2.5 : 0;
    draw_disc(ui->list, knob, radius + padding, colour);
    draw_disc(ui->list, knob, touch.held ? 4 : radius + padding - 2, ui->theme->panel);
    ui_mark(ui, touch, rect_around(knob, 20, 20), 10, CURSOR_HAND);
    return slid || keys != 0;
}

void ui_panel(Ui *ui, Rect box) {
    if (!ui->flat)
        ui_card(ui, box);
}

void ui_rule(Ui *ui, Rect box) {
    draw_box(ui->list, box, 0, ui->theme->border);
}

void ui_card(Ui *ui, Rect box) {
    // A transparent figure keeps only the frame.
    if (ui->list->background.a > 0)
        draw_box(ui->list, box, 8, ui->theme->panel);
    draw_frame(ui->list, box, 8, 1, ui->theme->border);
}

bool ui_is_narrow(const Ui *ui) {
    return ui->list->size.x < 700;
}

Rect ui_dialog(Ui *ui, const char *title, Vec2 size, bool *closed) {
    const Rect screen = rect(0, 0, ui->list->size.x, ui->list->size.y);
    const bool narrow = ui_is_narrow(ui);
    const double margin = narrow ? 12 : 32;
    Rect box = rect_around(rect_centre(screen), fmin(size.x, screen.w - margin),
                           fmin(size.y, screen.h - margin));
    ui_cover(ui);
    ui_name_step(ui, title);
    *closed = ui_touch(ui, "dialog.outside", screen, REACH_POINTER).clicked;
    ui_touch(ui, "dialog", box, REACH_POINTER);
    draw_box(ui->list, screen, 0, (Colour){8, 10, 16, 130});
    ui->flat = false;
    ui_card(ui, box);
    box = rect_inset(box, narrow ? 12 : 22, 18);
    Rect head = cut_top(&box, 30);
    *closed |= ui_button_right(ui, "dialog.close", &head, 72, tr("Close"), LOOK_PLAIN);
    *closed |= !ui_editing(ui) && ui_take_key(ui, KEY_ESCAPE);
    head = rect_inset(head, 0, -4);
    head.w -= 6;
    const Font font = paragraph_fit(ui->list, font_bold(20), 12, title, head);
    cut_top(&head, fmax(0, head.h - paragraph_height(ui->list, font, title, head.w)) / 2);
    draw_paragraph(ui->list, head, font, ui->theme->ink, title);
    cut_top(&box, 12);
    return box;
}

Scroll ui_scroll_begin(Ui *ui, const char *name, Rect box) {
    const double top = box.y - *ui_slot(ui, name);
    draw_push_clip(ui->list, box);
    return (Scroll){
        name, box, rect(box.x, top, box.w, 1e9), top, ui->focus_box.h > 0, ui->held_box.h > 0};
}

static double scroll_bar(Ui *ui, const Scroll *scroll, double offset, double height) {
    const Rect box = scroll->box;
    const double length = fmax(28, box.h * box.h / height);
    const double travel = (box.h - length) / (height - box.h);
    const Rect thumb = rect(rect_right(box) - 11, box.y + offset * travel, 11, length);
    const Touch touch = ui_touch(ui, label("%s.bar", scroll->name).text, thumb, REACH_POINTER);
    draw_box(ui->list, rect_inset(thumb, 3, 2), 2.5,
             touch.hover || touch.held ? ui->theme->soft : ui->theme->track);
    return touch.dragged && travel > 0 ? (touch.centre.y - length / 2 - box.y) / travel : offset;
}

static bool holds_slider(const Ui *ui, const Scroll *scroll) {
    const Control *held = ui_find(ui, ui->active.text);
    return held && held->role == ROLE_SLIDER && !scroll->held_before && !ui->input.released;
}

void ui_scroll_end(Ui *ui, const Scroll *scroll) {
    const Rect box = scroll->box;
    const double height = scroll->content.y - scroll->top;
    const double before = box.y - scroll->top;
    double offset = height <= box.h + 0.5 ? 0
                    : ui->paper           ? before
                                          : scroll_bar(ui, scroll, before, height);
    const Label swipe = label("%s.swipe", scroll->name);
    const bool swiping = name_is(&ui->active, swipe.text);
    if (height > box.h + 0.5 && !name_is(&ui->active, label("%s.bar", scroll->name).text) &&
        ui_take_swipe(ui, swipe.text, box)) {
        if (!swiping)
            *ui_slot(ui, "swipe") = before + ui->press.y;
        offset = *ui_slot(ui, "swipe") - ui->input.pointer.y;
    }
    offset -= 48 * ui_take_wheel(ui, box);
    if (ui->focus_moved && !scroll->focus_before && ui->focus_box.h > 0) {
        offset += fmax(0, rect_bottom(ui->focus_box) + 24 - rect_bottom(box));
        offset -= fmax(0, box.y + 24 - ui->focus_box.y);
    }
    offset = round(clamp(offset, 0, fmax(0, height - box.h)));
    // Even if that scrolls past an end of the content.
    if (holds_slider(ui, scroll))
        offset = before + round(rect_centre(ui->held_box).y - (ui->press.y - ui->grab.y));
    *ui_slot(ui, scroll->name) = offset;
    if (fabs(offset - before) > 0.5)
        ui->wake_at = ui->input.now;
    draw_pop_clip(ui->list);
}
