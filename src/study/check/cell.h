// Numbers as spreadsheets and other people's programs write them. Private to the log reader.
#pragma once

#include "base/error.h"

// A piece of the file; it is not terminated.
typedef struct Cell {
    const char *at;
    int length;
} Cell;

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
