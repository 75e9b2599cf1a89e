#include "app/core/embed.h"

#include "app/transfer/linking.h"
#include "draw/paragraph.h"

static const double MARGIN = 6;
static const double PLAY_WIDTH = 84;

void embed_fit(App *app) {
    Embed *embed = &app->embed;
    if (!embed->on)
        return;
    const Stage stage = app_stage(app);
    embed->scale = embed->error.kind == ERROR_NONE
                       ? figure_zoom(&stage, embed->panel, 0, app->devices.window)
                       : 1;
}

void embed_open(App *app, const char *address) {
    Embed *embed = &app->embed;
    *embed = (Embed){.on = true};
    linking_open_panel(&app->classroom, address, &embed->panel, &embed->error);
    embed_fit(app);
}

void embed_draw(App *app, const Stage *stage) {
    Ui *ui = &app->ui;
    Rect box = rect_inset(rect(0, 0, ui->list->size.x, ui->list->size.y), MARGIN, MARGIN);
    if (app->embed.error.kind != ERROR_NONE) {
        draw_paragraph(ui->list, rect_inset(box, 16, 16), font_regular(16), ui->theme->fault,
                       app->embed.error.message);
        return;
    }
    // A reader has no use for the panels' own buttons, but may want to see the shot again.
    Stage shown = *stage;
    shown.commands = NULL;
    if (app->embed.panel != PANEL_MAP) {
        Rect row = cut_bottom(&box, BUTTON_HEIGHT);
        cut_bottom(&box, MARGIN);
        command_button(ui, stage, "play", cut_left(&row, PLAY_WIDTH), LOOK_LINK);
        if (document_unsaved(&app->editor.document))
            command_button(ui, stage, "undo", cut_right(&row, PLAY_WIDTH), LOOK_LINK);
    }
    figure_view(ui, &shown, app->embed.panel, box);
}
