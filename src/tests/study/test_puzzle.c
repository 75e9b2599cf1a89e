// Levels as data, and the judgements on their moves.
#include "study/play/task.h"
#include "study/world/history.h"
#include "tests/support/check.h"
#include "tests/support/player.h"

#include <string.h>

enum { SEEDS = 90, DODGE_SEEDS = 18 };

static Standing puzzle_tally(const Puzzle *puzzle, const PlayMove *moves, int count) {
    Standing standing = {0};
    for (int i = 0; i < count && !standing.won; i++) {
        const Judgement judgement = puzzle_judge(puzzle, &moves[i]);
        standing = puzzle_count(puzzle, standing, &judgement);
    }
    return standing;
}

static Lesson read_lesson(const char *json) {
    Lesson lesson = {0};
    Error error;
    if (!lesson_read(json, strlen(json), &lesson, &error))
        fail_msg("%s", error.message);
    return lesson;
}

static PlayMove good_run(const Puzzle *puzzle) {
    Dodge dodge = {0};
    dodge_begin(&dodge, puzzle);
    while (!dodge.over)
        dodge_step(&dodge, puzzle,
                   history_steer_keys(player_evade(puzzle, &dodge), dodge_speed(puzzle)));
    const PlayMove move = dodge_move(&dodge);
    dodge_free(&dodge);
    return move;
}

// Angles to half a degree and whole frames, as a finger can give them.
static PlayMove good_move(const Puzzle *puzzle, int index) {
    const PlayerMeetings meetings = player_meetings(puzzle);
    const MoveKind kind = task_type(puzzle->slide->level.task)->move;
    if (kind == MOVE_RUN)
        return good_run(puzzle);
    if (meetings.count == 0)
        return (PlayMove){.kind = MOVE_CALL};
    return (PlayMove){.kind = kind,
                      .value = kind == MOVE_FIRE  ? round(2 * meetings.angle[index]) / 2
                               : kind == MOVE_TRY ? round(meetings.time[0])
                                                  : meetings.time[0]};
}

static PlayMove through_json(PlayMove move) {
    cJSON *json = move_to_json(&move);
    Error error;
    move_free(&move);
    assert_true(move_from_json(json, &move, &error));
    cJSON_Delete(json);
    return move;
}

TEST(every_seed_of_every_level_can_earn_its_star) {
    Lesson lesson = lesson_builtin_levels();
    assert_true(lesson.count >= 12);
    for (int level = 0; level < lesson.count; level++) {
        const Slide *slide = lesson.slides[level];
        const uint32_t seeds = slide->level.task == TASK_DODGE ? DODGE_SEEDS : SEEDS;
        int impossible = 0, fresh = 0;
        double range = 0;
        for (uint32_t seed = 0; seed < seeds; seed++) {
            Puzzle *puzzle = puzzle_new(slide, seed);
            const TaskType *type = task_type(slide->level.task);
            const Rules *rules = &puzzle->slide->scene.rules;
            PlayMove moves[2] = {through_json(good_move(puzzle, 0)),
                                 through_json(good_move(puzzle, puzzle->meetings - 1))};
            if (!puzzle_tally(puzzle, moves, 2).star || (type->fair && !type->fair(puzzle)))
                fail_msg("level %d, seed %u: %s", level + 1, seed,
                         puzzle_judge(puzzle, moves).words.text);
            impossible += moves[0].kind == MOVE_CALL;
            fresh += range != vec_length(rules->target.position) + rules->target.velocity.x;
            range = vec_length(rules->target.position) + rules->target.velocity.x;
            move_free(&moves[0]);
            move_free(&moves[1]);
            puzzle_free(puzzle);
        }
        assert_int_equal(impossible, slide->level.call ? SEEDS * 2 / 3 : 0);
        assert_true(fresh > (int)seeds * 3 / 4);
    }
    lesson_release(&lesson);
}

// 400² + (3t)² = (5t)² at t = 100, which is 36.87° ahead.
#define TRIANGLE "\"scene\": {\"target\": {\"x\": 400}, \"bullet\": {\"speed\": 5}}"

TEST(a_miss_says_which_way_and_a_late_hit_earns_no_star) {
    Lesson lesson = read_lesson("{\"slides\": [{\"level\": {\"task\": \"fire\"}, " TRIANGLE "}]}");
    Puzzle *puzzle = puzzle_new(lesson.slides[0], 7);
    const PlayMove moves[] = {{.value = 0}, {.value = 60}, {.value = 36.87}};
    const Judgement straight = puzzle_judge(puzzle, &moves[0]);
    // It reaches the path at t = 400 / 5, when the target has gone 3t.
    assert_near(straight.until, 80, 1e-6);
    assert_string_equal(
        straight.words.text,
        "When your shot crossed its path, the target was 240 px away. Aim further ahead.");
    // A shot 30° behind never crosses it. The target moves by (−4.33, 5.5) a frame as seen from
    // the bullet, so it is nearest by 400·5.5 / 7.
    assert_string_equal(puzzle_judge(puzzle, &(PlayMove){.value = -30}).words.text,
                        "The target was 314 px away from your shot. Aim further ahead.");
    assert_contains(puzzle_judge(puzzle, &moves[1]).words.text, "less far ahead");
    assert_false(puzzle_tally(puzzle, moves, 2).won);
    assert_true(puzzle_tally(puzzle, moves, 3).won);
    assert_false(puzzle_tally(puzzle, moves, 3).star);
    assert_true(puzzle_tally(puzzle, moves + 1, 2).star);
    assert_false(puzzle_judge(puzzle, &(PlayMove){.kind = MOVE_CALL}).right);
    assert_false(puzzle_judge(puzzle, &(PlayMove){.kind = MOVE_TRY, .value = 100}).right);
    puzzle_free(puzzle);
    lesson_release(&lesson);
}

TEST(a_try_is_too_early_or_too_late) {
    Lesson lesson =
        read_lesson("{\"slides\": [{\"level\": {\"task\": \"search\"}, " TRIANGLE "}]}");
    Puzzle *puzzle = puzzle_new(lesson.slides[0], 7);
    // Halving tries 20, 40, 60, 80 and 100.
    assert_int_equal(puzzle->par, 5);
    const Judgement early = puzzle_judge(puzzle, &(PlayMove){.kind = MOVE_TRY, .value = 0});
    assert_near(early.gap, 400, 1e-9);
    assert_string_equal(early.verdict.text, "Too early");
    assert_string_equal(
        puzzle_judge(puzzle, &(PlayMove){.kind = MOVE_TRY, .value = 101}).verdict.text, "Too late");
    assert_true(puzzle_judge(puzzle, &(PlayMove){.kind = MOVE_TRY, .value = 100}).shot.hit);
    puzzle_free(puzzle);
    lesson_release(&lesson);
}

TEST(one_meeting_twice_is_not_two_and_a_wrong_choice_costs_the_star) {
    Lesson lesson = lesson_builtin_levels();
    Puzzle *puzzle = puzzle_new(lesson.slides[4], 1);
    assert_false(
        puzzle_tally(puzzle, (PlayMove[]){good_move(puzzle, 0), good_move(puzzle, 0)}, 2).won);
    puzzle_free(puzzle);
    for (uint32_t seed = 0; seed < LEVEL_ROUNDS; seed++) {
        puzzle = puzzle_new(lesson.slides[5], seed);
        const PlayMove wrong = {.kind = puzzle->possible ? MOVE_CALL : MOVE_FIRE};
        const Standing standing =
            puzzle_tally(puzzle, (PlayMove[]){wrong, good_move(puzzle, 0)}, 2);
        assert_true(standing.won && !standing.star);
        puzzle_free(puzzle);
    }
    lesson_release(&lesson);
}

TEST(standing_still_or_stopping_short_loses_a_dodge) {
    static Vec2 still[420];
    Lesson lesson = lesson_builtin_levels();
    for (uint32_t seed = 0; seed < LEVEL_ROUNDS; seed++) {
        Puzzle *puzzle = puzzle_new(lesson.slides[lesson.count - 1], seed);
        PlayMove run = {.kind = MOVE_RUN, .run = still, .frames = COUNT(still)};
        assert_contains(puzzle_judge(puzzle, &run).words.text, "It hit you");
        run.frames = 5;
        assert_false(puzzle_judge(puzzle, &run).right);
        puzzle_free(puzzle);
    }
    lesson_release(&lesson);
}

TEST(a_level_with_no_shot_can_always_be_called) {
    Lesson lesson = read_lesson("{\"slides\": [{\"level\": {\"task\": \"fire\"}, \"scene\": "
                                "{\"bullet\": {\"speed\": 1}}}]}");
    Puzzle *puzzle = puzzle_new(lesson.slides[0], 0);
    assert_true(puzzle_tally(puzzle, &(PlayMove){.kind = MOVE_CALL}, 1).star);
    puzzle_free(puzzle);
    lesson_release(&lesson);
}

TEST(levels_are_saved_whole) {
    Lesson lesson = lesson_builtin_levels();
    Text json = {0};
    lesson_write(&lesson, &json);
    Lesson again = read_lesson(json.bytes);
    for (int i = 0; i < lesson.count; i++) {
        const Level *a = &lesson.slides[i]->level, *b = &again.slides[i]->level;
        assert_true(a->task == b->task && a->par == b->par && a->meetings == b->meetings &&
                    a->call == b->call && a->marks == b->marks && a->guide == b->guide &&
                    a->frames == b->frames && a->solver_count == b->solver_count);
        assert_memory_equal(a->solvers, b->solvers, sizeof a->solvers);
    }
    text_free(&json);
    lesson_release(&again);
    lesson_release(&lesson);
}

TEST(a_faulty_level_is_refused_by_name) {
    static const char *const cases[][2] = {
        {"{}", "level: task"},
        {"{\"task\": \"fier\"}", "the nearest is \"fire\""},
        {"{\"task\": \"fire\", \"par\": 1.5}", "par: it takes a whole number"},
        {"{\"task\": \"fire\", \"mark\": 1}", "the nearest is \"marks\""},
        {"{\"task\": \"number\"}", "needs a question"},
        {"{\"task\": \"dodge\"}", "shooter.reload"},
        {"{\"task\": \"dodge\", \"solvers\": [\"nwton\"]}", "newton"}};
    for (int i = 0; i < COUNT(cases); i++) {
        const Sentence json = sentence("{\"slides\": [{\"level\": %s}]}", cases[i][0]);
        Lesson lesson;
        Error error;
        assert_false(lesson_read(json.text, strlen(json.text), &lesson, &error));
        assert_contains(error.message, cases[i][1]);
    }
}
