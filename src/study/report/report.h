// What `solve` prints, and what the window copies.
#pragma once

#include "study/shot/study.h"
#include "study/world/history.h"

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

void report_pad_left(const char *text, int width, Text *out);
// The formats for programs are the same in every language.
static inline const Language *report_language(ReportFormat format) {
    return format == REPORT_TEXT || format == REPORT_MARKDOWN ? language_now() : language_at(0);
}

// What `simulate` prints.

// Takes the text away and leaves it empty.
typedef bool (*ReportDrain)(Text *text, Error *error);

// Hands whole lines to `drain` a piece at a time, since a long run with many ships is far too
// much to hold. The format is text, JSON or CSV. Fails only when `drain` does.
bool report_history(const History *history, ReportFormat format, ReportDrain drain, Error *error);
