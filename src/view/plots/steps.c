// The table of a search's tries: when, what the gap was, and so what to do next.
#include "draw/paragraph.h"
#include "study/words/tries.h"
#include "view/kit/glossary.h"
#include "view/kit/numbers.h"
#include "view/kit/plot.h"
#include "view/kit/rows.h"
#include "view/panels.h"
#include "view/plots/working.h"

#include <string.h>

enum { MOST_ROWS = 64, LEAST_FOLDED_ROWS = 3, CHASE_ROWS = 9 };
static const double LEAST_ROW = 24, GREATEST_ROW = 36;
static const double PAD = 7, SIDE = 11, BETWEEN = 12;
// For the rule above the table.
static const double RULE_HEIGHT = 64;

static bool is_search(const Stage *stage) {
    return stage->study->solver->family == FAMILY_SEARCH;
}

// What a method aimed at says little of a bullet that has steered since.
static bool is_chase(const Stage *stage) {
    return stage_shows_steering(stage) && stage->moment.frame > 0 && !stage->conceal &&
           stage->study->result.solution.fires;
}

double steps_height(const Stage *stage) {
    if (is_chase(stage))
        return 2 * PAD + (CHASE_ROWS + 4) * LEAST_ROW;
    const int count = stage->study->trace.count;
    return 2 * PAD +
           (is_search(stage) ? (count + 1) * LEAST_ROW + RULE_HEIGHT : working_height(stage));
}

typedef enum Column { COLUMN_TRY, COLUMN_TIME, COLUMN_GAP, COLUMN_SO, COLUMN_COUNT } Column;

typedef struct Table {
    Font font, reasons;
    bool brief; // the reasons are
    double widths[COLUMN_COUNT];
    // The widths of a column's numbers, and of their part from the point on
    double numbers[COLUMN_COUNT], decimals[COLUMN_COUNT];
    Label heads[COLUMN_COUNT];
} Table;

static double decimals_width(const Ui *ui, Font font, const char *number) {
    return draw_text_width(ui->list, font, number + strcspn(number, ".,"));
}

// The numbers stand with their points in line.
static void measure_column(const Ui *ui, Table *table, Column column, const TryRow *tries,
                           int count) {
    double whole = 0;
    table->decimals[column] = 0;
    for (int i = 0; i < count; i++) {
        const char *text = (column == COLUMN_TIME ? &tries[i].tried : &tries[i].found)->text;
        const double decimals = decimals_width(ui, table->font, text);
        table->decimals[column] = fmax(table->decimals[column], decimals);
        whole = fmax(whole, draw_text_width(ui->list, table->font, text) - decimals);
    }
    table->numbers[column] = whole + table->decimals[column];
    table->widths[column] =
        fmax(table->numbers[column],
             draw_text_width(ui->list, font_regular(PLOT_TEXT), table->heads[column].text));
}

// Returns the width that is left over.
static double measure_table(const Ui *ui, Table *table, const TryRow *tries, int count,
                            double width) {
    measure_column(ui, table, COLUMN_TIME, tries, count);
    measure_column(ui, table, COLUMN_GAP, tries, count);
    table->widths[COLUMN_SO] = 0;
    for (int i = 0; i < count; i++)
        table->widths[COLUMN_SO] =
            fmax(table->widths[COLUMN_SO],
                 draw_text_width(ui->list, table->reasons,
                                 (table->brief ? &tries[i].brief : &tries[i].why)->text));
    for (Column column = COLUMN_TRY; column < COLUMN_COUNT; column++)
        width -= table->widths[column] + (column > COLUMN_TRY ? BETWEEN : 0);
    return width;
}

typedef struct Heads {
    const char *first, *tried[2], *found[2], *last; // templates, without and with the unit
} Heads;

static Heads heads_of(const Stage *stage) {
    const char *try = NC_("a noun", "try"), *next = N_("what next");
    if (is_chase(stage))
        return (Heads){"",
                       {N_("time"), N_("time, {unit:time}")},
                       {N_("apart"), N_("apart, {unit:length}")},
                       next};
    if (stage->study->solver->flies_trials)
        return (Heads){try,
                       {NC_("a noun", "aim"), N_("aim, °")},
                       {NC_("a distance", "miss"), N_("miss, {unit:length}")},
                       next};
    return (Heads){
        try, {N_("time"), N_("time, {unit:time}")}, {N_("gap"), N_("gap, {unit:length}")}, next};
}

// Short of room, the type shrinks, then the reasons shorten, and then the heads lose their units.
static Table table_for(const Ui *ui, const Stage *stage, const TryRow *tries, int count,
                       double width) {
    static const struct {
        double size, reasons;
        bool brief, units;
    } ways[] = {{16, 16, false, true},  {15, 14, false, true}, {15, 14, false, false},
                {14, 13, false, false}, {15, 14, true, true},  {14, 13, true, false},
                {13, 12, true, false}};
    const Terms *terms = &stage->scene->terms;
    const Heads heads = heads_of(stage);
    Table table = {0};
    double spare = -1;
    for (int i = 0; i < COUNT(ways) && spare < 0; i++) {
        const bool units = ways[i].units;
        table =
            (Table){font_regular(ways[i].size), font_regular(ways[i].reasons), ways[i].brief,
                    .heads = {say_label(terms, heads.first), say_label(terms, heads.tried[units]),
                              say_label(terms, heads.found[units]), say_label(terms, heads.last)}};
        table.widths[COLUMN_TRY] = fmax(
            draw_text_width(ui->list, font_regular(PLOT_TEXT), table.heads[COLUMN_TRY].text),
            draw_text_width(ui->list, table.font, label("%d", stage->study->trace.count).text));
        spare = measure_table(ui, &table, tries, count, width);
    }
    table.widths[COLUMN_TIME] += clamp(spare / 3, 0, 40);
    table.widths[COLUMN_GAP] += clamp(spare / 3, 0, 40);
    return table;
}

static Rect cell_of(const Table *table, Rect row, Column column) {
    cut_left(&row, SIDE);
    for (Column before = COLUMN_TRY; before < column; before++)
        cut_left(&row, table->widths[before] + BETWEEN);
    return column == COLUMN_SO ? row : cut_left(&row, table->widths[column]);
}

static void draw_cell(Ui *ui, const Table *table, Rect row, Column column, Colour colour,
                      const char *text) {
    Rect cell = cell_of(table, row, column);
    const Font font = column == COLUMN_SO ? table->reasons : table->font;
    // A heading starts where its numbers do, since their decimals may be still to come.
    if (column == COLUMN_TIME || column == COLUMN_GAP)
        cell = rect_around(rect_centre(cell),
                           fmax(table->numbers[column], draw_text_width(ui->list, font, text)),
                           cell.h);
    // Short of room, the sentence under the arena still says what comes next.
    if (column != COLUMN_SO || draw_text_width(ui->list, font, text) <= cell.w + 0.01)
        draw_text_in(ui->list, rect_inset(cell, -0.02, 0),
                     column == COLUMN_TRY ? ALIGN_RIGHT : ALIGN_LEFT, font, colour, text);
}

static void draw_number(Ui *ui, const Stage *stage, const Table *table, Rect row, Column column,
                        const Label *number) {
    Rect cell =
        rect_around(rect_centre(cell_of(table, row, column)), table->numbers[column] + 0.04, row.h);
    cut_right(&cell, table->decimals[column] - decimals_width(ui, table->font, number->text));
    const Rect place =
        draw_text_in(ui->list, cell, ALIGN_RIGHT, table->font, ui->theme->ink, number->text);
    number_link(ui, stage, NULL, number->mention, rect(place.x, row.y + 2, place.w, row.h - 4));
}

static void draw_head(Ui *ui, const Stage *stage, Table table, Rect row) {
    static const Term of_times[COLUMN_COUNT] = {TERM_TRY, TERM_FRAME, TERM_GAP, TERM_STEP};
    static const Term of_trials[COLUMN_COUNT] = {TERM_TRIAL, TERM_TRIAL, TERM_MISS, TERM_TRIAL};
    const Term *terms = stage->study->solver->flies_trials ? of_trials : of_times;
    table.font = table.reasons = font_regular(PLOT_TEXT);
    for (Column column = COLUMN_TRY; column < COLUMN_COUNT; column++) {
        draw_cell(ui, &table, row, column, ui->theme->soft, table.heads[column].text);
        if (!is_chase(stage))
            explain_term(ui, stage, terms[column], cell_of(&table, row, column));
    }
}

// Once a search that ran past the first root has fired, the verdict is about the probe that did.
// 0 for none.
static int overshooting_step(const Stage *stage) {
    const Study *study = stage->study;
    const TraceStep *last = stage_step(stage, study->trace.count);
    if (stage->moment.frame > 0 && last && last->kind == STEP_PROBE && last->move != MOVE_ACCEPT &&
        last->move != MOVE_ANSWER && study->roots.count > 0)
        for (int step = 1; step <= study->trace.count; step++)
            if (stage_step(stage, step)->t > study->roots.at[0])
                return step;
    return 0;
}

static void draw_rule(Ui *ui, const Stage *stage, Rect *box, Sentence rule) {
    const Font font = font_regular(PLOT_TEXT);
    const Rect room = rect_inset(*box, SIDE, 0);
    const double height = draw_paragraph(ui->list, room, font, ui->theme->soft, rule.text);
    numbers_link_paragraph(ui, stage, NULL, room, font, &rule);
    cut_top(box, height);
}

// The steps that the table shows, in order. A 0 stands for those that are left out.
typedef struct Shown {
    int count, steps[MOST_ROWS];
    TryRow tries[MOST_ROWS];
} Shown;

// Once the shot is away, how a long search began says more than its last small corrections do.
static Shown first_and_last(const Trace *trace, int room) {
    Shown shown = {room};
    for (int i = 0; i < room - 2; i++)
        shown.steps[i] = i + 1;
    shown.steps[room - 1] = trace->count;
    return shown;
}

static void draw_left_out(Ui *ui, const Stage *stage, const Table *table, Rect row, int from) {
    rows_step(ui, stage, from, row);
    cut_left(&row, cell_of(table, row, COLUMN_TIME).x - row.x);
    draw_text_in(ui->list, row, ALIGN_LEFT, font_regular(PLOT_TEXT), ui->theme->soft,
                 say_label(&stage->scene->terms, "and {n} more {n|try|tries}, then",
                           AS_NUMBER("n", stage->study->trace.count - from))
                     .text);
}

static void draw_try(Ui *ui, const Stage *stage, const Table *table, Rect row, int step,
                     const TryRow *shown, bool overshoots) {
    const Theme *theme = ui->theme;
    rows_step(ui, stage, step, row);
    draw_cell(ui, table, row, COLUMN_TRY, theme->soft, label("%d", step).text);
    if (step > stage->moment.step)
        return;
    if (overshoots)
        draw_frame(ui->list, rect_inset(row, 1, 1), 5, 1.5, theme->fault);
    draw_number(ui, stage, table, row, COLUMN_TIME, &shown->tried);
    draw_number(ui, stage, table, row, COLUMN_GAP, &shown->found);
    draw_cell(ui, table, row, COLUMN_SO, overshoots ? theme->fault : theme->soft,
              stage->conceal && step == stage->moment.step ? "?"
              : table->brief                               ? shown->brief.text
                                                           : shown->why.text);
}

static void draw_tries(Ui *ui, const Stage *stage, Rect box) {
    const int count = stage->conceal ? stage->moment.step : stage->study->trace.count;
    const double height = clamp(floor((box.h - RULE_HEIGHT) / 12), LEAST_ROW, GREATEST_ROW);
    const int overshoot = overshooting_step(stage);
    if (!stage->conceal && box.h > RULE_HEIGHT + 6 * LEAST_ROW)
        draw_rule(ui, stage, &box, explain_tries_rule(stage->study));
    const Rect head = cut_top(&box, LEAST_ROW);
    box.h = fmin(box.h, (MOST_ROWS - 1) * height);
    const int room = (int)(box.h / height + 0.01);
    const bool folded = stage_interactive(stage) && !stage->playing && stage->moment.frame > 0 &&
                        overshoot == 0 && count > room && room >= LEAST_FOLDED_ROWS;
    Rows rows =
        rows_begin(ui, "steps", box, folded ? room : count, height,
                   folded ? room - 1 : (overshoot > 0 ? overshoot : stage->moment.step) - 1);
    Shown shown =
        folded ? first_and_last(&stage->study->trace, room) : (Shown){rows.end - rows.first};
    for (int i = 0; i < shown.count; i++) {
        const int step = shown.steps[i] = folded ? shown.steps[i] : rows.first + i + 1;
        if (step > 0)
            shown.tries[i] =
                explain_try(stage->study, step, stage->moment.frame > 0 && step == count);
        if (step > 0 && step == overshoot)
            shown.tries[i].why = shown.tries[i].brief =
                say_label(&stage->scene->terms, "past the meeting");
    }
    const Table table =
        table_for(ui, stage, shown.tries, shown.count, rows_box(&rows, 0).w - SIDE - 2);
    for (int i = 0; i < shown.count; i++) {
        const Rect row = rows_box(&rows, rows.first + i);
        if (shown.steps[i] > 0)
            draw_try(ui, stage, &table, row, shown.steps[i], &shown.tries[i],
                     shown.steps[i] == overshoot);
        else
            draw_left_out(ui, stage, &table, row, shown.steps[i - 1] + 1);
    }
    rows_end(ui, &rows);
    draw_head(ui, stage, table, head);
}

// Rows at round times, as far as the flight has got, and one for its end.
static void draw_chase(Ui *ui, const Stage *stage, Rect box) {
    const Study *study = stage->study;
    const Shot *shot = &study->result.shot;
    const Units *units = &stage->scene->terms.units;
    draw_rule(ui, stage, &box, explain_chase_rule(study));
    const Rect head = cut_top(&box, LEAST_ROW);
    const int room = min_int((int)(box.h / LEAST_ROW), CHASE_ROWS + 1);
    if (room < 2)
        return;
    const double last = shot->hit ? shot->closest : fmin(shot->ends, study->frames);
    const double end = fmax(0, last - shot->fired);
    const double stride =
        end > 0 ? units_unshown(units, DIM_TIME,
                                nice_step(units_shown(units, DIM_TIME, end) / (room - 1)))
                : 1;
    const int count = clamp_int((int)ceil(end / stride - 0.02) + 1, 1, room);
    TryRow rows[CHASE_ROWS + 1];
    for (int i = 0; i < count; i++)
        rows[i] = explain_chase(study, i + 1 < count ? i * stride : end,
                                i + 2 < count ? (i + 1) * stride : end);
    const Table table = table_for(ui, stage, rows, count, box.w - SIDE - 2);
    draw_head(ui, stage, table, head);
    for (int i = 0; i < count && fmin(shot->fired + i * stride, last) <= stage->moment.frame; i++) {
        const Rect row = cut_top(&box, LEAST_ROW);
        draw_number(ui, stage, &table, row, COLUMN_TIME, &rows[i].tried);
        draw_number(ui, stage, &table, row, COLUMN_GAP, &rows[i].found);
        draw_cell(ui, &table, row, COLUMN_SO, ui->theme->soft, rows[i].why.text);
    }
}

const char *steps_title(const Stage *stage) {
    return stage->history     ? N_("Shots")
           : is_chase(stage)  ? N_("Chase")
           : is_search(stage) ? N_("Tries")
                              : N_("Working");
}

void steps_body(Ui *ui, const Stage *stage, Rect box) {
    if (stage->history) {
        shots_view(ui, stage, box);
        return;
    }
    box = rect_inset(box, PAD, PAD);
    (is_chase(stage) ? draw_chase : is_search(stage) ? draw_tries : working_body)(ui, stage, box);
}

void steps_view(Ui *ui, const Stage *stage, Rect box) {
    if (!stage->history)
        ui_panel(ui, box);
    steps_body(ui, stage, box);
}
