// Finding each row's two cells in a log or a table. Private to the log reader.
#pragma once

#include "study/check/cell.h"

enum { T, BDIF, QUANTITIES };

typedef struct Found {
    Cell cells[QUANTITIES];
    int line;
    bool after_gap;
} Found;

typedef struct FoundRows {
    Found *found;
    int count;
    bool ends_in_gap;
    char delimiter; // 0 for labelled lines
} FoundRows;

// The cells point into `bytes`, and each is a number of some spelling. Free `rows->found` whether
// or not this succeeds.
bool imported_rows_find(const char *bytes, size_t size, FoundRows *rows, Error *error);
