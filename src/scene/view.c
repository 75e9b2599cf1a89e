#include "scene/view.h"

#include "aim/solver.h"

View view_default(void) {
    View view = {.step = -1,
                 .probe = -1,
                 .race.tolerance = 1e-6,
                 .map.over = MAP_VELOCITY,
                 .figure = {.panel = PANEL_UNSET, .scale = 1}};
    for (int row = 0; row < SOLVER_COUNT; row++)
        if (solver_at(row)->races)
            view.race.solvers |= 1U << row;
    return view;
}

// What the layers below the views need to know of each page.
static const struct {
    bool own_shot, race;
} pages[PAGE_COUNT] = {[PAGE_EXPLORE] = {.own_shot = true}, [PAGE_RACE] = {.race = true}};

bool view_shows_own_shot(const View *view) {
    return pages[view->page].own_shot;
}

bool view_shows_race(const View *view) {
    return pages[view->page].race;
}
