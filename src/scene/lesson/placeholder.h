// Placeholders in a slide's words: {time}, {bdif(50)}, {miss:1}, {bullet.speed}. Each names a fact
// about the shot or a key of the scene, perhaps with an argument and a number of decimals.
// {{time}} shows {time}, and any other brace is text. Captions, notes and labels take them too.
//
// Between dollar signs is maths (tex_read), where braces group and a placeholder is
// \val{time}. \$ is a dollar. Maths that cannot be read is text.
#pragma once

#include "scene/keys/param.h"

typedef enum Fact {
    FACT_KEY, // a key of the scene
    FACT_TIME,
    FACT_TRUE_TIME,
    FACT_PROBES,
    FACT_REPEATS,
    FACT_SHOT,
    FACT_ACCURACY,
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

typedef struct FactType {
    const char *name; // "time", "bdif"; empty for FACT_KEY
    Dimension dimension;
} FactType;

extern const FactType fact_types[FACT_COUNT];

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
    bool braced;               // it is what stood between a placeholder's braces
    const char *source, *next; // where it starts as it was written, and where the next one does
    const char *maths_end;     // in maths, the place after the closing dollar sign; else NULL
} Piece;

// Goes through the pieces of a text, from {.next = text}. Those of maths include its dollar signs.
bool placeholder_next(Piece *piece);
// Reads what stands between the braces. An unknown name is refused with the nearest.
bool placeholder_parse(const char *inside, int length, Placeholder *placeholder, Error *error);
// Refuses the first placeholder that is not known.
bool placeholder_check(const char *text, Error *error);
// The same, and it names maths that cannot be read too. It needs its `error`.
bool placeholder_proofread(const char *text, Error *error);
bool placeholder_any(const char *text);
bool placeholder_uses(const char *text, Fact fact);
// Appends the text with the braces of each unknown placeholder doubled, so that it is accepted.
void placeholder_escape_unknown(const char *text, Text *escaped);
// Appends words that show as just this text.
void placeholder_escape(const char *text, Text *escaped);
// Appends words with no maths: all their dollar signs are dollars.
void placeholder_escape_dollars(const char *words, Text *escaped);
// The reverse, which gives a slide's words as version 1 had them.
void placeholder_unescape_dollars(const char *words, Text *plain);
Sentence placeholder_unescaped(const char *words);
// How many bytes of the text are only there to escape others. They count towards no limit.
int placeholder_escapes(const char *text);
