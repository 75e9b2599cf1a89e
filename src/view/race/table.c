// A row for each racer, filled in as the race goes on. Clicking one opens that solver in Explore.
#include "base/number.h"
#include "draw/paragraph.h"
#include "draw/shape.h"
#include "study/code/scripts.h"
#include "study/words/explain.h"
#include "view/kit/glossary.h"
#include "view/race/panels.h"

typedef enum Column { NAME, TOLERANCE, EVALUATIONS, TIME, MISS, VERDICT, COLUMN_COUNT } Column;

static const double HEAD = 24;
static const double PAD = 6;
// From these widths on, there is room for the miss, and then for the tolerance too.
static const double USUAL = 480, ROOMY = 620;

typedef struct Table {
    const RacePanel *panel;
    double size; // of the text
    int decimals;
    double widths[COLUMN_COUNT]; // 0 for one that is left out
} Table;

double race_table_height(const Race *race, double row_height) {
    return HEAD + 2 * PAD + max_int(race->count, 1) * row_height;
}

Label race_row_name(const Study *racer) {
    return label("race.%s", racer->solver->name);
}

static Label head_of(const Table *table, int column) {
    // Translators: the heads of narrow columns. "within" is the gap that is close enough.
    static const char *const titles[] = {
        N_("method"), N_("within"), N_("tries"), N_("time"), N_("miss, {unit:length}"),
        N_("result")};
    return say_label(&table->panel->stage->scene->terms, titles[column]);
}

static Number miss_text(const Study *racer) {
    // Less than this is the rounding of the flight, not the solver's doing.
    if (racer->result.shot.miss < 1e-9)
        return number_fixed(0, 0);
    const double shown =
        units_shown(&racer->scene.terms.units, DIM_LENGTH, racer->result.shot.miss);
    return language_number(shown < 1e-3 ? number_digits(shown, 1)
                                        : number_short(shown, shown < 10 ? 3 : shown < 1e4));
}

static Number time_text(const Table *table, const Study *racer) {
    const double time =
        units_shown(&racer->scene.terms.units, DIM_TIME, racer->result.solution.time);
    return language_number(fabs(time) < 1e7 ? number_fixed(time, table->decimals)
                                            : number_digits(time, 2));
}

static void widen(Table *table, Column column, Font font, const char *text, double beside) {
    table->widths[column] =
        fmax(table->widths[column], draw_text_width(table->panel->ui->list, font, text) + beside);
}

// Each column's share of the row is what its longest text needs.
static void measure_columns(Table *table, double width) {
    const Race *race = table->panel->race;
    const Font mono = font_mono(table->size - 1);
    for (Column column = 0; column < COLUMN_COUNT; column++)
        widen(table, column, font_regular(13), head_of(table, (int)column).text, 4);
    for (int i = 0; i < race->count; i++) {
        const Study *racer = race->racers[i];
        widen(table, NAME, font_bold(table->size), tr(racer->solver->title), 22);
        widen(table, EVALUATIONS, mono, label("%d", racer->result.solution.evaluations).text, 10);
        widen(table, TIME, mono, time_text(table, racer).text, 10);
        widen(table, MISS, mono,
              racer->result.solution.fires ? miss_text(racer).text : tr("not sent"), 10);
    }
    widen(table, TOLERANCE, mono, "0.0001", 10);
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
        widen(table, VERDICT, font_regular(table->size), tr(verdict_title(verdict)), 28);

    table->widths[MISS] *= width >= USUAL;
    table->widths[TOLERANCE] *= width >= ROOMY;
}

static void split(const Table *table, Rect row, Rect *cells) {
    row = rect_inset(row, 6, 0);
    double wanted = 0;
    for (int column = 0; column < COLUMN_COUNT; column++)
        wanted += table->widths[column];
    // Words can shrink or take two lines, so they give way and the numbers do not.
    const double words = table->widths[NAME] + table->widths[VERDICT];
    const double scale = row.w / wanted;
    const double squeezed = fmax(0.5, 1 - (wanted - row.w) / words);
    const double rest = (row.w - squeezed * words) / (wanted - words);
    for (int column = 0; column < COLUMN_COUNT; column++)
        cells[column] =
            cut_left(&row, table->widths[column] * (scale >= 1                            ? scale
                                                    : column == NAME || column == VERDICT ? squeezed
                                                                                          : rest));
    cut_left(&cells[VERDICT], 10);
}

static void draw_head(const Table *table, Rect row) {
    static const Term meanings[] = {TERM_METHOD, TERM_CLOSE_ENOUGH, TERM_TRY, TERM_MEETING,
                                    TERM_MISS};
    const Stage *stage = table->panel->stage;
    Ui *ui = table->panel->ui;
    Rect cells[COLUMN_COUNT];
    split(table, row, cells);
    for (int column = 0; column < COLUMN_COUNT; column++) {
        if (cells[column].w <= 0)
            continue;
        draw_text_in(ui->list, cells[column],
                     column == NAME || column == VERDICT ? ALIGN_LEFT : ALIGN_RIGHT,
                     font_regular(13), ui->theme->soft, head_of(table, column).text);
        if (column < COUNT(meanings))
            explain_term(ui, stage, meanings[column], cells[column]);
    }
    draw_line(ui->list, vec(row.x + 6, rect_bottom(row) - 1),
              vec(rect_right(row) - 6, rect_bottom(row) - 1), pen_solid(1, ui->theme->border));
}

static void draw_number(const Table *table, Rect cell, const char *text) {
    Ui *ui = table->panel->ui;
    if (cell.w <= 0)
        return;
    cut_left(&cell, 6);
    draw_text_in(ui->list, cell, ALIGN_RIGHT, font_mono(table->size - 1), ui->theme->ink, text);
}

static void draw_verdict(const Table *table, Rect cell, Verdict verdict) {
    Ui *ui = table->panel->ui;
    const Colour colour = verdict_fails(verdict) ? ui->theme->fault : ui->theme->ink;
    const Vec2 mark = vec(cut_left(&cell, 15).x + 4, rect_centre(cell).y);
    if (verdict_fails(verdict))
        draw_cross(ui->list, mark, 3.5, pen_solid(1.8, colour));
    else
        draw_tick(ui->list, mark, 4.2, pen_solid(1.8, colour));
    draw_text_in(ui->list, cell, ALIGN_LEFT, font_regular(table->size), colour,
                 tr(verdict_title(verdict)));
}

static void draw_results(const Table *table, const Study *racer, const Rect *cells) {
    const RacePanel *panel = table->panel;
    const Moment moment = panel->stage->moment;
    const Result *result = &racer->result;
    const Units *units = &racer->scene.terms.units;
    const bool finished = race_finished(panel->race, racer, moment.glide);
    const int made =
        finished ? result->solution.evaluations : (int)race_evaluations(panel->race, moment.glide);
    if (race_probes(racer) > 0)
        draw_number(table, cells[TOLERANCE],
                    language_number(
                        number_digits(units_shown(units, DIM_LENGTH, racer->trace.tolerance), 2))
                        .text);
    draw_number(table, cells[EVALUATIONS], label("%d", made).text);
    if (panel->stage->conceal || moment.step == 0)
        return;

    if (finished)
        draw_number(table, cells[TIME], time_text(table, racer).text);
    if (finished && result_fault(result) != SCRIPT_FINE) {
        draw_text_in(panel->ui->list, cells[VERDICT], ALIGN_LEFT, font_regular(table->size),
                     panel->ui->theme->soft, script_fault_title(result_fault(result)).text);
        return;
    }
    const bool fires = result->solution.fires;
    const double ends = fires ? fmin(result->shot.closest, panel->race->frames) : 0;
    if (moment.frame > 0 && moment.frame >= ends) {
        draw_number(table, cells[MISS], fires ? miss_text(racer).text : tr("not sent"));
        draw_verdict(table, cells[VERDICT], result->verdict);
        return;
    }
    const char *state = !finished                                     ? tr("searching")
                        : moment.frame > 0                            ? tr("on its way")
                        : result->solution.outcome == OUTCOME_GAVE_UP ? tr("gave up")
                        : fires                                       ? tr("ready")
                                                                      : tr("found none");
    draw_text_in(panel->ui->list, cells[VERDICT], ALIGN_LEFT, font_regular(table->size),
                 panel->ui->theme->soft, state);
}

// Explore then shows the very search that raced.
static void open_racer(const Stage *stage, const Study *racer) {
    const Rules *rules = &racer->scene.rules;
    const char *tolerance = racer->solver->tolerance_key;
    stage_set(stage, "solver.name", rules->solver.solver);
    if (tolerance)
        stage_set(stage, tolerance, scene_number(&racer->scene, tolerance));
    stage_set(stage, "shooter.mode", rules->mode);
    stage_set(stage, "shooter.reload", rules->reload);
    stage_set(stage, "hand.aim", rules->by_hand);
    stage_set(stage, "solver.intercept", rules->intercept);
    stage_set(stage, "view.plot", PLOT_AIM);
    stage_command(stage, "page.explore");
}

static void draw_row(const Table *table, const Study *racer, Rect row) {
    const RacePanel *panel = table->panel;
    Ui *ui = panel->ui;
    if (stage_interactive(panel->stage)) {
        const Touch touch = ui_touch(ui, race_row_name(racer).text, row, REACH_KEYS);
        ui_describe(ui, (Description){.role = ROLE_BUTTON, .label = tr(racer->solver->title)});
        const bool told = racer->fault.kind && !panel->stage->conceal;
        const Terms *terms = &racer->scene.terms;
        ui_tip(ui, words_then(told ? racer->fault.why : say(terms, racer->solver->description),
                              say(terms, "Click to open it in Explore."))
                       .text);
        if (touch.hover)
            draw_box(ui->list, row, 5, ui->theme->control);
        ui_mark(ui, touch, rect_inset(row, 3, 3), 3, CURSOR_HAND);
        if (touch.clicked)
            open_racer(panel->stage, racer);
    }
    if (ui->list->muted)
        return;
    Rect cells[COLUMN_COUNT];
    split(table, row, cells);
    const RacePanel unfaded = {ui, panel->stage, panel->race, NULL};
    race_marker(&unfaded, racer, vec(cut_left(&cells[NAME], 18).x + 6, rect_centre(row).y), 4.5);
    draw_text_in(ui->list, cells[NAME], ALIGN_LEFT, font_bold(table->size),
                 race_colour(&unfaded, racer), tr(racer->solver->title));
    draw_results(table, racer, cells);
}

// One precision for the column of times, so that its points line up.
static int time_decimals(const Race *race, int digits) {
    double longest = 1;
    for (int i = 0; i < race->count; i++) {
        const Study *racer = race->racers[i];
        const double time =
            fabs(units_shown(&racer->scene.terms.units, DIM_TIME, racer->result.solution.time));
        if (time < 1e7)
            longest = fmax(longest, time);
    }
    return clamp_int(digits - 1 - (int)log10(longest), 0, 4);
}

void race_table(const RacePanel *panel, Rect box) {
    const Race *race = panel->race;
    ui_panel(panel->ui, box);
    const double width = box.w;
    box = rect_inset(box, PAD, PAD);
    const Rect head = cut_top(&box, HEAD);
    const double height = fmin(box.h / max_int(race->count, 1), 36);
    Table table = {panel, fmin(height * 0.77, box.w < 460 ? 13 : 15),
                   time_decimals(race, width >= ROOMY ? 7 : 6)};
    measure_columns(&table, width);
    draw_head(&table, head);
    for (int i = 0; i < race->count; i++)
        draw_row(&table, race->racers[i], cut_top(&box, height));
}
