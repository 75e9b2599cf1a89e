// What the files that diagnose a single shot share. Private to this folder.
#pragma once

#include "study/fault/fault.h"

// An error below this many pixels is not worth a word, as long as the shot hits.
#define FAULT_VISIBLE 0.5
// An answer this many frames (or even steps) from its root is visibly not that root.
#define FAR_FROM_ROOT 2.0

#define strike(study, ...) fault_strike(&(study)->scene.terms, __VA_ARGS__)

// The explanation as far as the ending and the chance.
Explanation ending_of(const Study *study);
// Adds the causes to the study's, unless `settling.work` passes `limit` first.
void causes_trace(Study *study, int64_t limit);

// The faults of the methods themselves. Each is measured against the roots of the method's own
// bdif curve, so a method is never blamed here for a target that does something unexpected.
Fault fault_in_guess(const Study *study);
Fault fault_in_formula(const Study *study);
Fault fault_in_search(const Study *study);
// A search that claimed an answer, and one that did not though there is a root.
Fault fault_in_accepted(const Study *study);
Fault fault_in_abandoned(const Study *study);
// Even steps that never saw the first root.
Fault fault_of_stepping_over(const Study *study);
// Whether one step forward took the search from before the first root to after the second.
Fault fault_of_skipping(const Study *study);

// The greatest error in the method's picture of the world.
Fault fault_in_model(const Study *study);
Fault fault_of_delay(const Study *study);

// Trial shots that found no meeting or not the first, and a guided bullet that missed for this
// cause.
Fault fault_in_trials(const Study *study);
Fault fault_in_steering(const Study *study, Cause cause);

static inline double first_root(const Study *study) {
    return study->roots.count > 0 ? study->roots.at[0] : NAN;
}

extern const Repair repair_search, repair_trials, repair_formula, repair_angle, repair_double,
    repair_turn, repair_path, repair_horizon, repair_allow_delay, repair_no_delay, repair_limit,
    repair_bearing, repair_chase, repair_lifetime, repair_choice;
// The kinds that are diagnosed in more than one file. Any other is known only where it is defined.
extern const FaultKind fault_ignored_drag, fault_ignored_wind, fault_ignored_quadratic_drag,
    fault_turns_slowly, fault_outrun, fault_chase_too_long, fault_chase_expired;
