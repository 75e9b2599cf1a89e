// The table of a scene's keys. It drives files, --set, the sliders and the reference page.
#pragma once

#include "base/error.h"
#include "base/text.h"

#include <float.h>

// As a lower limit: any number above 0.
#define PARAM_ABOVE_ZERO DBL_TRUE_MIN

typedef enum ParamType {
    PARAM_REAL,
    PARAM_WHOLE,
    PARAM_FLAG,
    PARAM_CHOICE,
    PARAM_CHOICES, // any number of them
    PARAM_TEXT,
    PARAM_POINTS
} ParamType;

typedef struct Range {
    double low, high;
} Range;

// One row serves every ship, or every ring. Its key is the target's, or the first ring's.
typedef enum ParamOwner { OWNER_SCENE, OWNER_VIEW, OWNER_SHIP, OWNER_RING } ParamOwner;

typedef struct Param {
    const char *key;
    const char *label; // "Bullet speed"
    const char *unit;  // "px/frame", or ""
    const char *help;  // one sentence
    ParamType type;
    Range limits;               // what may be typed
    Range usual;                // what the slider covers
    bool logarithmic;           // the slider's scale
    bool always;                // saved even when it has its default
    const char *const *choices; // ended by NULL; read them through param_choice
    int most_points;            // in one scene
    ParamOwner owner;
    size_t offset; // within the owner
} Param;

// A row, and whose value is meant: 0 is the target and 1 the first enemy; rings count from 0.
typedef struct Key {
    const Param *param;
    int item;
} Key;

int param_count(void);
const Param *param_at(int index);
// In any letter case. An enemy's key gives the target's row, and any ring's the first ring's.
// NULL when there is none.
const Param *param_find(const char *key);
// The name of a choice; NULL past the last.
const char *param_choice(const Param *param, int index);
// The limits or the choices in words: "above 0, up to 1000000", "straight, turn or path".
Sentence param_accepts(const Param *param);

// An unknown key is refused with the nearest known one.
bool key_parse(const char *text, Key *key, Error *error);
Label key_name(Key key);
// The first key within a group such as "target.sine"; its `param` is NULL when that is no group.
Key key_first_in(const char *group);
