#include "app/core/shell.h"

#include "ui/menu.h"
#include "view/pages/page.h"
#include "view/pages/room.h"

#include <string.h>

// Stop and Done take turns in one place.
static double stop_width(const Ui *ui) {
    return fmax(ui_button_width(ui, tr("Stop")), ui_button_width(ui, tr("Done"))) - 10;
}

// On a phone, a slide's title needs the menu's room.
static bool has_menu(const App *app) {
    return !ui_is_narrow(&app->ui) || !app_screen(app)->lesson;
}

double presenter_controls_width(const App *app) {
    return (has_menu(app) ? ui_menu_width(&app->ui, tr("Tools")) : 0) + stop_width(&app->ui);
}

void presenter_controls(App *app, const Stage *stage, Rect row) {
    Ui *ui = &app->ui;
    const Rect stop = cut_right(&row, stop_width(ui));
    if (has_menu(app) && ink_menu(ui, stage, "present.menu", row)) {
        command_items(ui, stage, (const char *[]){"", "scenes", "lessons", NULL});
        if (!app_screen(app)->lesson)
            command_items(ui, stage,
                          (const char *[]){"", "page.explore", "page.race", "page.map", NULL});
    }
    // With a tool in hand, the same place puts it down.
    if (app->ink.tool == INK_NONE)
        command_button(ui, stage, "present.stop", stop, LOOK_LINK);
    else if (ui_button(ui, "ink.done", stop, tr("Done"), LOOK_CHOSEN))
        stage_command(stage, "ink.down");
}

static void panel_switch(Ui *ui, Rect *row, const char *slot, const char *title, bool shown) {
    if (ui_check(ui, slot, cut_right(row, ui_button_width(ui, title) + 22), title, shown))
        *ui_slot(ui, slot) = *ui_slot(ui, slot) == 0;
}

void presenter_bar(App *app, const Stage *stage, Rect bar) {
    Ui *ui = &app->ui;
    ui_rule(ui, cut_bottom(&bar, 1));
    Rect row = rect_inset(bar, 12, 5);
    presenter_controls(app, stage, cut_right(&row, presenter_controls_width(app)));
    if (!room_takes_turns(ui, stage) && !stage->game) {
        command_button(ui, stage, "scenes", cut_right(&row, command_width(ui, stage, "scenes") + 6),
                       LOOK_BAR);
        cut_right(&row, 8);
        if (page_has_panels(&stage->scene->view) && stage_tab(stage) != PLOT_EXPERIMENT)
            panel_switch(ui, &row, ROOM_HIDES_PLOT, tr("Plot"), *ui_slot(ui, ROOM_HIDES_PLOT) == 0);
        panel_switch(ui, &row, ROOM_SHOWS_SETTINGS, tr("Settings"),
                     *ui_slot(ui, ROOM_SHOWS_SETTINGS) != 0);
    }
    row = rect_inset(row, 2, -4);
    const Font font =
        paragraph_fit(ui->list, font_bold(row.w < 300 ? 16 : 23), 11, app_title(app), row);
    cut_top(&row, fmax(0, row.h - paragraph_height(ui->list, font, app_title(app), row.w)) / 2);
    draw_paragraph(ui->list, row, font, ui->theme->ink, app_title(app));
}

static bool is_built_in(const App *app) {
    if (classroom_is_open(&app->classroom))
        return app->classroom.file.info.built_in;
    const DocumentInfo *info = &app->editor.document.source->info;
    for (int i = 0; !info->path[0] && i < preset_count(); i++)
        if (strcmp(preset_at(i)->title.text, info->name.text) == 0)
            return true;
    return false;
}

// A built-in scene or lesson is opened afresh on coming back to it, so it is known by its name.
// A slide's title counts too, so that ink does not pass to a slide that is moved into its place.
static uint32_t slide_identity(const App *app) {
    const Classroom *room = &app->classroom;
    const Place place = place_now(&app->navigator);
    const bool lesson = classroom_is_open(room);
    const Label where = label("%u %d %d", is_built_in(app) ? 0 : place.document,
                              lesson ? place.slide : -1, (int)app->editor.document.scene.view.page);
    const uint32_t sum = paper_hash(paper_hash(PAPER_HASH_START, where.text), app_title(app));
    return lesson ? paper_hash(sum, slide_words(classroom_slide(room), WORDING_TITLE)) : sum;
}

static uint32_t aims_identity(const MarksDialog *marking) {
    return paper_hash(paper_hash(PAPER_HASH_START, marking->marks.lesson.title.text),
                      label(VERBATIM("aims %d %d"), marking->aims_slide, marking->last_aims).text);
}

void presenter_ink(App *app, const Stage *stage, Rect room) {
    cut_top(&room, PRESENTER_BAR_HEIGHT);
    // The ink stays when the language changes.
    const Language *language = language_use(language_at(0));
    app->ink.slide = app_shows_aims(app) ? aims_identity(&app->marking) : slide_identity(app);
    language_use(language);
    ink_view(&app->ink, &app->ui, room, stage->still);
}
