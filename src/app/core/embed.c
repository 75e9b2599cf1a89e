#include "app/core/shell.h"

#include "app/transfer/linking.h"

static const double MARGIN = 6;

static double button_width(const Ui *ui, const char *text) {
    return fmax(84, ui_button_width(ui, text));
}

void embed_fit(App *app) {
    Embed *embed = &app->embed;
    if (app->editor.screen != SCREEN_FIGURE)
        return;
    const Stage stage = app_stage(app);
    embed->scale = embed->error.kind == ERROR_NONE
                       ? figure_zoom(&stage, embed->panel, 0, app->devices.window)
                       : 1;
}

void embed_open(App *app, const char *address) {
    Embed *embed = &app->embed;
    *embed = (Embed){0};
    go_to_screen(&app->navigator, SCREEN_FIGURE);
    linking_open_panel(&app->navigator, address, &embed->panel, &embed->error);
    embed_fit(app);
}

static bool was_moved(const View *view, const View *linked) {
    return view->camera.width != linked->camera.width || view->tilt != linked->tilt ||
           view->spin != linked->spin ||
           vec_distance(view->camera.centre, linked->camera.centre) > 0 ||
           view->axes.t_min != linked->axes.t_min || view->axes.bdif_min != linked->axes.bdif_min ||
           view->span.from != linked->span.from || view->span.to != linked->span.to;
}

void embed_draw(App *app, const Stage *stage, Rect screen) {
    Ui *ui = &app->ui;
    Rect box = rect_inset(screen, MARGIN, MARGIN);
    if (app->embed.error.kind != ERROR_NONE) {
        draw_paragraph(ui->list, rect_inset(box, 16, 16), font_regular(16), ui->theme->fault,
                       app->embed.error.message);
        return;
    }
    // A reader has no use for the panels' own buttons, but may want to see the shot again.
    Stage shown = *stage;
    shown.commands = NULL;
    Rect row = cut_bottom(&box, BUTTON_HEIGHT);
    cut_bottom(&box, MARGIN);
    if (app->embed.panel != PANEL_MAP)
        command_button(ui, stage, "play",
                       cut_left(&row, button_width(ui, command_face(stage, "play").label)),
                       LOOK_LINK);
    figure_view(ui, &shown, app->embed.panel, box);
    const Document *document = &app->editor.document;
    const bool changed = document_unsaved(document);
    if ((changed || was_moved(&document->scene.view, &document->source->saved.view)) &&
        ui_button(ui, "figure.reset", cut_right(&row, button_width(ui, tr("Reset"))), tr("Reset"),
                  LOOK_LINK)) {
        Scene linked = scene_copy(&document->source->saved);
        editor_edit(&app->editor, &linked);
        editor_start_playback(&app->editor);
    }
    if (changed)
        command_button(ui, stage, "undo",
                       cut_right(&row, button_width(ui, command_face(stage, "undo").label)),
                       LOOK_LINK);
}
