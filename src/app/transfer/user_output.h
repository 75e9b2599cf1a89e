// The output of the user's own program: the log of one search, or answers to the cases.
#pragma once

#include "app/navigation/navigator.h"

// Whether the text can be nothing else: it is no picture, and no JSON unless that has a gap in it.
bool user_output_recognise(const Text *text);
// A log is drawn over our search, at the first try that differs. Answers are graded, and the first
// that fails is flown in the arena. A failure leaves everything as it was.
bool user_output_take(Navigator *navigator, const Text *text, Error *error);
// Flies one of the editor's answers.
void user_output_show_answer(Navigator *navigator, int index);
