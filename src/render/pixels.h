// A picture in memory.
#pragma once

#include "draw/list.h"

// Rows from the top, with no gaps. Release `colours` with free().
typedef struct Pixels {
    Colour *colours;
    int width, height;
} Pixels;
