// Pupils' names. Two spellings are one pupil when they differ only in letter case, in how an accent
// is encoded, or in the style of an apostrophe or a dash.
#pragma once

#include "base/text.h"

// The form that all spellings of a name share: Unicode's NFKC_Casefold, with plain punctuation.
Sentence name_fold(const char *name);
bool name_same(const char *a, const char *b);
// Alphabetical order, in which É comes with E. It is 0 only for one pupil.
int name_compare(const char *a, const char *b);
