// Every fault's descriptor, under the file that defines it and diagnoses the fault.
#pragma once

#include "study/fault/kind.h"

#define FAULT_LIST(ROW)                                                                            \
    /* guess.c */                                                                                  \
    ROW(fault_did_not_lead)                                                                        \
    ROW(fault_led_too_little)                                                                      \
    ROW(fault_ignored_closing)                                                                     \
    ROW(fault_ignored_receding)                                                                    \
    /* formula.c */                                                                                \
    ROW(fault_negative_time)                                                                       \
    ROW(fault_equal_speeds)                                                                        \
    ROW(fault_huge_terms)                                                                          \
    ROW(fault_cancellation)                                                                        \
    ROW(fault_too_few_digits)                                                                      \
    /* accepted.c */                                                                               \
    ROW(fault_settled_in_past)                                                                     \
    ROW(fault_false_hit)                                                                           \
    ROW(fault_stepped_over)                                                                        \
    ROW(fault_later_meeting)                                                                       \
    ROW(fault_stopped_early)                                                                       \
    ROW(fault_not_close)                                                                           \
    ROW(fault_answered_in_vain)                                                                    \
    ROW(fault_stopped_late)                                                                        \
    ROW(fault_repeated)                                                                            \
    /* abandoned.c */                                                                              \
    ROW(fault_beyond_horizon)                                                                      \
    ROW(fault_skipped_both)                                                                        \
    ROW(fault_swings)                                                                              \
    ROW(fault_creeps)                                                                              \
    ROW(fault_flat_slope)                                                                          \
    ROW(fault_into_past)                                                                           \
    ROW(fault_past_horizon)                                                                        \
    ROW(fault_wanders)                                                                             \
    ROW(fault_tolerance_too_fine)                                                                  \
    ROW(fault_gave_up)                                                                             \
    ROW(fault_out_of_tries)                                                                        \
    /* search.c */                                                                                 \
    ROW(fault_overflow)                                                                            \
    /* model.c */                                                                                  \
    ROW(fault_ignored_gravity)                                                                     \
    ROW(fault_ignored_inheritance)                                                                 \
    ROW(fault_assumed_inheritance)                                                                 \
    ROW(fault_ignored_current)                                                                     \
    ROW(fault_expected_straight)                                                                   \
    ROW(fault_target_weaved)                                                                       \
    ROW(fault_target_chased)                                                                       \
    ROW(fault_target_turned)                                                                       \
    ROW(fault_target_accelerated)                                                                  \
    ROW(fault_expected_turn)                                                                       \
    ROW(fault_expected_no_edges)                                                                   \
    ROW(fault_expired)                                                                             \
    ROW(fault_short_lived)                                                                         \
    ROW(fault_grounded)                                                                            \
    ROW(fault_fired_late)                                                                          \
    /* flight.c */                                                                                 \
    ROW(fault_ignored_drag)                                                                        \
    ROW(fault_ignored_wind)                                                                        \
    ROW(fault_ignored_quadratic_drag)                                                              \
    ROW(fault_trials_failed)                                                                       \
    ROW(fault_later_trial)                                                                         \
    ROW(fault_orbits)                                                                              \
    ROW(fault_turns_slowly)                                                                        \
    ROW(fault_tail_chase)                                                                          \
    ROW(fault_outrun)                                                                              \
    ROW(fault_steered_wide)                                                                        \
    ROW(fault_chased_wide)                                                                         \
    ROW(fault_chase_too_long)                                                                      \
    ROW(fault_chase_expired)                                                                       \
    ROW(fault_chase_grounded)                                                                      \
    /* fault.c */                                                                                  \
    ROW(fault_not_exact)                                                                           \
    ROW(fault_no_such_meeting)                                                                     \
    ROW(fault_marginal)                                                                            \
    /* study/modes */                                                                              \
    ROW(fault_endless_spin)                                                                        \
    ROW(fault_long_way)                                                                            \
    ROW(fault_jitter)                                                                              \
    ROW(fault_ray_stuck)                                                                           \
    ROW(fault_ray_bent)                                                                            \
    ROW(fault_no_lead)                                                                             \
    ROW(fault_changed_course)                                                                      \
    ROW(fault_jumped)                                                                              \
    ROW(fault_stopped)                                                                             \
    ROW(fault_stopped_plan)                                                                        \
    ROW(fault_stale_plan)                                                                          \
    ROW(fault_late_burst)                                                                          \
    ROW(fault_late_round)                                                                          \
    /* study/paths/sine.c */                                                                       \
    ROW(fault_off_wave)

#define FAULT_DECLARE(descriptor) extern const FaultKind descriptor;
FAULT_LIST(FAULT_DECLARE)
#undef FAULT_DECLARE
