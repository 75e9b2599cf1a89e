// A lesson on A4 paper: each slide with its figure, the questions with room to answer them,
// practice problems and, if asked for, the key.
#pragma once

#include "draw/list.h"
#include "scene/lesson/lesson.h"

// A4 pixels to a unit of a page.
#define HANDOUT_SCALE 0.8

// Takes each page as it is finished. Returning false stops the handout.
typedef struct Printer Printer;
struct Printer {
    Measure *measure;
    bool (*print)(Printer *printer, const DrawList *page);
};

typedef struct Handout Handout;

// The lesson and the printer must outlive it. Nothing is printed yet.
Handout *handout_new(const Lesson *lesson, bool answers, Printer *printer);
void handout_free(Handout *paper);
// Lays out the next part, or runs a slice of an experiment that the part has to wait for. False
// when the printer refused a page.
bool handout_advance(Handout *paper);
// A part is a slide, an answer or the practice problems. The last also prints the last page.
int handout_done(const Handout *paper);
int handout_total(const Handout *paper);
