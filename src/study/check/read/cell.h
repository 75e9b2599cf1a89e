// Numbers as spreadsheets and other people's programs write them.
#pragma once

#include "base/error.h"
#include "base/text.h"

// A piece of the file; it is not terminated.
typedef struct Cell {
    const char *at;
    int length;
} Cell;

// In any letter case; `word` is in lower case.
bool cell_has_at(Cell cell, int at, const char *word);
// The first place from `at` on that holds none of these letters.
int cell_skip(Cell cell, int at, const char *letters);
// Cut short and in ASCII, for a message.
Label cell_label(Cell cell);

// Without the spaces, quotes and Markdown emphasis around it.
Cell cell_trim(Cell cell);
// Whether it is a number, whichever of point and comma turns out to be the decimal mark.
bool cell_is_number(Cell cell);
// '.' or ',' if this number can be read in one way only; otherwise 0. "1,234" gives 0.
char cell_decimal_mark(Cell cell);

typedef struct Reading {
    double value;
    int last_place; // the power of ten of the last digit
    int digits;     // significant ones
} Reading;

// The other mark may group thousands.
bool cell_read(Cell cell, char mark, Reading *reading, Error *error);
