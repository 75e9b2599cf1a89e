// The Explore page: the arena and its transport, beside a column of plot, steps and code.
#include "view/modes/mode.h"
#include "view/pages/page.h"
#include "view/panels.h"

// Shorter than this, the steps and the code take turns.
static const double THREE_PANELS = 690;

void plot_view(Ui *ui, const Stage *stage, Rect box) {
    typedef void (*PanelView)(Ui *, const Stage *, Rect);
    static const PanelView by_tab[] = {
        [PLOT_SHIP] = ship_view, [PLOT_EXPERIMENT] = experiment_view};
    static const PanelView by_construction[] = {[CONSTRUCTION_SEARCH] = bdif_view,
                                                [CONSTRUCTION_DIRECT] = bdif_view,
                                                [CONSTRUCTION_QUADRATIC] = roots_view,
                                                [CONSTRUCTION_POLAR] = sight_view,
                                                [CONSTRUCTION_TRIANGLE] = sight_view};
    if (stage_tab(stage) != PLOT_AIM)
        by_tab[stage_tab(stage)](ui, stage, box);
    else if (stage->log)
        bdif_view(ui, stage, box);
    else if (stage->history)
        mode_view(&stage->scene->rules)->plot(ui, stage, box);
    else
        by_construction[stage->study->trace.construction](ui, stage, box);
}

static void plot_tabs(Ui *ui, const Stage *stage, Rect *box) {
    static const char *const names[] = {
        [PLOT_AIM] = "aim", [PLOT_SHIP] = "ship", [PLOT_EXPERIMENT] = "experiment"};
    static const char *const titles[] = {
        [PLOT_AIM] = "Aiming", [PLOT_SHIP] = "Ship’s motion", [PLOT_EXPERIMENT] = "Experiment"};
    if (!stage_offers(stage, PLOT_SHIP) && !stage_offers(stage, PLOT_EXPERIMENT))
        return;
    Rect row = cut_top(box, BUTTON_HEIGHT - 2);
    cut_top(box, 5);
    for (PlotTab tab = PLOT_AIM; tab <= PLOT_EXPERIMENT; tab++) {
        if (!stage_offers(stage, tab))
            continue;
        if (ui_button(ui, label("view.plot.%s", names[tab]).text,
                      cut_left(&row, ui_button_width(ui, titles[tab])), titles[tab],
                      tab == stage_tab(stage) ? LOOK_CHOSEN : LOOK_LINK))
            stage_set(stage, "view.plot", tab);
        cut_left(&row, 6);
    }
}

static void steps_or_code(Ui *ui, const Stage *stage, Rect box) {
    Rect tabs = cut_top(&box, BUTTON_HEIGHT - 2);
    cut_top(&box, 5);
    double *code = ui_slot(ui, "detail");
    if (ui_button(ui, "detail.steps", cut_left(&tabs, 76), stage->history ? "Shots" : "Steps",
                  *code == 0 ? LOOK_CHOSEN : LOOK_LINK))
        *code = 0;
    cut_left(&tabs, 6);
    if (ui_button(ui, "detail.code", cut_left(&tabs, 76), "Code",
                  *code != 0 ? LOOK_CHOSEN : LOOK_LINK))
        *code = 1;
    if (*code != 0)
        code_view(ui, stage, box);
    else
        steps_view(ui, stage, box);
}

static void column(Ui *ui, const Stage *stage, Rect box) {
    if (ui_passes_over(ui, box))
        return;
    plot_tabs(ui, stage, &box);
    if (stage_tab(stage) != PLOT_AIM) {
        if (stage_tab(stage) == PLOT_SHIP) {
            code_view(ui, stage, cut_bottom(&box, round(fmin(code_height(stage), box.h * 0.32))));
            cut_bottom(&box, PANEL_GAP);
        }
        plot_view(ui, stage, box);
        return;
    }
    // An imported log's verdict needs room under the plot.
    if (box.h < THREE_PANELS || stage->log) {
        plot_view(ui, stage, cut_top(&box, round(box.h * (stage->log ? 0.68 : 0.53))));
        cut_top(&box, 6);
        steps_or_code(ui, stage, box);
        return;
    }
    const double whole = box.h;
    // These two plots are really two each.
    const bool tall = stage->history ? mode_view(&stage->scene->rules)->tall_plot
                                     : stage->study->trace.construction == CONSTRUCTION_QUADRATIC;
    const Rect code =
        cut_bottom(&box, round(fmin(code_height(stage), whole * (tall ? 0.25 : 0.32))));
    cut_bottom(&box, PANEL_GAP);
    // A search's table keeps one height, so that the panels hold still while a drag changes its
    // length.
    const bool search = stage->history || stage->study->trace.construction == CONSTRUCTION_SEARCH;
    const Rect steps = cut_bottom(&box, round(search ? whole * (tall ? 0.2 : 0.25)
                                                     : fmin(steps_height(stage), whole * 0.29)));
    cut_bottom(&box, PANEL_GAP);
    plot_view(ui, stage, box);
    steps_view(ui, stage, steps);
    code_view(ui, stage, code);
}

static void view(Ui *ui, const Stage *stage, Rect box) {
    const Rect right = cut_right(&box, round(clamp(box.w * 0.34, 340, 560)));
    cut_right(&box, PANEL_GAP);
    const Rect transport = cut_bottom(&box, transport_height(box.w));
    cut_bottom(&box, PANEL_GAP);
    arena_view(ui, stage, box);
    transport_view(ui, stage, transport);
    column(ui, stage, right);
}

const PageType explore_page = {.view = view, .sentence = stage_sentence};
