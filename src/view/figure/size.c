// How large a figure is, and how large it draws things at a given size.
#include "view/figure/panel.h"

#include <string.h>

// Of a caption in its least font.
static const double LETTER_WIDTH = 6.2, LINE_HEIGHT = 17;

static double fit(Vec2 room, Vec2 thing) {
    return fmin(room.x / thing.x, room.y / thing.y);
}

static Vec2 grid_of(Vec2 cell, int cells, int columns) {
    return vec((cell.x + PANEL_GAP) * columns,
               (cell.y + CELL_TITLE + PANEL_GAP) * ceil((double)cells / columns));
}

// Of equals, the fewest.
int strip_columns(const Stage *stage, Panel panel, int cells, Vec2 size) {
    const Vec2 cell = panel_needs(stage, panel, false).least;
    int best = 1;
    for (int columns = 2; columns <= cells; columns++)
        if (fit(size, grid_of(cell, cells, columns)) >
            fit(size, grid_of(cell, cells, best)) * 1.001)
            best = columns;
    return best;
}

// A whole page has room for its words already.
static double caption_height(const Stage *stage, Panel panel, double width) {
    const char *caption = tr_in("built in", stage->scene->caption);
    if (!caption[0] || !panel_type(panel)->view)
        return 0;
    return 16 + LINE_HEIGHT * fmin(4, ceil((double)strlen(caption) * LETTER_WIDTH / width));
}

static Needs needs_at(const Stage *stage, Panel panel, int cells, Vec2 size) {
    Needs needs = panel_needs(stage, panel, cells == 0 && shape_is_wide(size));
    if (cells > 0) {
        const int columns = strip_columns(stage, panel, cells, size);
        needs.least = grid_of(needs.least, cells, columns);
        needs.tight = grid_of(needs.tight, cells, columns);
        needs.best = vec_scale(needs.least, 1.2);
    }
    needs.best.y += caption_height(stage, panel, needs.best.x) * 1.3;
    needs.least.y += caption_height(stage, panel, needs.least.x);
    needs.tight.y += caption_height(stage, panel, needs.tight.x);
    return needs;
}

Vec2 figure_usual_size(const Stage *stage, Panel panel, int cells) {
    const int rows = (cells + 3) / 4;
    const Vec2 size = cells > 0 ? vec_scale(grid_of(panel_needs(stage, panel, false).least, cells,
                                                    (cells + rows - 1) / rows),
                                            1.15)
                                : needs_at(stage, panel, 0, vec(2, 1)).best;
    return vec(round(size.x), round(size.y));
}

double figure_zoom(const Stage *stage, Panel panel, int cells, Vec2 size) {
    const Needs needs = needs_at(stage, panel, cells, size);
    const double by_area = sqrt(size.x * size.y / (needs.best.x * needs.best.y));
    return fmin(fmax(by_area, 1), fit(size, needs.least));
}

Vec2 figure_tightest(const Stage *stage, Panel panel, int cells, Vec2 room) {
    const Vec2 wide = needs_at(stage, panel, cells, cells > 0 ? room : vec(2, 1)).tight;
    const Vec2 tall = needs_at(stage, panel, cells, cells > 0 ? room : vec(1, 2)).tight;
    return shape_is_wide(room) && room.x >= wide.x ? wide : tall;
}
