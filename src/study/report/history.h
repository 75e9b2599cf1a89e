// What `simulate` prints.
#pragma once

#include "study/report/report.h"
#include "study/world/history.h"

// Takes the text away and leaves it empty.
typedef bool (*ReportDrain)(Text *text, Error *error);

// Hands whole lines to `drain` a piece at a time, since a long run with many ships is far too
// much to hold. The format is text, JSON or CSV. Fails only when `drain` does.
bool report_history(const History *history, ReportFormat format, ReportDrain drain, Error *error);
