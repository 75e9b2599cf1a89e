// The dialog "Hand in": the pupil's attempts as a file, or as text to paste.
#include "app/homework/desk.h"

#include "draw/paragraph.h"
#include "platform/clipboard.h"

#include <string.h>

static bool save(Recipient *recipient, const char *path, Error *error) {
    Desk *desk = OWNER_OF(recipient, Desk, saving);
    Text text = {0};
    handin_write(&desk->handin, &text);
    const bool written = file_write(path, text.bytes, (size_t)text.length, error);
    text_free(&text);
    if (written)
        notices_say(desk->notices, "Saved %s. Now send that file to your teacher.", path);
    return written;
}

static void pick_file(Desk *desk) {
    Label name = label("%s", desk->handin.name.text);
    for (char *at = name.text; (at = strpbrk(at, "/\\:*?\"<>|.~"));)
        *at = '_';
    desk->saving = (Recipient){save};
    picker_show(desk->picker,
                (Pick){.title = "Save your answers",
                       .verb = "Save",
                       .extensions = {"txt"},
                       .name = label("%s-%s.txt", name.text, desk->handin.homework.text).text,
                       .recipient = &desk->saving,
                       .back = &desk->handing});
}

static void copy(Desk *desk) {
    Text text = {0};
    handin_write(&desk->handin, &text);
    const char *refusal = clipboard_write(text.bytes);
    text_free(&text);
    if (refusal) {
        notices_say(desk->notices, "Nothing was copied: %s", refusal);
        return;
    }
    notices_say(desk->notices,
                "Copied your answers. Now paste them into a message to your teacher.");
    desk->dialogs->shown = NULL;
}

static void handing_dialog(Dialog *dialog, Dialogs *dialogs, const Stage *stage) {
    (void)stage;
    Desk *desk = OWNER_OF(dialog, Desk, handing);
    Ui *ui = dialogs->ui;
    const DeskTally tally = desk_tally(desk);
    const Sentence words =
        say(terms_default(),
            "{name}, you have finished {done} of {n} {n|question|questions}, and earned {marks} of "
            "{total} {total|mark|marks}.\n\nNothing is sent from here. Save a file or copy the "
            "text, and "
            "give it to your teacher. It holds your name and every attempt. You can go on, and "
            "hand in again.",
            AS_TEXT("name", desk->handin.name.text), AS_NUMBER("done", tally.done),
            AS_NUMBER("n", tally.questions), AS_NUMBER("marks", tally.marks),
            AS_NUMBER("total", paper_total(&desk->lesson)));
    const Font font = font_regular(16);
    const double height =
        paragraph_height(ui->list, font, words.text, fmin(540, ui->list->size.x) - 44);
    bool closed = false;
    Rect box = ui_dialog(ui, "Hand in", vec(540, height + 140), &closed);
    Rect row = cut_bottom(&box, 44);
    draw_paragraph(ui->list, box, font, ui->theme->ink, words.text);
    if (dialog_button(ui, &box, &row, "handin.save", "Save a file", LOOK_CHOSEN))
        pick_file(desk);
    else if (dialog_button(ui, &box, &row, "handin.copy", "Copy as text", LOOK_PLAIN))
        copy(desk);
    else if (closed)
        dialogs->shown = NULL;
}

void desk_hand_in(Desk *desk) {
    desk->handing.draw = handing_dialog;
    desk->dialogs->shown = &desk->handing;
    ui_focus(desk->dialogs->ui, "handin.save");
}
