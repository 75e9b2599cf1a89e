// One scene at evenly spaced values of one key. A fan draws all their shots in one picture, and an
// animated sweep keeps its cards and labels clear of them.
#pragma once

#include "study/shot/study.h"

enum { SWEPT_MOST = 60, SWEPT_HITS = 145 };

typedef struct Swept {
    Label key;
    Range ends; // from `low` to `high`, whichever is greater; a direction is not wrapped
    bool fan;
    int count;
    double values[SWEPT_MOST];
    Study *studies[SWEPT_MOST];
    Text words[SWEPT_MOST]; // of a fan: the author's own label, with each shot's values
    // Of a fan: where the shot hits, at many more values than are drawn. NaN for no hit.
    Vec2 hits[SWEPT_HITS];
} Swept;

// Reads the two ends as they were typed. Refuses a key that is no number, and an end that it
// cannot take. The result has no studies yet.
bool swept_read(const Scene *scene, const char *key, const char *from, const char *to, Swept *swept,
                Error *error);
// Works out from 2 to SWEPT_MOST values. A fan round a whole turn does not repeat its first shot.
void swept_study(Swept *swept, const Scene *scene, int count);
void swept_release(Swept *swept);

// The value this share of the way along.
double swept_value(const Swept *swept, double share);
void swept_set(const Swept *swept, double value, Scene *scene);
// In an animation it has as many decimals in every picture. A bare one has no unit, but for °.
Label swept_label(const Swept *swept, const Terms *terms, double value, bool bare);
// How many of the shots hit.
int swept_hit_count(const Swept *swept);
