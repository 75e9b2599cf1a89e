// A pupil's progress, stored as a hand-in for each homework and name.
#pragma once

#include "app/files/store.h"
#include "study/homework/paper.h"

// Merges the hand-in with all that is stored of that pupil's work at this homework, and stores the
// result in its place. What was stored comes first, unless the hand-in `leads`. False when the
// result could not be written.
bool progress_merge(Store *store, const Lesson *lesson, Handin *handin, bool leads);
// Stores a lesson as it is given out, so that it can be done again, and marked. False as above.
bool progress_keep_homework(Store *store, const Lesson *lesson);
