// A lesson on A4 paper: each slide with its figure, the questions with room to answer them,
// practice problems and, if asked for, the key.
#pragma once

#include "draw/list.h"
#include "scene/lesson.h"

// A4 pixels to a unit of a page.
#define HANDOUT_SCALE 0.8

// Takes each page as it is finished. Returning false stops the handout.
typedef struct Printer Printer;
struct Printer {
    Measure *measure;
    bool (*print)(Printer *printer, const DrawList *page);
};

bool handout_print(const Lesson *lesson, bool answers, Printer *printer);
