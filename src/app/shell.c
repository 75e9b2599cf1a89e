#include "app/shell.h"

#include "app/command.h"
#include "draw/paragraph.h"
#include "draw/shape.h"
#include "view/page.h"
#include "view/panels.h"

static const double BAR_HEIGHT = 50;
static const double MARGIN = 10;

static double inspector_width(double screen) {
    return screen < 1300 ? 244 : 262;
}

static void button_row(Ui *ui, const Stage *stage, Rect *row, const char *const *names,
                       double least, Look look) {
    for (; *names; names++) {
        if (!command_find(*names))
            continue;
        command_button(ui, stage, *names,
                       cut_left(row, fmax(least, command_width(ui, stage, *names) - 8)), look);
        cut_left(row, 5);
    }
}

static double row_width(const Ui *ui, const Stage *stage, const char *const *names, double least) {
    double width = 0;
    for (; *names; names++)
        if (command_find(*names))
            width += fmax(least, command_width(ui, stage, *names) - 8) + 5;
    return width;
}

static void top_bar(App *app, const Stage *stage, Rect bar) {
    static const char *const pages[] = {"page.explore", "page.race", "page.map", "lessons", NULL};
    static const char *const history[] = {"undo", "redo", NULL};
    static const char *const files[] = {"scenes", "open", "save", "present", "export", NULL};
    static const char *const extras[] = {"theme", "help", NULL};
    Ui *ui = &app->ui;
    const bool roomy = bar.w >= 1300;
    const double least = roomy ? 76 : 52;
    draw_box(ui->list, bar, 0, ui->theme->panel);
    Rect row = rect_inset(bar, MARGIN, (bar.h - BUTTON_HEIGHT) / 2);
    const Rect title = cut_left(&row, roomy ? inspector_width(bar.w) + PANEL_GAP : 116);
    draw_text(ui->list, vec(title.x + 13, rect_centre(title).y), ALIGN_LEFT, font_bold(20),
              ui->theme->ink, "leadshot");
    button_row(ui, stage, &row, pages, least, LOOK_PLAIN);
    row.w += 5;
    Rect right =
        cut_right(&row, row_width(ui, stage, history, 52) + row_width(ui, stage, files, least) +
                            row_width(ui, stage, extras, 52) + 8);
    row = rect_inset(row, 10, 0);
    if (row.w > 90)
        draw_text_in(ui->list, row, ALIGN_CENTRE, font_regular(14), ui->theme->soft,
                     label("%s%s", app->document.source->name.text,
                           document_unsaved(&app->document) ? " (edited)" : "")
                         .text);
    button_row(ui, stage, &right, history, 52, LOOK_LINK);
    cut_left(&right, 8);
    button_row(ui, stage, &right, files, least, LOOK_PLAIN);
    button_row(ui, stage, &right, extras, 52, LOOK_LINK);
}

// In the corner, away from anything that is dragged.
static void draw_notice(App *app, const Stage *stage, Rect screen) {
    Ui *ui = &app->ui;
    const Notice notice = app->workspace.notice;
    if (!notice.text.text[0])
        return;
    const Font font = font_regular(15);
    const double button = notice.command ? command_width(ui, stage, notice.command) + 12 : 0;
    const double width = fmin(430, draw_text_width(ui->list, font, notice.text.text) + 1);
    const double height = paragraph_height(ui->list, font, notice.text.text, width);
    const double icon = notice.error ? 22 : 0;
    const Vec2 size = vec(width + button + icon + 32, fmax(height, BUTTON_HEIGHT) + 20);
    Rect box =
        rect(rect_right(screen) - size.x - 20, rect_bottom(screen) - size.y - 20, size.x, size.y);
    const Touch touch = ui_touch(ui, "notice", box, REACH_POINTER);
    ui_mark(ui, touch, box, 8, CURSOR_HAND);
    if (touch.clicked)
        stage_command(stage, "dismiss");
    draw_box(ui->list, box, 8, notice.error ? ui->theme->fault : ui->theme->ink);
    box = rect_inset(box, 16, (box.h - height) / 2);
    if (notice.error)
        draw_cross(ui->list, vec(cut_left(&box, icon).x + 5, rect_centre(box).y), 4.5,
                   pen_solid(2.2, ui->theme->panel));
    if (notice.command)
        command_button(
            ui, stage, notice.command,
            rect_around(rect_centre(cut_right(&box, button - 12)), button - 12, BUTTON_HEIGHT),
            LOOK_PLAIN);
    draw_paragraph(ui->list, rect(box.x, box.y, width, height), font, ui->theme->panel,
                   notice.text.text);
}

void shell_draw(App *app, const Stage *stage) {
    Ui *ui = &app->ui;
    const Rect screen = rect(0, 0, ui->list->size.x, ui->list->size.y);
    Rect room = screen;
    top_bar(app, stage, cut_top(&room, BAR_HEIGHT));
    room = rect_inset(room, MARGIN, MARGIN);
    inspector_view(ui, stage, cut_left(&room, inspector_width(screen.w)));
    cut_left(&room, PANEL_GAP);
    page_view(ui, stage, room);
    // A dialog may replace the scene, so nothing after it reads the stage's.
    if (app->dialog)
        app->dialog(app, stage);
    draw_notice(app, stage, screen);
}
