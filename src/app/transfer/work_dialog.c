#include "app/transfer/work_dialog.h"

#include "app/files/open.h"
#include "draw/paragraph.h"
#include "platform/places.h"
#include "ui/cards.h"

#include <string.h>
#include <time.h>

static const double CARD_HEIGHT = 62, DELETE_WIDTH = 84;

Label work_title(const Store *store, const Work *work) {
    Lesson lesson = {0};
    Error ignored;
    if (work_type(work->kind)->is_lesson)
        open_stored_lesson(store, work, &lesson, &ignored);
    const Label title = lesson.title.text[0] ? lesson.title : work->title;
    lesson_release(&lesson);
    return title.text[0] ? title : label("Untitled");
}

Sentence work_details(const Work *work) {
    const time_t changed = (time_t)work->changed;
    const struct tm *time = localtime(&changed);
    char when[32] = "";
    if (time)
        strftime(when, sizeof when, "%Y-%m-%d %H:%M", time);
    return say(terms_default(),
               work->in_memory    ? "{kind}, only in memory: it is lost when you quit"
               : work->path.bytes ? "{path}"
                                  : "{kind}, {when}",
               AS_TEXT("kind", work_type(work->kind)->description), AS_TEXT("when", when),
               AS_TEXT("path", text_string(&work->path)));
}

// Work that is open would only be stored again.
static bool can_delete(const Classroom *room, const Work *work) {
    const Source *own = room->own.source ? room->own.source : room->editor->document.source;
    const char *id = work->id.text;
    return id[0] && strcmp(id, own->info.copy.text) != 0 &&
           strcmp(id, room->file.info.copy.text) != 0 &&
           strcmp(id, room->editor->document.source->info.copy.text) != 0;
}

static void ask_to_delete(WorkDialog *dialog, const Work *work) {
    dialog->deleting = work->id;
    dialogs_ask(dialog->files->dialogs,
                (Query){"Delete this work?",
                        say(terms_default(),
                            "“{title}” will be deleted from this device. That cannot be undone.",
                            AS_TEXT("title", work->title.text)),
                        .safe = {"Keep it", "work"}, .risky = {"Delete", "work"}});
}

static void draw_dialog(Dialog *shown, Dialogs *dialogs, const Stage *stage) {
    (void)stage;
    WorkDialog *dialog = OWNER_OF(shown, WorkDialog, dialog);
    Ui *ui = dialogs->ui;
    Scroll scroll =
        ui_scroll_begin(ui, "work.list", dialog_begin(dialogs, "Your work", vec(680, 600)));
    Rect *room = &scroll.content;
    const char *words =
        dialog->work.count == 0
            ? "There is none yet. Changes that you have not saved will be listed here."
        : places_system_picks()
            ? "This browser keeps these, but may clear them after a week without a visit. Save "
              "downloads a file that lasts."
            : "Changes that you have not saved are kept here until you save them.";
    cut_top(room, 8 + draw_paragraph(ui->list, rect(room->x + 4, room->y, room->w - 18, room->h),
                                     font_regular(14), ui->theme->soft, words));
    for (int i = 0; i < dialog->work.count; i++) {
        const Work *work = &dialog->work.at[i];
        Rect row = rect(room->x, room->y, room->w - DELETE_WIDTH, room->h);
        if (ui_choice_card(ui, &row, 0,
                           (Card){label("work.%d", i).text, work->title.text,
                                  work_details(work).text, .height = CARD_HEIGHT}))
            files_open_work(dialog->files, work);
        const Rect side =
            rect_around(vec(rect_right(row) + DELETE_WIDTH / 2 - 10, (room->y + row.y) / 2),
                        DELETE_WIDTH - 8, ui_row_height(ui));
        cut_top(room, row.y - room->y);
        if (!can_delete(dialog->files->room, work)) {
            draw_text_in(ui->list, side, ALIGN_CENTRE, font_regular(14), ui->theme->soft,
                         work->id.text[0] ? "In use" : "");
        } else {
            if (ui_button(ui, label("work.delete.%d", i).text, side, "Delete", LOOK_LINK))
                ask_to_delete(dialog, work);
            ui_relabel(
                ui, say_label(terms_default(), "Delete {title}", AS_TEXT("title", work->title.text))
                        .text);
        }
    }
    ui_scroll_end(ui, &scroll);
}

void work_dialog_show(WorkDialog *dialog) {
    Store *store = dialog->files->room->editor->store;
    if (dialog->files->dialogs->answer == QUERY_RISKY)
        store_remove(store, &dialog->deleting);
    work_list_free(&dialog->work);
    dialog->work = store_list(store);
    int count = 0;
    for (int i = 0; i < dialog->work.count; i++) {
        Work work = dialog->work.at[i];
        work.title = work_title(store, &work);
        if (work_type(work.kind)->description)
            dialog->work.at[count++] = work;
    }
    dialog->work.count = count;
    dialog->dialog.draw = draw_dialog;
    dialog->files->dialogs->shown = &dialog->dialog;
}
