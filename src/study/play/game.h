// Playing a lesson's levels: the round at hand, the moves made, the stars, and how far the last
// move has been shown. It keeps no clock and no file of its own.
#pragma once

#include "study/play/dodge.h"

typedef enum GamePhase {
    PHASE_READY,   // for a move
    PHASE_SHOWING, // the last move plays out, and its outcome is not yet announced
    PHASE_RUNNING, // a dodge
    PHASE_WON
} GamePhase;

typedef struct Played {
    int level; // the slide, from 0
    uint32_t seed;
    PlayMove move;
} Played;

// Starts as {0}, and then needs game_set.
typedef struct Game {
    Lesson lesson;
    int stars[MAX_SLIDES]; // the most that each level has earned
    uint32_t seed;
    int plays;   // levels begun so far, so that each play of a level gets other numbers
    Played *log; // every move since game_set
    int log_count, log_capacity;

    int level, round;
    bool earned[LEVEL_ROUNDS];
    Puzzle *puzzle;
    Judgement *judgements; // of this round's moves
    int count, capacity;
    Standing standing; // after those whose outcome has been announced

    GamePhase phase;
    double frame; // of the world, while a move is shown
    double since; // seconds in this phase
    double aim;   // the angle or the time that the next move would have
    Dodge dodge;
    Vec2 goal;        // in a dodge, where the pointer is
    bool pointing;    // the pointer steers, not the keys
    Label typed;      // the answer, as it is being written
    int answers;      // how often it has been offered, readable or not
    Sentence trouble; // why it was not taken; empty when it was

    bool unaided; // as in homework: no answer can be asked for, and no level chosen or repeated
    bool left;    // the player of such a level has finished it, and asks to go on
    bool watched; // it shows someone else's move, which is `recorded`, and offers none
    PlayMove recorded;
} Game;

// The first level after this slide, or −1. Start from −1.
int lesson_next_level(const Lesson *lesson, int after);

// The lesson, which is copied, must have a level. Stars start at none.
void game_set(Game *game, const Lesson *lesson, uint32_t seed);
void game_free(Game *game);
// Starts a level at its first round.
void game_start(Game *game, int level);
// Starts the round that this seed names.
void game_deal(Game *game, int level, uint32_t seed);
// In a game that is watched: shows a move from a record of this round, as it was played.
void game_watch(Game *game, const PlayMove *move);
// Takes the move. It is dropped unless the game is ready for one of its kind.
void game_move(Game *game, PlayMove move);
// Acts on the present aim, or starts a dodge. While a move is shown it skips to the end.
void game_act(Game *game);
// Moves the aim by this many notches.
void game_nudge(Game *game, int notches);
// The answer has been seen, so this round earns no star.
void game_forfeit(Game *game);
// `keys` steers a dodge: right less left, and down less up.
void game_advance(Game *game, double seconds, Vec2 keys);
// Says again what was said of this round, in the present language.
void game_reword(Game *game);
bool game_moving(const Game *game);

// The last judgement of this round, even while its move is still playing; NULL before any move.
const Judgement *game_judgement(const Game *game);
// The same once its move has finished playing; NULL while a move or a run is in progress.
const Judgement *game_told(const Game *game);
// What the page says now: what to do, or what has just happened.
Sentence game_sentence(const Game *game);
int game_stars(const Game *game);
bool game_level_over(const Game *game);
// The round as a scene to explore. It borrows.
Scene game_scene(const Game *game);

// The stars that have been won, as text to keep: {"set's title": {"level's title": 3}}.
// Levels are known by their titles, so a set can gain and lose levels and keep its stars.

// Raises each of the lesson's `stars` to what the record has. `bytes[size]` must be NUL.
bool stars_read(const char *bytes, size_t size, const Lesson *lesson, int *stars, Error *error);
// Appends the record with these stars in it. Those of other sets stay, if it can be read.
void stars_write(const char *bytes, size_t size, const Lesson *lesson, const int *stars,
                 Text *json);
