#include "view/figure/figure.h"

#include "base/number.h"
#include "draw/paragraph.h"
#include "view/map/map.h"
#include "view/pages/page.h"
#include "view/panels.h"
#include "view/race/race.h"

#include <string.h>

static const double WIDE = 1.15;
static const double CELL_TITLE = 30;
// The explaining sentence is seldom longer than this, set on one line at its full size.
static const double SENTENCE_WIDTH = 1750;
// A longer table shows the rows around the selected one.
static const double TALLEST_TABLE = 960;

const char *const panel_names[] = {"figure", "arena", "bdif", "roots",  "steps",
                                   "code",   "race",  "map",  "window", NULL};

bool strip_parse(const char *text, Strip *strip, Error *error) {
    static const char between[] = ", ;\t";
    Strip read = {0};
    for (text += strspn(text, between); *text; text += strspn(text, between)) {
        const size_t length = strcspn(text, between);
        const Label word = label("%.*s", length < 60 ? (int)length : 60, text);
        double step = 0;
        if (!number_parse(word.text, &step, error) || step != floor(step) || step < 0 ||
            step > TRACE_MAX_STEPS)
            return error_set(error, ERROR_INPUT, "\"%s\" is not a step; list them as in 1,3,6",
                             word.text);
        if (read.count == STRIP_MAX_STEPS)
            return error_set(error, ERROR_INPUT, "a strip holds at most %d steps", STRIP_MAX_STEPS);
        read.steps[read.count++] = (int)step;
        text += length;
    }
    if (read.count == 0)
        return error_set(error, ERROR_INPUT, "a strip needs its steps, as in 1,3,6");
    *strip = read;
    return true;
}

void figure_adapt(Scene *scene, Panel panel) {
    Rules *rules = &scene->rules;
    if (panel == PANEL_FIGURE || panel == PANEL_WINDOW)
        return;
    scene->view.page = page_of_panel(panel);
    if (panel != PANEL_BDIF && panel != PANEL_ROOTS)
        return;
    rules->mode = MODE_SINGLE;
    rules->reload = 0;
    Study *study = study_new();
    if (panel == PANEL_ROOTS) {
        study_update(study, scene);
        if (study->trace.construction != CONSTRUCTION_QUADRATIC)
            rules->solver.solver = solver_for(ROLE_SAFE_FORMULA);
    }
    study_free(study);
}

bool figure_offers(const Stage *stage, Panel panel, Error *error) {
    if (panel == PANEL_ROOTS && stage->study->trace.construction != CONSTRUCTION_QUADRATIC)
        return error_set(error, ERROR_INPUT,
                         "the roots panel needs one of the quadratic solvers, not %s",
                         stage->study->solver->name);
    return true;
}

static bool is_page(const Stage *stage, Panel panel) {
    return panel == PANEL_RACE || panel == PANEL_MAP ||
           (panel == PANEL_FIGURE && !page_has_panels(&stage->scene->view));
}

bool figure_has_camera(const Stage *stage, Panel panel) {
    return panel == PANEL_ARENA || ((panel == PANEL_FIGURE || panel == PANEL_WINDOW) &&
                                    page_has_panels(&stage->scene->view));
}

bool figure_has_axes(const Stage *stage, Panel panel) {
    const Construction construction = stage->study->trace.construction;
    return panel == PANEL_BDIF ||
           (panel != PANEL_ARENA && figure_has_camera(stage, panel) &&
            stage_tab(stage) == PLOT_AIM &&
            (stage->log || (!stage->history && (construction == CONSTRUCTION_SEARCH ||
                                                construction == CONSTRUCTION_DIRECT))));
}

// In layout units: the room that a panel is at its best in, and the least that holds its labels.
typedef struct Needs {
    Vec2 best, least;
} Needs;

static Needs needs_of(const Stage *stage, Panel panel, bool wide) {
    if (is_page(stage, panel))
        return (Needs){{1200, 675}, {900, 540}};
    const double rows = stage->history ? 340 : fmin(steps_height(stage), TALLEST_TABLE) + 14;
    const double lines = code_height(stage) + 14;
    switch (panel) {
    case PANEL_FIGURE:
        return wide ? (Needs){{1200, 675}, {800, 450}} : (Needs){{640, 900}, {420, 720}};
    case PANEL_ARENA:
        return (Needs){{800, 520}, {400, 300}};
    case PANEL_STEPS:
        return (Needs){{600, rows}, {500, rows}};
    case PANEL_CODE:
        return (Needs){{640, lines}, {560, lines}};
    default:
        return (Needs){{720, 450}, {400, 300}};
    }
}

static double fit(Vec2 room, Vec2 thing) {
    return fmin(room.x / thing.x, room.y / thing.y);
}

static Vec2 cell_least(const Stage *stage, Panel panel) {
    return vec_add(needs_of(stage, panel, false).least, vec(PANEL_GAP, CELL_TITLE + PANEL_GAP));
}

static Vec2 grid_least(const Stage *stage, Panel panel, int cells, int columns) {
    const Vec2 cell = cell_least(stage, panel);
    return vec(cell.x * columns, cell.y * ceil((double)cells / columns));
}

// The number of columns that lets the cells be largest; of equals, the fewest.
static int columns_for(const Stage *stage, Panel panel, int cells, Vec2 size) {
    int best = 1;
    for (int columns = 2; columns <= cells; columns++)
        if (fit(size, grid_least(stage, panel, cells, columns)) >
            fit(size, grid_least(stage, panel, cells, best)) * 1.001)
            best = columns;
    return best;
}

Vec2 figure_usual_size(const Stage *stage, Panel panel, int cells) {
    if (cells > 0) {
        const int rows = (cells + 3) / 4;
        const Vec2 size = grid_least(stage, panel, cells, (cells + rows - 1) / rows);
        return vec(round(size.x * 1.15), round(size.y * 1.15));
    }
    if (panel == PANEL_WINDOW)
        return vec(1600, 900);
    const Vec2 best = needs_of(stage, panel, true).best;
    return vec(round(best.x), round(best.y));
}

double figure_zoom(const Stage *stage, Panel panel, int cells, Vec2 size) {
    Needs needs = needs_of(stage, panel, size.x > size.y * WIDE);
    if (cells > 0) {
        needs.least = grid_least(stage, panel, cells, columns_for(stage, panel, cells, size));
        needs.best = vec_scale(needs.least, 1.2);
    }
    const double by_area = sqrt(size.x * size.y / (needs.best.x * needs.best.y));
    return fmin(fmax(by_area, 1), fit(size, needs.least));
}

// The sentence changes from step to step, so it gets the same room whatever it says: the panels
// above it then hold still across a series.
static void draw_words(Ui *ui, const Stage *stage, Rect *box, bool captioned) {
    const Sentence explanation = page_sentence(stage);
    const char *text = captioned ? stage->scene->caption : explanation.text;
    Font font = font_regular(clamp(round(box->w / 60), 14, 18));
    Rect room = rect(0, 0, box->w - 16, box->h * 0.4);
    if (!captioned)
        room.h = ceil(SENTENCE_WIDTH * font.size / 18 / room.w) * paragraph_leading(font) + 0.5;
    font = paragraph_fit(ui->list, font, 10, text, room);
    if (captioned)
        room.h = fmin(room.h, paragraph_height(ui->list, font, text, room.w) + 0.5);
    room = rect_inset(cut_bottom(box, room.h + 12), 8, 0);
    cut_top(&room, 9);
    draw_paragraph(ui->list, room, font, ui->theme->ink, text);
}

static void composed(Ui *ui, const Stage *stage, Rect box, bool captioned, bool wide) {
    const PageType *page = stage_page(stage);
    if (page->figure) {
        page->figure(ui, stage, box);
        return;
    }
    draw_words(ui, stage, &box, captioned);
    if (page->picture) {
        page->picture(ui, stage, box, true);
        return;
    }
    plot_view(ui, stage,
              wide ? cut_right(&box, round(fmax(box.w * 0.44, 380)))
                   : cut_bottom(&box, round(box.h * 0.5)));
    (wide ? cut_right : cut_bottom)(&box, PANEL_GAP);
    arena_view(ui, stage, box);
}

void figure_view(Ui *ui, const Stage *stage, Panel panel, Rect box) {
    static void (*const views[PANEL_COUNT])(Ui *, const Stage *, Rect) = {
        [PANEL_ARENA] = arena_view, [PANEL_BDIF] = bdif_view, [PANEL_ROOTS] = roots_view,
        [PANEL_STEPS] = steps_view, [PANEL_CODE] = code_view, [PANEL_RACE] = race_figure,
        [PANEL_MAP] = map_figure};
    if (views[panel] && panel != stage_page(stage)->panel)
        views[panel](ui, stage, box);
    else
        composed(ui, stage, box, stage->scene->caption[0], box.w > box.h * WIDE && box.w > 760);
}

void figure_strip(Ui *ui, const Stage *stage, Panel panel, const Strip *strip, Rect box) {
    const int columns = columns_for(stage, panel, strip->count, ui->list->size);
    const int rows = (strip->count + columns - 1) / columns;
    const bool worded = panel == PANEL_FIGURE || panel == PANEL_RACE;
    if (worded && stage->scene->caption[0])
        draw_words(ui, stage, &box, true);
    const Vec2 pitch = vec((box.w + PANEL_GAP) / columns, (box.h + PANEL_GAP) / rows);
    for (int i = 0; i < strip->count; i++) {
        const int row = i / columns;
        Rect cell = rect(box.x + round(i % columns * pitch.x), box.y + round(row * pitch.y),
                         floor(pitch.x) - PANEL_GAP, floor(pitch.y) - PANEL_GAP);
        Stage at = *stage;
        at.moment = moment_at(stage->timeline, strip->steps[i], 0);
        draw_text_in(ui->list, rect_inset(cut_top(&cell, CELL_TITLE), 8, 0), ALIGN_LEFT,
                     font_bold(17), ui->theme->ink,
                     at.moment.step == 0
                         ? "Before the first step"
                         : label("Step %d of %d", at.moment.step, stage->timeline.steps).text);
        if (worded)
            composed(ui, &at, cell, false, cell.w > cell.h * WIDE && cell.w > 760);
        else
            figure_view(ui, &at, panel, cell);
    }
}
