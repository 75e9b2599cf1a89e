// The decimal mark is settled from all of a file's numbers together, since "78,125" alone could
// mean two things.
#pragma once

#include "study/check/read/cell.h"

// Starts as {0}.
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
