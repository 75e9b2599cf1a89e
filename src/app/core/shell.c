#include "app/core/shell.h"

#include "app/commands/command.h"
#include "app/core/bar.h"
#include "app/lesson/sidebar.h"
#include "draw/paragraph.h"
#include "draw/shape.h"
#include "view/pages/page.h"
#include "view/pages/room.h"

static const double MARGIN = 10;
static const double CLOSE_WIDTH = 24;

// In the corner, away from anything that is dragged.
static void draw_notice(App *app, const Stage *stage, Rect screen) {
    Ui *ui = &app->ui;
    const Notice notice = app->notices.shown;
    if (!notice.text.text[0])
        return;
    const Font font = font_regular(15);
    const double button = notice.command ? command_width(ui, stage, notice.command) + 12 : 0;
    const double icon = notice.error ? 18 : 0;
    // No wider than the right column, so that it leaves the timeline clear.
    const double most = clamp((screen.w - 300) * 0.34, 340, 500) - icon - CLOSE_WIDTH - 32;
    const double line = draw_text_width(ui->list, font, notice.text.text) + 1;
    const double width = fmin(most, line);
    const double height = paragraph_height(ui->list, font, notice.text.text, width);
    const double below = button > 0 && line + button > most ? BUTTON_HEIGHT + 10 : 0;
    const Vec2 size = vec(width + icon + CLOSE_WIDTH + 32 + (below > 0 ? 0 : button),
                          fmax(height, BUTTON_HEIGHT) + 20 + below);
    Rect box = rect(rect_right(screen) - size.x - fmin(20, (screen.w - size.x) / 2),
                    rect_bottom(screen) - size.y - 20, size.x, size.y);
    // These have their sentence along the whole of the bottom.
    const Slide *slide = classroom_slide(&app->classroom);
    if (!app->dialogs.shown && (slide ? slide_has_panels(slide)
                                      : page_type(app->editor.document.scene.view.page)->timeless))
        box.y = bar_height(ui) + 2 * MARGIN + (app->classroom.open ? 64 : 0);
    if (!app->dialogs.shown && homework_named(&app->session))
        box.y = bar_height(ui) + 2 * MARGIN + 64;
    const Touch touch = ui_touch(ui, "notice", box, REACH_POINTER);
    ui_describe(ui, (Description){.role = ROLE_BUTTON,
                                  .label = "Close the message",
                                  .value = notice.text.text});
    ui_mark(ui, touch, box, 8, CURSOR_HAND);
    if (touch.clicked)
        stage_command(stage, "dismiss");
    draw_box(ui->list, box, 8, notice.error ? ui->theme->fault : ui->theme->ink);
    const Rect under = cut_bottom(&box, below);
    box = rect_inset(box, 16, (box.h - height) / 2);
    draw_cross(ui->list, vec(rect_right(cut_right(&box, CLOSE_WIDTH)) - 4, rect_centre(box).y), 4,
               pen_solid(1.5, ui->theme->panel));
    if (notice.error)
        draw_text_in(ui->list, cut_left(&box, icon), ALIGN_LEFT, font_bold(22), ui->theme->panel,
                     "!");
    if (notice.command)
        command_button(ui, stage, notice.command,
                       below > 0 ? rect(box.x, under.y - 2, button - 12, BUTTON_HEIGHT)
                                 : rect_around(rect_centre(cut_right(&box, button - 12)),
                                               button - 12, BUTTON_HEIGHT),
                       LOOK_PLAIN);
    draw_paragraph(ui->list, rect(box.x, box.y, width, height), font, ui->theme->panel,
                   notice.text.text);
}

// The slide, with the clicker's buttons and the place in the lesson beside its title.
static void draw_slide(App *app, const Stage *stage, Rect box) {
    Ui *ui = &app->ui;
    Classroom *room = &app->classroom;
    const Draft *now = &room->file.now;
    const Label place =
        room->open ? label("%d / %d", now->slide + 1, now->lesson.count) : (Label){""};
    const double place_width = draw_text_width(ui->list, font_regular(15), place.text) + 12;
    const double restore =
        classroom_dragged(&app->classroom) ? command_width(ui, stage, "slide.restore") : 0;
    const double stop = room->presenting ? 46 : 0;
    const bool level = room->open && !room->presenting && !ui_is_narrow(ui) &&
                       classroom_slide(room)->level.task != TASK_NONE;
    const double play = level ? 130 : 0;
    const double width = play + restore + 8 + 2 * BUTTON_HEIGHT + place_width + stop;
    Rect row = rect(rect_right(box) - width, box.y + (SLIDE_TITLE_HEIGHT - BUTTON_HEIGHT) / 2.0,
                    width, BUTTON_HEIGHT);
    // A class has no use for the panels' own buttons.
    Stage shown = *stage;
    shown.commands = room->presenting ? NULL : stage->commands;
    Showing showing = classroom_showing(&app->classroom);
    Slide *typed = lesson_sidebar_as_typed(&app->classroom);
    showing.slide = typed ? typed : showing.slide;
    room->guess = slide_view(ui, &shown, showing, box, width);
    if (typed)
        slide_release(typed);
    if (level && ui_button(ui, "slide.play", rect_inset(cut_left(&row, play), 4, 0),
                           "Play this level", LOOK_OUTLINED))
        stage_command(stage, "page.play");
    if (restore > 0)
        command_button(ui, stage, "slide.restore", cut_left(&row, restore), LOOK_CHOSEN);
    cut_left(&row, 8);
    command_button(ui, stage, "slide.back", cut_left(&row, BUTTON_HEIGHT), LOOK_LINK);
    draw_text_in(ui->list, cut_left(&row, place_width), ALIGN_CENTRE, font_regular(15),
                 ui->theme->soft, place.text);
    command_button(ui, stage, "slide.next", cut_left(&row, BUTTON_HEIGHT),
                   room->presenting ? LOOK_LINK : LOOK_CHOSEN);
    if (stop > 0)
        command_button(ui, stage, "present.stop", row, LOOK_LINK);
}

// The slide and the sidebar take turns.
static void draw_small_lesson(App *app, const Stage *stage, Rect room) {
    static const Pane panes[] = {{"pane.slide", "This slide"}, {"pane.sidebar", "All slides"}};
    Ui *ui = &app->ui;
    Rect row = cut_top(&room, 36);
    const int chosen = (int)*ui_slot(ui, "lesson.pane");
    for (int i = 0; i < COUNT(panes); i++)
        if (ui_tab(ui, panes[i].name, cut_left(&row, ui_tab_width(ui, panes[i].title)),
                   panes[i].title, i == chosen))
            *ui_slot(ui, "lesson.pane") = i;
    room = rect_inset(room, 6, 6);
    if (chosen == 0)
        draw_slide(app, stage, room);
    else
        lesson_sidebar(&app->classroom, stage, room);
}

static void draw_lesson(App *app, const Stage *stage, Rect room) {
    if (room.w < 1000) {
        draw_small_lesson(app, stage, room);
        return;
    }
    room = rect_inset(room, MARGIN, MARGIN);
    const Rect side = cut_left(&room, room.w < 1280 ? 244 : 262);
    cut_left(&room, PANEL_GAP);
    draw_slide(app, stage, room);
    lesson_sidebar(&app->classroom, stage, side);
}

static void draw_workbench(App *app, const Stage *stage, Rect room) {
    Ui *ui = &app->ui;
    bar_draw(app, stage, cut_top(&room, bar_height(ui)));
    if (app->classroom.open) {
        draw_lesson(app, stage, room);
        return;
    }
    ui->list->background = ui->theme->panel;
    ui->flat = true;
    page_view(ui, stage, room);
    ui->flat = false;
}

void shell_draw(App *app, const Stage *stage) {
    Ui *ui = &app->ui;
    const Rect screen = rect(0, 0, ui->list->size.x, ui->list->size.y);
    if (app->classroom.blank) {
        ui->list->background = (Colour){0, 0, 0, 255};
        if (ui_touch(ui, "blank", screen, REACH_POINTER).clicked)
            stage_command(stage, "blank");
        return;
    }
    if (app->session.open)
        homework_draw(&app->session, stage, screen);
    else if (app->classroom.presenting)
        draw_slide(app, stage, rect_inset(screen, MARGIN, MARGIN - 2));
    else
        draw_workbench(app, stage, screen);
    // A dialog may replace the scene, so nothing after it reads the stage's.
    if (app->dialogs.shown)
        app->dialogs.shown->draw(app->dialogs.shown, &app->dialogs, stage);
    draw_notice(app, stage, screen);
}
