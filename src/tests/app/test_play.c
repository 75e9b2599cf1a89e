// The Play page, through real input.
#include "scene/preset.h"
#include "study/play/task.h"
#include "tests/support/player.h"
#include "tests/support/scratch.h"
#include "tests/support/user.h"

#include <string.h>

static const Game *game_of(const User *user) {
    return &user->app->arcade.game;
}

static User start(int width, int height, const char *home, Manners manners) {
    User user = user_start(PRESET_OPENING, width, height, home);
    app_follow_manners(user.app, manners);
    user.touching = manners.fingers;
    user_wait(&user, 0.05);
    user_click(&user, "page.play");
    return user;
}

// The board shows all of the round's camera, as large as it can.
static Vec2 on_screen(const User *user, Vec2 world) {
    const Rect box = ui_find(&user->app->ui, "play.board")->box;
    const Camera camera = game_of(user)->puzzle->camera;
    const double zoom = fmin(box.w / camera.width, box.h / camera.height);
    const Vec2 at = vec_scale(vec_along(rect_centre(box), vec_sub(world, camera.centre), zoom),
                              app_scale(user->app));
    return vec(round(at.x), round(at.y));
}

static void tap(User *user, Vec2 world) {
    user_move(user, on_screen(user, world));
    user_button(user, true);
    user_button(user, false);
}

static void tick(User *user, double seconds) {
    app_frame(user->app, user->now += seconds);
}

static void watch(User *user) {
    for (int i = 0; i < 20 && game_of(user)->phase == PHASE_SHOWING; i++)
        tick(user, 0.1);
    tick(user, 0.02);
}

static void fire_at(User *user, double angle) {
    const Puzzle *puzzle = game_of(user)->puzzle;
    const Vec2 gun = puzzle->slide->scene.rules.shooter.position;
    double far = 400;
    while (!puzzle_shows(puzzle, vec_along(gun, vec_at_angle(angle), far)))
        far -= 10;
    tap(user, vec_along(gun, vec_at_angle(angle), far));
}

static void try_time(User *user, double time) {
    const Game *game = game_of(user);
    tap(user, study_ship(game->puzzle->study, 0, time).position);
    watch(user);
    // A finger may be a frame out, and the buttons mend that.
    for (int i = 0; i < 3 && game->phase == PHASE_READY; i++) {
        user_click(user, user_sees(user, "Too early") ? "play.more" : "play.less");
        user_click(user, "play.act");
        watch(user);
    }
}

static void hold_keys(User *user, Vec2 way, Vec2 before) {
    static const char *const keys[] = {"Left", "Right", "Up", "Down"};
    const bool now[] = {(way.x < 0), (way.x > 0), (way.y < 0), (way.y > 0)};
    const bool was[] = {(before.x < 0), (before.x > 0), (before.y < 0), (before.y > 0)};
    for (int i = 0; i < COUNT(keys); i++)
        if (now[i] != was[i])
            user_hold(user, keys[i], now[i]);
}

static void dodge(User *user) {
    const Game *game = game_of(user);
    Vec2 held = {0, 0};
    user_click(user, "play.act");
    while (game->phase == PHASE_RUNNING) {
        const Vec2 way = player_evade(game->puzzle, &game->dodge);
        hold_keys(user, way, held);
        held = way;
        tick(user, 1.0 / 60);
    }
    hold_keys(user, vec(0, 0), held);
}

static void win_round(User *user) {
    const Puzzle *puzzle = game_of(user)->puzzle;
    const Meetings meetings = player_meetings(puzzle);
    if (puzzle_takes(puzzle, MOVE_RUN)) {
        dodge(user);
    } else if (meetings.count == 0) {
        user_click(user, "play.call");
    } else if (puzzle_takes(puzzle, MOVE_NUMBER)) {
        user_fill(user, "play.answer", label("%.1f", meetings.time[0]).text);
    } else if (puzzle_takes(puzzle, MOVE_TRY)) {
        try_time(user, meetings.time[0]);
    } else {
        for (int i = 0; i < puzzle->meetings; i++) {
            watch(user);
            fire_at(user, meetings.angle[i]);
        }
    }
    watch(user);
}

static void play_through(User *user) {
    const Game *game = game_of(user);
    for (int level = 0; level < game->lesson.count; level++) {
        for (int round = 0; round < LEVEL_ROUNDS; round++) {
            const Label where = label("level %d, seed %u", level + 1, game->puzzle->seed);
            assert_int_equal(game->level, level);
            assert_tidy(user, where.text);
            win_round(user);
            if (!game->standing.star)
                fail_msg("%s: %s", where.text, game_sentence(game).text);
            assert_sees(user, round + 1 < LEVEL_ROUNDS ? "You earn a star" : "3 of 3 stars");
            assert_tidy(user, where.text);
            user_click(user, "play.act");
        }
    }
}

TEST(every_level_is_played_to_three_stars_and_they_are_kept) {
    User user = start(1280, 720, "./", (Manners){0});
    const int all = LEVEL_ROUNDS * game_of(&user)->lesson.count;
    assert_sees(&user, label("0 of %d stars", all).text);
    play_through(&user);
    user_end(&user);
    user = start(1280, 720, "./", (Manners){0});
    assert_sees(&user, label("%d of %d stars", all, all).text);
    user_end(&user);
}

TEST(a_finger_wins_every_star_on_a_phone) {
    User user = start(390, 844, NULL, (Manners){.fingers = true});
    play_through(&user);
    user_end(&user);
}

TEST(a_miss_shows_where_the_target_was_and_keeps_the_answer_back) {
    User user = start(1280, 720, NULL, (Manners){0});
    const Game *game = game_of(&user);
    const Meetings meetings = player_meetings(game->puzzle);
    assert_false(user_has(&user, "play.show"));
    user_move(&user, on_screen(&user, game->puzzle->slide->scene.rules.target.position));
    user_button(&user, true);
    assert_int_equal(game->phase, PHASE_SHOWING);
    user_button(&user, false);
    watch(&user);
    assert_sees(&user, "the target was here");
    assert_sees(&user, "Aim further ahead.");
    assert_false(user_sees(&user, "°") || user_sees(&user, "frames"));
    fire_at(&user, meetings.angle[0] + 15);
    watch(&user);
    assert_sees(&user, "Aim less far ahead.");
    win_round(&user);
    assert_sees(&user, "That took 3 goes, and a star allows 2.");
    assert_int_equal(game->stars[0], 0);
    user_end(&user);
}

TEST(the_keyboard_alone_aims_fires_and_answers) {
    User user = user_start(PRESET_OPENING, 1280, 720, NULL);
    const Game *game = game_of(&user);
    user_press(&user, "5");
    const long notches = lround(2 * (player_meetings(game->puzzle).angle[0] - game->aim));
    for (int i = 0; i < notches / 10; i++)
        user_press(&user, "Shift+Down");
    for (int i = 0; i < notches % 10; i++)
        user_press(&user, "Right");
    user_press(&user, "Space");
    watch(&user);
    assert_sees(&user, "You earn a star");
    user_press(&user, "Enter");
    assert_sees(&user, "Round 2 of 3");

    user_click(&user, "play.level.3");
    const Rules *rules = &game->puzzle->slide->scene.rules;
    user_type(&user, "soon");
    user_press(&user, "Enter");
    assert_sees(&user, "That cannot be read");
    assert_int_equal(game->count, 0);
    user_type(&user, "1");
    user_press(&user, "Enter");
    assert_sees(&user, "Not yet");
    user_type(&user, label("%g/(%g+%g)", rules->target.position.x, rules->bullet.speed,
                           -rules->target.velocity.x)
                         .text);
    user_press(&user, "Enter");
    watch(&user);
    assert_sees(&user, "You earn a star");
    user_end(&user);
}

TEST(show_me_opens_the_round_and_the_users_scene_comes_back) {
    User user = user_start(PRESET_OPENING, 1280, 720, NULL);
    const Game *game = game_of(&user);
    user_fill(&user, "field.bullet.speed", "7.25");
    user_click(&user, "page.play");
    // The scene's keys rest while it is out of sight.
    user_press(&user, "Ctrl+Z");
    user_press(&user, "H");
    user_press(&user, "Space");
    watch(&user);
    user_click(&user, "play.show");
    assert_sees(&user, "When can the bullet meet the target?");
    assert_true(scene_same(user_scene(&user), &game->puzzle->slide->scene));
    user_click(&user, "page.play");
    win_round(&user);
    assert_sees(&user, "This round has no star.");
    user_click(&user, "page.explore");
    assert_near(user_scene(&user)->rules.bullet.speed, 7.25, 0);
    assert_false(user_scene(&user)->rules.by_hand);
    user_end(&user);
}

TEST(a_hit_is_still_when_motion_is_reduced) {
    for (int still = 0; still < 2; still++) {
        User user = start(1280, 720, NULL, (Manners){.still = still});
        win_round(&user);
        const int items = user.app->list.item_count;
        user_wait(&user, 2);
        assert_int_equal(user.app->list.item_count == items, still);
        assert_int_equal(user_wait(&user, 0.5), 0);
        user_end(&user);
    }
}

TEST(a_teachers_levels_are_played_in_their_own_units) {
    Text file = {0};
    text_add(
        &file,
        "{\"title\": \"Harbour\", \"slides\": [{\"title\": \"No level\"}, {\"title\": \"Ferry\", "
        "\"level\": {\"task\": \"search\"}, \"scene\": {\"units\": {\"length\": \"m\", \"time\": "
        "\"s\"}, "
        "\"names\": {\"target\": \"ferry\"}, \"target\": {\"x\": 40, \"y\": 0, \"vx\": 0, \"vy\": "
        "3}, \"bullet\": {\"speed\": 5}}}]}");
    scratch_write("harbour.json", &file);
    text_free(&file);
    User user = user_start(PRESET_OPENING, 1280, 720, NULL);
    user_drop(&user, "harbour.json");
    user_click(&user, "page.play");
    assert_sees(&user, "1. Ferry");
    user_press(&user, "Space");
    assert_sees(&user, "40 m short of the ferry");
    // 40² + (3t)² = (5t)² at 10 s.
    try_time(&user, player_meetings(game_of(&user)->puzzle).time[0]);
    assert_sees(&user, "After 10 s");
    assert_sees(&user, "1 of 3 stars");
    user_click(&user, "play.usual");
    assert_sees(&user, "1. A crossing target");
    user_end(&user);
}

TEST(a_record_plays_again_by_itself_and_wins_nothing) {
    User user = start(1280, 720, NULL, (Manners){0});
    Game *game = &user.app->arcade.game;
    user_press(&user, "Space");
    watch(&user);
    win_round(&user);
    user_click(&user, label("play.level.%d", game->lesson.count).text);
    win_round(&user);
    assert_int_equal(game->log_count, 3);
    memset(game->stars, 0, sizeof game->stars);
    game_replay(game, game->log, game->log_count);
    static const char *const verdicts[] = {"Miss", "You earn a star", "You lasted!"};
    for (int i = 0, seen = 0; seen < COUNT(verdicts); i++) {
        assert_true(i < 300);
        tick(&user, 0.1);
        seen += user_sees(&user, verdicts[seen]);
    }
    assert_int_equal(game->log_count, 3);
    assert_int_equal(game->stars[0], 0);
    user_end(&user);
}

TEST(damaged_stars_are_named_and_play_goes_on) {
    Text file = {0};
    text_add(&file, "[3, 3");
    scratch_write("stars.json", &file);
    text_free(&file);
    User user = start(1280, 720, "./", (Manners){0});
    assert_contains(user.app->notices.shown.text.text, "stars.json could not be read");
    win_round(&user);
    user_end(&user);
    user = start(1280, 720, "./", (Manners){0});
    assert_int_equal(game_of(&user)->stars[0], 1);
    assert_int_equal(game_of(&user)->level, 1);
    user_end(&user);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_level_is_played_to_three_stars_and_they_are_kept),
        cmocka_unit_test(a_finger_wins_every_star_on_a_phone),
        cmocka_unit_test(a_miss_shows_where_the_target_was_and_keeps_the_answer_back),
        cmocka_unit_test(the_keyboard_alone_aims_fires_and_answers),
        cmocka_unit_test(show_me_opens_the_round_and_the_users_scene_comes_back),
        cmocka_unit_test(a_hit_is_still_when_motion_is_reduced),
        SCRATCH_TEST(a_teachers_levels_are_played_in_their_own_units),
        cmocka_unit_test(a_record_plays_again_by_itself_and_wins_nothing),
        SCRATCH_TEST(damaged_stars_are_named_and_play_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
