// Code that is fit to ship: the safe quadratic and a safe search, in several languages.
#pragma once

#include "base/text.h"

typedef struct Language {
    const char *name;  // on the command line: "csharp"
    const char *title; // "C#"
    const char *asset;
} Language;

enum { LANGUAGE_COUNT = 5 };
const Language *language_at(int row);

typedef enum Takeaway { TAKEAWAY_BOTH, TAKEAWAY_STRAIGHT, TAKEAWAY_PATH, TAKEAWAY_COUNT } Takeaway;
// "both", "straight", "path", ended by NULL.
extern const char *const takeaway_names[];

// Appends a whole file.
void takeaway_write(const Language *language, Takeaway which, Text *out);
