// A lesson's handout as a PDF, made a slice at a time.
#pragma once

#include "render/files/figure.h"
#include "scene/lesson/lesson.h"

typedef struct LessonPrint LessonPrint;

// Keeps its own copy of the lesson. The painter must outlive it.
LessonPrint *lesson_print_new(const Lesson *lesson, bool answers, Painter *painter);
void lesson_print_free(LessonPrint *print);
// Does a slice. The last one appends the whole file to `bytes`.
bool lesson_print_advance(LessonPrint *print, Text *bytes, Error *error);
// In the handout's parts.
int lesson_print_done(const LessonPrint *print);
int lesson_print_total(const LessonPrint *print);
