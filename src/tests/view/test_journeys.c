// Rivers and passing ships, as a teacher meets them in the window.
#include "study/report/report.h"
#include "study/words/explain.h"
#include "tests/support/check.h"
#include "tests/support/scenes.h"
#include "tests/support/user.h"
#include "view/kit/projection.h"

static User opened(const char *preset, const char *edits) {
    User user = user_start(preset, 1280, 720, NULL);
    Scene scene = scene_copy(user_scene(&user));
    if (edits)
        scenes_edit(&scene, edits);
    editor_edit(&user.app->editor, &scene);
    user_draw(&user);
    user_wait(&user, 1);
    user_press(&user, "End");
    user_settle(&user);
    return user;
}

static const Study *study_in(User *user) {
    return app_stage(user->app).study;
}

static void assert_told(const char *preset, const char *edits, const char *words) {
    User user = opened(preset, edits);
    Text text = {0};
    report_study(study_in(&user), REPORT_TEXT, &text);
    assert_contains(text.bytes, words);
    text_free(&text);
    user_end(&user);
}

// cos 60° = 8 ÷ 16, on either side of the tanker's course of 180°.
TEST(both_of_two_headings_that_tie_are_told) {
    User user = opened("keep-away", NULL);
    assert_contains(explain_verdict(study_in(&user)).text, "A heading of 240° is just as good");
    assert_sees(&user, "on 120° or 240°");
    user_end(&user);
    assert_told("keep-away", "target.course=170", "Any other heading");
}

// It crosses 120 m at 5 m/s, and drifts at 3 m/s meanwhile.
TEST(a_boat_that_heads_straight_across_lands_downstream) {
    static const char *const ways[] = {"goal=pass hand.angle=0", "hand.aim=true hand.angle=0",
                                       "solver.name=direct"};
    for (int i = 0; i < COUNT(ways); i++) {
        User user = opened("river", ways[i]);
        assert_contains(explain_outcome(study_in(&user)).text,
                        "lands 72 m downstream of the jetty, after 24 s");
        assert_sees(&user, "lands here after 24 s");
        assert_near(study_in(&user)->frames, study_in(&user)->landing.frame, 0);
        user_end(&user);
    }
    // 120 ÷ (5 cos 60°) = 48 s, at 5 sin 60° − 3 m/s upstream.
    assert_told("river", "goal=pass hand.angle=300", "lands 63.85 m upstream");
    assert_told("river", "goal=pass hand.angle=180", "into the bank that it starts from");
}

TEST(a_boat_keeps_away_on_open_water) {
    User user = opened("river", "goal=avoid view.looks=river");
    assert_int_equal(scene_looks(user_scene(&user)), LOOKS_BOAT);
    user_end(&user);
}

TEST(a_heading_is_told_from_a_track) {
    assert_told("river", NULL, "Heading: 323.13°; track over the ground: 000°");
    assert_told("river", NULL, "Velocity of the boat over the ground");
}

static Vec2 seen_to_move(User *user, Vec2 from, Vec2 to, double frame) {
    const Stage stage = app_stage(user->app);
    const Projection projection = projection_of(&stage, viewpoint_of(stage.scene));
    return vec_sub(projection_point(&projection, to, frame), from);
}

TEST(one_can_ride_with_the_boat_or_drift_with_the_water) {
    User user = opened("ships-pass", "view.from=shooter");
    const Shot *shot = &study_in(&user)->result.shot;
    assert_sees(&user, "Seen from the ferry");
    assert_sees(&user, "the axes move with the ferry");
    assert_near(vec_length(seen_to_move(&user, shot->muzzle.position,
                                        shot_position(shot, shot->closest), shot->closest)),
                0, 1e-9);
    user_click(&user, "view");
    assert_false(user_has(&user, "view.from.shooter") || user_has(&user, "view.from.water"));
    user_end(&user);

    user = opened("river", NULL);
    user_click(&user, "view");
    assert_false(user_has(&user, "view.from.target"));
    user_click(&user, "view.from.water");
    shot = &study_in(&user)->result.shot;
    const Vec2 way = seen_to_move(&user, shot->muzzle.position, shot_position(shot, shot->closest),
                                  shot->closest);
    assert_near(way.x / way.y, 3.0 / 4, 1e-9);
    user_end(&user);
}

TEST(a_tilted_passing_claims_no_meeting) {
    User user = opened("ships-pass", "view.tilt=70");
    assert_false(user_sees(&user, "first meeting"));
    assert_sees(&user, "another heading could meet");
    user_end(&user);
}

TEST(the_time_drags_on_the_plot_of_distance) {
    User user = opened("ships-pass", NULL);
    const double end = app_stage(user.app).moment.frame;
    user_drag(&user, "handle.time", vec(-40, 0));
    const double now = app_stage(user.app).moment.frame;
    assert_true(now > 0 && now < 0.9 * end);
    user_end(&user);
}

TEST(a_change_of_question_keeps_the_heading) {
    User user = opened("river", NULL);
    const double heading = study_heading(study_in(&user));
    user_click(&user, "goal");
    user_click(&user, "goal.pass");
    assert_int_equal(study_in(&user)->goal, GOAL_PASS);
    assert_near(study_heading(study_in(&user)), heading, 1e-6);
    user_end(&user);
}
