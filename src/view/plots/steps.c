// The table of steps: a row for each probe of a search, or for each line of a formula's working.
#include "draw/paragraph.h"
#include "draw/shape.h"
#include "study/words/explain.h"
#include "view/kit/rows.h"
#include "view/panels.h"

#include <string.h>

static const double PROBE_ROW = 27;
static const double WORKING_ROW = 42;
static const double WRAPPED_ROW = 62;
static const double PAD = 7;

static bool is_search(const Stage *stage) {
    return stage->study->trace.construction == CONSTRUCTION_SEARCH;
}

double steps_height(const Stage *stage) {
    const int count = stage->study->trace.count;
    return 2 * PAD + (is_search(stage) ? (count + 1) * PROBE_ROW : count * WORKING_ROW);
}

typedef struct Columns {
    double number, t, bdif;
} Columns;

static Columns columns_for(const Ui *ui, const Stage *stage, const ProbeRow *probes, int count,
                           double width) {
    const Font font = font_mono(14);
    Columns columns = {
        draw_text_width(ui->list, font, label("%d", stage->study->trace.count).text) + 4, 56, 66};
    for (int i = 0; i < count; i++) {
        columns.t = fmax(columns.t, draw_text_width(ui->list, font, probes[i].t.text));
        columns.bdif = fmax(columns.bdif, draw_text_width(ui->list, font, probes[i].bdif.text));
    }
    const double spare =
        clamp((width - columns.number - columns.t - columns.bdif - 160) / 2, 14, 60);
    const double squeeze =
        fmin(1, (width - columns.number - 2 * spare) / (columns.t + columns.bdif));
    return (Columns){columns.number, columns.t * squeeze + spare, columns.bdif * squeeze + spare};
}

static void draw_cells(Ui *ui, Rect row, Columns columns, Font font, Colour ink,
                       const char *const cells[4]) {
    row = rect_inset(row, 10, 0);
    draw_text_in(ui->list, cut_left(&row, columns.number), ALIGN_RIGHT, font, ink, cells[0]);
    cut_left(&row, 6);
    draw_text_in(ui->list, cut_left(&row, columns.t - 6), ALIGN_RIGHT, font, ink, cells[1]);
    cut_left(&row, 6);
    draw_text_in(ui->list, cut_left(&row, columns.bdif - 6), ALIGN_RIGHT, font, ink, cells[2]);
    cut_left(&row, 16);
    row.w += 8;
    // Short of room, the move keeps its first word: the sentence gives the rest.
    Label move = label("%s", cells[3]);
    if (draw_text_width(ui->list, font_regular(11), move.text) > row.w)
        move.text[strcspn(move.text, " :")] = '\0';
    if (row.w > 66)
        draw_text_in(ui->list, row, ALIGN_LEFT, font_regular(13), ui->theme->soft, move.text);
}

// Returns the colour of the row's text: steps still to come are quieter.
static Colour row_begin(Ui *ui, const Stage *stage, int step, Rect row) {
    const Touch touch = ui_touch(ui, label("steps.step.%d", step).text, row, REACH_POINTER);
    if (step == stage->moment.step)
        rows_highlight(ui, row);
    else if (touch.hover)
        draw_box(ui->list, row, 5, ui->theme->control);
    ui_mark(ui, touch, row, 5, CURSOR_HAND);
    if (touch.clicked)
        stage_seek(stage, step, 0);
    return step <= stage->moment.step ? ui->theme->ink : ui->theme->soft;
}

// Once a search that ran past the first root has fired, the verdict is about the probe that did.
// 0 for none.
static int overshooting_step(const Stage *stage) {
    const Study *study = stage->study;
    const TraceStep *last = stage_step(stage, study->trace.count);
    if (stage->moment.frame > 0 && last && last->move != MOVE_ACCEPT && study->roots.count > 0)
        for (int step = 1; step <= study->trace.count; step++)
            if (stage_step(stage, step)->t > study->roots.at[0])
                return step;
    return 0;
}

static void draw_probes(Ui *ui, const Stage *stage, Rect box, int count) {
    enum { MOST_ROWS = 128 };
    const Rect head = cut_top(&box, PROBE_ROW);
    box.h = fmin(box.h, (MOST_ROWS - 1) * PROBE_ROW);
    const int overshoot = overshooting_step(stage);
    Rows rows = rows_begin(ui, "steps", box, count, PROBE_ROW,
                           (overshoot > 0 ? overshoot : stage->moment.step) - 1);
    ProbeRow probes[MOST_ROWS];
    const int shown = ui->list->muted ? 0 : rows.end - rows.first;
    for (int i = 0; i < shown; i++)
        probes[i] = explain_probe(stage->study, rows.first + i + 1);
    const Columns columns = columns_for(ui, stage, probes, shown, box.w - 31);
    for (int i = 0; i < rows.end - rows.first; i++) {
        const int step = rows.first + i + 1;
        const Rect row = rows_box(&rows, step - 1);
        const Colour ink = row_begin(ui, stage, step, row);
        const bool secret = stage->conceal && step == stage->moment.step;
        const bool at_fault = step == overshoot;
        if (at_fault)
            draw_frame(ui->list, rect_inset(row, 1, 1), 5, 1.5, ui->theme->fault);
        if (i < shown)
            draw_cells(ui, row, columns, font_mono(14), ink,
                       (const char *[]){label("%d", step).text, probes[i].t.text,
                                        probes[i].bdif.text,
                                        secret     ? "?"
                                        : at_fault ? "past the root"
                                                   : probes[i].then.text});
    }
    rows_end(ui, &rows);
    draw_cells(ui, head, columns, font_regular(13), ui->theme->soft,
               (const char *[]){"#", "t", "bdif", "then"});
}

static Sentence sum_of(const Working *working) {
    const bool numbers = working->numbers.text[0];
    return sentence("%s%s%s%s %s", numbers ? "= " : "", working->numbers.text, numbers ? " " : "",
                    working->rounded ? "≈" : "=", working->value.text);
}

static void draw_sum(Ui *ui, Rect row, const Working *working, bool known, double size,
                     Colour ink) {
    const bool formula = working->formula.text[0];
    const Sentence sum = known ? sum_of(working) : sentence("= ?");
    if (!formula && !working->numbers.text[0]) {
        draw_text_in(ui->list, row, ALIGN_LEFT, font_bold(size), ink,
                     sentence("%s %s", working->name.text, sum.text).text);
        return;
    }
    draw_text_in(
        ui->list, cut_top(&row, fmin(row.h / 2, size * 1.36)), ALIGN_LEFT, font_bold(size), ink,
        sentence("%s%s%s", working->name.text, formula ? " = " : "", working->formula.text).text);
    cut_left(&row, 12);
    if (known && row.h < 2.2 * size)
        draw_text_in(ui->list, row, ALIGN_LEFT, font_regular(size), ink, sum.text);
    else if (known)
        draw_paragraph(ui->list, row, paragraph_fit(ui->list, font_regular(13), 11, sum.text, row),
                       ink, sum.text);
}

static void draw_working(Ui *ui, const Stage *stage, Rect box, int count) {
    double height = clamp(floor(box.h / max_int(count, 1)), 37, WORKING_ROW);
    // With room to spare, as on a slide, the type grows.
    double size = clamp(floor(box.h / max_int(count, 1) / 3), 14, 20);
    Working workings[STEP_ANSWER + 1];
    count = min_int(count, COUNT(workings));
    for (int i = 0; i < count; i++) {
        workings[i] = explain_working(stage->study, i + 1);
        const double fits =
            (box.w - 44) / draw_text_width(ui->list, font_regular(1), sum_of(&workings[i]).text);
        size = clamp(floor(fits) + 2, 14, size);
        if (fits < 11)
            height = WRAPPED_ROW;
    }
    height = size > 14 ? 3 * size : height;
    Rows rows = rows_begin(ui, "steps", box, count, height, stage->moment.step - 1);
    for (int i = rows.first; i < min_int(rows.end, count); i++) {
        const Rect row = rows_box(&rows, i);
        draw_sum(ui, rect_inset(row, 10, 2), &workings[i], i < stage->moment.step, size,
                 row_begin(ui, stage, i + 1, row));
    }
    rows_end(ui, &rows);
}

const char *steps_title(const Stage *stage) {
    return stage->history ? "Shots" : is_search(stage) ? "Tries" : "Working";
}

void steps_body(Ui *ui, const Stage *stage, Rect box) {
    if (stage->history) {
        shots_view(ui, stage, box);
        return;
    }
    box = rect_inset(box, PAD, PAD);
    const int count = stage->conceal ? stage->moment.step : stage->study->trace.count;
    if (is_search(stage))
        draw_probes(ui, stage, box, count);
    else
        draw_working(ui, stage, box, count);
}

void steps_view(Ui *ui, const Stage *stage, Rect box) {
    if (!stage->history)
        ui_panel(ui, box);
    steps_body(ui, stage, box);
}
