#include "app/transfer/dialogs.h"

#include "app/files/open.h"
#include "app/homework/progress.h"
#include "app/lesson/edit.h"
#include "app/transfer/linking.h"

#include <string.h>

static void write_homework(const Classroom *room, Text *json) {
    Lesson lesson = room->file.now.lesson;
    lesson.homework = true;
    lesson_write(&lesson, json);
    progress_keep_homework(room->editor->store, &lesson);
}

static bool save(Recipient *recipient, const char *path, Error *error) {
    const Classroom *room = OWNER_OF(recipient, AssignDialog, saving)->files->room;
    if (strcmp(path, room->file.info.path) == 0)
        return error_input(
            error, "That is your own copy, and homework cannot be edited. Choose another name.");
    Text json = {0};
    write_homework(room, &json);
    return notices_write(room->editor->notices, N_("Saved {file}, for your pupils to open."), path,
                         &json, error);
}

// A level takes any number of attempts.
static bool counts_attempts(const Lesson *lesson) {
    for (int i = 0; i < lesson->count; i++)
        if (lesson->slides[i]->question != QUESTION_NONE &&
            lesson->slides[i]->level.task == TASK_NONE)
            return true;
    return false;
}

static void offer_attempts(Classroom *classroom, Ui *ui, Rect *room) {
    static const int counts[] = {1, 2, 3, 5, 10};
    const Lesson *lesson = &classroom->file.now.lesson;
    const int allowed = lesson->attempts > 0 ? lesson->attempts : USUAL_ATTEMPTS;
    Rect row = cut_top(room, BUTTON_HEIGHT + 10);
    cut_left(&row, 14 + draw_text_in(ui->list, row, ALIGN_LEFT, font_regular(15), ui->theme->ink,
                                     tr("Attempts"))
                            .w);
    for (int i = 0; i < COUNT(counts); i++)
        if (ui_button(ui, label("homework.attempts.%d", counts[i]).text,
                      rect_inset(cut_left(&row, 46), 3, 3), label("%d", counts[i]).text,
                      look_chosen(counts[i] == allowed)) &&
            counts[i] != allowed)
            lesson_edit_settings(classroom, !lesson->no_practice, counts[i]);
}

// True when the button is pressed and the lesson may be given out; otherwise a press says why not.
static bool gives_out(const Classroom *classroom, Ui *ui, Rect *room, Rect *row, const char *name,
                      const char *text, Look look) {
    Error error;
    if (!dialog_button(ui, room, row, name, text, look))
        return false;
    const bool sound = paper_check(&classroom->file.now.lesson, &error) ||
                       error_prefix(&error, "%s", tr("It cannot be given out"));
    if (!sound)
        notices_complain(classroom->editor->notices, &error);
    return sound;
}

static void offer_ways(AssignDialog *assigning, const Stage *stage, Ui *ui, Rect *room) {
    FileCommands *files = assigning->files;
    Rect row = {0};
    if (gives_out(files->room, ui, room, &row, "homework.link", tr("Copy the link"), LOOK_CHOSEN)) {
        Link link = {0};
        write_homework(files->room, &link.json);
        linking_copy_link(files->room->editor->notices, &link,
                          tr("Copied a link to this homework."));
    }
    if (gives_out(files->room, ui, room, &row, "homework.save", tr("Save a file"), LOOK_PLAIN))
        picker_show(files->picker,
                    (Pick){.title = tr("Save the homework"),
                           .endings = ".json",
                           .name = lesson_file_name(&files->room->file, "-homework.json").text,
                           .recipient = &assigning->saving,
                           .back = &assigning->dialog});
    if (gives_out(files->room, ui, room, &row, "homework.try", tr("Try it as a pupil"), LOOK_PLAIN))
        stage_command(stage, "homework.try");
    cut_top(room, 14);
}

static void ask_whether_new(AssignDialog *assigning, Ui *ui, Rect *room) {
    Classroom *classroom = assigning->files->room;
    Rect row = {0};
    dialog_section(
        ui, room, tr("A correction, or a new homework?"),
        tr("You have given this out before, with another title, question or answer. After a "
           "correction, pupils keep their attempts. A new homework starts again with no attempts "
           "used."));
    if (dialog_button(ui, room, &row, "homework.corrected", tr("A correction"), LOOK_PLAIN))
        assigning->rewritten = false;
    if (dialog_button(ui, room, &row, "homework.new", tr("A new homework"), LOOK_PLAIN)) {
        assigning->rewritten = false;
        lesson_edit_new_seed(classroom);
        notices_say(classroom->editor->notices,
                    "It is now a new homework. Save the lesson, to mark it later.");
    }
    cut_top(room, 14);
}

static void draw_dialog(Dialog *dialog, Dialogs *dialogs, Ui *ui) {
    AssignDialog *assigning = OWNER_OF(dialog, AssignDialog, dialog);
    Classroom *classroom = assigning->files->room;
    const int total = paper_total(&classroom->file.now.lesson);
    const double height = total == 0 ? 190 : ui_is_narrow(ui) ? 540 : 390;
    Scroll scroll =
        dialog_begin_scrolling(dialogs, "homework.text", tr("Homework"), vec(640, height));
    Rect *room = &scroll.content;
    if (total == 0) {
        dialog_section(
            ui, room, tr("This lesson asks nothing yet"),
            tr("Give a slide a question or a level under Words. Then open this dialog again."));
    } else if (assigning->rewritten) {
        ask_whether_new(assigning, ui, room);
    } else {
        dialog_section(
            ui, room, tr("Give it out"),
            say_plain(
                "It is worth {n} {n|mark|marks}. Pupils can answer but not edit, and see each "
                "answer only after their attempts. It is not secure enough for an exam.",
                AS_NUMBER("n", total))
                .text);
        if (counts_attempts(&classroom->file.now.lesson))
            offer_attempts(classroom, ui, room);
        offer_ways(assigning, dialogs->stage, ui, room);
    }
    if (total > 0) {
        dialog_section(
            ui, room, tr("Collect it"),
            tr("Each pupil sends you a small file, or some text. To mark them you need the "
               "lesson as you gave it out, which this device keeps under Your work."));
        Rect row = {0};
        if (dialog_button(ui, room, &row, "homework.marks", tr("Mark hand-ins"), LOOK_PLAIN))
            marks_dialog_show(assigning->files->marking);
    }
    ui_scroll_end(ui, &scroll);
}

static bool same_wording(const Lesson *a, const Lesson *b) {
    bool same = strcmp(a->title.text, b->title.text) == 0;
    for (int i = 0; i < min_int(a->count, b->count); i++)
        for (Wording part = WORDING_ASK; part < WORDING_COUNT; part++)
            same &= part == WORDING_HINT ||
                    strcmp(slide_words(a->slides[i], part), slide_words(b->slides[i], part)) == 0;
    return same;
}

void assign_dialog_show(AssignDialog *assigning) {
    const Classroom *room = assigning->files->room;
    WorkList list = store_list(room->editor->store);
    bool given = false, unchanged = false;
    for (int i = 0; i < list.count; i++) {
        Lesson old = {0};
        if (list.at[i].kind == WORK_HOMEWORK &&
            open_stored_lesson(room->editor->store, &list.at[i], &old, &(Error){0}) &&
            paper_same(&old, &room->file.now.lesson)) {
            given = true;
            unchanged |= same_wording(&old, &room->file.now.lesson);
        }
        lesson_release(&old);
    }
    work_list_free(&list);
    assigning->rewritten = given && !unchanged;
    assigning->saving.take = save;
    dialogs_show(assigning->files->dialogs, &assigning->dialog, draw_dialog);
}
