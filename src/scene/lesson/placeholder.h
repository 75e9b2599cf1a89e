// Placeholders in a slide's words: {time}, {bdif(50)}, {miss:1}, {bullet.speed}. Each names a fact
// about the shot or a key of the scene, perhaps with an argument and a number of decimals.
// {{time}} shows {time}, and any other brace is text.
#pragma once

#include "scene/keys/param.h"

typedef enum Fact {
    FACT_KEY, // a key of the scene
    FACT_TIME,
    FACT_TRUE_TIME,
    FACT_PROBES,
    FACT_REPEATS,
    FACT_SHOT,
    FACT_VERDICT,
    FACT_FAULT,
    FACT_MISS,
    FACT_CONTACT,
    FACT_RANGE,
    FACT_SPEED,
    FACT_LEAD,
    FACT_TRUE_LEAD,
    FACT_COURSE,
    FACT_CLOSEST,
    FACT_LEAST_SPEED,
    FACT_ROOTS,
    FACT_A,
    FACT_B,
    FACT_C,
    FACT_D,
    FACT_LOCKED,
    FACT_WINNER,
    // These take an argument.
    FACT_DISTANCE,
    FACT_REACH,
    FACT_BDIF,
    FACT_SLOPE,
    FACT_PROBE,
    FACT_PROBE_BDIF,
    FACT_ROOT,
    FACT_HITS,
    FACT_SHOTS,
    FACT_FLIGHT,
    FACT_MISSED,
    FACT_BARREL,
    FACT_BEARING,
    FACT_COUNT
} Fact;

typedef struct Placeholder {
    Fact fact;
    Label key; // of FACT_KEY
    double argument;
    int decimals; // −1 when not given
} Placeholder;

// A stretch of words.
typedef struct Piece {
    const char *start;
    int length;
    bool braced;      // it is what stood between a placeholder's braces
    const char *next; // where the next piece starts
} Piece;

// The first piece of a text that is not empty.
Piece placeholder_piece(const char *text);
// Reads what stands between the braces. An unknown name is refused with the nearest.
bool placeholder_parse(const char *inside, int length, Placeholder *placeholder, Error *error);
// Refuses the first placeholder that is not known.
bool placeholder_check(const char *text, Error *error);
bool placeholder_any(const char *text);
bool placeholder_uses(const char *text, Fact fact);
// Appends the text with the braces of each unknown placeholder doubled, so that it is accepted.
void placeholder_escape_unknown(const char *text, Text *escaped);
// "time", "bdif"; "" for FACT_KEY.
const char *fact_name(Fact fact);
