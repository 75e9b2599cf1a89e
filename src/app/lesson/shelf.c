#include "app/lesson/shelf.h"

#include "app/files/open.h"
#include "base/memory.h"
#include "base/words/words.h"
#include "draw/paragraph.h"
#include "draw/shape.h"

static const double CARD_HEIGHT = 104;

// Two to a row, cut off the top of `room`.
static bool card(Ui *ui, Rect *room, int index, const char *name, const Cover *cover) {
    const double pitch = (room->w - 16 + PANEL_GAP) / 2;
    if (index % 2 == 0)
        cut_top(room, CARD_HEIGHT + PANEL_GAP);
    Rect box = rect(room->x + 4 + index % 2 * pitch, room->y - CARD_HEIGHT - 4, pitch - PANEL_GAP,
                    CARD_HEIGHT);
    const Theme *theme = ui->theme;
    const Touch touch = ui_touch(ui, name, box, REACH_KEYS);
    draw_box(ui->list, box, 8, touch.hover ? theme->hover : theme->control);
    ui_mark(ui, touch, box, 8, CURSOR_HAND);
    ui_describe(ui, (Description){.role = ROLE_BUTTON, .label = cover->title.text});
    box = rect_inset(box, 14, 10);
    Rect head = cut_top(&box, 26);
    draw_text_in(
        ui->list, cut_right(&head, 64), ALIGN_RIGHT, font_regular(13), theme->soft,
        say_label(terms_default(), "{n} {n|slide|slides}", AS_NUMBER("n", cover->slides)).text);
    draw_text_in(ui->list, head, ALIGN_LEFT, font_bold(16), theme->ink, cover->title.text);
    draw_paragraph(ui->list, box,
                   paragraph_fit(ui->list, font_regular(14), 12, cover->summary.text, box),
                   theme->soft, cover->summary.text);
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

static void heading(Ui *ui, Rect *room, const char *title) {
    draw_text_in(ui->list, rect_inset(cut_top(room, 28), 4, 0), ALIGN_LEFT, font_bold(15),
                 ui->theme->ink, title);
}

static int count_saved(const Shelf *shelf) {
    int count = 0;
    for (int i = 0; i < shelf->recent.count; i++)
        count += shelf->saved[i].slides > 0;
    return count;
}

// Each returns whether one was opened.
static bool saved_cards(Shelf *shelf, Ui *ui, Rect *room) {
    bool opened = false;
    for (int i = 0, shown = 0; i < shelf->recent.count; i++) {
        if (shelf->saved[i].slides == 0)
            continue;
        Error error;
        if (card(ui, room, shown, label("lesson.saved.%d", shown).text, &shelf->saved[i])) {
            opened = lesson_file_open(shelf->room, shelf->recent.paths[i].bytes, &error);
            if (!opened)
                notices_complain(shelf->room->editor->notices, &error);
        }
        shown++;
    }
    return opened;
}

static bool built_in_cards(Shelf *shelf, Ui *ui, Rect *room) {
    bool opened = false;
    for (int i = 0; i < lesson_builtin_count(); i++) {
        if (!card(ui, room, i, label("lesson.%s", lesson_builtin_name(i).text).text,
                  &shelf->built_in[i]))
            continue;
        lesson_file_open_builtin(shelf->room, i);
        opened = true;
    }
    return opened;
}

static void shelf_dialog(Dialog *dialog, Dialogs *dialogs, const Stage *stage) {
    Shelf *shelf = OWNER_OF(dialog, Shelf, dialog);
    Ui *ui = dialogs->ui;
    const int saved = count_saved(shelf);
    const int rows = (lesson_builtin_count() + 1) / 2 + (saved + 1) / 2;
    bool closed = false;
    Rect box = ui_dialog(ui, "Lessons",
                         vec(900, (saved ? 180 : 152) + rows * (CARD_HEIGHT + PANEL_GAP)), &closed);
    const Rect foot = cut_bottom(&box, BUTTON_HEIGHT + 4);
    draw_text_in(ui->list, cut_top(&box, 22), ALIGN_LEFT, font_regular(15), ui->theme->soft,
                 "F5 presents a lesson. PageDown, or a clicker, goes through it.");
    Scroll scroll = ui_scroll_begin(ui, "shelf", rect(box.x - 4, box.y + 4, box.w + 16, box.h - 8));
    bool opened = built_in_cards(shelf, ui, &scroll.content);
    if (saved > 0)
        heading(ui, &scroll.content, "Your lessons");
    opened |= saved_cards(shelf, ui, &scroll.content);
    ui_scroll_end(ui, &scroll);
    if (opened)
        shelf->room->sidebar = SIDEBAR_SLIDES;
    own_row(shelf->room, dialogs, stage, foot);
    if (closed || opened)
        dialogs->shown = NULL;
}

static Cover *built_in_covers(void) {
    Cover *covers = NEW(Cover, lesson_builtin_count());
    for (int i = 0; i < lesson_builtin_count(); i++) {
        Lesson lesson = lesson_builtin(i);
        covers[i] =
            (Cover){label("%d. %s", i + 1, lesson.title.text), lesson.summary, lesson.count};
        lesson_release(&lesson);
    }
    return covers;
}

static Cover saved_cover(const char *path) {
    Lesson lesson;
    Error ignored;
    if (file_stamp(path).kind != STORED_FILE || !open_lesson(path, &lesson, &ignored))
        return (Cover){0};
    const Cover cover = {lesson.title.text[0] ? lesson.title : label("%s", file_name(path)),
                         sentence("%s", path), lesson.count};
    lesson_release(&lesson);
    return cover;
}

void shelf_show(Shelf *shelf, Dialogs *dialogs) {
    if (!shelf->built_in)
        shelf->built_in = built_in_covers();
    recent_free(&shelf->recent);
    shelf->recent = recent_read(shelf->room->editor->workspace->home);
    for (int i = 0; i < shelf->recent.count; i++)
        shelf->saved[i] = saved_cover(text_string(&shelf->recent.paths[i]));
    dialogs->shown = &shelf->dialog;
}

Shelf shelf_new(Classroom *room) {
    return (Shelf){.dialog = {shelf_dialog}, .room = room};
}

void shelf_free(Shelf *shelf) {
    recent_free(&shelf->recent);
    free(shelf->built_in);
}
