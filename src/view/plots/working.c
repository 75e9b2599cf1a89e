#include "view/plots/working.h"

#include "draw/maths.h"
#include "draw/paragraph.h"
#include "study/words/derivation.h"
#include "view/kit/plot.h"
#include "view/kit/rows.h"

#include <string.h>

static const double USUAL_SIZE = 17, LEAST_SIZE = 16, LEAST_PRINTED = 13, GREATEST_SIZE = 26;
static const double SIDE = 11, PAD = 3;

typedef struct Sheet {
    Derivation derivation;
    Font maths, note;
    double heights[DERIVATION_MAX_LINES], total;
} Sheet;

double working_height(const Stage *stage) {
    Derivation derivation;
    derivation_of(stage->study, &derivation);
    double height = 0;
    for (int i = 0; i < derivation.count; i++)
        height += strstr(derivation.lines[i].maths.text, "\\over") ? 79 : 52;
    return height;
}

static void lay_out(const Ui *ui, Sheet *sheet, double size, double width) {
    sheet->maths = font_regular(size);
    sheet->note = font_regular(fmax(fmin(PLOT_TEXT, size - 1), round(size * 0.78)));
    sheet->total = 0;
    for (int i = 0; i < sheet->derivation.count; i++) {
        const DerivedLine *line = &sheet->derivation.lines[i];
        sheet->heights[i] =
            ceil(paragraph_height(ui->list, sheet->note, line->note.text, width) +
                 maths_height(ui->list, sheet->maths, line->maths.text, width) + 2 * PAD + 1);
        sheet->total += sheet->heights[i];
    }
}

// With room to spare, as on a slide, the type grows. A figure cannot be scrolled, so there it
// shrinks to fit.
static void fit_sheet(const Ui *ui, const Stage *stage, Sheet *sheet, Rect box) {
    const double width = box.w - 3 * SIDE;
    const double least = stage_interactive(stage) ? LEAST_SIZE : LEAST_PRINTED;
    lay_out(ui, sheet, USUAL_SIZE, width);
    double size = clamp(floor(USUAL_SIZE * box.h / sheet->total), least, GREATEST_SIZE);
    if (size != USUAL_SIZE)
        lay_out(ui, sheet, size, width);
    while (size > least && sheet->total > box.h)
        lay_out(ui, sheet, --size, width);
}

// A line still to come is only a faint rule: its words could give the answer away.
static void draw_line_of(Ui *ui, const Stage *stage, const Sheet *sheet, int index, Rect row) {
    const DerivedLine *line = &sheet->derivation.lines[index];
    Rect room = rect(row.x + SIDE, row.y + PAD, row.w - 3 * SIDE, row.h);
    if (line->step > stage->moment.step) {
        draw_box(ui->list, rect(room.x, row.y + row.h / 2 - 2, room.w / 3, 4), 2, ui->theme->grid);
        return;
    }
    cut_top(&room,
            draw_paragraph(ui->list, room, sheet->note, ui->theme->soft, line->note.text) + 1);
    draw_maths(ui->list, ui->theme, room, sheet->maths, line->maths.text);
    plot_explain(ui, stage, label("working.%d", index).text, rect_common(row, draw_clip(ui->list)),
                 line->more.text);
}

// The top and the bottom of a step's lines, measured from the line `first`.
static Range extent_of(const Sheet *sheet, int first, int step) {
    Range span = {0, 0};
    for (int i = first; i < sheet->derivation.count; i++) {
        span.low += sheet->derivation.lines[i].step < step ? sheet->heights[i] : 0;
        span.high += sheet->derivation.lines[i].step <= step ? sheet->heights[i] : 0;
    }
    return span;
}

// Scrolls by whole lines to the selected step when something changes, so the wheel still works.
// Returns the blank to leave after the last line, for that line to be reachable so.
static double follow(Ui *ui, const Sheet *sheet, int first, int step, double room) {
    const double bottom = extent_of(sheet, first, step).high;
    const double end = extent_of(sheet, first, TRACE_MAX_STEPS).high;
    double offset = 0, furthest = 0;
    for (int i = first; i < sheet->derivation.count - 1; i++) {
        offset += bottom - offset > room ? sheet->heights[i] : 0;
        furthest += end - furthest > room ? sheet->heights[i] : 0;
    }
    const double state = step + 1 + end * 0x1p-14 + room * 0x1p-28;
    double *followed = ui_slot(ui, "steps.followed");
    if (*followed != state) {
        *followed = state;
        *ui_slot(ui, "steps") = offset;
    }
    return fmax(0, furthest + room - end);
}

void working_body(Ui *ui, const Stage *stage, Rect box) {
    Sheet sheet;
    derivation_of(stage->study, &sheet.derivation);
    if (sheet.derivation.count == 0)
        return;
    fit_sheet(ui, stage, &sheet, box);
    // The line that the rest follow from stays in view.
    const int first = sheet.derivation.lines[0].step == 0 && box.h > 3.2 * sheet.heights[0];
    if (first) {
        draw_line_of(ui, stage, &sheet, 0, cut_top(&box, sheet.heights[0]));
        if (sheet.total > box.h + sheet.heights[0])
            draw_box(ui->list, rect(box.x + SIDE, box.y - 1, box.w - 2 * SIDE, 1), 0,
                     ui->theme->border);
    }
    const double blank = follow(ui, &sheet, first, stage->moment.step, box.h);
    Scroll scroll = ui_scroll_begin(ui, "steps", box);
    const double bar = extent_of(&sheet, first, TRACE_MAX_STEPS).high > box.h ? SIDE : 0;
    const int last = stage->conceal ? stage->moment.step : stage->study->trace.count;
    for (int step = 1; step <= last; step++) {
        const Range span = extent_of(&sheet, first, step);
        rows_step(ui, stage, step,
                  rect(box.x, scroll.top + span.low, box.w - bar, span.high - span.low));
    }
    for (int i = first; i < sheet.derivation.count; i++) {
        Rect row = cut_top(&scroll.content, sheet.heights[i]);
        row.w = box.w;
        if (rect_overlaps(rect_inset(row, 0, 1), box))
            draw_line_of(ui, stage, &sheet, i, row);
    }
    cut_top(&scroll.content, blank);
    ui_scroll_end(ui, &scroll);
}
