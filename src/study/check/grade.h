// Which answers fail, why, and which of our own faulty methods fails in the same way.
#pragma once

#include "aim/solver.h"
#include "study/check/answers.h"

typedef enum Mistake {
    MISTAKE_NONE,
    MISTAKE_NEGATIVE,
    MISTAKE_LATER_MEETING,
    MISTAKE_EQUAL_SPEEDS,
    MISTAKE_NO_SHOT,
    MISTAKE_NO_LEAD,
    MISTAKE_IMPOSSIBLE,
    MISTAKE_INEXACT,
    MISTAKE_WRONG,
    MISTAKE_COUNT
} Mistake;

// An answer passes when it is the earliest meeting to within 1e-4 of itself, or rightly no shot.
Mistake answer_mistake(const Answered *answer);
// What was given, what is right, and how the shot fares when it is flown.
Sentence answer_sentence(const Answered *answer);
// The problem with the answer's own shot in it, or the right one if it gave none. It holds nothing
// to release.
Scene answer_scene(const Answered *answer);

typedef struct Grade {
    int passed, failed;
    int near_enough; // of those that fail: they are not exact, but hit when they are flown
    int missing;     // how many fewer rows there are than cases
    const Solver
        *behaves_like; // the first that fails on the same rows with the same times, or NULL
    Sentence says;
} Grade;

Grade answers_grade(const Answers *answers);
