// A lesson as one pupil gets it, and the marking of that pupil's attempts. The numbers follow from
// the lesson and the name alone, so the teacher sees what the pupil saw, and a friend's answers
// under another name are marked on other numbers.
#pragma once

#include "study/homework/handin.h"
#include "study/lesson/slide.h"
#include "study/play/game.h"

// In identity.c

// The homework's identity. It covers the seed and, for each question, its place, kind, unit, rules
// and varied numbers. It leaves out all wording, and what a teacher may mend after the work is in:
// answers, tolerances, hints and a level's par.
Label paper_code(const Lesson *lesson);
// A pupil's hand-in before any attempt.
Handin paper_start(const Lesson *lesson, Label name);
// Whether it has the lesson's code, and the same numbers in its choices. A translation changes the
// title and a correction an answer, but work in which both differ is another homework.
bool paper_answers(const Lesson *lesson, const Handin *handin);
// However it is spaced, and in any letter case.
bool paper_has_title(const Lesson *lesson, const Handin *handin);
// Whether work at the one counts as work at the other.
bool paper_same(const Lesson *a, const Lesson *b);
// The first slide that varies the same rules in the same way. Such slides share their numbers. For
// work that was begun in version 1, the scenes' words must be the same too.
int paper_stream(const Lesson *lesson, int slide, bool version_1);
// Finds the edition of a built-in lesson that the hand-in answers, as it was given out. On success
// `lesson` is overwritten with a new one, to be released.
// `builtin` names the lesson to look in, or is empty for all of them.
bool paper_edition_of(const Handin *handin, const char *builtin, Lesson *lesson);

// In paper.c

// What the scripts of all its questions may cost for one pupil: a few tenths of a second.
enum { PAPER_MOST_SCRIPT_WORK = 10 * SCRIPT_BRIEF_WORK };

// FNV-1a, which here takes no notice of the case of ASCII letters.
#define PAPER_HASH_START 2166136261U
uint32_t paper_hash(uint32_t sum, const char *text);
// Of a slide's words, as they were before their dollars were escaped.
uint32_t paper_hash_words(uint32_t sum, const char *words);
// Refuses a lesson that cannot be given out, and names the slide whose question has no answer.
// It needs its `error`.
bool paper_check(const Lesson *lesson, Error *error);
// Makes a hand-in that answers the lesson one of today's, and appends the attempts of `later` that
// it lacks. False when those were made on other numbers.
bool paper_resume(const Lesson *lesson, Handin *handin, const Handin *later);
// The most that a slide can earn: 1 for a question, a star for each round of a level, or 0.
int paper_worth(const Slide *slide);
int paper_total(const Lesson *lesson);
// The attempts that this pupil was given at each question.
int paper_allowed(const Lesson *lesson, const Handin *handin);

// With the pupil's numbers, to be released.
Slide *paper_slide(const Lesson *lesson, int slide, const Handin *handin);
uint32_t paper_round_seed(const Lesson *lesson, int slide, int round, const Handin *handin);

PlayMove paper_move(const Slide *slide, Guess guess);
// Not made, for a move that is no answer to this question.
Guess paper_guess(const Slide *slide, const PlayMove *move);

typedef struct Score {
    int attempts; // that count
    int left;     // attempts at a question
    int marks;
    int rounds;          // of a level, that are won
    bool done;           // there is nothing left to answer
    int64_t script_work; // that its scenes cost, as in Result
} Score;

// What became of one attempt.
typedef struct Marked {
    bool counts; // it is within those allowed, and not after a right one
    GuessGrade grade;
} Marked;

// `marked` may be NULL. Otherwise it has room for each attempt, and those at this slide are filled.
Score paper_score(const Lesson *lesson, int slide, const Handin *handin, Marked *marked);

// Starts the level unaided, with the pupil's numbers, and makes at once the moves among the first
// `count` attempts.
void resume_level(Game *game, const Lesson *lesson, int slide, const Handin *handin, int count);
// The same up to this attempt, which is then shown as it was played.
void resume_to_watch(Game *game, const Lesson *lesson, const Handin *handin, int index);
