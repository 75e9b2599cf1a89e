// How a scene is made into a picture. Every PNG and SVG carries this, so that it can be made again.
#pragma once

#include "base/vec.h"

typedef enum Panel {
    PANEL_FIGURE,
    PANEL_ARENA,
    PANEL_BDIF,
    PANEL_ROOTS,
    PANEL_PLOT,
    PANEL_STEPS,
    PANEL_CODE,
    PANEL_RACE,
    PANEL_RACE_ARENA,
    PANEL_RACE_PLOT,
    PANEL_RACE_TABLE,
    PANEL_MAP,
    PANEL_WINDOW, // only the app can draw this one; see app/export/drawing.h
    PANEL_COUNT,
    PANEL_UNSET = PANEL_COUNT
} Panel;

typedef enum SizeUnit { SIZE_PIXELS, SIZE_MILLIMETRES } SizeUnit;
typedef enum FigureTheme { FIGURE_LIGHT, FIGURE_DARK, FIGURE_PRINT } FigureTheme;

enum { LEAST_TEXT_POINTS = 2, MOST_TEXT_POINTS = 200 };

// The part of the picture to show; see view/kit/projection.h. A width of 0 fits the action.
typedef struct Camera {
    Vec2 centre;
    double width, height;
} Camera;

// But for rounding.
static inline bool camera_same(Camera a, Camera b) {
    return vec_distance(a.centre, b.centre) + fabs(a.width - b.width) + fabs(a.height - b.height) <=
           1e-9 * a.width;
}

// Limits of the bdif plot. An axis whose limits are equal follows the search.
typedef struct Axes {
    double t_min, t_max, bdif_min, bdif_max;
} Axes;

typedef struct FigureMemory {
    Panel panel; // unset in a scene that has never been a picture
    Vec2 size;   // 0 for the panel's usual size
    SizeUnit unit;
    double scale;
    double text; // points; 0 to suit the size
    FigureTheme theme;
    bool transparent;
    Camera camera; // what its arena was fitted to, or 0
    Axes axes;     // the same for its gap plot
} FigureMemory;
