#include "app/core/shell.h"

#include "app/dialogs/languages.h"
#include "app/lesson/edit.h"
#include "view/pages/page.h"
#include "view/pages/room.h"

static const double MARGIN = 10;

// The slide, with the clicker's buttons and the place in the lesson beside its title.
static void draw_slide(App *app, const Stage *stage, Rect box) {
    Ui *ui = &app->ui;
    Classroom *room = &app->classroom;
    const Draft *now = &room->file.now;
    const Label place = label("%d / %d", now->slide + 1, now->lesson.count);
    const double place_width = draw_text_width(ui->list, font_regular(15), place.text) + 12;
    const double restore =
        classroom_dragged(&app->classroom) ? command_width(ui, stage, "slide.restore") : 0;
    const double stop = classroom_presents(room) ? presenter_controls_width(app) : 0;
    const bool level = !classroom_presents(room) && !ui_is_narrow(ui) &&
                       classroom_slide(room)->level.task != TASK_NONE;
    const double play = level ? 1.15 * ui_button_width(ui, tr("Play this level")) : 0;
    const double width = play + restore + 8 + 2 * BUTTON_HEIGHT + place_width + stop;
    Rect row = rect(rect_right(box) - width, box.y + (SLIDE_TITLE_HEIGHT - BUTTON_HEIGHT) / 2.0,
                    width, BUTTON_HEIGHT);
    // A class has no use for the panels' own buttons.
    Stage shown = *stage;
    shown.commands = classroom_presents(room) ? NULL : stage->commands;
    room->guess = slide_view(ui, &shown, classroom_showing(room), box, width);
    if (level && ui_button(ui, "slide.play", rect_inset(cut_left(&row, play), 4, 0),
                           tr("Play this level"), LOOK_OUTLINED))
        stage_command(stage, "page.play");
    if (restore > 0)
        command_button(ui, stage, "slide.restore", cut_left(&row, restore), LOOK_CHOSEN);
    cut_left(&row, 8);
    command_button(ui, stage, "slide.back", cut_left(&row, BUTTON_HEIGHT), LOOK_LINK);
    draw_text_in(ui->list, cut_left(&row, place_width), ALIGN_CENTRE, font_regular(15),
                 ui->theme->soft, place.text);
    command_button(ui, stage, "slide.next", cut_left(&row, BUTTON_HEIGHT),
                   classroom_presents(room) ? LOOK_LINK : LOOK_CHOSEN);
    if (stop > 0)
        presenter_controls(app, stage, row);
}

// The slide and the sidebar take turns.
static void draw_small_lesson(App *app, const Stage *stage, Rect room) {
    static const Pane panes[] = {{"pane.slide", N_("This slide")},
                                 {"pane.sidebar", N_("All slides")}};
    Ui *ui = &app->ui;
    Rect row = cut_top(&room, 36);
    const int chosen = (int)*ui_slot(ui, "lesson.pane");
    for (int i = 0; i < COUNT(panes); i++)
        if (ui_tab(ui, panes[i].name, cut_left(&row, ui_tab_width(ui, tr(panes[i].title))),
                   tr(panes[i].title), i == chosen))
            *ui_slot(ui, "lesson.pane") = i;
    room = rect_inset(room, 6, 6);
    if (chosen == 0)
        draw_slide(app, stage, room);
    else
        lesson_sidebar(&app->classroom, stage, room);
}

static void draw_lesson(App *app, const Stage *stage, Rect room) {
    bar_draw(app, stage, cut_top(&room, bar_height(&app->ui)));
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

static void draw_scene(App *app, const Stage *stage, Rect room) {
    Ui *ui = &app->ui;
    if (!stage->presenting)
        bar_draw(app, stage, cut_top(&room, bar_height(ui)));
    else
        presenter_bar(app, stage, cut_top(&room, PRESENTER_BAR_HEIGHT));
    if (stage->presenting && stage->scene->caption[0])
        page_caption(ui, stage, &room, "");
    ui->list->background = ui->theme->panel;
    ui->flat = true;
    page_view(ui, stage, room);
    ui->flat = false;
}

static void draw_presented(App *app, const Stage *stage, Rect room) {
    app->ui.list->background = app->ui.theme->panel;
    draw_slide(app, stage, rect_inset(room, MARGIN, MARGIN - 2));
}

static void draw_homework(App *app, const Stage *stage, Rect room) {
    homework_draw(&app->session, stage, room);
    if (!homework_named(&app->session))
        languages_choose(
            languages_in_row(&app->ui, rect_inset(cut_bottom(&room, BUTTON_HEIGHT + 2 * MARGIN),
                                                  MARGIN, MARGIN)),
            &app->workspace, &app->store, &app->notices);
}

static void (*const screens[])(App *app, const Stage *stage, Rect room) = {
    [SCREEN_SCENE] = draw_scene,         [SCREEN_LESSON] = draw_lesson,
    [SCREEN_PRESENT_SCENE] = draw_scene, [SCREEN_PRESENT_LESSON] = draw_presented,
    [SCREEN_HOMEWORK] = draw_homework,   [SCREEN_TRIAL] = draw_homework,
    [SCREEN_FIGURE] = embed_draw};
_Static_assert(COUNT(screens) == SCREEN_KIND_COUNT, VERBATIM("every screen is drawn"));

void shell_draw(App *app, const Stage *stage) {
    Ui *ui = &app->ui;
    Rect room = rect(0, 0, ui->list->size.x, ui->list->size.y);
    if (app->classroom.blank) {
        ui->list->background = (Colour){0, 0, 0, 255};
        if (ui_touch(ui, "blank", room, REACH_POINTER).clicked)
            stage_command(stage, "blank");
        return;
    }
    const Rect notice = notice_place(app, stage, &room);
    screens[app->editor.screen](app, stage, room);
    if (stage->presenting && !app->dialogs.shown)
        presenter_ink(app, stage, room);
    app->dialogs.stage = stage;
    // A dialog may replace the scene, so nothing after it reads the stage's.
    if (app->dialogs.shown)
        app->dialogs.shown->draw(app->dialogs.shown, &app->dialogs, ui);
    if (app_shows_aims(app))
        presenter_ink(app, stage, room);
    notice_draw(app, stage, notice);
}
