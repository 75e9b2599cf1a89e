// Where each letter of a line goes. The window and the figures both ask here, so they lay out
// alike. Positions are in ems and unhinted, so a width is exactly proportional to the size.
// Main thread only.
#pragma once

#include "base/asset.h"
#include "draw/list.h"

typedef struct Typesetter Typesetter;

Typesetter *typeset_new(void);
void typeset_free(Typesetter *typesetter);
Measure *typeset_measure(Typesetter *typesetter);
const Asset *typeset_font_file(Face face);

// What to draw: another face stands in for a letter that the chosen one lacks, and a box for a
// letter that all lack.
typedef struct Letter {
    Face face;
    uint32_t code;
    double x;
} Letter;

typedef struct TypesetLine {
    Face face;
    const char *at, *end;
    double x; // the width so far
} TypesetLine;

static inline TypesetLine typeset_line(Face face, const char *text, int length) {
    return (TypesetLine){.face = face, .at = text, .end = text + length};
}

// False at the end of the line.
bool typeset_next(Typesetter *typesetter, TypesetLine *line, Letter *letter);
