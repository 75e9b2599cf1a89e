#include "app/dialogs/dialogs.h"

#include "draw/paragraph.h"

static const double WIDTH = 520;

static void query_dialog(Dialog *dialog, Dialogs *dialogs, const Stage *stage) {
    const Query *query = OWNER_OF(dialog, Query, dialog);
    Ui *ui = dialogs->ui;
    const Font font = font_regular(15);
    const double height =
        paragraph_height(ui->list, font, query->text.text, fmin(WIDTH, ui->list->size.x) - 44);
    bool closed = false;
    Rect box = ui_dialog(ui, query->title, vec(WIDTH, height + 130), &closed);
    Rect row = cut_bottom(&box, BUTTON_HEIGHT + 4);
    draw_paragraph(ui->list, box, font, ui->theme->ink, query->text.text);
    const bool safe =
        ui_button(ui, "query.safe", cut_right(&row, 150), query->safe.label, LOOK_CHOSEN);
    cut_right(&row, 8);
    const bool risky =
        ui_button(ui, "query.risky", cut_right(&row, 150), query->risky.label, LOOK_PLAIN);
    if (safe || risky) {
        dialogs->answer = safe ? QUERY_SAFE : QUERY_RISKY;
        stage_command(stage, safe ? query->safe.command : query->risky.command);
    }
    if (safe || risky || closed)
        dialogs->shown = NULL;
}

void dialogs_ask(Dialogs *dialogs, Query query) {
    query.dialog.draw = query_dialog;
    dialogs->query = query;
    dialogs->shown = &dialogs->query.dialog;
    ui_focus(dialogs->ui, "query.safe");
}
