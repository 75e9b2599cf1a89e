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

// For setting text out in columns: printf counts bytes, and a minus sign is three.
int report_letters(const char *text);
void report_pad_left(const char *text, int width, Text *out);
// The formats for programs are the same in every language.
static inline const Language *report_language(ReportFormat format) {
    return format == REPORT_TEXT || format == REPORT_MARKDOWN ? language_now() : language_at(0);
}
