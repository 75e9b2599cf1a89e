// The whole class's aims at one question, with no names. Pupils may have had different numbers, so
// each aim is put on the teacher's scene as far ahead of the exact aim, or behind it, as it was on
// the pupil's own.
#pragma once

#include "study/homework/marks.h"

enum { CLASS_AIM_POINTS = 24 };

typedef struct ClassAim {
    double angle;
    bool right;                   // on the pupil's own numbers
    Vec2 track[CLASS_AIM_POINTS]; // of its shot, up to where it is nearest to the target
} ClassAim;

typedef struct ClassAims {
    ClassAim *at; // by angle, so that their order tells nothing; to be freed
    int count, right;
    bool moved; // some pupil's numbers were not the teacher's
} ClassAims;

// Of each pupil's first attempt that counts, or else the last. The slide must ask for an aim.
ClassAims class_aims(const Marks *marks, int slide, bool last);
