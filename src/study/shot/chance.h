// The best that any aim can do, for a bullet that leaves when the scene's does. The verdict differs
// in two ways: it takes no notice of a delay that is not allowed for, or of the target's radius.
#pragma once

#include "study/shot/verdict.h"

typedef enum ChanceKind {
    CHANCE_MEETING,    // some aim goes through the target's centre
    CHANCE_CLIP,       // it is proved that none does, but one was found that hits
    CHANCE_NO_MEETING, // it is proved that none does
    CHANCE_NO_HIT,     // it is proved that none comes within the radius
    CHANCE_NOT_FOUND   // no meeting was found, as far as the judge looked
} ChanceKind;

typedef struct Chance {
    ChanceKind kind;
    double time;  // of the first meeting or the clip, or how far the judge looked; from the leaving
    double angle; // the barrel's, for the meeting or the clip
    double miss;  // of the clip
    int64_t work;
} Chance;

// As far as meetings go. `known` is the result of these rules, or NULL.
Chance chance_of_meeting(const Rules *rules, const Result *known);
// The same, and where there is no meeting, whether the edge of the target can be hit.
Chance chance_of_hit(const Rules *rules, const Result *known);

// The barrel's angle for the earliest meeting in the result of these rules; NaN when there is none.
double chance_angle(const Rules *rules, Path *path, const Result *result);
