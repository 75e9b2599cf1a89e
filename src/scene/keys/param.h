// The table of a scene's keys. It drives files, --set, the sliders and the reference page.
#pragma once

#include "base/words/words.h"
#include "script/script.h"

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

// One row serves every ship, ring, note or label. Its key is the target's, or else the first one's.
typedef enum ParamOwner {
    OWNER_SCENE,
    OWNER_VIEW,
    OWNER_SHIP,
    OWNER_RING,
    OWNER_NOTE,
    OWNER_LABEL
} ParamOwner;

// How a key's value is kept, and so when it is applied: see scene/settings.h.
typedef enum Keeping {
    KEPT_PLAINLY,
    // The keys of the units, on which all the others depend.
    KEPT_WITH_UNITS,
    KEPT_BY_NAME, // a choice, as its name
    KEPT_AS_ONE,  // it is what the rules call 1, and the field has its size in the scene's units
    // Another way to give a vector's x and y, which are what is kept and saved.
    KEPT_AS_RANGE,
    KEPT_AS_SPEED,
    KEPT_AS_BEARING,
    KEPT_AS_COURSE
} Keeping;

// Outside pixels and frames, how a default depends on the range: see scene/follow.h.
typedef enum FollowsRange {
    FOLLOWS_NOTHING,
    FOLLOWS_RANGE,       // in the proportion that it has in the default scene
    FOLLOWS_RANGE_FINELY // the same, but much smaller where lengths are real
} FollowsRange;

typedef struct Condition Condition;

typedef struct Choice {
    const char *name;         // in files
    const char *title, *help; // templates: read them through param_choice_title and _help
} Choice;

typedef struct Param {
    const char *key;
    const char *title;   // a template: read it through param_label
    Dimension dimension; // of its number, or of each of its points
    const char *meaning; // a template of one sentence: read it through param_help
    ParamType type;
    Range limits;          // what may be typed
    Range usual;           // what the slider covers
    bool logarithmic;      // the slider's scale
    bool always;           // saved even when it has its default
    const Choice *choices; // a fixed list; or else, for kinds that describe themselves:
    Choice (*choice)(int index);
    int most_points;   // in one scene
    int most_bytes;    // of its text
    bool filled;       // its text may hold placeholders and maths
    bool migrated;     // version 1 had the text without them, so escapes are free of its limit
    bool is_name;      // text that is short, on one line and never empty
    ScriptRole script; // of text that is Lua, which is kept as a Script
    bool unsettable;   // −1 stands for no value, in any units
    const Condition *condition; // under which it acts; NULL for always. See acts.h.
    // In a file or with --set, giving it also gives this key this value, unless that is given too.
    const char *switch_key, *switch_value;
    FollowsRange follows;
    Keeping keeping;
    ParamOwner owner;
    size_t offset; // within the owner
} Param;

// A row, and whose value is meant: 0 is the target and 1 the first enemy; rings count from 0.
typedef struct Key {
    const Param *param;
    int item;
} Key;

enum { PARAM_MOST_ROWS = 192 };

int param_count(void);
const Param *param_at(int index);
// In any letter case. An enemy's key gives the target's row, and any ring's the first ring's.
// NULL when there is none.
const Param *param_find(const char *key);
// "Bullet speed"
Label param_label(const Terms *terms, const Param *param);
Sentence param_help(const Terms *terms, const Param *param);
// The longest that its text may be.
int param_most_bytes(const Param *param);
// Whether it is a whole number of the world's frames, which stays so in any units.
bool param_counts_ticks(const Param *param);
// "px/frame", in the present language; empty for a plain number.
UnitName param_unit(const Terms *terms, const Param *param);
// From the rules' number to the one in files and fields, and back.
double param_shown(const Terms *terms, const Param *param, double value);
double param_unshown(const Terms *terms, const Param *param, double shown);
bool param_is_of_units(const Param *param);
// Whether it is a range, a bearing, a speed or a course.
bool param_is_polar(const Param *param);
// Such a key's x (0) or y (1).
Key key_component(Key polar, int axis);
// For a menu: "Weaving", and a sentence on it. The choice must exist.
Label param_choice_title(const Terms *terms, const Param *param, int index);
Sentence param_choice_help(const Terms *terms, const Param *param, int index);
// The name of a choice; NULL past the last.
const char *param_choice(const Param *param, int index);
// The limits or the choices in words: "above 0, up to 1000000", "straight, turn or path".
Sentence param_accepts(const Terms *terms, const Param *param);

// An unknown key is refused with the nearest known one, if any is near.
bool key_parse(const char *text, Key *key, Error *error);
Label key_name(Key key);
// The first key within a group such as "target.sine"; its `param` is NULL when that is no group.
Key key_first_in(const char *group);
