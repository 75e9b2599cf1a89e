#include "ui/cards.h"

#include "draw/paragraph.h"
#include "draw/shape.h"
#include "ui/widgets.h"

// Room for the focus ring on the left, and for a scroll bar on the right.
static const double LEFT = 4, RIGHT = 14;

bool ui_choice_card(Ui *ui, Rect *room, int index, Card card) {
    const Theme *theme = ui->theme;
    const int columns = room->w >= 640 ? 2 : 1;
    const double pitch = (room->w - LEFT - RIGHT + PANEL_GAP) / columns;
    const double height = card.height + (pitch < 360 ? 18 : 0);
    if (index % columns == 0)
        cut_top(room, height + PANEL_GAP);
    Rect box = rect(room->x + LEFT + index % columns * pitch, room->y - height - PANEL_GAP + LEFT,
                    pitch - PANEL_GAP, height);
    const Touch touch = ui_touch(ui, card.name, box, REACH_KEYS);
    ui_describe(ui, (Description){.role = ROLE_BUTTON, .label = card.title, .value = card.summary});
    draw_box(ui->list, box, 8, touch.hover ? theme->hover : theme->control);
    ui_mark(ui, touch, box, 8, CURSOR_HAND);
    box = rect_inset(box, 14, 9);
    Rect head = cut_top(&box, 24);
    if (card.aside)
        cut_right(&head, 6 + draw_text_in(ui->list, head, ALIGN_RIGHT, font_regular(13),
                                          theme->soft, card.aside)
                                 .w);
    draw_text_in(ui->list, head, ALIGN_LEFT, font_bold(15), theme->ink, card.title);
    draw_paragraph(ui->list, box, paragraph_fit(ui->list, font_regular(14), 12, card.summary, box),
                   theme->soft, card.summary);
    return touch.clicked;
}
