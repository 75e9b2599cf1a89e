// The parts of the Map page. Positions and velocities are both planes seen through a lens, so all
// but the frame and the handles is common to the two.
#pragma once

#include "study/map/boundary.h"
#include "view/arena/arena.h"

typedef struct MapPanel {
    Ui *ui;
    const Stage *stage;
    Lens lens;
    MapGrid grid;
    Boundary boundary;
    MapImage *image; // NULL while there are no cells to draw
    Labels *labels;
} MapPanel;

// Asks for this lens's map, and draws the cells and the boundary.
void map_panel_cells(MapPanel *panel, Lens lens, Labels *labels);
// The keyboard's way to a cell. Call it before the ground is touched, so that it lies beneath.
Touch map_panel_cursor(const MapPanel *panel, Rect box);
// Reads the cell under the pointer or the cursor, and loads it on a click. Returns whether it did.
bool map_panel_pick(const MapPanel *panel, Touch ground, Touch cursor);
// A name that can be read on any colour, beside a point of the screen.
void map_panel_badge(const MapPanel *panel, Vec2 at, double clearance, Colour colour,
                     const char *text);

void map_panel_positions(MapPanel *panel, Rect box);
void map_panel_velocities(MapPanel *panel, Rect box);

MapPalette map_panel_palette(const Theme *theme, const MapImage *image);
// Writes each verdict's name in its region, where there is room.
void map_panel_name_regions(const MapPanel *panel);
double map_panel_legend_height(double width);
void map_panel_legend(const MapPanel *panel, Rect box);
