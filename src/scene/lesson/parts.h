// What the files of this folder share.
#pragma once

#include "base/number.h"
#include "scene/lesson/lesson.h"

// An error names the key.
bool slide_check_question(const Slide *slide, Error *error);
// The keys of its sliders and of its varied numbers.
bool slide_check_keys(const Slide *slide, Error *error);
