// A lesson's handout as a PDF file. It needs no window.
#pragma once

#include "scene/lesson.h"

bool lesson_print(const Lesson *lesson, bool answers, const char *path, Error *error);
