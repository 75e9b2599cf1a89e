// Two numbers that a sentence sets against each other must not be shown as equal.
#pragma once

#include "base/words/words.h"

// Whether the two show the same digits, without their unit.
bool words_same_digits(const Terms *terms, Quantity a, Quantity b);
// Gives both as many digits as it takes to show that they differ, if they do.
void words_tell_apart(const Terms *terms, Quantity *a, Quantity *b);
