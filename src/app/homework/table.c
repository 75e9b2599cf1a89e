// The dialog "Marks": a row for each pupil and a column for each question, the commonest mistakes,
// and the files that need a look.
#include "app/homework/marks_dialog.h"

#include "platform/clipboard.h"

#include <stdlib.h>

static const double ROW = 34, CELL = 58, TOTAL = 76;

typedef struct Columns {
    int slides[MAX_SLIDES];
    int count, first, shown;
    double name_width;
} Columns;

// The names take the width that they need, as far as the questions leave it.
static Columns columns_of(const MarksDialog *marking, const DrawList *list, double width) {
    const Lesson *lesson = &marking->marks.lesson;
    Columns columns = {.name_width = 100};
    for (int i = 0; i < lesson->count; i++)
        if (paper_worth(lesson->slides[i]) > 0)
            columns.slides[columns.count++] = i;
    const double most = fmax(width * 0.3, width - TOTAL - columns.count * CELL);
    for (int i = 0; i < marking->marks.count; i++) {
        const char *name = marking->marks.pupils[i].name.text;
        columns.name_width =
            fmax(columns.name_width, fmin(most, draw_text_width(list, font_regular(15), name) + 8));
    }
    columns.shown =
        clamp_int((int)((width - columns.name_width - TOTAL + 0.5) / CELL), 1, columns.count);
    columns.first = marking->column < columns.count ? marking->column : 0;
    columns.shown = min_int(columns.shown, columns.count - columns.first);
    return columns;
}

static void draw_heads(Ui *ui, const Marks *marks, const Columns *columns, Rect row) {
    const Font font = font_bold(14);
    draw_text_in(ui->list, cut_left(&row, columns->name_width), ALIGN_LEFT, font, ui->theme->soft,
                 tr("Pupil"));
    draw_text_in(ui->list, cut_left(&row, TOTAL), ALIGN_CENTRE, font, ui->theme->soft,
                 tr(NC_("a column of scores", "Marks")));
    for (int i = 0; i < columns->shown; i++) {
        const int slide = columns->slides[columns->first + i];
        const Rect box = cut_left(&row, CELL);
        draw_text_in(ui->list, box, ALIGN_CENTRE, font, ui->theme->soft,
                     marks_heading(marks, slide).text);
        ui_explain(ui, label("marks.head.%d", slide + 1).text, box, marks_title(marks, slide).text);
    }
}

static bool draw_cell(Ui *ui, const Marks *marks, int pupil, int slide, Rect box) {
    const Theme *theme = ui->theme;
    const Score score = marks->pupils[pupil].scores[slide];
    const int worth = paper_worth(marks->lesson.slides[slide]);
    if (score.attempts == 0) {
        draw_text_in(ui->list, box, ALIGN_CENTRE, font_regular(15), theme->soft, "–");
        return false;
    }
    const Label words = say_plain_label(
        "{name}, {question}: {marks} of {worth} in {n} {n|attempt|attempts}",
        AS_TEXT("name", marks->pupils[pupil].name.text),
        AS_TEXT("question", marks_heading(marks, slide).text), AS_NUMBER("marks", score.marks),
        AS_NUMBER("worth", worth), AS_NUMBER("n", score.attempts));
    const Touch touch = ui_control(ui, label("marks.%d.%d", pupil + 1, slide + 1).text, box,
                                   (Description){ROLE_BUTTON, words.text});
    ui_tip(ui, words.text);
    box = rect_inset(box, 2, 2);
    draw_box(ui->list, box, 6, touch.hover ? theme->hover : theme->control);
    ui_mark(ui, touch, box, 6, CURSOR_HAND);
    if (worth > 1) {
        draw_text_in(ui->list, box, ALIGN_CENTRE, font_bold(14), theme->ink,
                     label("%d/%d", score.marks, worth).text);
        return touch.clicked;
    }
    const Vec2 sign = rect_centre(cut_left(&box, score.attempts > 1 ? 30 : box.w));
    if (score.marks > 0)
        draw_tick(ui->list, sign, 6, pen_solid(2.4, theme->ink));
    else
        draw_cross(ui->list, sign, 5, pen_solid(2.4, theme->fault));
    if (score.attempts > 1)
        draw_text_in(ui->list, box, ALIGN_LEFT, font_regular(14), theme->soft,
                     label("%d", score.attempts).text);
    return touch.clicked;
}

static void draw_pupil(MarksDialog *marking, Ui *ui, const Columns *columns, int index, Rect row) {
    const Marks *marks = &marking->marks;
    const Pupil *pupil = &marks->pupils[index];
    draw_text_in(ui->list, cut_left(&row, columns->name_width), ALIGN_LEFT, font_regular(15),
                 ui->theme->ink, pupil->name.text);
    draw_text_in(ui->list, cut_left(&row, TOTAL), ALIGN_CENTRE, font_bold(15), ui->theme->ink,
                 label("%d/%d", pupil->marks, paper_total(&marks->lesson)).text);
    for (int i = 0; i < columns->shown; i++)
        if (draw_cell(ui, marks, index, columns->slides[columns->first + i], cut_left(&row, CELL)))
            marks_dialog_replay(marking, index, columns->slides[columns->first + i]);
}

static void write_line(Ui *ui, Rect *room, Font font, Colour colour, const char *text) {
    cut_top(room, ceil(draw_paragraph(ui->list, *room, font, colour, text)) + 5);
}

static void write_notes(Ui *ui, const Marks *marks, Rect *room) {
    const Theme *theme = ui->theme;
    Mistakes commonest[MARKS_COMMONEST];
    const int count = marks_commonest(marks, commonest);
    cut_top(room, 8);
    write_line(
        ui, room, font_regular(14), theme->soft,
        marks->count > 0
            ? tr("Choose a cell to replay its attempts. A level (L) shows its stars. A question "
                 "(Q) shows a tick or a cross, and its attempts if there were several.")
            : tr("Drop the class’s files on this window, or paste what they sent."));
    for (int i = 0; i < marks->remark_count; i++) {
        cut_top(room, i == 0 ? 10 : 0);
        if (i == 0)
            write_line(ui, room, font_bold(16), theme->fault, tr("Files to look at"));
        write_line(ui, room, font_regular(15), theme->ink, marks->remarks[i].text);
    }
    for (int i = 0; i < count; i++) {
        cut_top(room, i == 0 ? 10 : 0);
        if (i == 0)
            write_line(ui, room, font_bold(16), theme->ink, tr("The commonest mistakes"));
        write_line(ui, room, font_regular(15), theme->ink,
                   marks_mistake_words(marks, commonest[i]).text);
    }
}

static bool save_csv(Recipient *recipient, const char *path, Error *error) {
    const MarksDialog *marking = OWNER_OF(recipient, MarksDialog, saving);
    Text csv = {0};
    marks_write_csv(&marking->marks, &csv);
    return notices_write(marking->session->notices, N_("Saved {file}"), path, &csv, error);
}

static bool add_file(Recipient *recipient, const char *path, Error *error) {
    MarksDialog *marking = OWNER_OF(recipient, MarksDialog, adding);
    marks_dialog_show_table(marking);
    return marks_dialog_take_file(marking, path, error);
}

static void paste(MarksDialog *marking) {
    char *text = clipboard_read();
    Error ignored;
    if (text)
        marks_dialog_take_text(marking, tr("The pasted text"), text, &ignored);
    free(text);
}

static void draw_buttons(MarksDialog *marking, Ui *ui, Rect *room) {
    Picker *picker = marking->session->picker;
    Marks *marks = &marking->marks;
    Rect row = {0};
    if (marks->count > 0 &&
        dialog_button(ui, room, &row, "marks.save", tr("Save as CSV"), LOOK_CHOSEN))
        picker_show(picker, (Pick){.title = tr("Save the marks"),
                                   .endings = ".csv",
                                   .name = "marks.csv",
                                   .recipient = &marking->saving,
                                   .back = &marking->table});
    const int aimed = marks_dialog_aim_slide(marking, -1);
    if (marks->count > 0 && aimed >= 0 &&
        dialog_button(ui, room, &row, "marks.class", tr("The class’s aims"), LOOK_PLAIN))
        marks_dialog_show_class(marking, aimed, false);
    if (dialog_button(ui, room, &row, "marks.add", tr("Add a file"), LOOK_PLAIN))
        picker_show(picker, (Pick){.title = tr("Open a hand-in"),
                                   .verb = tr(NC_("correct homework", "Mark")),
                                   .endings = ".txt,.eml",
                                   .recipient = &marking->adding,
                                   .back = &marking->table});
    // A browser's own picker leaves the table in view.
    if (!marking->session->dialogs->shown)
        marks_dialog_show_table(marking);
    if (dialog_button(ui, room, &row, "marks.paste", tr("Paste"), LOOK_PLAIN))
        paste(marking);
    if (marks->count + marks->remark_count > 0 &&
        dialog_button(ui, room, &row, "marks.clear", tr("Clear"), LOOK_PLAIN)) {
        const Marks empty = marks_new(&marks->lesson);
        marks_free(marks);
        *marks = empty;
    }
    const Columns columns = columns_of(marking, ui->list, room->w - 14);
    if (marks->count > 0 && columns.shown < columns.count &&
        dialog_button(ui, room, &row, "marks.more", tr("Other questions"), LOOK_PLAIN))
        marking->column = columns.first + columns.shown;
}

static void table_dialog(Dialog *dialog, Dialogs *dialogs, Ui *ui) {
    MarksDialog *marking = OWNER_OF(dialog, MarksDialog, table);
    const Marks *marks = &marking->marks;
    const Label title = say_plain_label(
        marks->remark_count > 0
            ? N_("{title}: {n} {n|pupil|pupils} marked, {remarks} {remarks|file|files} to look at")
            : N_("{title}: {n} {n|pupil|pupils} marked"),
        AS_TEXT("title",
                marks->lesson.title.text[0] ? lesson_title(&marks->lesson) : tr("Homework")),
        AS_NUMBER("n", marks->count), AS_NUMBER("remarks", marks->remark_count));
    Rect box = dialog_begin(dialogs, title.text, vec(1000, 760));
    draw_buttons(marking, ui, &box);
    const Columns columns = columns_of(marking, ui->list, box.w - 14);
    if (marks->count > 0)
        draw_heads(ui, marks, &columns, cut_top(&box, ROW));
    Scroll scroll = ui_scroll_begin(ui, "marks.rows", box);
    cut_right(&scroll.content, 14);
    for (int i = 0; i < marks->count; i++) {
        const Rect row = cut_top(&scroll.content, ROW);
        // Those just out of view are there for Tab to reach.
        if (row.y > box.y - 4 * ROW && row.y < rect_bottom(box) + 3 * ROW)
            draw_pupil(marking, ui, &columns, i, row);
    }
    write_notes(ui, marks, &scroll.content);
    ui_scroll_end(ui, &scroll);
}

void marks_dialog_show_table(MarksDialog *marking) {
    marking->saving.take = save_csv;
    marking->adding.take = add_file;
    dialogs_show(marking->session->dialogs, &marking->table, table_dialog);
    slide_attempt_free(&marking->shown);
    game_free(&marking->game);
}
