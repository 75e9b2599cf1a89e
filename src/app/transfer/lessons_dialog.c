#include "app/transfer/dialogs.h"

#include "app/files/open.h"
#include "base/memory.h"
#include "ui/cards.h"

static const double CARD_HEIGHT = 104, FOOT_ROW = 36;

// Every card is tall enough for the longest built-in summary, under a title of two lines.
static double card_height(const LessonsDialog *lessons, const Ui *ui) {
    const double width = ui_is_narrow(ui) ? ui->list->size.x - 90 : 390;
    double height = CARD_HEIGHT;
    for (int i = 0; i < lesson_builtin_count(); i++)
        height = fmax(height, 62 + paragraph_height(ui->list, font_regular(12),
                                                    lessons->built_in[i].summary.text, width));
    return height;
}

static bool card(Ui *ui, Rect *room, int index, const char *name, const Cover *cover,
                 double height) {
    const Label slides = say_plain_label("{n} {n|slide|slides}", AS_NUMBER("n", cover->slides));
    return ui_choice_card(
        ui, room, index, (Card){name, cover->title.text, cover->summary.text, slides.text, height});
}

// Side by side, or on a narrow screen one under another. A press closes the dialog.
static bool foot_button(Dialogs *dialogs, Rect *foot, const char *name, const char *text) {
    Ui *ui = dialogs->ui;
    const Rect box = ui_is_narrow(ui) ? cut_top(foot, FOOT_ROW)
                                      : cut_left(foot, fmin(340, ui_button_width(ui, text)));
    cut_left(foot, ui_is_narrow(ui) ? 0 : PANEL_GAP);
    if (!ui_button(ui, name, rect_inset(box, 0, 2), text, LOOK_PLAIN))
        return false;
    dialogs->shown = NULL;
    return true;
}

static void own_row(Navigator *navigator, Dialogs *dialogs, const Stage *stage, Rect row) {
    const Classroom *room = navigator->room;
    const Lesson *lesson = &room->file.now.lesson;
    if (foot_button(dialogs, &row, "lesson.new", tr("New lesson from this scene")))
        stage_command(stage, "lesson.start");
    if (lesson->count == 0 || classroom_is_open(room))
        return;
    const Sentence resume = say_plain("Back to “{title}”", AS_TEXT("title", lesson_title(lesson)));
    const bool written = !room->file.info.built_in || lesson_file_unsaved(&room->file);
    if (foot_button(dialogs, &row, "lesson.resume", resume.text))
        go_to_screen(navigator,
                     classroom_presents(navigator->room) ? SCREEN_PRESENT_LESSON : SCREEN_LESSON);
    else if (written && foot_button(dialogs, &row, "lesson.add", tr("Add this scene to it")))
        stage_command(stage, "slide.add");
}

static int count_saved(const LessonsDialog *lessons) {
    int count = 0;
    for (int i = 0; i < lessons->work.count; i++)
        count += lessons->saved[i].slides > 0;
    return count;
}

// Returns whether one was opened.
static bool cards(LessonsDialog *lessons, Ui *ui, Rect *room, double height) {
    bool opened = false;
    for (int i = 0; i < lesson_builtin_count(); i++)
        if (card(ui, room, i, label("lesson.%s", lesson_builtin_name(i).text).text,
                 &lessons->built_in[i], height)) {
            go_to_builtin(lessons->files->navigator, i);
            opened = true;
        }
    if (count_saved(lessons) > 0)
        draw_text_in(ui->list, rect_inset(cut_top(room, 28), 4, 0), ALIGN_LEFT, font_bold(15),
                     ui->theme->ink, tr("Your lessons"));
    for (int i = 0, shown = 0; i<lessons->work.count; shown += lessons->saved[i++].slides> 0)
        if (lessons->saved[i].slides > 0 &&
            card(ui, room, shown, label("lesson.saved.%d", shown).text, &lessons->saved[i],
                 height)) {
            files_open_work(lessons->files, &lessons->work.at[i]);
            opened = true;
        }
    return opened;
}

static void lessons_dialog(Dialog *dialog, Dialogs *dialogs, Ui *ui) {
    LessonsDialog *lessons = OWNER_OF(dialog, LessonsDialog, dialog);
    const int saved = count_saved(lessons);
    const bool narrow = ui_is_narrow(ui);
    const double height = card_height(lessons, ui);
    const int rows = narrow ? lesson_builtin_count() + saved
                            : (lesson_builtin_count() + 1) / 2 + (saved + 1) / 2;
    Rect box = dialog_begin(dialogs, tr("Lessons"),
                            vec(900, (saved ? 184 : 156) + rows * (height + PANEL_GAP)));
    const Rect foot = cut_bottom(
        &box, narrow && lessons->files->room->file.now.lesson.count > 0 ? 3 * FOOT_ROW : FOOT_ROW);
    if (!narrow)
        cut_top(&box, 2 + draw_paragraph(ui->list, box, font_regular(15), ui->theme->soft,
                                         tr("Choose a lesson. The Present button then fills the "
                                            "screen, and PageDown goes to the next slide.")));
    Scroll scroll = ui_scroll_begin(ui, "shelf", rect(box.x - 4, box.y + 4, box.w + 14, box.h - 8));
    if (cards(lessons, ui, &scroll.content, height)) {
        lessons->files->room->sidebar = SIDEBAR_SLIDES;
        dialogs->shown = NULL;
    }
    ui_scroll_end(ui, &scroll);
    own_row(lessons->files->navigator, dialogs, dialogs->stage, foot);
}

void lessons_dialog_show(LessonsDialog *lessons) {
    const Store *store = lessons->files->room->editor->store;
    lessons_dialog_free(lessons);
    lessons->built_in = NEW(Cover, lesson_builtin_count());
    for (int i = 0; i < lesson_builtin_count(); i++) {
        Lesson lesson = lesson_builtin(i);
        lessons->built_in[i] = (Cover){label("%d. %s", i + 1, lesson_title(&lesson)),
                                       sentence("%s", lesson_summary(&lesson)), lesson.count};
        lesson_release(&lesson);
    }
    lessons->work = store_list(store);
    lessons->saved = NEW(Cover, lessons->work.count + 1);
    for (int i = 0; i < lessons->work.count; i++) {
        const Work *work = &lessons->work.at[i];
        Lesson lesson;
        Error ignored;
        if (work->kind == WORK_SAVED_LESSON && open_stored_lesson(store, work, &lesson, &ignored)) {
            lessons->saved[i] = (Cover){work_title(store, work), work_details(work), lesson.count};
            lesson_release(&lesson);
        }
    }
    dialogs_show(lessons->files->dialogs, &lessons->dialog, lessons_dialog);
}

void lessons_dialog_free(LessonsDialog *lessons) {
    work_list_free(&lessons->work);
    free(lessons->saved);
    free(lessons->built_in);
}
