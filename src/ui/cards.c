#include "ui/cards.h"

#include "ui/widgets.h"

// Room for the focus ring on the left, and for a scroll bar on the right.
static const double LEFT = 4, RIGHT = 14;

// A picture's height as a share of its width.
static const double PICTURE_SHAPE = 0.6;
static const double PICTURE_PAD = 6;

static double pitch_of(double width, int columns) {
    return floor((width - LEFT - RIGHT + PANEL_GAP) / columns);
}

static Rect cut_card(Rect *room, int index, int columns, double height) {
    const double pitch = pitch_of(room->w, columns);
    if (index % columns == 0)
        cut_top(room, height + PANEL_GAP);
    return rect(room->x + LEFT + index % columns * pitch, room->y - height - PANEL_GAP + LEFT,
                pitch - PANEL_GAP, height);
}

static Touch touch_card(Ui *ui, Rect box, Card card) {
    const Touch touch = ui_control(ui, card.name, box,
                                   (Description){ROLE_BUTTON, card.title, .value = card.summary});
    draw_box(ui->list, box, 8, touch.hover ? ui->theme->hover : ui->theme->control);
    ui_mark(ui, touch, box, 8, CURSOR_HAND);
    return touch;
}

bool ui_choice_card(Ui *ui, Rect *room, int index, Card card) {
    const Theme *theme = ui->theme;
    const int columns = room->w >= 640 ? 2 : 1;
    Rect box =
        cut_card(room, index, columns, card.height + (pitch_of(room->w, columns) < 360 ? 18 : 0));
    const Touch touch = touch_card(ui, box, card);
    box = rect_inset(box, 14, 9);
    Rect head = cut_top(&box, 24);
    if (card.aside)
        cut_right(&head, 6 + draw_text_in(ui->list, head, ALIGN_RIGHT, font_regular(13),
                                          theme->soft, card.aside)
                                 .w);
    // A tall card can give a long title a second line.
    if (box.h >= 56 && draw_text_width(ui->list, font_bold(13), card.title) > head.w) {
        head.h += cut_top(&box, 18).h;
        draw_paragraph(ui->list, head, paragraph_fit(ui->list, font_bold(15), 12, card.title, head),
                       theme->ink, card.title);
    } else {
        draw_text_in(ui->list, head, ALIGN_LEFT, font_bold(15), theme->ink, card.title);
    }
    draw_paragraph(ui->list, box, paragraph_fit(ui->list, font_regular(14), 12, card.summary, box),
                   theme->soft, card.summary);
    return touch.clicked;
}

int ui_picture_columns(double width) {
    return max_int(1, (int)(width / 228));
}

bool ui_picture_card(Ui *ui, Rect *room, int index, Card card, Rect *picture) {
    DrawList *list = ui->list;
    const int columns = ui_picture_columns(room->w);
    const double inner = pitch_of(room->w, columns) - PANEL_GAP - 2 * PICTURE_PAD;
    const double width = columns > 1 ? inner : round(inner * 0.36);
    const double tall = round(width * PICTURE_SHAPE);
    Rect box = cut_card(room, index, columns, columns > 1 ? tall + 112 : 120);
    const Touch touch = touch_card(ui, box, card);
    const bool seen = !list->muted && rect_overlaps(box, draw_clip(list));
    box = rect_inset(box, PICTURE_PAD, PICTURE_PAD);
    const Rect mount = columns > 1 ? cut_top(&box, tall) : cut_left(&box, width);
    *picture = rect_inset(mount, 2, 2);
    if (!seen)
        return touch.clicked;
    draw_box(list, mount, 5, ui->theme->panel);
    cut_top(&box, columns > 1 ? 6 : 0);
    cut_left(&box, columns > 1 ? 4 : 10);
    cut_top(&box, 2 + draw_paragraph(list, box, font_bold(14), ui->theme->ink, card.title));
    draw_paragraph(list, box, paragraph_fit(list, font_regular(13), 11, card.summary, box),
                   ui->theme->soft, card.summary);
    return touch.clicked;
}
