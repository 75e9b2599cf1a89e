// "Check my code": a search from someone's own program, and where it first differs from ours.
#pragma once

#include "study/shot/study.h"

enum { IMPORTED_MAX_ROWS = TRACE_MAX_STEPS };

typedef struct ImportedRow {
    double t, bdif;
    double t_slack, bdif_slack; // half a unit of the last digit printed
    int line;                   // in the file, from 1
    bool after_omission;        // a "..." line stands for rows left out before this one
} ImportedRow;

// Starts as {0}.
typedef struct ImportedLog {
    ImportedRow *rows;
    int count;
    bool ends_in_omission;
    Label time_from, gap_from; // which of the file's numbers were taken: "“dt”", "column 2"
} ImportedLog;

// Reads one search: `t=20 gap=294.18` among any other output, under these or like names, or a
// table. A table's columns are split by commas, semicolons, tabs, bars or spaces; with a header
// they may be in any order and among others. On success `log` is replaced and has at least one row.
// An error names the line, and leaves `log` as it was.
bool imported_log_read(const char *bytes, size_t size, ImportedLog *log, Error *error);
// Replaces `log` with a copy of `from`, or empties it when that is NULL.
void imported_log_assign(ImportedLog *log, const ImportedLog *from);
void imported_log_free(ImportedLog *log);

typedef struct Comparison {
    bool same;     // no row differs; a log may stop before we do
    int compared;  // rows, up to the first that differs
    int step;      // ours that first differs, from 1; 0 when none does, or when ours has ended
    int row;       // theirs, from 0; −1 when none does
    int their_try; // the same place as they count their tries, from 1; 0 when none differs
    double frames, pixels; // in one of the log's units
    Sentence says;         // with which numbers were taken
} Comparison;

// Numbers agree when ours rounds to the digits that they printed. Of the units that the times could
// be in, and of starting with the try at 0 or after it, it takes what agrees best.
Comparison imported_log_compare(const ImportedLog *log, const Study *study);
// A row in pixels and frames.
ImportedRow imported_log_row(const ImportedLog *log, const Comparison *comparison, int index);
