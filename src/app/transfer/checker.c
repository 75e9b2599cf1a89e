#include "app/transfer/dialogs.h"

enum { ROW = 34 };

static void offer_ways(Checker *checker, Ui *ui, Rect *room) {
    FileCommands *files = checker->files;
    Rect row = {0};
    if (dialog_button(ui, room, &row, "check.cases", tr("Copy the problems"), LOOK_PLAIN)) {
        Text csv = {0};
        cases_write(CASES_USUAL_SEED, &csv);
        notices_copy(files->room->editor->notices, &csv, say_plain("Copied the problems as CSV."));
    }
    if (dialog_button(ui, room, &row, "check.paste", tr("Paste my output"), LOOK_PLAIN))
        files_paste(files);
    if (dialog_button(ui, room, &row, "check.open", tr("Open my output"), LOOK_PLAIN))
        files_pick(files, (Pick){.title = tr("Check my code: open a log or your answers"),
                                 .verb = tr("Check"),
                                 .endings = ".txt,.log,.csv,.tsv,.md",
                                 .back = &checker->dialog});
    cut_top(room, 14);
}

// Returns the one that was chosen, or −1.
static int list_failures(Ui *ui, const Editor *editor, Rect *room) {
    const double button = ui_button_width(ui, tr("Show"));
    int chosen = -1;
    dialog_section(ui, room, tr("Your answers"), editor->grade.says.text);
    for (int i = 0; i < editor->answers.count; i++) {
        if (answer_mistake(&editor->answers.at[i]) == MISTAKE_NONE)
            continue;
        const Sentence says = answer_sentence(&editor->answers.at[i]);
        const double height =
            paragraph_height(ui->list, font_regular(14), says.text, room->w - button - 12);
        Rect row = cut_top(room, fmax(ROW, height + 14));
        const Rect left = cut_left(&row, button + 12);
        if (ui_button(ui, label("check.show.%d", i + 1).text,
                      rect(left.x, left.y + 2, button, BUTTON_HEIGHT), tr("Show"), LOOK_PLAIN))
            chosen = i;
        cut_top(&row, 7);
        draw_paragraph(ui->list, row, font_regular(14), ui->theme->ink, says.text);
    }
    return chosen;
}

static void checker_dialog(Dialog *dialog, Dialogs *dialogs, Ui *ui) {
    Checker *checker = OWNER_OF(dialog, Checker, dialog);
    Classroom *classroom = checker->files->room;
    const bool answered = classroom->editor->answers.count > 0;
    Scroll scroll = dialog_begin_scrolling(dialogs, "check.text", tr("Check my code"),
                                           vec(820, answered ? 680 : 330));
    Rect *room = &scroll.content;
    dialog_section(
        ui, room, tr("Sixty problems"),
        tr("Copy the problems, and let your program add a column named time. Leave it empty where "
           "there is no "
           "shot. leadshot tests each answer and names the fault. It never runs your code."));
    dialog_section(
        ui, room, tr("One search"),
        say_plain(
            "Set up the scene and the method that your program uses. Let it print each try, as "
            "in {example}. leadshot marks the first try that differs from its own.",
            AS_TEXT("example", VERBATIM("t=20 gap=431.5")))
            .text);
    offer_ways(checker, ui, room);
    const int chosen = answered ? list_failures(ui, classroom->editor, room) : -1;
    ui_scroll_end(ui, &scroll);
    if (chosen < 0)
        return;
    user_output_show_answer(checker->files->navigator, chosen);
    dialogs->shown = NULL;
}

void checker_show(Checker *checker) {
    dialogs_show(checker->files->dialogs, &checker->dialog, checker_dialog);
}
