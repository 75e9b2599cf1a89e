#include "app/transfer/dialogs.h"

#include "app/files/open.h"
#include "ui/cards.h"

#include <string.h>
#include <time.h>

static const double CARD_HEIGHT = 62;

Label work_title(const Store *store, const Work *work) {
    Lesson lesson = {0};
    Error ignored;
    if (work_types[work->kind].is_lesson)
        open_stored_lesson(store, work, &lesson, &ignored);
    const Label title = lesson.title.text[0] ? lesson.title : work->title;
    lesson_release(&lesson);
    return label("%s", title.text[0] ? tr_in("built in", title.text) : tr("Untitled"));
}

Sentence work_details(const Work *work) {
    const time_t changed = (time_t)work->changed;
    const struct tm *time = localtime(&changed);
    char when[32] = "";
    if (time)
        strftime(when, sizeof when, "%Y-%m-%d %H:%M", time);
    return say_plain(work->in_memory    ? N_("{kind}, only in memory: it is lost when you quit")
                     : work->path.bytes ? "{path}"
                                        : "{kind}, {when}",
                     AS_TEXT("kind", tr(work_types[work->kind].description)), AS_TEXT("when", when),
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
    dialogs_ask(
        dialog->files->dialogs,
        (Query){tr("Delete this work?"),
                say_plain("“{title}” will be deleted from this device. That cannot be undone.",
                          AS_TEXT("title", work->title.text)),
                .safe = {tr("Keep it"), "work"}, .risky = {tr("Delete"), "work"}});
}

static void draw_dialog(Dialog *shown, Dialogs *dialogs, Ui *ui) {
    WorkDialog *dialog = OWNER_OF(shown, WorkDialog, dialog);
    Scroll scroll =
        ui_scroll_begin(ui, "work.list", dialog_begin(dialogs, tr("Your work"), vec(680, 600)));
    Rect *room = &scroll.content;
    const double side_width =
        16 + fmax(ui_button_width(ui, tr("Delete")), ui_button_width(ui, tr("In use")));
    const char *words =
        dialog->work.count == 0
            ? tr("There is none yet. Changes that you have not saved will be listed here.")
        : pane_is_page()
            ? tr("This browser keeps these, but may clear them after a week without a visit. To "
                 "keep one, "
                 "use Save, which downloads a file.")
            : tr("Changes that you have not saved are kept here until you save them.");
    cut_top(room, 8 + draw_paragraph(ui->list, rect(room->x + 4, room->y, room->w - 18, room->h),
                                     font_regular(14), ui->theme->soft, words));
    for (int i = 0; i < dialog->work.count; i++) {
        const Work *work = &dialog->work.at[i];
        Rect row = rect(room->x, room->y, room->w - side_width, room->h);
        if (ui_choice_card(ui, &row, 0,
                           (Card){label("work.%d", i).text, work->title.text,
                                  work_details(work).text, .height = CARD_HEIGHT}))
            files_open_work(dialog->files, work);
        const Rect side =
            rect_around(vec(rect_right(row) + side_width / 2 - 10, (room->y + row.y) / 2),
                        side_width - 8, ui_row_height(ui));
        cut_top(room, row.y - room->y);
        if (!can_delete(dialog->files->room, work)) {
            draw_text_in(ui->list, side, ALIGN_CENTRE, font_regular(14), ui->theme->soft,
                         work->id.text[0] ? tr("In use") : "");
        } else {
            if (ui_button(ui, label("work.delete.%d", i).text, side, tr("Delete"), LOOK_LINK))
                ask_to_delete(dialog, work);
            ui_relabel(ui,
                       say_plain_label("Delete {title}", AS_TEXT("title", work->title.text)).text);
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
        if (work_types[work.kind].description)
            dialog->work.at[count++] = work;
    }
    dialog->work.count = count;
    dialogs_show(dialog->files->dialogs, &dialog->dialog, draw_dialog);
}
