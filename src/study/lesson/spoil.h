// Which slides would give away the answer to another slide's question.
#pragma once

#include "study/lesson/slide.h"

// Whether the slide shows the question's own shot, or is marked as spoiling the one before it.
// Both are indices into the lesson.
bool lesson_gives_away(const Lesson *lesson, int slide, int question);

typedef enum Printing {
    PRINTING_WHOLE,    // with its ending
    PRINTING_QUESTION, // as the class sees it while guessing
    PRINTING_WORDS,    // the same without its figure, which shows a try that is asked for
    PRINTING_BLANKS,   // without its ending, and with blanks for its results
    PRINTING_KEY_ONLY
} Printing;

// How a slide goes on paper, where any slide can be read before any other. A question whose answer
// a later one must show is printed whole, as a worked example.
Printing lesson_printing(const Lesson *lesson, int slide);
// The most tries that its figure may show without answering a question.
int lesson_tries_allowed(const Lesson *lesson, int slide);
// Appends the words with a blank in place of each placeholder that is a result.
void slide_blank_results(const char *words, Text *blanked);
