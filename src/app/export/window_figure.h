// The whole window, as the subject of a figure. A drawing knows it only through this, since the
// window holds the Export dialog, which holds a drawing.
#pragma once

#include "view/kit/stage.h"

enum { WINDOW_LEAST_WIDTH = 360, WINDOW_LEAST_HEIGHT = 360 };

// Where a scene comes from, which the window shows.
typedef struct SceneSource {
    const char *name;   // for the title
    const char *path;   // NULL unless Save may replace it
    const char *lesson; // the file or built-in name that the scene is a slide of, or NULL
    int slide;          // from 0
} SceneSource;

typedef struct WindowFigureStart {
    const Scene *scene;
    SceneSource source;
    const View *view; // names the moment
    const ImportedLog *log;
    Measure *measure;
    Vec2 size;
    ThemeKind theme;
} WindowFigureStart;

typedef struct WindowFigure WindowFigure;
struct WindowFigure {
    double zoom; // pixels to a unit of the list
    // Does a slice of any slow work. Returns whether all is done.
    bool (*prepare)(WindowFigure *window_figure);
    DrawList *(*draw)(WindowFigure *window_figure, Moment moment);
    Stage (*stage)(WindowFigure *window_figure);
    void (*free)(WindowFigure *window_figure);
};

typedef WindowFigure *(*WindowFigureMaker)(WindowFigureStart start);
