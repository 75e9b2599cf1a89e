// The verdicts in plain words, where many are shown side by side: in the race and on the map.
#pragma once

#include "study/shot/verdict.h"

// "hit", "hit later", "false claim", "missed", "no meeting"
const char *verdict_title(Verdict verdict);
// A template for say().
const char *verdict_meaning(Verdict verdict);
