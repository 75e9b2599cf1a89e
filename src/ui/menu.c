#include "ui/menu.h"

#include "base/memory.h"
#include "ui/widgets.h"

static const double MARGIN = 8, PAD = 6, TICK = 28, HEADING = 28, RULE = 9;
static const double DESCRIBED_WIDTH = 330;
static const double LABEL_SIZE = 15, DETAIL_SIZE = 13;

static bool is_open(const Ui *ui) {
    return ui->popup.owner.text[0] != '\0';
}

static void close_menu(Ui *ui, bool by_keys) {
    const Name owner = ui->popup.owner;
    ui->popup.owner = name_of("");
    ui_focus(ui, by_keys ? owner.text : "");
    ui->resume = owner;
    ui->wake_at = ui->input.now;
}

double ui_menu_width(const Ui *ui, const char *text) {
    return ceil(draw_text_width(ui->list, font_regular(16), text)) + 42;
}

bool ui_menu(Ui *ui, const char *name, Rect box, MenuButton button) {
    const Theme *theme = ui->theme;
    Popup *popup = &ui->popup;
    const Touch touch = ui_touch(ui, name, box, REACH_KEYS);
    if (touch.clicked || (touch.focus && ui_take_key(ui, KEY_DOWN))) {
        popup->owner = name_of(name);
        popup->by_keys = touch.focus;
        popup->fresh = true;
        *ui_slot(ui, "menu") = 0;
    }
    const bool open = name_is(&popup->owner, name);
    ui_describe(ui, (Description){ROLE_MENU, button.label, button.value, .on = open});
    if (button.tip)
        ui_tip(ui, button.tip);
    if (open)
        popup->anchor = box;
    if (button.value || touch.hover || open)
        draw_box(ui->list, box, 8, touch.hover || open ? theme->hover : theme->control);
    ui_mark(ui, touch, box, 8, CURSOR_HAND);
    box = rect_inset(box, button.value ? 12 : 10, 0);
    draw_icon(ui->list, ICON_OPEN, rect_centre(cut_right(&box, 14)), theme->soft);
    draw_text_in(ui->list, box, ALIGN_LEFT, button.value ? font_bold(16) : font_regular(16),
                 theme->ink, button.value ? button.value : button.label);
    return open;
}

bool ui_menu_item(Ui *ui, MenuItem item) {
    Popup *popup = &ui->popup;
    if (!is_open(ui))
        return false;
    GROW(popup->items, popup->capacity, popup->count + 1);
    popup->items[popup->count++] = item;
    const char *name = item.name.text;
    const bool keyed = name_is(&ui->focus, name) && !item.disabled &&
                       (ui_take_key(ui, KEY_ENTER) || ui_take_key(ui, KEY_SPACE));
    const bool picked = keyed || (!item.disabled && ui_clicked(ui, name));
    if (picked && !item.stays_open)
        close_menu(ui, keyed);
    return picked;
}

void ui_menu_turn(Ui *ui) {
    ui->popup.count = 0;
    ui->popup.fresh = true;
    *ui_slot(ui, "menu") = 0;
}

void menus_begin(Ui *ui) {
    ui->popup.count = 0;
    ui->popup.drawing = false;
    if (!is_open(ui))
        return;
    if (ui_take_key(ui, KEY_ESCAPE)) {
        close_menu(ui, ui->popup.by_keys);
    } else if (ui->input.pressed && name_is(&ui->hot, "menu.outside")) {
        close_menu(ui, false);
    } else if (ui->input.key == KEY_HOME || ui->input.key == KEY_END) {
        ui->resume = ui->focus = name_of("");
    }
    if (!is_open(ui))
        return;
    if (ui_take_key(ui, KEY_DOWN) || ui_take_key(ui, KEY_RIGHT) || ui_take_key(ui, KEY_HOME))
        ui_move_focus(ui, 1);
    else if (ui_take_key(ui, KEY_UP) || ui_take_key(ui, KEY_LEFT) || ui_take_key(ui, KEY_END))
        ui_move_focus(ui, -1);
}

static double detail_height(const Ui *ui, const MenuItem *item, double width) {
    return ceil(paragraph_height(ui->list, font_regular(DETAIL_SIZE), item->detail.text,
                                 width - TICK - 12));
}

static double body_height(const Ui *ui, const MenuItem *item, double width) {
    return fmax(ui_row_height(ui), 32 + detail_height(ui, item, width));
}

static double item_height(const Ui *ui, const MenuItem *item, double width) {
    return (item->heading ? HEADING : 0) + (item->apart ? RULE : 0) + body_height(ui, item, width);
}

// The items from `first` that make a column: as many whole groups as fit, and at least one.
typedef struct Column {
    int end;
    double height;
} Column;

static Column column_from(const Ui *ui, int first, double width, double room) {
    const Popup *popup = &ui->popup;
    Column column = {first, 0};
    double height = 0;
    for (int i = first; i < popup->count; i++) {
        height += item_height(ui, &popup->items[i], width);
        const bool whole =
            i + 1 == popup->count || popup->items[i + 1].heading || popup->items[i + 1].may_wrap;
        if (whole && height > room && column.end > first)
            break;
        if (whole)
            column = (Column){i + 1, height};
    }
    return column;
}

static double item_width(const Ui *ui, const MenuItem *item) {
    return item->detail.text[0]
               ? DESCRIBED_WIDTH
               : draw_text_width(ui->list, font_bold(LABEL_SIZE), item->label.text) +
                     draw_text_width(ui->list, font_regular(DETAIL_SIZE), item->keys.text) + TICK +
                     44;
}

typedef struct MenuShape {
    Rect box;
    double width; // of a column
    double room;  // that a column may fill; INFINITY when there is one, which may scroll
} MenuShape;

// A long menu takes several columns where the window has the width, so that all of it is seen.
static MenuShape shape_of(const Ui *ui) {
    const Popup *popup = &ui->popup;
    const Vec2 most = vec_sub(ui->list->size, vec(2 * (MARGIN + PAD), 2 * (MARGIN + PAD)));
    const double top = rect_bottom(popup->anchor) + 4;
    MenuShape shape = {.width = popup->anchor.w - 2 * PAD,
                       .room = fmax(most.y - top, 0.75 * most.y)};
    for (int i = 0; i < popup->count; i++)
        shape.width = ceil(fmax(shape.width, item_width(ui, &popup->items[i])));
    shape.width = fmin(shape.width, most.x);
    Vec2 size = {0};
    for (int first = 0; first < popup->count;) {
        const Column column = column_from(ui, first, shape.width, shape.room);
        size = vec(size.x + shape.width, fmax(size.y, column.height));
        first = column.end;
    }
    if (size.x > most.x || size.y > most.y) {
        shape.room = INFINITY;
        size = vec(shape.width, fmin(column_from(ui, 0, shape.width, INFINITY).height, most.y));
    }
    shape.box = rect(round(clamp(popup->anchor.x, MARGIN, MARGIN + most.x - size.x)),
                     round(clamp(top, MARGIN, MARGIN + most.y - size.y)), size.x + 2 * PAD,
                     size.y + 2 * PAD);
    return shape;
}

static void draw_item(Ui *ui, const MenuItem *item, Rect *room) {
    const Theme *theme = ui->theme;
    if (item->apart)
        ui_rule(ui, rect_around(rect_centre(cut_top(room, RULE)), room->w, 1));
    if (item->heading)
        draw_text_in(ui->list, rect_inset(cut_top(room, HEADING), TICK, 0), ALIGN_LEFT,
                     font_bold(DETAIL_SIZE), theme->soft, item->heading);
    Rect row = cut_top(room, body_height(ui, item, room->w));
    const Touch touch = ui_control(ui, item->name.text, row,
                                   (Description){ROLE_MENU_ITEM, item->label.text,
                                                 item->detail.text, item->on, item->disabled});
    if (!item->disabled && (touch.hover || touch.focus))
        draw_box(ui->list, row, 6, theme->control);
    ui_mark(ui, touch, rect_inset(row, 4, 4), 4, item->disabled ? CURSOR_ARROW : CURSOR_HAND);
    const double detail = detail_height(ui, item, row.w);
    Rect line = cut_top(&row, row.h - detail);
    const Rect tick = cut_left(&line, TICK);
    if (item->on)
        draw_tick(ui->list, rect_centre(tick), 4.5, pen_solid(2, theme->ink));
    cut_right(&line, 12);
    draw_text_in(ui->list, line, ALIGN_LEFT,
                 item->on || detail > 0 ? font_bold(LABEL_SIZE) : font_regular(LABEL_SIZE),
                 item->disabled ? theme->soft : theme->ink, item->label.text);
    draw_text_in(ui->list, line, ALIGN_RIGHT, font_regular(DETAIL_SIZE), theme->soft,
                 item->keys.text);
    draw_paragraph(ui->list, rect(line.x, row.y - 6, line.w, detail), font_regular(DETAIL_SIZE),
                   theme->soft, item->detail.text);
}

// The keys start from the present choice.
static void start_at_choice(Ui *ui) {
    const Popup *popup = &ui->popup;
    const MenuItem *start = &popup->items[0];
    for (int i = 0; i < popup->count; i++)
        if (popup->items[i].on)
            start = &popup->items[i];
    ui->resume = start->on ? start->name : name_of("");
    if (popup->by_keys)
        ui_focus(ui, start->name.text);
}

void menus_end(Ui *ui) {
    Popup *popup = &ui->popup;
    const Control *owner = ui_find(ui, popup->owner.text);
    if (!owner || owner->covered || popup->count == 0) {
        popup->owner = name_of("");
        return;
    }
    const MenuShape shape = shape_of(ui);
    const bool in_dialog = ui->in_dialog;
    ui_cover(ui);
    ui->in_dialog = in_dialog;
    popup->drawing = true;
    if (popup->fresh)
        start_at_choice(ui);
    popup->fresh = false;
    ui_touch(ui, "menu.outside", draw_clip(ui->list), REACH_POINTER);
    ui_touch(ui, "menu", shape.box, REACH_POINTER);
    for (int spread = 2; spread <= 6; spread += 2)
        draw_box(ui->list, rect_inset(shape.box, -spread, -spread), 8 + spread,
                 (Colour){8, 10, 16, 8});
    draw_box(ui->list, shape.box, 8, ui->theme->panel);
    draw_frame(ui->list, shape.box, 8, 1, ui->theme->track);
    Scroll scroll = ui_scroll_begin(ui, "menu", rect_inset(shape.box, PAD, PAD));
    Rect columns = scroll.content;
    for (int i = 0; i < popup->count;) {
        scroll.content = cut_left(&columns, shape.width);
        for (const int end = column_from(ui, i, shape.width, shape.room).end; i < end; i++)
            draw_item(ui, &popup->items[i], &scroll.content);
    }
    ui_scroll_end(ui, &scroll);
}
