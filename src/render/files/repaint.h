// Paints one display list after another into the same picture, and tells which pixels changed. The
// picture is cut into tiles, and only what touches a tile whose items have changed is drawn again.
#pragma once

#include "render/files/figure.h"

typedef struct Repainter Repainter;

// Borrowed until the next list is painted.
typedef struct Changes {
    int *places;     // y × width + x
    Colour *colours; // what is there now
    int count;
} Changes;

// The picture starts transparent. Its size has passed figure_check_size.
Repainter *repainter_new(Painter *painter, int width, int height, double scale);
bool repainter_paint(Repainter *repainter, const DrawList *list, Changes *changes, Error *error);
void repainter_free(Repainter *repainter);
