// What `solve` prints, and what the window copies.
#pragma once

#include "study/shot/study.h"

typedef enum ReportFormat {
    REPORT_TEXT,
    REPORT_JSON,
    REPORT_CSV,
    REPORT_MARKDOWN,
    REPORT_LOG,
    REPORT_FORMAT_COUNT
} ReportFormat;

// "text", "json", "csv", "markdown", "log", in the order of ReportFormat and ended by NULL.
extern const char *const report_format_names[];

// Appends whole lines.
void report_study(const Study *study, ReportFormat format, Text *out);
