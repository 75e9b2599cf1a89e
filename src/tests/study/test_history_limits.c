// Random scenes whose numbers sit at the ends of what may be typed.
#include "base/random.h"
#include "scene/keys/param.h"
#include "study/paths/sideways.h"
#include "study/words/world.h"
#include "study/world/history.h"
#include "tests/support/check.h"

#include <string.h>

enum { SCENES = 500, FRAMES = 12 };

static Scene extreme_scene(Random *random) {
    Scene scene = scene_default();
    Error error;
    for (int n = 0; n < 5; n++) {
        const Vec2 velocity = vec(random_between(random, -1e6, 1e6), n);
        assert_true(history_record(&scene, n, velocity, &error));
    }
    for (int row = 0; row < param_count(); row++) {
        const Param *param = param_at(row);
        double value = random_below(random, 2) ? param->limits.low : param->limits.high;
        // These are only other ways to write the same numbers.
        if (param_is_of_units(param) || param_is_polar(param))
            continue;
        if (param->type == PARAM_CHOICE) {
            int choices = 1;
            while (param_choice(param, choices))
                choices++;
            value = random_below(random, choices);
        } else if (param->type > PARAM_CHOICE ||
                   (param->type != PARAM_FLAG && random_below(random, 5) > 0)) {
            continue;
        }
        if (!scene_set_number(&scene, param->key, value, &error))
            fail_msg("%s", error.message);
    }
    return scene;
}

// "none" and "∞" are how a number that is not finite would be written.
static void assert_readable(const char *text) {
    if (strstr(text, "none") || strstr(text, "∞") || strstr(text, "nan"))
        fail_msg("%s", text);
}

static void check_history(const History *history) {
    const Rules *rules = history_rules(history);
    for (int n = 0; n <= history_last(history); n++) {
        const Frame *frame = history_frame(history, n);
        assert_true(vec_finite(frame->shooter) && vec_finite(frame->target));
        assert_near(history_angle(history, n + 0.5), 0, 180);
        assert_true(rules->mode != MODE_TURRET || vec_finite(frame->turret.ray.end));
        assert_true(rules->mode != MODE_BURST || vec_finite(frame->bot.estimate));
        assert_near(history_tally(history, n).rate, 0.5, 0.5);
        assert_readable(explain_world(history, n).text);
        assert_readable(explain_world_fault(history, n).why.text);
    }
    for (int i = 0; i < history_frame(history, FRAMES)->rounds; i++) {
        const Round *round = history_round(history, i);
        assert_true(isfinite(round->shot.miss) && isfinite(round->decided));
        assert_true(vec_finite(round->aim) && vec_finite(round->shot.muzzle.velocity));
        assert_true(isfinite(round->passed_by) && isfinite(round->surprise));
    }
}

TEST(nothing_is_infinite_or_not_a_number) {
    Random random = random_start(11, 0);
    History *history = history_new();
    for (int i = 0; i < SCENES; i++) {
        Scene scene = extreme_scene(&random);
        history_update(history, &scene, FRAMES, NULL);
        check_history(history);
        assert_in_range(history_suggested_frames(&scene.rules), 1, MAX_FRAMES);
        Fleet *fleet = fleet_new(&scene.rules);
        for (int ship = 0; ship < min_int(fleet_count(fleet), 4); ship++) {
            assert_true(vec_finite(fleet_at(fleet, ship, 1000).position));
            assert_true(isfinite(history_sideways(fleet, ship, 1000).position));
            assert_readable(explain_world_ship(terms_default(), fleet, ship, 1000).text);
        }
        fleet_free(fleet);
        scene_release(&scene);
    }
    history_free(history);
}
