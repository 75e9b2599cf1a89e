#include "view/plots/working.h"

#include "draw/maths.h"
#include "draw/paragraph.h"
#include "study/words/derivation.h"
#include "study/words/explain.h"
#include "view/kit/numbers.h"
#include "view/kit/plot.h"
#include "view/kit/rows.h"

#include <string.h>

static const double USUAL_SIZE = 17, LEAST_SIZE = 15, LEAST_PRINTED = 13, GREATEST_SIZE = 26;
static const double LINE_EMS = 19; // the width of a long line, which larger type would break
static const double SIDE = 11, PAD = 2;

typedef struct Board {
    Derivation derivation;
    Need least; // the lines that matter less are left out
    Font maths, note;
    double width;
    double heights[DERIVATION_MAX_LINES], total;
} Board;

// What became of the shot is left out until that has been seen.
static void read_to_moment(const Stage *stage, Derivation *derivation) {
    const Derivation *whole = studies_working(stage->studies);
    const bool seen = !stage->conceal && stage->moment.frame > 0 &&
                      explain_decided(stage->study, stage->moment.frame);
    derivation->count = 0;
    for (int i = 0; i < whole->count; i++)
        if (seen || !whole->lines[i].flown)
            derivation->lines[derivation->count++] = whole->lines[i];
}

double working_height(const Stage *stage) {
    Derivation derivation;
    derivation_of(stage->study, &derivation);
    double height = 0;
    for (int i = 0; i < derivation.count; i++)
        height += (derivation.lines[i].note.text[0] ? 26 : 0) +
                  (strstr(derivation.lines[i].maths.text, "\\over") ? 53 : 26);
    return height;
}

static void lay_out(const Ui *ui, Board *board, double size) {
    board->maths = font_regular(size);
    board->note = font_regular(fmax(fmin(PLOT_TEXT, size - 1), round(size * 0.78)));
    board->total = 0;
    for (int i = 0; i < board->derivation.count; i++) {
        const DerivedLine *line = &board->derivation.lines[i];
        const double note = paragraph_height(ui->list, board->note, line->note.text, board->width);
        board->heights[i] =
            line->need > board->least
                ? 0
                : ceil(maths_height(ui->list, board->maths, line->maths.text, board->width) +
                       (note > 0 ? note + 2 * PAD : 0));
        board->total += board->heights[i];
    }
}

// With room to spare, as on a slide, the type grows.
static void fit_type(const Ui *ui, Board *board, double least, double height) {
    lay_out(ui, board, USUAL_SIZE);
    const double greatest = clamp(floor(board->width / LINE_EMS), USUAL_SIZE, GREATEST_SIZE);
    double size = clamp(ceil(USUAL_SIZE * height / board->total), least, greatest);
    if (size != USUAL_SIZE)
        lay_out(ui, board, size);
    while (size > least && board->total > height)
        lay_out(ui, board, --size);
}

// Once the shot is away, the way from what was given to the answer matters more than every step
// of it. Then, and in a figure, which cannot be scrolled, the type may shrink further.
static void fit_board(Ui *ui, const Stage *stage, Board *board, Rect box) {
    const bool live = stage_interactive(stage);
    board->width = box.w - 2 * SIDE;
    if (numbers_dragged(ui) && *ui_slot(ui, "working.size") > 0) {
        board->least = (Need)*ui_slot(ui, "working.least");
        lay_out(ui, board, *ui_slot(ui, "working.size"));
        return;
    }
    fit_type(ui, board, live && stage->moment.frame == 0 ? LEAST_SIZE : LEAST_PRINTED, box.h);
    while (board->total > box.h && stage->moment.frame > 0 && board->least > NEED_ALWAYS) {
        board->least--;
        fit_type(ui, board, LEAST_PRINTED, box.h);
    }
    *ui_slot(ui, "working.size") = board->maths.size;
    *ui_slot(ui, "working.least") = board->least;
}

// A line still to come is only a faint rule: its words could give the answer away.
static void draw_line_of(Ui *ui, const Stage *stage, const Board *board, int index, Rect row) {
    const DerivedLine *line = &board->derivation.lines[index];
    Rect room = rect(row.x + SIDE, row.y, board->width, row.h);
    if (line->step > stage->moment.step) {
        draw_box(ui->list, rect(room.x, row.y + row.h / 2 - 2, room.w / 3, 4), 2, ui->theme->grid);
        return;
    }
    if (line->note.text[0]) {
        cut_top(&room, PAD);
        const double height =
            draw_paragraph(ui->list, room, board->note, ui->theme->soft, line->note.text);
        numbers_link_paragraph(ui, stage, "working", cut_top(&room, height), board->note,
                               &line->note);
    }
    Rect places[MAX_MENTIONS] = {{0}};
    draw_maths(ui->list, ui->theme, room, board->maths, &line->maths,
               numbers_linked(stage) ? places : NULL);
    numbers_link(ui, stage, "working", &line->maths, places);
    if (line->more)
        plot_explain(ui, stage, label("working.%d", index).text,
                     rect_common(row, draw_clip(ui->list)),
                     say(&stage->scene->terms, line->more).text);
}

// The top and the bottom of a step's lines.
static Range extent_of(const Board *board, int step) {
    Range span = {0, 0};
    for (int i = 0; i < board->derivation.count; i++) {
        span.low += board->derivation.lines[i].step < step ? board->heights[i] : 0;
        span.high += board->derivation.lines[i].step <= step ? board->heights[i] : 0;
    }
    return span;
}

// Scrolls by whole lines to the selected step when something changes, so the wheel still works.
// Returns the blank to leave after the last line, for that line to be reachable so.
static double follow(Ui *ui, const Board *board, int step, double room) {
    const double bottom = extent_of(board, step).high;
    double offset = 0, furthest = 0;
    for (int i = 0; i < board->derivation.count - 1; i++) {
        offset += bottom - offset > room ? board->heights[i] : 0;
        furthest += board->total - furthest > room ? board->heights[i] : 0;
    }
    if (numbers_dragged(ui))
        return fmax(0, *ui_slot(ui, "steps") + room - board->total);
    const double state = step + 1 + board->total * 0x1p-14 + room * 0x1p-28;
    double *followed = ui_slot(ui, "steps.followed");
    if (*followed != state) {
        *followed = state;
        *ui_slot(ui, "steps") = offset;
    }
    return furthest > 0 ? fmax(0, furthest + room - board->total) : 0;
}

void working_body(Ui *ui, const Stage *stage, Rect box) {
    Board board = {.least =
                       stage->moment.step >= stage->study->trace.count && stage_interactive(stage)
                           ? NEED_ARITHMETIC
                           : NEED_IN_PASSING};
    read_to_moment(stage, &board.derivation);
    if (board.derivation.count == 0)
        return;
    fit_board(ui, stage, &board, box);
    const double blank = follow(ui, &board, stage->moment.step, box.h);
    Scroll scroll = ui_scroll_begin(ui, "steps", box);
    const double bar = board.total > box.h ? SIDE : 0;
    const int last = stage->conceal ? stage->moment.step : stage->study->trace.count;
    for (int step = 1; step <= last; step++) {
        const Range span = extent_of(&board, step);
        if (span.high > span.low)
            rows_step(ui, stage, step,
                      rect(box.x, scroll.top + span.low, box.w - bar, span.high - span.low));
    }
    for (int i = 0; i < board.derivation.count; i++) {
        Rect row = cut_top(&scroll.content, board.heights[i]);
        row.w = box.w;
        if (row.h > 0 && rect_overlaps(rect_inset(row, 0, 1), box))
            draw_line_of(ui, stage, &board, i, row);
    }
    cut_top(&scroll.content, blank);
    ui_scroll_end(ui, &scroll);
}
