// Whether an answer is right, and if not, which way it is wrong. A lesson, a level and a homework
// all ask here, so one answer gets one grade everywhere.
#pragma once

#include "scene/lesson/lesson.h"
#include "study/studies.h"

// An answer: a choice's index, an angle, or a time or a number in the question's unit. An angle
// that is NaN says that the target cannot be hit.
typedef struct Guess {
    bool made;
    double value;
    bool hinted; // it was wrong, and has had its hint
} Guess;

typedef enum GuessGrade {
    GRADE_NONE, // nothing was answered, or the move is neither right nor a mistake
    GRADE_RIGHT,
    GRADE_UNANSWERABLE, // the question has no right answer in this scene
    GRADE_CHOICE,       // the first of MAX_CHOICES, one for each wrong choice
    GRADE_SAID_IMPOSSIBLE = GRADE_CHOICE + MAX_CHOICES,
    GRADE_FIRED_IN_VAIN,
    GRADE_NO_LEAD,
    GRADE_WRONG_SIDE,
    GRADE_SHORT_LEAD,
    GRADE_LONG_LEAD,
    GRADE_WRONG_SIGN,
    GRADE_IGNORED_MOTION,
    GRADE_TOO_HIGH,
    GRADE_TOO_LOW,
    GRADE_TOO_LATE,
    GRADE_TOO_EARLY,
    GRADE_TOO_MANY_TRIES,
    GRADE_CAUGHT,
    GRADE_GAVE_UP,
    GRADE_COUNT
} GuessGrade;

GuessGrade grade_guess(const Slide *slide, const Scene *scene, Studies *studies, Guess guess);
// A study of the scene with this aim by hand, to be freed; and the grade of that aim.
Study *grade_study_aim(const Scene *scene, double angle);
GuessGrade grade_aim(const Study *aimed);
// For the answer that the target cannot be hit.
GuessGrade grade_no_shot(const Study *study);

// False for an answer in fixed words, once the scene no longer does what the slide expects.
bool slide_answer_known(const Slide *slide, const Scene *scene, Studies *studies);
// The index of the right choice; −1 when the scene has changed so that none is.
int slide_right_choice(const Slide *slide, const Scene *scene, Studies *studies);
// For a question that takes a number: the right one, or NaN.
double slide_right_number(const Slide *slide, const Scene *scene, Studies *studies);
// Refuses a question that has no right answer in this scene, and says why.
bool slide_check_answer(const Slide *slide, const Scene *scene, Studies *studies, Error *error);
// How far `value` is above `right`. Between angles it is the short way round.
double slide_difference(const Slide *slide, double value, double right);
// How many of a search's tries the class sees before it places the next.
int slide_tries_shown(const Slide *slide, int tries);
// The try that the class is to place; NULL when the search has none.
const TraceStep *slide_next_try(const Slide *slide, const Study *study);
