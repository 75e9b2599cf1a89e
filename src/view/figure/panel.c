#include "view/figure/panel.h"

#include "view/pages/page.h"
#include "view/panels.h"
#include "view/race/race.h"

#include <assert.h>

// A longer table shows the rows around the selected one.
static const double TALLEST_TABLE = 960;

static double table_height(const Stage *stage) {
    return stage->history ? 340 : fmin(steps_height(stage), TALLEST_TABLE) + 14;
}

static double listing_height(const Stage *stage) {
    return code_height(stage) + 14;
}

// clang-format off
#define ARENA {{800, 520}, {400, 300}, {240, 180}}
#define PLOT  {{720, 450}, {400, 300}, {340, 240}}
#define PAGE(width, height) {{1200, 675}, {900, 540}, {width, height}}

static const PanelType panels[] = {
    [PANEL_FIGURE]     = {.needs = {{1200, 675}, {800, 450}, {800, 360}},
                          .tall = {{640, 900}, {420, 720}, {400, 520}}},
    [PANEL_ARENA]      = {arena_view, .needs = ARENA},
    [PANEL_BDIF]       = {bdif_view, .needs = PLOT, .single_shot = true},
    [PANEL_ROOTS]      = {roots_view, .needs = PLOT, .single_shot = true},
    [PANEL_PLOT]       = {plot_view, .needs = {{720, 520}, {400, 360}, {380, 280}}},
    [PANEL_STEPS]      = {steps_view, .needs = {{600, 0}, {500, 0}, {380, 280}},
                          .height = table_height},
    [PANEL_CODE]       = {code_view, .needs = {{640, 0}, {560, 0}, {400, 280}},
                          .height = listing_height},
    [PANEL_RACE]       = {.page = PAGE_RACE, .needs = PAGE(800, 360), .tall = PAGE(400, 520)},
    [PANEL_RACE_ARENA] = {race_arena_alone, PAGE_RACE, .needs = ARENA},
    [PANEL_RACE_PLOT]  = {race_plot_alone, PAGE_RACE, .needs = PLOT},
    [PANEL_RACE_TABLE] = {race_table_alone, PAGE_RACE, .needs = {{680, 0}, {440, 0}, {400, 280}},
                          .height = race_table_alone_height},
    [PANEL_MAP]        = {.page = PAGE_MAP, .needs = PAGE(640, 400), .tall = PAGE(400, 460)},
    [PANEL_WINDOW]     = {.needs = {{1600, 900}, {1024, 600}, {1024, 600}}},
};
// clang-format on
static_assert(COUNT(panels) == PANEL_COUNT, "every panel has a row");

const PanelType *panel_type(Panel panel) {
    return &panels[panel];
}

Needs panel_needs(const Stage *stage, Panel panel, bool wide) {
    const PanelType *type = &panels[panel == PANEL_FIGURE ? stage_page(stage)->panel : panel];
    Needs needs = wide || type->tall.best.x == 0 ? type->needs : type->tall;
    // A fan has an arena and its words, and no plot.
    if (stage_is_fan(stage) && panel == PANEL_FIGURE) {
        needs.least = vec(400, 380);
        needs.tight = vec(300, 230);
    }
    if (type->height) {
        needs.best.y = needs.least.y = type->height(stage);
        needs.tight.y = fmin(needs.tight.y, needs.best.y);
    }
    return needs;
}
