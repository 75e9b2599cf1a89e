// The table of a scene's keys. It drives files, --set, the sliders and the reference page.
#pragma once

#include "base/common.h"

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

typedef struct Param {
    const char *key;
    const char *label; // "Bullet speed"
    const char *unit;  // "px/frame", or ""
    const char *help;  // one sentence
    ParamType type;
    Range limits;     // what may be typed
    Range usual;      // what the slider covers
    bool logarithmic; // the slider's scale
} Param;

int param_count(void);
const Param *param_at(int index);
// In any letter case. An enemy's key gives the target's row. NULL when there is none.
const Param *param_find(const char *key);
// The name of a choice; NULL past the last.
const char *param_choice(const Param *param, int index);
