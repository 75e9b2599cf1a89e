#include "app/core/shell.h"

#include "view/pages/page.h"

static const double CLOSE_WIDTH = 24, ICON_WIDTH = 18, PAD = 16, MARGIN = 20;
// At the right of the bar, while presenting.
static const double CONTROLS_WIDTH = 410;

static double button_width(const App *app, const Stage *stage) {
    const char *command = app->notices.shown.command;
    return command ? command_width(&app->ui, stage, command) + 12 : 0;
}

// All but the words and the button.
static double trim_width(const App *app) {
    return (app->notices.shown.error ? ICON_WIDTH : 0) + CLOSE_WIDTH + 2 * PAD;
}

static double line_width(const App *app) {
    return draw_text_width(app->ui.list, font_regular(15), app->notices.shown.text.text) + 1;
}

// The height of the button's own row, where it does not fit beside the words.
static double button_row(const App *app, const Stage *stage, double width) {
    const double button = button_width(app, stage);
    return button > 0 && line_width(app) + button + trim_width(app) > width + 0.5
               ? BUTTON_HEIGHT + 10
               : 0;
}

static double words_height(const App *app, double width) {
    return paragraph_height(app->ui.list, font_regular(15), app->notices.shown.text.text,
                            width - trim_width(app));
}

// All below the bar is being taught. A message takes the title's place, and a long one the
// controls'.
static Rect place_in_bar(const App *app, const Stage *stage, Rect screen) {
    double width = screen.w - CONTROLS_WIDTH;
    if (words_height(app, width) > PRESENTER_BAR_HEIGHT || button_row(app, stage, width) > 0)
        width = screen.w - 8;
    return rect(4, 1, width,
                fmax(words_height(app, width), PRESENTER_BAR_HEIGHT - 2) +
                    button_row(app, stage, width));
}

Rect notice_place(App *app, const Stage *stage, Rect *screen) {
    const Ui *ui = &app->ui;
    if (!app->notices.shown.text.text[0])
        return (Rect){0};
    const bool own_room = ui_is_narrow(ui) && !app->dialogs.shown;
    if (stage->presenting && !own_room && !app->dialogs.shown)
        return place_in_bar(app, stage, *screen);
    // No wider than the right column, so that it leaves the timeline clear.
    const double width = own_room
                             ? screen->w - 8
                             : fmin(clamp((screen->w - 300) * 0.34, 340, 500),
                                    line_width(app) + button_width(app, stage) + trim_width(app));
    const double height =
        fmax(words_height(app, width), BUTTON_HEIGHT) + 20 + button_row(app, stage, width);
    if (own_room)
        return rect_inset(cut_top(screen, height + 8), 4, 4);
    Rect box = rect(rect_right(*screen) - width - fmin(MARGIN, (screen->w - width) / 2),
                    rect_bottom(*screen) - height - MARGIN, width, height);
    // These have their sentence along the whole of the bottom, and an editor its message.
    const Slide *slide = app_screen(app)->lesson ? classroom_slide(&app->classroom) : NULL;
    const bool pupil = homework_named(&app->session);
    if (!app->dialogs.shown &&
        (pupil || (page_has_panels(&stage->scene->view) && scene_shows_script(stage->scene)) ||
         (slide ? slide_has_panels(slide)
                : page_type(app->editor.document.scene.view.page)->timeless)))
        box.y = bar_height(ui) + MARGIN + (pupil || app_screen(app)->lesson ? 64 : 0);
    return box;
}

void notice_draw(App *app, const Stage *stage, Rect box) {
    Ui *ui = &app->ui;
    const Notice notice = app->notices.shown;
    if (!notice.text.text[0] || box.h == 0)
        return;
    const Touch touch = ui_touch(ui, "notice", box, REACH_POINTER);
    ui_describe(ui, (Description){.role = ROLE_BUTTON,
                                  .label = tr("Close the message"),
                                  .value = notice.text.text});
    ui_mark(ui, touch, box, 8, CURSOR_HAND);
    if (touch.clicked)
        stage_command(stage, "dismiss");
    draw_box(ui->list, box, 8, notice.error ? ui->theme->fault : ui->theme->ink);
    const double height = words_height(app, box.w), button = button_width(app, stage) - 12;
    const Rect under = cut_bottom(&box, button_row(app, stage, box.w));
    box = rect_inset(box, PAD, (box.h - height) / 2);
    draw_cross(ui->list, vec(rect_right(cut_right(&box, CLOSE_WIDTH)) - 4, rect_centre(box).y), 4,
               pen_solid(1.5, ui->theme->panel));
    if (notice.error)
        draw_text_in(ui->list, cut_left(&box, ICON_WIDTH), ALIGN_LEFT, font_bold(22),
                     ui->theme->panel, "!");
    draw_paragraph(ui->list, box, font_regular(15), ui->theme->panel, notice.text.text);
    if (notice.command)
        command_button(
            ui, stage, notice.command,
            under.h > 0 ? rect(box.x, under.y - 2, button, BUTTON_HEIGHT)
                        : rect_around(rect_centre(cut_right(&box, button)), button, BUTTON_HEIGHT),
            LOOK_PLAIN);
}
