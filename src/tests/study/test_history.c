#include "base/random.h"
#include "study/code/listing.h"
#include "study/modes/mode.h"
#include "study/shot/study.h"
#include "study/words/world.h"
#include "study/world/history.h"
#include "tests/support/check.h"
#include "tests/support/scenes.h"
#include "tests/support/world.h"

#include <string.h>

static const char *const shooters[] = {
    "shooter.reload=7 solver.name=quadratic",
    "shooter.reload=3 solver.name=earliest solver.predict=path shooter.delay=2.5 bullet.speed=4",
    "shooter.reload=5 solver.name=earliest solver.predict=turn bullet.gravity=0.02",
    "shooter.reload=9 solver.name=direct arena.wrap=true target.radius=40",
    "shooter.mode=burst burst.interval=4 burst.cone=90 shooter.vx=0.3",
    "shooter.mode=turret turret.lead=true turret.speed=4 turret.reload=2 turret.ray=real",
    "shooter.mode=turret turret.rule=published turret.band=20 turret.ray=integer",
};

static void assert_same(double a, double b) {
    assert_true(a == b || (isnan(a) && isnan(b)));
}

// Everything that can be seen at one frame.
static void assert_same_frame(const History *one, const History *two, int n) {
    const Frame *a = history_frame(one, n), *b = history_frame(two, n);
    assert_same(a->target.x, b->target.x);
    assert_same(a->target.y, b->target.y);
    assert_same(a->angle, b->angle);
    assert_int_equal(a->action, b->action);
    assert_int_equal(a->rounds, b->rounds);
    const Tally x = history_tally(one, n), y = history_tally(two, n);
    assert_int_equal(x.fired, y.fired);
    assert_int_equal(x.decided, y.decided);
    assert_int_equal(x.hits, y.hits);
    assert_int_equal(x.latest, y.latest);
    assert_string_equal(explain_world(one, n).text, explain_world(two, n).text);
    assert_string_equal(explain_world_fault(one, n).why.text, explain_world_fault(two, n).why.text);
}

static void assert_same_shots(const History *one, const History *two) {
    assert_int_equal(history_shot_count(one), history_shot_count(two));
    for (int i = 0; i < history_shot_count(one); i++) {
        const Round *a = history_round(one, i), *b = history_round(two, i);
        assert_same(a->angle, b->angle);
        assert_same(a->shot.miss, b->shot.miss);
        assert_same(a->shot.closest, b->shot.closest);
        assert_same(a->shot.contact, b->shot.contact);
        assert_same(a->decided, b->decided);
        assert_same(a->passed_by, b->passed_by);
        assert_same(a->surprise, b->surprise);
    }
}

static History *afresh(const Scene *scene, int last) {
    History *history = history_new();
    assert_true(history_update(history, scene, last, NULL));
    return history;
}

TEST(one_shot_is_the_shot_that_the_verdict_judges) {
    const char *const scenes[] = {"", "shooter.delay=3 shooter.vx=1", "hand.aim=true hand.angle=20",
                                  "target.path=circle arena.wrap=true", "target.path=played"};
    for (int i = 0; i < COUNT(scenes); i++)
        for (int row = 0; row < SOLVER_COUNT; row++) {
            Scene scene = world_scene(scenes[i]);
            scene.rules.solver.solver = row;
            const Result result = result_of(&scene.rules, NULL);
            History *history = afresh(&scene, 100);
            assert_int_equal(history_shot_count(history), result.solution.fires);
            if (result.solution.fires)
                assert_same(history_round(history, 0)->shot.miss, result.shot.miss);
            history_free(history);
        }
}

TEST(a_shot_counts_only_once_it_is_decided) {
    // Each bullet touches the still target 290 / 6 = 48.3 frames after it leaves.
    History *history = world_history("shooter.reload=10 target.vy=0 solver.horizon=60", 100);
    assert_int_equal(history_shot_count(history), 11);
    assert_int_equal(history_tally(history, 48).fired, 5);
    assert_int_equal(history_tally(history, 48).decided, 0);
    assert_near(history_tally(history, 48).rate, 0, 0);
    assert_int_equal(history_tally(history, 49).hits, 1);
    assert_int_equal(history_tally(history, 1e9).decided, 6);
    assert_near(history_tally(history, 100).rate, 1, 0);
    assert_int_equal(history_flying(history, 95.5).first, 4);
    assert_int_equal(history_flying(history, 95.5).end, 10);
    history_free(history);
}

TEST(the_history_is_the_same_however_it_is_asked_for) {
    Random random = random_start(1, 0);
    History *pieced = history_new();
    for (int i = 0; i < COUNT(shooters); i++) {
        Scene scene = world_scene(sentence("target.path=dodge seed=9 %s", shooters[i]).text);
        for (int last = 0; last < 400; last += 1 + random_below(&random, 9))
            history_update(pieced, &scene, random_below(&random, 4) ? last : last / 2, NULL);
        history_update(pieced, &scene, 400, NULL);
        History *whole = afresh(&scene, 400);
        assert_true(history_shot_count(whole) > 0);
        assert_same_shots(pieced, whole);
        for (int n = 0; n <= 400; n++)
            assert_same_frame(pieced, whole, n);
        scene.rules.seed++;
        history_update(pieced, &scene, 400, NULL);
        assert_true(history_frame(pieced, 400)->target.x != history_frame(whole, 400)->target.x);
        history_free(whole);
    }
    history_free(pieced);
}

// Heads for a new point every 25 frames, at times faster than a bullet.
static void play(Scene *scene, History *live, int from, int to, Random *random) {
    Vec2 pointer = {0};
    double speed = 0;
    for (int n = from; n < to; n++) {
        if ((n - from) % 25 == 0) {
            pointer = vec(random_between(random, -450, 450), random_between(random, -350, 350));
            speed = random_between(random, 0, 9);
        }
        Error error;
        const Vec2 velocity = history_steer_to(history_frame(live, n)->target, pointer, speed);
        assert_true(history_record(scene, n, velocity, &error));
        assert_true(history_update(live, scene, n + 1, &error));
        if (n % 60 == 0) {
            History *whole = afresh(scene, n + 1);
            assert_same_shots(live, whole);
            assert_same_frame(live, whole, n + 1);
            history_free(whole);
        }
    }
}

TEST(live_play_equals_its_replay_and_never_sees_the_future) {
    Random random = random_start(2, 0);
    for (int i = 0; i < 2 * COUNT(shooters); i++) {
        Scene scene = world_scene(shooters[i / 2]);
        History *live = afresh(&scene, 0);
        play(&scene, live, 0, 400, &random);
        History *first = afresh(&scene, 400);
        assert_same_shots(live, first);
        for (int n = 0; n <= 400; n++)
            assert_same_frame(live, first, n);

        // Scrub back and play on differently.
        play(&scene, live, 230, 300, &random);
        assert_int_equal(scene.rules.target.input.count, 300);
        History *second = afresh(&scene, 300);
        assert_same_shots(live, second);
        for (int n = 0; n < 230; n++)
            assert_same_frame(first, second, n);
        history_free(first);
        history_free(second);
        history_free(live);
        scene_release(&scene);
    }
}

TEST(steady_flight_dodges_direct_aim_but_not_a_lead) {
    for (int leads = 0; leads < 2; leads++) {
        Scene scene = world_scene(leads ? "shooter.reload=10 solver.name=quadratic"
                                        : "shooter.reload=10 solver.name=direct");
        Error error;
        for (int n = 0; n < 200; n++)
            assert_true(history_record(&scene, n, history_steer_keys(vec(-1, 1), 2), &error));
        assert_int_equal(history_suggested_frames(&scene.rules), 200);
        History *history = afresh(&scene, 200);
        assert_near(history_frame(history, 200)->target.y, 200 * sqrt(2), 1e-9);
        assert_true(history_tally(history, 200).decided > 10);
        assert_near(history_tally(history, 200).rate, leads, 0);
        assert_false(history_record(&scene, MAX_FRAMES, vec(0, 0), &error));
        assert_contains(error.message, "100000");
        history_free(history);
        scene_release(&scene);
    }
}

TEST(the_longest_history_is_whole_and_a_costlier_one_stops_by_name) {
    History *history = world_history("shooter.reload=1 target.vy=0", MAX_FRAMES);
    assert_int_equal(history_tally(history, MAX_FRAMES).hits, MAX_FRAMES + 1 - 49);
    const Scene costly = world_scene("shooter.reload=10 target.path=played solver.horizon=1e5");
    Error error;
    assert_false(history_update(history, &costly, MAX_FRAMES, &error));
    assert_contains(error.message, "solver.horizon");
    const int reached = history_last(history);
    assert_in_range(reached, 600, MAX_FRAMES - 1);
    assert_false(history_update(history, &costly, reached + 1, NULL));
    assert_true(history_update(history, &costly, reached, NULL));
    history_free(history);
}

static void assert_fits(const CodeSpot *spot) {
    Listing listing;
    listing_read(spot->asset, spot->region, &listing);
    assert_in_range(listing.count, 1, 14);
    for (int i = 0; i < listing.count; i++)
        assert_in_range(strlen(listing.lines[i].text), 0, 46);
    assert_true(spot->line == 0 || listing_row(&listing, spot->line) >= 0);
}

static Label line_shown(const History *history, int frame, int which) {
    CodeSpot spots[MAX_CODE_SPOTS];
    assert_true(which < history_code(history, frame, spots));
    Listing listing;
    listing_read(spots[which].asset, spots[which].region, &listing);
    return listing.lines[listing_row(&listing, spots[which].line)];
}

TEST(the_code_panel_lights_the_line_that_decided) {
    for (int i = 0; i < COUNT(shooters); i++) {
        History *history = world_history(shooters[i], 150);
        for (int n = 0; n <= 150; n++) {
            CodeSpot spots[MAX_CODE_SPOTS];
            const int count = history_code(history, n, spots);
            assert_true(spots[count - 1].line > 0);
            for (int k = 0; k < count; k++)
                assert_fits(&spots[k]);
        }
        history_free(history);
    }
    const CodeSpot spawn = history_spawn_code();
    assert_fits(&spawn);
    History *history = world_history("shooter.mode=turret turret.rule=published target.vy=0", 90);
    assert_contains(line_shown(history, 86, 0).text, "turn = speed");
    assert_contains(line_shown(history, 87, 0).text, "turn = -speed");
    assert_contains(line_shown(history, 10, 2).text, "!turret->locked");
    history_free(history);
}

// Each shot's scan walks the whole path, which is far more than its horizon suggests.
TEST(a_brief_history_stops_sooner_and_begins_the_same) {
    History *brief = history_new(), *full = history_new();
    const Scene costly = scenes_with("target.path=sine target.vx=7 shooter.reload=1 hand.aim=true "
                                     "solver.name=scan solver.predict=path scan.step=1000");
    history_begin(brief, &costly, 600);
    history_advance(brief, (Deadline){INFINITY});
    const int last = history_last(brief);
    assert_in_range(last, 1, 20);
    assert_true(history_update(full, &costly, last + 1, NULL));
    assert_near(history_round(brief, last)->shot.miss, history_round(full, last)->shot.miss, 0);

    const Scene usual = scenes_with("target.path=sine shooter.reload=1 solver.predict=path");
    history_begin(brief, &usual, 600);
    history_advance(brief, (Deadline){INFINITY});
    assert_int_equal(history_last(brief), 600);
    history_free(brief);
    history_free(full);
}

TEST(a_long_history_is_made_in_slices_and_ends_the_same) {
    History *sliced = history_new(), *whole = history_new();
    const Scene scene = scenes_with("target.path=circle shooter.reload=7 solver.name=quadratic");
    enum { LAST = 9000 };
    assert_true(history_update(whole, &scene, LAST, NULL));
    history_begin(sliced, &scene, LAST);
    assert_int_equal(history_span(sliced), LAST);
    assert_in_range(history_last(sliced), 1, LAST / 2);
    for (int before = 0; history_last(sliced) < LAST; before = history_last(sliced)) {
        history_advance(sliced, (Deadline){-INFINITY});
        assert_true(history_last(sliced) > before);
    }
    for (int frame = 0; frame <= LAST; frame += 9) {
        assert_int_equal(history_tally(sliced, frame).hits, history_tally(whole, frame).hits);
        assert_int_equal(history_tally(sliced, frame).decided, history_tally(whole, frame).decided);
    }
    history_free(sliced);
    history_free(whole);
}

static Scene duel_with_escort(int frames) {
    Scene scene = scenes_with("enemies.0.x=0 enemies.0.vx=2 enemies.0.vy=0 enemies.0.path=drawn");
    Error error;
    assert_true(scene_append_point(&scene, "enemies.0.points", vec(10, 0), &error));
    assert_true(scene_append_point(&scene, "enemies.0.points", vec(10, 50), &error));
    for (int n = 0; n < frames; n++)
        assert_true(history_record(&scene, n, vec(0, n), &error));
    return scene;
}

TEST(a_study_follows_a_growing_recording_and_keeps_the_other_ships_right) {
    Study *study = study_new();
    for (int frames = 1; frames <= 10; frames++) {
        Scene scene = duel_with_escort(frames);
        study_update(study, &scene);
        scene_release(&scene);
        assert_near(study_ship(study, 0, frames).position.y, frames * (frames - 1) / 2.0, 0);
        assert_near(study_ship(study, 1, frames).position.y, fmax(0, 2 * frames - 10), 1e-12);
    }
    study_free(study);
}
