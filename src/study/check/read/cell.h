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

typedef struct Reading {
    double value;
    int last_place; // the power of ten of the last digit
    int digits;     // significant ones
} Reading;

// The other mark may group thousands.
bool cell_read(Cell cell, char mark, Reading *reading, Error *error);

// The decimal mark is settled from all of a file's numbers together, since "78,125" alone could
// mean two things. It starts as {0}.
typedef struct MarkEvidence {
    char proved; // '.' or ',', or 0
    int proof_line;
    Cell doubt; // the first with a comma
    int doubt_line;
} MarkEvidence;

// Refuses a number that contradicts an earlier one.
bool mark_weigh(MarkEvidence *evidence, Cell number, int line, Error *error);
// `delimiter` is 0 where there is no table.
bool mark_settle(const MarkEvidence *evidence, char delimiter, char *mark, Error *error);
