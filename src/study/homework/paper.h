// A lesson as one pupil gets it, and the marking of that pupil's attempts. The numbers follow from
// the lesson and the name alone, so the teacher sees what the pupil saw, and a friend's answers
// under another name are marked on other numbers.
#pragma once

#include "study/homework/handin.h"
#include "study/lesson/slide.h"

// Names the homework by what it asks: the title, the seed, and each question's place, words and
// ships. An answer, a tolerance or a hint can be mended after the work is in.
Label paper_code(const Lesson *lesson);
// The most that a slide can earn: 1 for a question, a star for each round of a level, or 0.
int paper_worth(const Slide *slide);
int paper_total(const Lesson *lesson);
// A choice allows fewer than it has choices, so that it cannot be won by trying them all.
int paper_attempts(const Lesson *lesson, int slide);

// It takes no notice of the case of Latin letters.
uint32_t paper_seed(const Lesson *lesson, const char *name);
// With the pupil's numbers, to be released. Slides that vary one scene in one way share them.
Slide *paper_slide(const Lesson *lesson, int slide, const char *name);
uint32_t paper_round_seed(const Lesson *lesson, int slide, int round, const char *name);

PlayMove paper_move(const Slide *slide, Guess guess);
// Not made, for a move that is no answer to this question.
Guess paper_guess(const Slide *slide, const PlayMove *move);

typedef struct Score {
    int attempts; // that count
    int marks;
    int rounds; // of a level, that are won
    bool done;  // there is nothing left to answer
} Score;

// What became of one attempt.
typedef struct Marked {
    bool counts; // it is within those allowed, and not after a right one
    bool right;
    const char *mistake; // its kind, as "too high"; NULL when it is none
} Marked;

// `marked` may be NULL. Otherwise it has room for each attempt, and those at this slide are filled.
Score paper_score(const Lesson *lesson, int slide, const Handin *handin, Marked *marked);
