// Code that is fit to ship: the safe quadratic and a safe search, in several languages.
#pragma once

#include "base/text.h"

typedef struct CodeLanguage {
    const char *name;  // on the command line: "csharp"
    const char *title; // "C#"
    const char *asset;
} CodeLanguage;

enum { LANGUAGE_COUNT = 5 };
const CodeLanguage *code_language_at(int row);

typedef enum Takeaway { TAKEAWAY_BOTH, TAKEAWAY_STRAIGHT, TAKEAWAY_PATH, TAKEAWAY_COUNT } Takeaway;
// "both", "straight", "path", ended by NULL.
extern const char *const takeaway_names[];

// Appends a whole file.
void takeaway_write(const CodeLanguage *language, Takeaway which, Text *out);
