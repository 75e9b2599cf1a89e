#include "study/play/game.h"

#include "base/memory.h"
#include "base/random.h"
#include "study/lesson/slide.h"
#include "study/play/task.h"

#include <string.h>

// Seconds. A flight is long enough to follow and never long enough to wait for.
static const double LEAST_SHOWING = 0.5, MOST_SHOWING = 1.6, RESULT_SECONDS = 1.4;
static const double AIM_NOTCH = 0.5;                  // degrees
static const double SHOWN_RATE = 90, DODGE_RATE = 60; // frames a second

int lesson_next_level(const Lesson *lesson, int after) {
    for (int i = after + 1; i < lesson->count; i++)
        if (lesson->slides[i]->level.task != TASK_NONE)
            return i;
    return -1;
}

static void enter(Game *game, GamePhase phase) {
    game->phase = phase;
    game->since = 0;
}

// Ends the animation of the last move, and lets its judgement count.
static void announce(Game *game) {
    game->standing = puzzle_count(game->puzzle, game->standing, game_judgement(game));
    game->earned[game->round] = game->standing.star;
    game->stars[game->level] = max_int(game->stars[game->level], game_stars(game));
    game->frame = game->standing.won ? game_judgement(game)->until : 0;
    enter(game, game->standing.won ? PHASE_WON : PHASE_READY);
}

void game_deal(Game *game, int level, uint32_t seed) {
    if (game->phase == PHASE_SHOWING)
        announce(game);
    if (!game->puzzle || level != game->level ||
        seed / LEVEL_ROUNDS != game->puzzle->seed / LEVEL_ROUNDS)
        memset(game->earned, 0, sizeof game->earned);
    game->level = level;
    game->round = (int)(seed % LEVEL_ROUNDS);
    game->typed = (Label){{0}};
    game->trouble = (Sentence){{0}};
    puzzle_free(game->puzzle);
    dodge_free(&game->dodge);
    game->puzzle = puzzle_new(game->lesson.slides[game->level], seed);
    game->aim =
        puzzle_takes(game->puzzle, MOVE_FIRE) ? slide_bearing(&game->puzzle->slide->scene) : 0;
    game->count = 0;
    game->standing = (Standing){0};
    game->frame = 0;
    enter(game, PHASE_READY);
}

void game_start(Game *game, int level) {
    Random random = random_start(game->seed, (uint64_t)game->plays++);
    game_deal(game, level, (uint32_t)random_below(&random, 1 << 30) * LEVEL_ROUNDS);
}

void game_set(Game *game, const Lesson *lesson, uint32_t seed) {
    const Lesson copy = lesson_copy(lesson);
    game_free(game);
    game->lesson = copy;
    game->seed = seed;
    game_start(game, lesson_next_level(&copy, -1));
}

void game_free(Game *game) {
    move_free(&game->recorded);
    for (int i = 0; i < game->log_count; i++)
        move_free(&game->log[i].move);
    free(game->log);
    free(game->judgements);
    dodge_free(&game->dodge);
    puzzle_free(game->puzzle);
    lesson_release(&game->lesson);
    *game = (Game){0};
}

// After a round is won: the next round, or the next level.
static void game_next(Game *game) {
    const int next = lesson_next_level(&game->lesson, game->level);
    if (game_level_over(game) && game->unaided)
        game->left = true;
    else if (game_level_over(game))
        game_start(game, next >= 0 ? next : lesson_next_level(&game->lesson, -1));
    else
        game_deal(game, game->level, game->puzzle->seed + 1);
}

static void show(Game *game, const PlayMove *move) {
    GROW(game->judgements, game->capacity, game->count + 1);
    game->judgements[game->count++] = puzzle_judge(game->puzzle, move);
    enter(game, PHASE_SHOWING);
    if (game_judgement(game)->until <= 0)
        announce(game);
}

void game_reword(Game *game) {
    // A run is logged as it starts, and judged when it ends.
    const int first = game->log_count - game->count - (game->phase == PHASE_RUNNING);
    if (!game->puzzle || game->watched || first < 0)
        return;
    game->trouble = (Sentence){{0}};
    studies_follow(game->puzzle->studies, &game->puzzle->slide->scene, 0);
    studies_study(game->puzzle->studies);
    for (int i = 0; i < game->count; i++)
        game->judgements[i] = puzzle_judge(game->puzzle, &game->log[first + i].move);
}

static void log_move(Game *game, PlayMove move) {
    GROW(game->log, game->log_capacity, game->log_count + 1);
    game->log[game->log_count++] = (Played){game->level, game->puzzle->seed, move};
}

void game_move(Game *game, PlayMove move) {
    if (game->phase != PHASE_READY || !puzzle_takes(game->puzzle, move.kind)) {
        move_free(&move);
        return;
    }
    log_move(game, move);
    show(game, &move);
}

// The start is logged, so that a run counts even if the player leaves before it ends.
static void start_run(Game *game) {
    log_move(game, (PlayMove){.kind = MOVE_RUN});
    dodge_begin(&game->dodge, game->puzzle);
    game->pointing = false;
    enter(game, PHASE_RUNNING);
}

// An answer that is unreadable, or the same as the last, costs no move.
static void answer(Game *game) {
    double value = 0;
    Error error;
    game->answers++;
    game->trouble = (Sentence){{0}};
    if (!game->typed.text[0])
        game->trouble = say_plain("Type a number first.");
    else if (!slide_read_number(game->puzzle->slide, game->typed.text, &value, &error))
        game->trouble = say_plain("That cannot be read: {cause}.", AS_TEXT("cause", error.message));
    else if (game->count > 0 && game->log[game->log_count - 1].move.value == value)
        game->trouble =
            words_then(game_judgement(game)->words, say_plain("Change your answer first."));
    else
        game_move(game, (PlayMove){.kind = MOVE_NUMBER, .value = value});
}

void game_watch(Game *game, const PlayMove *move) {
    if (game->phase != PHASE_READY || !puzzle_takes(game->puzzle, move->kind))
        return;
    move_free(&game->recorded);
    game->recorded = move_copy(move);
    if (move->kind == MOVE_FIRE || move->kind == MOVE_TRY)
        game->aim = move->value;
    if (move->kind == MOVE_RUN)
        start_run(game);
    else
        show(game, move);
}

void game_act(Game *game) {
    const MoveKind kind = task_type(game->puzzle->slide->level.task)->move;
    if (game->phase == PHASE_RUNNING)
        return;
    if (game->phase == PHASE_SHOWING)
        announce(game);
    else if (game->phase == PHASE_WON)
        game_next(game);
    else if (kind == MOVE_RUN)
        start_run(game);
    else if (kind == MOVE_NUMBER)
        answer(game);
    else
        game_move(game, (PlayMove){.kind = kind, .value = game->aim});
}

void game_nudge(Game *game, int notches) {
    if (game->phase != PHASE_READY)
        return;
    if (puzzle_takes(game->puzzle, MOVE_FIRE))
        game->aim = angle_wrap(game->aim + notches * AIM_NOTCH);
    else if (puzzle_takes(game->puzzle, MOVE_TRY))
        game->aim = search_time(game->puzzle, game->aim + notches * search_notch(game->puzzle));
}

void game_forfeit(Game *game) {
    if (game->phase == PHASE_SHOWING)
        announce(game);
    game->standing.forfeited |= !game->standing.won;
}

static void run(Game *game, Vec2 keys) {
    Dodge *dodge = &game->dodge;
    const double speed = dodge_speed(game->puzzle);
    const PlayMove *given = game->watched ? &game->recorded : NULL;
    const int last = given ? given->frames : MAX_FRAMES;
    while (!dodge->over && dodge->frame < fmin(last, game->since * DODGE_RATE - 1e-6))
        dodge_step(dodge, game->puzzle,
                   given            ? given->run[dodge->frame]
                   : game->pointing ? history_steer_to(dodge->position, game->goal, speed)
                                    : history_steer_keys(keys, speed));
    if (!dodge->over && dodge->frame < last)
        return;
    game->phase = PHASE_READY;
    if (given)
        show(game, given);
    else
        game_move(game, dodge_move(dodge));
}

void game_advance(Game *game, double seconds, Vec2 keys) {
    game->since += seconds;
    if (game->phase == PHASE_RUNNING) {
        run(game, keys);
    } else if (game->phase == PHASE_SHOWING) {
        const double until = game_judgement(game)->until;
        const double share = game->since / clamp(until / SHOWN_RATE, LEAST_SHOWING, MOST_SHOWING);
        game->frame = until * share;
        if (share >= 1)
            announce(game);
    }
}

bool game_moving(const Game *game) {
    return game->phase == PHASE_SHOWING || game->phase == PHASE_RUNNING ||
           (game->count > 0 && game->since < RESULT_SECONDS);
}

const Judgement *game_told(const Game *game) {
    return game->phase == PHASE_READY || game->phase == PHASE_WON ? game_judgement(game) : NULL;
}

Sentence game_sentence(const Game *game) {
    if (game->trouble.text[0])
        return game->trouble;
    if (game->phase == PHASE_RUNNING)
        return say_plain("Avoid the shots until the bar is full.");
    if (!game_told(game))
        return puzzle_prompt(game->puzzle);
    const char *pattern =
        !game->standing.won   ? (game_told(game)->right ? N_("Now hit it at another place.") : "")
        : game->standing.star ? ""
        : game->standing.forfeited ? N_("This round has no star.")
                                   : N_("That took {moves} tries. For a star, you may use {par}.");
    return words_then(game_told(game)->words, say(puzzle_terms(game->puzzle), pattern,
                                                  AS_NUMBER("moves", game->standing.moves),
                                                  AS_NUMBER("par", game->puzzle->par)));
}

const Judgement *game_judgement(const Game *game) {
    return game->count > 0 ? &game->judgements[game->count - 1] : NULL;
}

int game_stars(const Game *game) {
    int stars = 0;
    for (int i = 0; i < LEVEL_ROUNDS; i++)
        stars += game->earned[i];
    return stars;
}

bool game_level_over(const Game *game) {
    return game->phase == PHASE_WON && game->round == LEVEL_ROUNDS - 1;
}

Scene game_scene(const Game *game) {
    Scene scene = game->dodge.frame > 0 ? game->dodge.scene : game->puzzle->slide->scene;
    scene.view.page = PAGE_EXPLORE;
    scene.view.camera = game->puzzle->camera;
    return scene;
}
