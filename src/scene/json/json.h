// JSON for our documents. cJSON parses; this adds errors that say where and why, the limits that
// keep a huge file cheap to refuse, and printing whose numbers read back exactly.
#pragma once

#include "base/number.h"
#include "base/text.h"

#include <cJSON.h>

enum { JSON_MAX_DEPTH = 32 };

// A parsed value costs some 80 bytes, so a document is refused unparsed when it has far more of
// them than its own limits allow.
typedef struct JsonLimit {
    int values;
    const char *reason; // those limits, in words
} JsonLimit;

// `bytes[size]` must be NUL. Returns NULL on an error, which starts "line 3, column 10: " where
// there is a place to name. Release with cJSON_Delete.
cJSON *json_parse(const char *bytes, size_t size, JsonLimit limit, Error *error);

// "a number", "a list", "null", ...
const char *json_kind(const cJSON *node);
// A finite number, bare or in quotes.
bool json_number(const cJSON *node, double *value, Error *error);
// A member that is a whole number within limits. A missing one leaves `*whole` as it is.
bool json_whole(const cJSON *object, const char *key, int least, int most, int *whole,
                Error *error);
// The same for its "version", which may not be newer than `newest`.
bool json_version(const cJSON *object, int newest, int *version, Error *error);
// Whether an earlier member of `object` has the same name, in any letter case.
bool json_repeats(const cJSON *object, const cJSON *member);

// All its digits, and never "-0"; or null, if it is not finite.
Number json_figures(double value);
// Appends `string` in quotes.
void json_add_string(Text *json, const char *string);
// Appends `node`, whose first line is already `indent` spaces in, with no newline after it. What
// fits on a line stays on one. A number that is not finite becomes null.
void json_print(const cJSON *node, int indent, Text *json);
// The same on one line, however long.
void json_print_line(const cJSON *node, Text *json);
