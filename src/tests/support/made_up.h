// A made-up language that is 40% longer, with an ë in every word and a decimal comma.
#pragma once

#include "base/words/language.h"

extern const Language made_up;

// For TEST_GROUP. The first enters a scratch folder and makes the catalogue there. The second goes
// back to English.
int made_up_begin(void **state);
int made_up_end(void **state);
