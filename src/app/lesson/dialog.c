#include "app/lesson/sidebar.h"

#include "app/commands/command.h"
#include "base/memory.h"
#include "draw/paragraph.h"
#include "draw/shape.h"

static const double CARD_HEIGHT = 104;

static bool card(Ui *ui, Rect box, const char *name, int number, const Lesson *lesson) {
    const Theme *theme = ui->theme;
    const Touch touch = ui_touch(ui, name, box, REACH_KEYS);
    draw_box(ui->list, box, 8, touch.hover ? theme->hover : theme->control);
    ui_mark(ui, touch, box, 8, CURSOR_HAND);
    box = rect_inset(box, 14, 10);
    Rect head = cut_top(&box, 26);
    draw_text_in(ui->list, cut_right(&head, 64), ALIGN_RIGHT, font_regular(13), theme->soft,
                 label("%d slides", lesson->count).text);
    draw_text_in(ui->list, head, ALIGN_LEFT, font_bold(16), theme->ink,
                 sentence("%d. %s", number, lesson->title.text).text);
    draw_paragraph(ui->list, box,
                   paragraph_fit(ui->list, font_regular(14), 12, lesson->summary.text, box),
                   theme->soft, lesson->summary.text);
    return touch.clicked;
}

static void own_row(App *app, Rect row) {
    Ui *ui = &app->ui;
    const Draft *now = &app->classroom.file.now;
    if (ui_button(ui, "lesson.new", cut_left(&row, 250), "New lesson from this scene",
                  LOOK_PLAIN)) {
        app_show(app, NULL);
        command_run(app, "lesson.start");
        return;
    }
    cut_left(&row, PANEL_GAP);
    if (now->lesson.count == 0 || app->classroom.open)
        return;
    const Sentence resume = sentence("Back to “%s”", now->lesson.title.text);
    if (ui_button(ui, "lesson.resume", cut_left(&row, fmin(340, ui_button_width(ui, resume.text))),
                  resume.text, LOOK_PLAIN)) {
        app_show(app, NULL);
        classroom_show(app, now->slide);
        return;
    }
    cut_left(&row, PANEL_GAP);
    const bool written = !app->classroom.file.built_in || lesson_file_unsaved(&app->classroom.file);
    if (written &&
        ui_button(ui, "lesson.add", cut_left(&row, 160), "Add this scene to it", LOOK_PLAIN)) {
        app_show(app, NULL);
        command_run(app, "slide.add");
    }
}

void lesson_dialog(App *app, const Stage *stage) {
    (void)stage;
    Ui *ui = &app->ui;
    Classroom *room = &app->classroom;
    if (!room->shelf) {
        room->shelf = NEW(Lesson, lesson_builtin_count());
        for (int i = 0; i < lesson_builtin_count(); i++)
            room->shelf[i] = lesson_builtin(i);
    }
    bool closed = false;
    const int rows = (lesson_builtin_count() + 1) / 2;
    Rect box = ui_dialog(ui, "Lessons", vec(900, 152 + rows * (CARD_HEIGHT + PANEL_GAP)), &closed);
    const Rect foot = cut_bottom(&box, BUTTON_HEIGHT + 4);
    draw_text_in(ui->list, cut_top(&box, 22), ALIGN_LEFT, font_regular(15), ui->theme->soft,
                 "F5 presents a lesson. PageDown, or a clicker, goes through it.");
    cut_top(&box, PANEL_GAP);
    const Vec2 pitch = vec((box.w + PANEL_GAP) / 2, box.h / rows);
    for (int i = 0; i < lesson_builtin_count(); i++) {
        const int row = i / 2;
        if (!card(ui,
                  rect(box.x + i % 2 * pitch.x, box.y + row * pitch.y, pitch.x - PANEL_GAP,
                       pitch.y - PANEL_GAP),
                  label("lesson.%s", lesson_builtin_name(i).text).text, i + 1, &room->shelf[i]))
            continue;
        lesson_file_open_builtin(app, i);
        room->sidebar = SIDEBAR_SLIDES;
        closed = true;
    }
    own_row(app, foot);
    if (closed)
        app_show(app, NULL);
}
