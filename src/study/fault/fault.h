// Explaining a single shot: how it ended, its causes, the fault to name and its repair. A fault is
// diagnosed from the trace and the truth, so it is named whenever it strikes, even if the target is
// wide enough to be hit anyway.
#pragma once

#include "study/shot/study.h"

// Sets the study's explanation and its fault, and needs all the rest of it. The causes are left
// untraced if they take more work than is allowed. A failing verdict always gets a fault, unless
// the user chose the aim.
void fault_diagnose(Study *study, int64_t allowance);
// These two go on until `settling.work` passes `limit`, and return whether they have finished.
// The first traces the causes that were left. The second then gives the fault the fewest of our
// edits that are seen to end in a hit, if any do.
bool fault_trace(Study *study, int64_t limit);
bool fault_find_repair(Study *study, int64_t limit);

// The fault for CAUSE_LIFETIME or CAUSE_GROUND.
Fault fault_of_stop(const Study *study, Cause cause);
// The fault for a cause that the aim leaves out; none for any other.
Fault fault_of_oversight(const Study *study, Cause cause);
