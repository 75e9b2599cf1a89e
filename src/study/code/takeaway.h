// Code that is fit to ship: the safe quadratic and a safe search, in several languages.
#pragma once

#include "study/shot/study.h"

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

// The selected solver as C that compiles by itself, for pasting into one's own game.
// Appends a C99 file that defines, for halving,
//
//     Aim aim_halving(Vec2 shooter, Vec2 target, Vec2 v, double speed);
//
// for a target at steady velocity v, in doubles, with the scene's step, tolerance and horizon. Its
// heart is the very text that the code panel shows.
// A solver that flies trials has none: it needs the whole of aim/flights.
void standalone_write(const Study *study, Text *out);
