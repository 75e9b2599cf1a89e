#include "app/dialogs/dialogs.h"

bool dialog_button(Ui *ui, Rect *room, Rect *row, const char *name, const char *text, Look look) {
    const double width = ui_button_width(ui, text);
    if (row->w < width)
        *row = cut_top(room, BUTTON_HEIGHT + 10);
    const Rect box = rect_inset(cut_left(row, width), 0, 3);
    cut_left(row, 6);
    return ui_button(ui, name, box, text, look);
}
