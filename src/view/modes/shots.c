// The table of shots, in any mode.
#include "draw/paragraph.h"
#include "view/kit/plot.h"
#include "view/kit/rows.h"
#include "view/panels.h"

static void draw_cells(Ui *ui, Rect row, Font font, Colour ink, const char *const cells[4],
                       Colour last) {
    row = rect_inset(row, 8, 0);
    draw_text_in(ui->list,
                 cut_left(&row, fmax(30, draw_text_width(ui->list, font_regular(13), tr("shot")))),
                 ALIGN_RIGHT, font, ink, cells[0]);
    draw_text_in(ui->list, cut_left(&row, clamp(row.w * 0.3, 88, 130)), ALIGN_RIGHT, font, ink,
                 cells[1]);
    draw_text_in(ui->list, cut_left(&row, 72), ALIGN_RIGHT, font, ink, cells[2]);
    cut_left(&row, 12);
    draw_text_in(ui->list, row, ALIGN_LEFT, font_regular(13), last, cells[3]);
}

static void draw_shot(Ui *ui, const Stage *stage, int index, Rect row, bool latest) {
    const Theme *theme = ui->theme;
    const Round *round = history_round(stage->history, index);
    const double now = stage->moment.frame;
    if (rows_button(ui, label("shots.shot.%d", index + 1).text,
                    say_plain_label("Shot {n}", AS_COUNT("n", index + 1)).text, latest, row))
        stage_seek(stage, 0, round->shot.fired);
    const bool hit = round->shot.hit && now >= round->shot.contact;
    const bool missed = !hit && now >= round->decided;
    const Terms *terms = &stage->scene->terms;
    const Label outcome = say_label(terms,
                                    missed                      ? N_("missed by {miss}")
                                    : !hit                      ? N_("in the air")
                                    : now < round->shot.closest ? N_("hitting now")
                                                                : N_("hit at {t}"),
                                    AS_LENGTH("miss", round->passed_by, DECIMALS(1)),
                                    AS_TIME("t", round->shot.closest, PADDED(1)));
    draw_cells(ui, row, font_mono(14), theme->ink,
               (const char *[]){
                   label("%d", index + 1).text,
                   say_label(terms, "{t:bare}", AS_TIME("t", round->shot.fired, DECIMALS(1))).text,
                   say_label(terms, "{aim}", AS_DIRECTION("aim", round->angle, PADDED(1))).text,
                   outcome.text},
               missed ? theme->fault
               : hit  ? theme->ink
                      : theme->soft);
}

void shots_view(Ui *ui, const Stage *stage, Rect box) {
    enum { ROW = 27 };
    ui_panel(ui, box);
    box = rect_inset(box, 7, 7);
    if (box.h >= 6 * ROW)
        cut_top(&box, draw_paragraph(ui->list, rect_inset(box, 8, 0), font_regular(PLOT_TEXT),
                                     ui->theme->soft,
                                     tr("Each row is one shot, measured in the picture: when it "
                                        "was fired, its direction, and how it ended.")));
    draw_cells(ui, cut_top(&box, ROW), font_regular(13), ui->theme->soft,
               (const char *[]){tr("shot"),
                                say_label(&stage->scene->terms, "time, {unit:time}").text,
                                tr(NC_("a noun", "aim")), tr("result")},
               ui->theme->soft);
    const Tally tally = history_tally(stage->history, stage->moment.frame);
    const int count = tally.fired;
    if (count == 0)
        draw_text_in(ui->list, box, ALIGN_CENTRE, font_regular(14), ui->theme->soft,
                     tr("No shot fired yet"));
    // The newest shot is still in the air; the newest that has an outcome says more.
    const int latest = max_int(tally.latest, min_int(tally.fired, 1) - 1);
    Rows rows = rows_begin(ui, "shots", box, count, ROW, latest);
    for (int i = rows.first; i < rows.end; i++)
        draw_shot(ui, stage, i, rows_box(&rows, i), i == latest);
    rows_end(ui, &rows);
}
