// Finding each row's two cells in a log or a table.
#pragma once

#include "study/check/read/lines.h"
#include "study/check/read/names.h"

typedef struct Found {
    Cell cells[LOGGED_COUNT];
    int line;
    bool after_omission;
} Found;

typedef struct Reader {
    Lines lines;
    Found *found; // each cell is a number of some spelling
    int count, capacity;
    Label taken[LOGGED_COUNT]; // where the cells came from: "“dt”", "column 2"
    bool omission;             // since the last row
    int ended;                 // the line that closed the search, or 0
    char delimiter;            // 0 for labelled lines, and until a table is found
    Found total;               // a row with words for its t: a total, unless more rows follow it
    Error *error;
} Reader;

// `reader` starts with its lines and its error. Free `found` whether or not this succeeds.
bool reader_find_rows(Reader *reader);

// The ways that it tries. Each adds the rows that it finds, and fails only on half a row.

// "t=20 gap=431.5" among other output. With `sure`, the gap must be called bdif.
bool reader_find_labelled(Reader *reader, bool sure);
bool reader_find_headed(Reader *reader);
bool reader_find_bare(Reader *reader);

void reader_restart(Reader *reader);
bool reader_add(Reader *reader, Cell t, Cell gap);
