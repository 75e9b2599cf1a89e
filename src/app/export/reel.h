// A Film worked out for one drawing: which moment, or which value of a key, each instant shows.
#pragma once

#include "app/export/drawing.h"

typedef struct Reel {
    Drawing *drawing; // borrowed
    double seconds;
    bool timed; // the length was chosen, and is kept to exactly
    Timeline timeline;
    Range played; // seconds of the timeline
    Moment last;
    Name key;     // of a sweep, or empty
    Range values; // from `low` to `high`, whichever is greater; in pixels and frames
} Reel;

// Refuses a start that is not before the end, and a key or a value that cannot be swept.
bool reel_begin(Reel *reel, Drawing *drawing, Error *error);
static inline bool reel_sweeps(const Reel *reel) {
    return reel->key.text[0];
}
// How many pictures it has at this many a second. The first is the start and the last the end.
int reel_pictures(const Reel *reel, int rate);
double reel_time(const Reel *reel, int picture, int rate);
// The moment of the timeline at this time; a sweep has its own, which reel_seek gives.
Moment reel_moment(const Reel *reel, double seconds);
// Brings the drawing to this time, and returns the moment to draw.
Moment reel_seek(const Reel *reel, double seconds);
