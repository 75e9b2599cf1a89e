#include "app/lesson/shelf.h"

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

static void own_row(Classroom *room, Dialogs *dialogs, const Stage *stage, Rect row) {
    Ui *ui = dialogs->ui;
    const Draft *now = &room->file.now;
    if (ui_button(ui, "lesson.new", cut_left(&row, 250), "New lesson from this scene",
                  LOOK_PLAIN)) {
        dialogs->shown = NULL;
        stage_command(stage, "lesson.start");
        return;
    }
    cut_left(&row, PANEL_GAP);
    if (now->lesson.count == 0 || room->open)
        return;
    const Sentence resume = sentence("Back to “%s”", now->lesson.title.text);
    if (ui_button(ui, "lesson.resume", cut_left(&row, fmin(340, ui_button_width(ui, resume.text))),
                  resume.text, LOOK_PLAIN)) {
        dialogs->shown = NULL;
        classroom_show(room, now->slide);
        return;
    }
    cut_left(&row, PANEL_GAP);
    const bool written = !room->file.built_in || lesson_file_unsaved(&room->file);
    if (written &&
        ui_button(ui, "lesson.add", cut_left(&row, 160), "Add this scene to it", LOOK_PLAIN)) {
        dialogs->shown = NULL;
        stage_command(stage, "slide.add");
    }
}

static void shelf_dialog(Dialog *dialog, Dialogs *dialogs, const Stage *stage) {
    Shelf *shelf = OWNER_OF(dialog, Shelf, dialog);
    Ui *ui = dialogs->ui;
    Classroom *room = shelf->room;
    if (!shelf->built_in) {
        shelf->built_in = NEW(Lesson, lesson_builtin_count());
        for (int i = 0; i < lesson_builtin_count(); i++)
            shelf->built_in[i] = lesson_builtin(i);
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
                  label("lesson.%s", lesson_builtin_name(i).text).text, i + 1, &shelf->built_in[i]))
            continue;
        lesson_file_open_builtin(room, i);
        room->sidebar = SIDEBAR_SLIDES;
        closed = true;
    }
    own_row(room, dialogs, stage, foot);
    if (closed)
        dialogs->shown = NULL;
}

Shelf shelf_new(Classroom *room) {
    return (Shelf){.dialog = {shelf_dialog}, .room = room};
}

void shelf_free(Shelf *shelf) {
    for (int i = 0; shelf->built_in && i < lesson_builtin_count(); i++)
        lesson_release(&shelf->built_in[i]);
    free(shelf->built_in);
}
