#include "app/dialogs/dialogs.h"

static const double WIDTH = 520;

void dialogs_show(Dialogs *dialogs, Dialog *dialog, DialogDraw *draw) {
    dialog->draw = draw;
    dialogs->shown = dialog;
}

Rect dialog_begin(Dialogs *dialogs, const char *title, Vec2 size) {
    bool closed = false;
    const Rect room = ui_dialog(dialogs->ui, title, size, &closed);
    if (closed)
        dialogs->shown = NULL;
    return room;
}

Scroll dialog_begin_scrolling(Dialogs *dialogs, const char *name, const char *title, Vec2 size) {
    Scroll scroll = ui_scroll_begin(dialogs->ui, name, dialog_begin(dialogs, title, size));
    cut_right(&scroll.content, 14);
    return scroll;
}

void dialog_section(Ui *ui, Rect *room, const char *title, const char *text) {
    cut_top(room, draw_paragraph(ui->list, *room, font_bold(16), ui->theme->ink, title) + 4);
    cut_top(room, draw_paragraph(ui->list, *room, font_regular(15), ui->theme->soft, text) + 8);
}

Rect dialog_place(Rect *room, Rect *row, double width) {
    if (row->w < width)
        *row = cut_top(room, BUTTON_HEIGHT + 10);
    const Rect box = rect_inset(cut_left(row, width), 0, 3);
    cut_left(row, 6);
    return box;
}

bool dialog_button(Ui *ui, Rect *room, Rect *row, const char *name, const char *text, Look look) {
    return ui_button(ui, name, dialog_place(room, row, ui_button_width(ui, text)), text, look);
}

static void query_dialog(Dialog *dialog, Dialogs *dialogs, Ui *ui) {
    const Query *query = OWNER_OF(dialog, Query, dialog);
    const Font font = font_regular(15);
    const double width = fmin(WIDTH, ui->list->size.x - 12) - 44;
    const double button = fmax(
        150, fmax(ui_button_width(ui, query->safe.label), ui_button_width(ui, query->risky.label)));
    const bool stacked = 2 * button + 8 > width;
    const double height = paragraph_height(ui->list, font, query->text.text, width);
    Rect box = dialog_begin(dialogs, query->title,
                            vec(WIDTH, height + 130 + stacked * (BUTTON_HEIGHT + 12)));
    draw_paragraph(ui->list, box, font, ui->theme->ink, query->text.text);
    Rect row = cut_bottom(&box, BUTTON_HEIGHT + 4);
    const bool safe = ui_button(ui, "query.safe", stacked ? row : cut_right(&row, button),
                                query->safe.label, LOOK_CHOSEN);
    cut_right(&row, 8);
    cut_bottom(&box, 8);
    const bool risky =
        ui_button(ui, "query.risky", stacked ? cut_bottom(&box, row.h) : cut_right(&row, button),
                  query->risky.label, LOOK_PLAIN);
    if (safe || risky) {
        dialogs->answer = safe ? QUERY_SAFE : QUERY_RISKY;
        stage_command(dialogs->stage, safe ? query->safe.command : query->risky.command);
        dialogs->shown = NULL;
    }
}

void dialogs_ask(Dialogs *dialogs, Query query) {
    dialogs->query = query;
    dialogs_show(dialogs, &dialogs->query.dialog, query_dialog);
    ui_focus(dialogs->ui, "query.safe");
}
