// Every fault: its id, and the descriptor that the file which diagnoses it defines. A descriptor
// with no row here fails to compile, and a row with no descriptor fails to link.
#pragma once

#define FAULT_LIST(ROW)                                                                            \
    /* guess.c */                                                                                  \
    ROW(FAULT_DID_NOT_LEAD, fault_did_not_lead)                                                    \
    ROW(FAULT_LED_TOO_LITTLE, fault_led_too_little)                                                \
    ROW(FAULT_IGNORED_CLOSING, fault_ignored_closing)                                              \
    ROW(FAULT_IGNORED_RECEDING, fault_ignored_receding)                                            \
    /* formula.c */                                                                                \
    ROW(FAULT_NEGATIVE_TIME, fault_negative_time)                                                  \
    ROW(FAULT_EQUAL_SPEEDS, fault_equal_speeds)                                                    \
    ROW(FAULT_HUGE_TERMS, fault_huge_terms)                                                        \
    ROW(FAULT_CANCELLATION, fault_cancellation)                                                    \
    ROW(FAULT_TOO_FEW_DIGITS, fault_too_few_digits)                                                \
    /* accepted.c */                                                                               \
    ROW(FAULT_SETTLED_IN_PAST, fault_settled_in_past)                                              \
    ROW(FAULT_FALSE_HIT, fault_false_hit)                                                          \
    ROW(FAULT_STEPPED_OVER, fault_stepped_over)                                                    \
    ROW(FAULT_LATER_MEETING, fault_later_meeting)                                                  \
    ROW(FAULT_STOPPED_EARLY, fault_stopped_early)                                                  \
    ROW(FAULT_NOT_CLOSE, fault_not_close)                                                          \
    ROW(FAULT_ANSWERED_IN_VAIN, fault_answered_in_vain)                                            \
    ROW(FAULT_STOPPED_LATE, fault_stopped_late)                                                    \
    ROW(FAULT_REPEATED, fault_repeated)                                                            \
    /* abandoned.c */                                                                              \
    ROW(FAULT_BEYOND_HORIZON, fault_beyond_horizon)                                                \
    ROW(FAULT_SKIPPED_BOTH, fault_skipped_both)                                                    \
    ROW(FAULT_SWINGS, fault_swings)                                                                \
    ROW(FAULT_CREEPS, fault_creeps)                                                                \
    ROW(FAULT_FLAT_SLOPE, fault_flat_slope)                                                        \
    ROW(FAULT_INTO_PAST, fault_into_past)                                                          \
    ROW(FAULT_PAST_HORIZON, fault_past_horizon)                                                    \
    ROW(FAULT_WANDERS, fault_wanders)                                                              \
    ROW(FAULT_TOLERANCE_TOO_FINE, fault_tolerance_too_fine)                                        \
    ROW(FAULT_GAVE_UP, fault_gave_up)                                                              \
    ROW(FAULT_OUT_OF_TRIES, fault_out_of_tries)                                                    \
    /* search.c */                                                                                 \
    ROW(FAULT_OVERFLOW, fault_overflow)                                                            \
    /* model.c */                                                                                  \
    ROW(FAULT_IGNORED_GRAVITY, fault_ignored_gravity)                                              \
    ROW(FAULT_IGNORED_INHERITANCE, fault_ignored_inheritance)                                      \
    ROW(FAULT_ASSUMED_INHERITANCE, fault_assumed_inheritance)                                      \
    ROW(FAULT_IGNORED_CURRENT, fault_ignored_current)                                              \
    ROW(FAULT_EXPECTED_STRAIGHT, fault_expected_straight)                                          \
    ROW(FAULT_TARGET_WEAVED, fault_target_weaved)                                                  \
    ROW(FAULT_TARGET_CHASED, fault_target_chased)                                                  \
    ROW(FAULT_TARGET_TURNED, fault_target_turned)                                                  \
    ROW(FAULT_TARGET_ACCELERATED, fault_target_accelerated)                                        \
    ROW(FAULT_EXPECTED_TURN, fault_expected_turn)                                                  \
    ROW(FAULT_EXPECTED_NO_EDGES, fault_expected_no_edges)                                          \
    ROW(FAULT_EXPIRED, fault_expired)                                                              \
    ROW(FAULT_SHORT_LIVED, fault_short_lived)                                                      \
    ROW(FAULT_GROUNDED, fault_grounded)                                                            \
    ROW(FAULT_FIRED_LATE, fault_fired_late)                                                        \
    /* flight.c */                                                                                 \
    ROW(FAULT_IGNORED_DRAG, fault_ignored_drag)                                                    \
    ROW(FAULT_IGNORED_WIND, fault_ignored_wind)                                                    \
    ROW(FAULT_IGNORED_QUADRATIC_DRAG, fault_ignored_quadratic_drag)                                \
    ROW(FAULT_TRIALS_FAILED, fault_trials_failed)                                                  \
    ROW(FAULT_LATER_TRIAL, fault_later_trial)                                                      \
    ROW(FAULT_ORBITS, fault_orbits)                                                                \
    ROW(FAULT_TURNS_SLOWLY, fault_turns_slowly)                                                    \
    ROW(FAULT_TAIL_CHASE, fault_tail_chase)                                                        \
    ROW(FAULT_OUTRUN, fault_outrun)                                                                \
    ROW(FAULT_STEERED_WIDE, fault_steered_wide)                                                    \
    ROW(FAULT_CHASED_WIDE, fault_chased_wide)                                                      \
    ROW(FAULT_CHASE_TOO_LONG, fault_chase_too_long)                                                \
    ROW(FAULT_CHASE_EXPIRED, fault_chase_expired)                                                  \
    ROW(FAULT_CHASE_GROUNDED, fault_chase_grounded)                                                \
    /* fault.c */                                                                                  \
    ROW(FAULT_NOT_EXACT, fault_not_exact)                                                          \
    ROW(FAULT_NO_SUCH_MEETING, fault_no_such_meeting)                                              \
    ROW(FAULT_MARGINAL, fault_marginal)                                                            \
    /* study/modes */                                                                              \
    ROW(FAULT_ENDLESS_SPIN, fault_endless_spin)                                                    \
    ROW(FAULT_LONG_WAY, fault_long_way)                                                            \
    ROW(FAULT_JITTER, fault_jitter)                                                                \
    ROW(FAULT_RAY_STUCK, fault_ray_stuck)                                                          \
    ROW(FAULT_RAY_BENT, fault_ray_bent)                                                            \
    ROW(FAULT_NO_LEAD, fault_no_lead)                                                              \
    ROW(FAULT_CHANGED_COURSE, fault_changed_course)                                                \
    ROW(FAULT_JUMPED, fault_jumped)                                                                \
    ROW(FAULT_STOPPED, fault_stopped)                                                              \
    ROW(FAULT_STOPPED_PLAN, fault_stopped_plan)                                                    \
    ROW(FAULT_STALE_PLAN, fault_stale_plan)                                                        \
    ROW(FAULT_LATE_BURST, fault_late_burst)                                                        \
    ROW(FAULT_LATE_ROUND, fault_late_round)                                                        \
    /* study/paths/sine.c */                                                                       \
    ROW(FAULT_OFF_WAVE, fault_off_wave)
