// The dialog "Hand in": the pupil's attempts as a file, or as text to paste.
#include "app/homework/session.h"

#include "draw/paragraph.h"
#include "platform/clipboard.h"

#include <string.h>

static bool save(Recipient *recipient, const char *path, Error *error) {
    HomeworkSession *session = OWNER_OF(recipient, HomeworkSession, saving);
    Text text = {0};
    handin_write(&session->handin, &text);
    const bool written = file_write(path, text.bytes, (size_t)text.length, error);
    text_free(&text);
    if (written)
        notices_say(session->notices, "Saved %s. Now send that file to your teacher.", path);
    return written;
}

static void pick_file(HomeworkSession *session) {
    Label name = label("%s", session->handin.name.text);
    for (char *at = name.text; (at = strpbrk(at, "/\\:*?\"<>|.~"));)
        *at = '_';
    session->saving = (Recipient){save};
    picker_show(session->picker,
                (Pick){.title = "Save your answers",
                       .verb = "Save",
                       .extensions = {"txt"},
                       .name = label("%s-%s.txt", name.text, session->handin.homework.text).text,
                       .recipient = &session->saving,
                       .back = &session->handing});
}

static void copy(HomeworkSession *session) {
    Text text = {0};
    handin_write(&session->handin, &text);
    const char *refusal = clipboard_write(text.bytes);
    text_free(&text);
    if (refusal) {
        notices_say(session->notices, "Nothing was copied: %s", refusal);
        return;
    }
    notices_say(session->notices,
                "Copied your answers. Now paste them into a message to your teacher.");
    session->dialogs->shown = NULL;
}

static void handing_dialog(Dialog *dialog, Dialogs *dialogs, const Stage *stage) {
    (void)stage;
    HomeworkSession *session = OWNER_OF(dialog, HomeworkSession, handing);
    Ui *ui = dialogs->ui;
    const HomeworkTally tally = homework_tally(session);
    const Sentence words =
        say(terms_default(),
            "{name}, you have finished {done} of {n} {n|question|questions}, and earned {marks} of "
            "{total} {total|mark|marks}.\n\nNothing is sent from here. Save a file or copy the "
            "text, and "
            "give it to your teacher. It holds your name and every attempt. You can go on, and "
            "hand in again.",
            AS_TEXT("name", session->handin.name.text), AS_NUMBER("done", tally.done),
            AS_NUMBER("n", tally.questions), AS_NUMBER("marks", tally.marks),
            AS_NUMBER("total", paper_total(&session->lesson)));
    const Font font = font_regular(16);
    const double height =
        paragraph_height(ui->list, font, words.text, fmin(540, ui->list->size.x) - 44);
    bool closed = false;
    Rect box = ui_dialog(ui, "Hand in", vec(540, height + 140), &closed);
    Rect row = cut_bottom(&box, 44);
    draw_paragraph(ui->list, box, font, ui->theme->ink, words.text);
    if (dialog_button(ui, &box, &row, "handin.save", "Save a file", LOOK_CHOSEN))
        pick_file(session);
    else if (dialog_button(ui, &box, &row, "handin.copy", "Copy as text", LOOK_PLAIN))
        copy(session);
    else if (closed)
        dialogs->shown = NULL;
}

void homework_hand_in(HomeworkSession *session) {
    session->handing.draw = handing_dialog;
    session->dialogs->shown = &session->handing;
    ui_focus(session->dialogs->ui, "handin.save");
}
