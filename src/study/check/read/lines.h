// Someone's output, a line at a time, and the cells of a line.
#pragma once

#include "study/check/read/cell.h"

enum { LINES_MAX = 1000000, LINES_MAX_COLUMNS = 64 };

// What may part the cells of a table. A space stands for any run of blanks.
#define LINES_DELIMITERS "\t;|, "

// A copy may read ahead.
typedef struct Lines {
    const char *start, *end, *next;
    Cell text;  // the line in hand
    int number; // from 1
} Lines;

// Refuses what is not text or is past the limits. Otherwise `plain` gets the text without any
// byte-order mark or terminal colours, and `lines` reads that.
bool lines_open(const char *bytes, size_t size, Text *plain, Lines *lines, Error *error);
void lines_restart(Lines *lines);
bool lines_next(Lines *lines);

// Dots, with nothing else but the punctuation of a table.
bool lines_is_omission(Cell line);

typedef struct Cells {
    Cell at[LINES_MAX_COLUMNS];
    int count;  // up to the last that is not empty
    int filled; // not empty
    int numbers;
} Cells;

Cells lines_split(Cell line, char delimiter);
