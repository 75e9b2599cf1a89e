// The conditions under which keys act, for the rows of table.c. Others ask through acts.h.
#pragma once

#include "scene/scene.h"

struct Condition {
    const Condition *within; // must hold first; may be NULL
    bool (*holds)(const Scene *scene, Key key);
    // A template for when it does not hold, with the {key} and its ship's {path} key; may be NULL.
    const char *says;
    bool refused; // as in Idleness
};

extern const Condition when_ticks_are_not_frames, when_vector_has_size, when_course_is_kept;
extern const Condition when_gun_is_plain, when_aimed_by_hand, when_firing_is_delayed;
extern const Condition when_bullet_is_free, when_air_drags, when_shooter_moves, when_flight_uses_it;
extern const Condition when_wind_blows, when_current_flows;
extern const Condition when_both_are_steady, when_hand_may_aim, when_speed_is_given;
extern const Condition when_gun_fires_once;
extern const Condition when_path_uses_it, when_path_is_drawn, when_path_is_recorded;
extern const Condition when_method_uses_it, when_method_runs_it, when_method_has_arithmetic,
    when_method_has_horizon;
extern const Condition when_method_has_it, when_method_searches, when_search_predicts,
    when_method_aims_one_shot, when_race_shares_tolerance;
extern const Condition when_mode_uses_it, when_rule_is_published, when_turret_is_ringed;
extern const Condition when_ground_is_solid, when_edges_wrap;
extern const Condition when_wave_flies, when_wave_has_several, when_anything_is_random;
