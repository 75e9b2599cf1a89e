// The Play page, through real input.
#include "scene/preset.h"
#include "study/play/task.h"
#include "tests/support/player.h"
#include "tests/support/scratch.h"
#include "tests/support/user.h"

#include <string.h>

static const Game *game_of(const User *user) {
    return &user->app->play_session.game;
}

static User start(int width, int height, const char *home, SystemPreferences preferences) {
    User user = user_start(PRESET_OPENING, width, height, home);
    app_follow_preferences(user.app, preferences);
    user.touching = preferences.fingers;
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
    const PlayerMeetings meetings = player_meetings(puzzle);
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

SCRATCH_TEST(every_level_is_played_to_three_stars_and_they_are_kept) {
    User user = start(1280, 720, "./", (SystemPreferences){0});
    const int all = LEVEL_ROUNDS * game_of(&user)->lesson.count;
    assert_sees(&user, label("0 of %d stars", all).text);
    play_through(&user);
    user_end(&user);
    user = start(1280, 720, "./", (SystemPreferences){0});
    assert_sees(&user, label("%d of %d stars", all, all).text);
    user_end(&user);
}

TEST(a_finger_wins_every_star_on_a_phone) {
    User user = start(390, 844, NULL, (SystemPreferences){.fingers = true});
    play_through(&user);
    user_end(&user);
}

TEST(a_miss_shows_where_the_target_was_and_keeps_the_answer_back) {
    User user = start(1280, 720, NULL, (SystemPreferences){0});
    const Game *game = game_of(&user);
    const PlayerMeetings meetings = player_meetings(game->puzzle);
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
    assert_sees(&user, "That took 3 tries. For a star, you may use 2.");
    assert_int_equal(game->stars[0], 0);
    user_end(&user);
}

TEST(a_double_click_spends_one_go_but_nudges_twice) {
    User user = start(1280, 720, NULL, (SystemPreferences){0});
    const Game *game = game_of(&user);
    const double aim = game->aim;
    user_double_click(&user, "play.more");
    assert_near(fabs(game->aim - aim), 1, 1e-9);
    win_round(&user);
    user_double_click(&user, "play.act");
    assert_sees(&user, "Round 2 of 3");
    assert_int_equal(game->count, 0);
    user_click(&user, "play.level.3");
    user_type(&user, "1");
    user_double_click(&user, "play.act");
    assert_int_equal(game->count, 1);
    user_end(&user);
}

TEST(enter_twice_spends_nothing) {
    User user = start(1280, 720, NULL, (SystemPreferences){0});
    const Game *game = game_of(&user);
    win_round(&user);
    user_press(&user, "Enter");
    tick(&user, 0.15);
    user_press(&user, "Enter");
    assert_true(game->round == 1 && game->count == 0);
    tick(&user, 0.6);
    user_press(&user, "Enter");
    assert_int_equal(game->count, 1);

    user_click(&user, "play.level.3");
    user_type(&user, "1");
    for (int i = 0; i < 4; i++) {
        user_press(&user, "Enter");
        tick(&user, 0.3 * i);
    }
    assert_int_equal(game->count, 1);
    assert_sees(&user, "Change your answer first");
    win_round(&user);
    assert_sees(&user, "You earn a star");
    user_end(&user);
}

TEST(tapping_on_after_being_caught_starts_no_other_run) {
    User user = start(1024, 768, NULL, (SystemPreferences){.fingers = true});
    const Game *game = game_of(&user);
    user_click(&user, "play.level.15");
    const Vec2 place = game->puzzle->slide->scene.rules.target.position;
    for (int i = 0; i < 40; i++) {
        if (i % 8 == 0)
            tap(&user, place);
        tick(&user, 0.1);
    }
    assert_sees(&user, "Caught");
    assert_true(game->count == 1 && game->phase == PHASE_READY);
    user_click(&user, "play.act");
    assert_int_equal(game->phase, PHASE_RUNNING);
    user_end(&user);
}

TEST(a_mouse_on_its_way_to_the_fire_button_keeps_its_aim) {
    User user = start(1280, 720, NULL, (SystemPreferences){0});
    const Puzzle *puzzle = game_of(&user)->puzzle;
    const Vec2 from =
        on_screen(&user, study_ship(puzzle->study, 0, player_meetings(puzzle).time[0]).position);
    const Vec2 to = user_find(&user, "play.act");
    user_move(&user, from);
    user_wait(&user, 0.5);
    for (int i = 1; i <= 20; i++) {
        user_move(&user, vec_mix(from, to, i / 20.0));
        user_wait(&user, 0.02);
    }
    user_click(&user, "play.act");
    watch(&user);
    assert_sees(&user, "You earn a star");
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
    assert_sees(&user, "Not right");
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
        User user = start(1280, 720, NULL, (SystemPreferences){.still = still});
        win_round(&user);
        const int items = user.app->list.item_count;
        user_wait(&user, 2);
        assert_int_equal(user.app->list.item_count == items, still);
        assert_int_equal(user_wait(&user, 0.5), 0);
        user_end(&user);
    }
}

SCRATCH_TEST(a_teachers_levels_are_played_in_their_own_units) {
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
    // The gap may be 40/300 m, and closes at 3.2 m/s.
    assert_near(
        units_shown(&puzzle_terms(game_of(&user)->puzzle)->units, DIM_TIME, game_of(&user)->aim),
        10, 0.042);
    assert_sees(&user, " s the gap is only");
    assert_sees(&user, "1 of 3 stars");
    user_click(&user, "play.usual");
    assert_sees(&user, "1. A crossing target");
    user_end(&user);
}

static User pupil(const char *file, int width, int height) {
    User user = user_start(PRESET_OPENING, width, height, "./");
    user_drop(&user, file);
    if (user_has(&user, "field.homework.name"))
        user_fill(&user, "field.homework.name", "Ada");
    return user;
}

static void win_and_go_on(User *user) {
    win_round(user);
    user_press(user, "Enter");
}

SCRATCH_TEST(the_levels_are_given_played_resumed_marked_and_replayed) {
    User teacher = user_start(PRESET_OPENING, 1280, 720, NULL);
    user_press(&teacher, "4");
    user_click(&teacher, "lesson.levels");
    user_click(&teacher, "homework");
    user_click(&teacher, "homework.save");
    user_press(&teacher, "Enter");

    User user = pupil("levels-homework.json", 1280, 720);
    win_and_go_on(&user);
    const uint32_t seed = game_of(&user)->puzzle->seed;
    for (int miss = 0; miss < 2; miss++) {
        user_press(&user, "Space");
        watch(&user);
    }
    assert_false(user_has(&user, "play.show") || user_has(&user, "play.level.2"));
    user_press(&user, "R");
    user_end(&user);

    user = pupil("levels-homework.json", 1280, 720);
    assert_int_equal(game_of(&user)->puzzle->seed, seed);
    assert_sees(&user, "No star now");
    win_and_go_on(&user);
    win_round(&user);
    assert_sees(&user, "Level done: 2 of 3 stars");
    assert_false(user_has(&user, "play.again"));
    user_press(&user, "Enter");
    assert_sees(&user, "2. A faster one");
    assert_sees(&user, "Ada: 1 of 16 done");
    user_click(&user, "homework.slide.3");
    win_round(&user);
    user_click(&user, "homework.slide.4");
    win_round(&user);
    user_click(&user, "homework.slide.16");
    for (int round = 0; round < LEVEL_ROUNDS; round++)
        win_and_go_on(&user);
    assert_sees(&user, "earned 7 of 48 marks");
    user_click(&user, "handin.copy");

    // Homework's stars are its own.
    user_click(&user, "homework.more");
    user_click(&user, "homework.leave");
    user_click(&user, "page.play");
    assert_sees(&user, "0 of 48 stars");
    user_press(&user, "Space");
    watch(&user);
    assert_true(user_has(&user, "play.show"));

    user_press(&teacher, "Ctrl+V");
    assert_sees(&teacher, "7/48");
    assert_sees(&teacher, "L1, 1 pupil: aimed straight at it");
    user_click(&teacher, "marks.1.1");
    user_click(&teacher, "replay.later");
    user_wait(&teacher, 2);
    assert_sees(&teacher, "Ada, L1, attempt 2 of 5: aimed straight at it");
    assert_sees(&teacher, "Round 2 of 3");
    assert_sees(&teacher, "the target was here");
    assert_false(user_has(&teacher, "play.act") || user_has(&teacher, "play.board"));
    assert_tidy(&teacher, "a level's replay");
    user_press(&teacher, "Esc");
    if (!user_has(&teacher, "marks.1.16"))
        user_click(&teacher, "marks.more");
    user_click(&teacher, "marks.1.16");
    user_wait(&teacher, 1);
    assert_in_range(teacher.app->marking.game.dodge.frame, 50, 70);
    for (int i = 0; i < 70; i++)
        tick(&teacher, 0.1);
    assert_sees(&teacher, "You escaped!");
    user_end(&teacher);
    user_end(&user);
}

SCRATCH_TEST(a_run_that_is_left_counts_and_a_replay_shows_the_number) {
    Lesson lesson = lesson_builtin_levels();
    Text json = {0};
    lesson.homework = true;
    lesson_write(&lesson, &json);
    scratch_write("levels.json", &json);
    text_free(&json);
    lesson_release(&lesson);
    User user = pupil("levels.json", 1280, 720);
    user_click(&user, "homework.slide.3");
    user_fill(&user, "play.answer", "123.4");
    user_click(&user, "homework.slide.15");
    user_click(&user, "play.act");
    tick(&user, 0.1);
    user_click(&user, "homework.slide.14");
    user_click(&user, "homework.slide.15");
    assert_sees(&user, "1 more try for a star");
    user_click(&user, "play.act");
    tick(&user, 0.1);
    user_end(&user);

    user = pupil("levels.json", 1280, 720);
    assert_sees(&user, "No star now");
    dodge(&user);
    assert_sees(&user, "That took 3 tries");
    user_click(&user, "handin");
    user_click(&user, "handin.copy");
    User teacher = user_start(PRESET_OPENING, 1920, 1080, NULL);
    user_press(&teacher, "Ctrl+V");
    assert_sees(&teacher, "L15, 1 pupil: left a run unfinished");
    assert_int_equal(teacher.app->marking.marks.pupils[0].scores[14].attempts, 3);
    user_click(&teacher, "marks.1.3");
    assert_sees(&teacher, "You answered 123.4 frames");
    user_end(&teacher);
    user_end(&user);
}

TEST(a_level_is_written_in_the_window_and_played_from_its_slide) {
    User user = user_start("by-hand", 1280, 720, NULL);
    user_press(&user, "Ctrl+M");
    user_click(&user, "level.dodge");
    assert_sees(&user, "a shooter that keeps firing");
    assert_false(user_has(&user, "slide.play"));
    user_click(&user, "level.number");
    user_click(&user, "slide.play");
    // 400² + (3t)² = (5t)²
    user_fill(&user, "play.answer", "100");
    watch(&user);
    assert_sees(&user, "You earn a star");
    user_end(&user);
}

SCRATCH_TEST(damaged_stars_are_named_and_play_goes_on) {
    Text file = {0};
    text_add(&file, "[3, 3");
    scratch_write("stars.json", &file);
    text_free(&file);
    User user = start(1280, 720, "./", (SystemPreferences){0});
    assert_contains(user.app->notices.shown.text.text, "Your stars could not be read");
    win_round(&user);
    user_end(&user);
    user = start(1280, 720, "./", (SystemPreferences){0});
    assert_int_equal(game_of(&user)->stars[0], 1);
    assert_int_equal(game_of(&user)->level, 1);
    user_end(&user);
}
