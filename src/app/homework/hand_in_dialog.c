// The dialog "Hand in": the pupil's attempts as a file, or as text to paste.
#include "app/homework/session.h"

static bool save(Recipient *recipient, const char *path, Error *error) {
    HomeworkSession *session = OWNER_OF(recipient, HomeworkSession, saving);
    Text text = {0};
    handin_write(&session->handin, &text);
    const bool written =
        notices_write(session->notices, N_("Saved {file}. Now send that file to your teacher."),
                      path, &text, error);
    if (written && pane_is_page()) {
        // A page cannot tell whether a download arrives, so the other way stays on offer.
        session->dialogs->shown = &session->handing;
        notices_say(session->notices, "The browser was asked to download your answers. If no file "
                                      "arrives, use Copy as text.");
    }
    return written;
}

static void pick_file(HomeworkSession *session) {
    const Label ending = label("-%s.txt", session->handin.homework.text);
    session->saving = (Recipient){save};
    picker_show(session->picker,
                (Pick){.title = tr("Save your answers"),
                       .endings = ".txt",
                       .name = file_name_from(session->handin.name.text, ending.text).text,
                       .recipient = &session->saving,
                       .back = &session->handing});
}

static void copy(HomeworkSession *session) {
    Text text = {0};
    handin_write(&session->handin, &text);
    if (notices_copy(
            session->notices, &text,
            say_plain("Copied your answers. Now paste them into a message to your teacher.")))
        session->dialogs->shown = NULL;
}

static void handing_dialog(Dialog *dialog, Dialogs *dialogs, Ui *ui) {
    HomeworkSession *session = OWNER_OF(dialog, HomeworkSession, handing);
    const HomeworkTally tally = homework_tally(session);
    const Sentence words = say_plain(
        "{name}, you have finished {done} of {n} {n|question|questions}, and earned {marks} of "
        "{total} {total|mark|marks}.\n\nNothing is sent from here. Save a file or copy the "
        "text, and "
        "give it to your teacher. It holds your name and every attempt. You can continue, and "
        "hand in again.",
        AS_TEXT("name", session->handin.name.text), AS_NUMBER("done", tally.done),
        AS_NUMBER("n", tally.questions), AS_NUMBER("marks", tally.marks),
        AS_NUMBER("total", paper_total(&session->lesson)));
    const Font font = font_regular(16);
    const double height =
        paragraph_height(ui->list, font, words.text, fmin(540, ui->list->size.x) - 44);
    Rect box = dialog_begin(dialogs, tr("Hand in"), vec(540, height + 140 + 44 * ui_is_narrow(ui)));
    Rect row = {0};
    draw_paragraph(ui->list, cut_top(&box, height + 10), font, ui->theme->ink, words.text);
    if (dialog_button(ui, &box, &row, "handin.save", tr("Save a file"), LOOK_CHOSEN))
        pick_file(session);
    else if (dialog_button(ui, &box, &row, "handin.copy", tr("Copy as text"), LOOK_PLAIN))
        copy(session);
}

void homework_hand_in(HomeworkSession *session) {
    homework_catch_up(session);
    dialogs_show(session->dialogs, &session->handing, handing_dialog);
    ui_focus(session->dialogs->ui, "handin.save");
}

bool homework_may_leave(HomeworkSession *session, const char *command) {
    homework_catch_up(session);
    if (!session->unkept || session->handin.count == 0 || session->dialogs->answer == QUERY_RISKY)
        return true;
    dialogs_ask(session->dialogs,
                (Query){tr("Leave, and lose your answers?"),
                        say_plain("This device cannot keep them. Hand them in before you go."),
                        .safe = {tr("Hand in"), "handin"}, .risky = {tr("Leave anyway"), command}});
    return false;
}
