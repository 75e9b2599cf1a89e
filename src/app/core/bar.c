#include "app/core/shell.h"

#include "app/dialogs/languages.h"
#include "ui/menu.h"
#include "view/pages/room.h"

#include <string.h>

static const double HELP_WIDTH = 44, NAME_WIDTH = 120, MOST_SQUEEZE = 18;

// The commands that differ between a scene and a lesson.
typedef struct Subject {
    const char *undo, *redo, *save, *save_as;
} Subject;

static Subject subject_of(const App *app) {
    return app_screen(app)->lesson
               ? (Subject){"lesson.undo", "lesson.redo", "lesson.save", "lesson.save.as"}
               : (Subject){"undo", "redo", "save", "save.as"};
}

double bar_height(const Ui *ui) {
    return ui->list->size.y < 700 || room_is_small(ui) ? 46 : 56;
}

// Empty past the last.
static Label tab_at(const App *app, int index) {
    if (app_screen(app)->lesson) {
        const bool levels = lesson_next_level(&app->classroom.file.now.lesson, -1) >= 0;
        const char *const names[] = {"lessons", "lesson.close", levels ? "page.play" : "", ""};
        return label("%s", names[index]);
    }
    if (index < PAGE_COUNT)
        return label("page.%s", param_choice(param_find("view.page"), index));
    return label("%s", index == PAGE_COUNT ? "lessons" : "");
}

// The tabs that are in the bar. The rest are in its menu.
typedef struct Tabs {
    uint32_t left_out; // a bit for each
    int count;
    double width; // that they would like
} Tabs;

// Where room is short they move closer, and then the last ones go, but for the chosen one.
static Tabs tabs_within(const App *app, const Stage *stage, double room) {
    Tabs tabs = {0};
    for (; tab_at(app, tabs.count).text[0]; tabs.count++)
        tabs.width +=
            ui_tab_width(&app->ui, command_face(stage, tab_at(app, tabs.count).text).label);
    for (int i = tabs.count - 1; i > 0 && tabs.width - tabs.count * MOST_SQUEEZE > room; i--) {
        const CommandFace face = command_face(stage, tab_at(app, i).text);
        if (face.on)
            continue;
        tabs.left_out |= 1U << i;
        tabs.width -= ui_tab_width(&app->ui, face.label);
        tabs.count--;
    }
    return tabs;
}

static void draw_tabs(App *app, const Stage *stage, Tabs tabs, Rect *row) {
    Ui *ui = &app->ui;
    const double squeeze = fmax(0, tabs.width - row->w) / tabs.count;
    for (int i = 0; tab_at(app, i).text[0]; i++) {
        if (tabs.left_out & 1U << i)
            continue;
        const Label name = tab_at(app, i);
        const CommandFace face = command_face(stage, name.text);
        if (ui_tab(ui, name.text, cut_left(row, ui_tab_width(ui, face.label) - squeeze), face.label,
                   face.on))
            stage_command(stage, name.text);
        command_tip(ui, stage, name.text);
    }
}

// In a narrow bar it holds the bar's other commands too.
static void file_menu(App *app, const Stage *stage, Rect box, bool everything, Tabs tabs) {
    Ui *ui = &app->ui;
    const Subject subject = subject_of(app);
    if (!ui_menu(ui, "file", box, (MenuButton){.label = everything ? tr("More") : tr("File")}))
        return;
    for (int i = 0; tab_at(app, i).text[0]; i++)
        if (tabs.left_out & 1U << i)
            command_item(ui, stage, tab_at(app, i).text, (ItemStyle){0});
    if (everything)
        command_items(ui, stage,
                      (const char *[]){"scenes", subject.undo, subject.redo, "export", "present",
                                       "help", NULL});
    command_items(ui, stage,
                  (const char *[]){"open", "work", subject.save, subject.save_as, "", "copy.link",
                                   "copy.embed", "copy", "paste", "", "copy.csv", "copy.markdown",
                                   "copy.log", "copy.code", "take", "check", NULL});
    languages_choose(languages_in_menu(ui), &app->workspace, &app->store, &app->notices);
    command_items(ui, stage,
                  (const char *[]){"", "theme", "bigger", "smaller", "full.screen", "", "find",
                                   "explain", NULL});
}

static double word_width(const Ui *ui, const Stage *stage, const char *name) {
    return ceil(draw_text_width(ui->list, font_regular(16), command_face(stage, name).label)) +
           (ui->list->size.x < 1300 ? 16 : 26);
}

static void word(Ui *ui, const Stage *stage, Rect *row, const char *name) {
    const Rect box = cut_left(row, word_width(ui, stage, name));
    // Undo and Redo keep their places, and appear when there is something for them to do.
    if (command_face(stage, name).enabled)
        command_button(ui, stage, name, box, LOOK_BAR);
}

static double words_width(const App *app, const Stage *stage) {
    const char *const names[] = {subject_of(app).undo, subject_of(app).redo, "scenes", "export",
                                 "present"};
    double width = ui_menu_width(&app->ui, tr("File")) + HELP_WIDTH;
    for (int i = 0; i < COUNT(names); i++)
        width += word_width(&app->ui, stage, names[i]);
    return width;
}

static void words(App *app, const Stage *stage, Rect row) {
    Ui *ui = &app->ui;
    word(ui, stage, &row, subject_of(app).redo);
    word(ui, stage, &row, subject_of(app).undo);
    word(ui, stage, &row, "scenes");
    file_menu(app, stage, cut_left(&row, ui_menu_width(ui, tr("File"))), false, (Tabs){0});
    word(ui, stage, &row, "export");
    word(ui, stage, &row, "present");
    if (ui_icon_button(ui, "help", row, ICON_HELP, tr("Help"), LOOK_PLAIN))
        stage_command(stage, "help");
    command_tip(ui, stage, "help");
}

// The window's own title has the name too, so here it gives way when room is short.
static void document_name(App *app, Rect box) {
    Ui *ui = &app->ui;
    // The opening scene is named by the question under the bar.
    if (app_in_game(app) ||
        (!app_unsaved(app) &&
         strcmp(app_title(app), tr_in("built in", preset_at(0)->title.text)) == 0))
        return;
    const Label names[] = {
        app_unsaved(app) ? say_plain_label("{title} (edited)", AS_TEXT("title", app_title(app)))
                         : label("%s", app_title(app)),
        label("%s", app_unsaved(app) ? tr("(edited)") : "")};
    for (int i = 0; i < COUNT(names) && names[i].text[0]; i++)
        if (draw_text_width(ui->list, font_regular(13), names[i].text) <= box.w) {
            draw_text_in(ui->list, box, ALIGN_CENTRE, font_regular(14), ui->theme->soft,
                         names[i].text);
            return;
        }
}

void bar_draw(App *app, const Stage *stage, Rect bar) {
    Ui *ui = &app->ui;
    if (ui_passes_over(ui, bar))
        return;
    ui_rule(ui, cut_bottom(&bar, 1));
    draw_box(ui->list, bar, 0, ui->theme->panel);
    const double wanted = words_width(app, stage);
    const double spare = bar.w - tabs_within(app, stage, INFINITY).width - wanted - 8;
    Rect right = cut_right(&bar, spare >= 0 ? wanted + 8 : ui_menu_width(ui, tr("More")) + 2);
    right = rect_inset(right, 0, fmax(0, right.h - fmax(34, ui_row_height(ui))) / 2);
    if (spare >= NAME_WIDTH) {
        const double beside = room_inspector_width(ui) + 11;
        const Rect name =
            cut_left(&bar, spare >= beside && !room_is_small(ui) ? beside : NAME_WIDTH);
        draw_text(ui->list, vec(name.x + (name.w > 282 ? 26 : 16), rect_centre(name).y), ALIGN_LEFT,
                  font_bold(22), ui->theme->ink, "leadshot");
    }
    const Tabs tabs = tabs_within(app, stage, bar.w);
    draw_tabs(app, stage, tabs, &bar);
    document_name(app, rect_inset(bar, 10, 0));
    if (spare >= 0)
        words(app, stage, cut_left(&right, wanted));
    else
        file_menu(app, stage, right, true, tabs);
}
