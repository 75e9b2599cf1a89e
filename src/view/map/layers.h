// The parts of the Map page. Positions and velocities are both planes seen through a lens, so all
// but the frame and the handles is common to the two.
#pragma once

#include "study/map/boundary.h"
#include "view/arena/arena.h"

typedef struct Survey {
    Ui *ui;
    const Stage *stage;
    Lens lens;
    MapGrid grid;
    Boundary boundary;
    MapSheet *sheet; // NULL in a pass that draws nothing
    Labels *labels;
} Survey;

// Keeps the map going for this lens, and draws the cells and the boundary.
void survey_cells(Survey *survey, Lens lens, Labels *labels);
// The keyboard's way to a cell. Call it before the ground is touched, so that it lies beneath.
Touch survey_cursor(const Survey *survey, Rect box);
// Reads the cell under the pointer or the cursor, and loads it on a click. Returns whether it did.
bool survey_pick(const Survey *survey, Touch ground, Touch cursor);
// A name that can be read on any colour, beside a point of the screen.
void survey_badge(const Survey *survey, Vec2 at, double clearance, Colour colour, const char *text);

void survey_positions(Survey *survey, Rect box);
void survey_velocities(Survey *survey, Rect box);

MapPalette survey_palette(const Theme *theme, const MapSheet *sheet);
// Writes each verdict's name in its region, where there is room.
void survey_name_regions(const Survey *survey);
double survey_legend_height(double width);
void survey_legend(const Survey *survey, Rect box);
