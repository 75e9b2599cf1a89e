// Where a number comes from: the length, arrow or angle that it measures in the world, and the
// scene key that sets it, if it is given and not worked out.
#pragma once

#include "study/shot/study.h"

typedef enum Belonging { OF_NEITHER, OF_TARGET, OF_BULLET, OF_GAP, OF_MISS } Belonging;

typedef enum TracingKind {
    TRACING_LINE,  // through `points`
    TRACING_ARROW, // from the first point; the second is a velocity as a share of the fastest
    TRACING_ANGLE, // at the first point, from `from` through `sweep` degrees
    TRACING_CIRCLE // round the first point, of `radius`, which may be 0
} TracingKind;

enum { TRACING_MAX_POINTS = 25, SOURCE_MAX_TRACINGS = 3 };

// A shape in the world.
typedef struct Tracing {
    TracingKind kind;
    Belonging belongs;
    int count;
    Vec2 points[TRACING_MAX_POINTS];
    double from, sweep, radius;
    double first,
        last; // the solver's times of the first point and the last; the rest are evenly between
} Tracing;

typedef struct Tracings {
    int count; // the first is the number itself, and the others are what it is made from
    Tracing at[SOURCE_MAX_TRACINGS];
} Tracings;

// The mention with its source stated; that is SOURCE_NONE when none has its value, or several do.
// `step` and `frame` are the moment that is being shown.
Mention source_resolve(const Study *study, int step, double frame, Mention mention);
// Whether two resolved mentions are of one number.
bool source_same(Mention a, Mention b);
// A mention, with no place in any text, of a source of the shot as it ends or of a try.
Mention source_mention(const Study *study, NumberSource source, double when);
Tracings source_tracings(const Study *study, Mention mention);
// The key that the number is the value of; NULL for one that is worked out.
const char *source_key(const Study *study, Mention mention);
// The key that such a number can be the value of, or NULL.
const char *source_key_of(NumberSource source);
Belonging source_belongs(NumberSource source);
// "range 20 km", and a sentence that says what that is.
Label source_caption(const Study *study, Mention mention);
Sentence source_meaning(const Study *study, Mention mention);

// Whether a number, as it is shown, has so few digits that it was surely typed.
bool source_is_round(const Units *units, Dimension dimension, double value);
// Whether a place or a velocity was posed as a size and a direction, and not as its x and y.
bool source_posed_polar(const Units *units, Dimension dimension, Vec2 vector);
