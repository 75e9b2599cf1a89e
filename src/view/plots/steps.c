// The table of a search's tries: when, what the gap was, and so what to do next.
#include "draw/paragraph.h"
#include "study/words/explain.h"
#include "view/kit/glossary.h"
#include "view/kit/plot.h"
#include "view/kit/rows.h"
#include "view/panels.h"
#include "view/plots/working.h"

enum { MOST_ROWS = 128 };
static const double LEAST_ROW = 28, GREATEST_ROW = 36;
static const double PAD = 7;
static const double SO_WIDTH = 120;

static bool is_search(const Stage *stage) {
    return stage->study->solver->family == FAMILY_SEARCH;
}

double steps_height(const Stage *stage) {
    const int count = stage->study->trace.count;
    return 2 * PAD + (is_search(stage) ? (count + 1) * LEAST_ROW : working_height(stage));
}

typedef enum Column { COLUMN_TRY, COLUMN_TIME, COLUMN_GAP, COLUMN_SO, COLUMN_COUNT } Column;

typedef struct Table {
    Font font;
    double widths[COLUMN_COUNT];
    Label heads[COLUMN_COUNT];
} Table;

static Table table_for(const Ui *ui, const Stage *stage, const ProbeRow *tries, int count,
                       double width) {
    const Terms *terms = &stage->scene->terms;
    const bool roomy = width > 370;
    Table table = {
        font_regular(roomy ? 16 : 15),
        .heads = {say_label(terms, "try"), say_label(terms, roomy ? "time, {unit:time}" : "time"),
                  say_label(terms, roomy ? "gap, {unit:length}" : "gap"), say_label(terms, "so")}};
    if (stage->study->solver->flies_trials) {
        table.heads[COLUMN_TIME] = say_label(terms, "aim, °");
        table.heads[COLUMN_GAP] = say_label(terms, roomy ? "miss, {unit:length}" : "miss");
    }
    const double number = fmax(
        22, draw_text_width(ui->list, table.font, label("%d", stage->study->trace.count).text));
    double time = roomy ? 84 : 50, gap = 60;
    for (int i = 0; i < count; i++) {
        time = fmax(time, draw_text_width(ui->list, table.font, tries[i].t.text));
        gap = fmax(gap, draw_text_width(ui->list, table.font, tries[i].bdif.text));
    }
    const double spare = clamp((width - number - time - gap - SO_WIDTH - 40) / 2, 14, 60);
    const double squeeze = fmin(1, (width - number - 2 * spare) / (time + gap));
    table.widths[COLUMN_TRY] = number;
    table.widths[COLUMN_TIME] = time * squeeze + spare;
    table.widths[COLUMN_GAP] = gap * squeeze + spare;
    return table;
}

static Rect cell_of(const Table *table, Rect row, Column column) {
    cut_left(&row, 10);
    for (Column before = COLUMN_TRY; before < column; before++)
        cut_left(&row, table->widths[before]);
    const double margin = column == COLUMN_SO ? 20 : column == COLUMN_TRY ? 0 : 6;
    cut_left(&row, margin);
    return column == COLUMN_SO ? row : cut_left(&row, table->widths[column] - margin);
}

static void draw_cell(Ui *ui, const Table *table, Rect row, Column column, Colour colour,
                      const char *text) {
    const Rect cell = cell_of(table, row, column);
    // Short of room, the sentence under the arena still says what comes next.
    if (column == COLUMN_SO &&
        draw_text_width(ui->list, font_regular(table->font.size - 3), text) > cell.w)
        return;
    draw_text_in(ui->list, cell, column == COLUMN_SO ? ALIGN_LEFT : ALIGN_RIGHT, table->font,
                 colour, text);
}

static void draw_head(Ui *ui, const Stage *stage, Table table, Rect row) {
    static const Term of_times[COLUMN_COUNT] = {TERM_TRY, TERM_FRAME, TERM_GAP, TERM_STEP};
    static const Term of_trials[COLUMN_COUNT] = {TERM_TRIAL, TERM_TRIAL, TERM_MISS, TERM_TRIAL};
    const Term *terms = stage->study->solver->flies_trials ? of_trials : of_times;
    table.font = font_regular(PLOT_TEXT);
    for (Column column = COLUMN_TRY; column < COLUMN_COUNT; column++) {
        draw_cell(ui, &table, row, column, ui->theme->soft, table.heads[column].text);
        explain_term(ui, stage, terms[column], cell_of(&table, row, column));
    }
}

// Once a search that ran past the first root has fired, the verdict is about the probe that did.
// 0 for none.
static int overshooting_step(const Stage *stage) {
    const Study *study = stage->study;
    const TraceStep *last = stage_step(stage, study->trace.count);
    if (stage->moment.frame > 0 && last && last->kind == STEP_PROBE && last->move != MOVE_ACCEPT &&
        study->roots.count > 0)
        for (int step = 1; step <= study->trace.count; step++)
            if (stage_step(stage, step)->t > study->roots.at[0])
                return step;
    return 0;
}

static void draw_tries(Ui *ui, const Stage *stage, Rect box) {
    const Theme *theme = ui->theme;
    const int count = stage->conceal ? stage->moment.step : stage->study->trace.count;
    const Rect head = cut_top(&box, LEAST_ROW);
    const double height = clamp(floor(box.h / 10), LEAST_ROW, GREATEST_ROW);
    box.h = fmin(box.h, (MOST_ROWS - 1) * height);
    const int overshoot = overshooting_step(stage);
    Rows rows = rows_begin(ui, "steps", box, count, height,
                           (overshoot > 0 ? overshoot : stage->moment.step) - 1);
    ProbeRow tries[MOST_ROWS];
    for (int i = rows.first; i < rows.end; i++)
        tries[i - rows.first] = explain_probe(stage->study, i + 1);
    const Table table = table_for(ui, stage, tries, rows.end - rows.first, box.w - 31);
    for (int step = rows.first + 1; step <= rows.end; step++) {
        const Rect row = rows_box(&rows, step - 1);
        const ProbeRow *shown = &tries[step - 1 - rows.first];
        rows_step(ui, stage, step, row);
        draw_cell(ui, &table, row, COLUMN_TRY, theme->soft, label("%d", step).text);
        if (step > stage->moment.step)
            continue;
        if (step == overshoot)
            draw_frame(ui->list, rect_inset(row, 1, 1), 5, 1.5, theme->fault);
        draw_cell(ui, &table, row, COLUMN_TIME, theme->ink, shown->t.text);
        draw_cell(ui, &table, row, COLUMN_GAP, theme->ink, shown->bdif.text);
        draw_cell(ui, &table, row, COLUMN_SO, step == overshoot ? theme->fault : theme->soft,
                  stage->conceal && step == stage->moment.step ? "?"
                  : step == overshoot ? say_label(&stage->scene->terms, "past the meeting").text
                                      : shown->then.text);
    }
    rows_end(ui, &rows);
    draw_head(ui, stage, table, head);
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
    (is_search(stage) ? draw_tries : working_body)(ui, stage, box);
}

void steps_view(Ui *ui, const Stage *stage, Rect box) {
    if (!stage->history)
        ui_panel(ui, box);
    steps_body(ui, stage, box);
}
