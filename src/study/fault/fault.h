// Naming what went wrong. A fault is diagnosed from the trace and the truth, so it is named
// whenever it strikes, even if the target is wide enough to be hit anyway.
#pragma once

#include "study/shot/study.h"

// Needs all the rest of the study. A failing verdict always gets a fault, unless the user chose
// the aim.
Fault fault_find(const Study *study);
