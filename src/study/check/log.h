// "Check my code": a search from someone's own program, and where it first differs from ours.
#pragma once

#include "base/error.h"
#include "study/shot/study.h"

// Lines count the other output between the rows too.
enum { IMPORTED_MAX_ROWS = TRACE_MAX_STEPS, IMPORTED_MAX_LINES = 1000000 };

typedef struct ImportedRow {
    double t, bdif;
    double t_slack, bdif_slack; // half a unit of the last digit printed
    int line;                   // in the file, from 1
    bool after_gap;             // a "..." line stands for rows left out before this one
} ImportedRow;

// Starts as {0}.
typedef struct ImportedLog {
    ImportedRow *rows;
    int count;
    bool ends_in_gap;
} ImportedLog;

// Reads one search: `frame:20.0 bdif:294.18` lines among any other output, or a table of t and
// bdif. A table's columns are split by commas, semicolons, tabs, bars or spaces; with a header they
// may be in any order and among others. On success `log` is replaced and has at least one row.
// An error names the line, and leaves `log` as it was.
bool imported_log_read(const char *bytes, size_t size, ImportedLog *log, Error *error);
// Replaces `log` with a copy of `from`, or empties it when that is NULL.
void imported_log_assign(ImportedLog *log, const ImportedLog *from);
void imported_log_free(ImportedLog *log);

typedef struct Comparison {
    bool same;
    int step; // ours that first differs, from 1; 0 when none does, or when ours has ended
    int row;  // theirs, from 0; −1 when none does, or when theirs has ended
    Sentence says;
} Comparison;

// Numbers agree when ours rounds to the digits that they printed.
Comparison imported_log_compare(const ImportedLog *log, const Study *study);
