// A Film worked out for one drawing: which moment, or which value of a key, each instant shows.
#pragma once

#include "app/export/drawing.h"

typedef struct Animation {
    Drawing *drawing; // borrowed
    double seconds;
    bool timed; // the length was chosen, and is kept to exactly
    Timeline timeline;
    Range played; // seconds of the timeline
    Moment last;
    bool sweeps;
} Animation;

// Refuses a start that is not before the end, and a key or a value that cannot be swept.
bool animation_begin(Animation *animation, Drawing *drawing, Error *error);
// How many pictures it has at this many a second. The first is the start and the last the end.
int animation_pictures(const Animation *animation, int rate);
double animation_time(const Animation *animation, int picture, int rate);
// The moment of the timeline at this time; a sweep has its own, which animation_seek gives.
Moment animation_moment(const Animation *animation, double seconds);
// Brings the drawing to this time, and returns the moment to draw.
Moment animation_seek(const Animation *animation, double seconds);
