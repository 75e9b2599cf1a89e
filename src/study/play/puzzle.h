// One round of a level, and the judgement on each move in it. Both follow from the slide, the seed
// and the move alone, so a round can be marked again from a record of it.
#pragma once

#include "scene/json/json.h"
#include "study/lesson/grade.h"

typedef enum MoveKind {
    MOVE_FIRE,   // `value` is the barrel's angle
    MOVE_CALL,   // "no shot is possible"
    MOVE_TRY,    // `value` is a time
    MOVE_NUMBER, // `value` is the answer, in the question's own unit
    MOVE_RUN,    // `run` is the target's velocity in each frame; with no frames, a run has begun
    MOVE_COUNT
} MoveKind;

// Angles and times are in the rules' degrees and frames. It owns its run.
typedef struct PlayMove {
    MoveKind kind;
    double value;
    Vec2 *run;
    int frames;
    double choice; // a hash of the chosen words, which finds them if the choices are reordered
} PlayMove;

PlayMove move_copy(const PlayMove *move);
void move_free(PlayMove *move);
// {"fire": 12.5}, {"call": true}, {"try": 80}, {"number": 100}, {"run": [vx, vy, vx, ...]}
cJSON *move_to_json(const PlayMove *move);
bool move_from_json(const cJSON *object, PlayMove *move, Error *error);

typedef struct Puzzle {
    Slide *slide; // with this round's numbers
    Studies *studies;
    const Study *study; // of its scene
    uint32_t seed;
    Camera camera; // holds the action, and in a dodge the player
    double span;   // how long the target is worth following
    bool possible; // there is a meeting
    int par, meetings;
} Puzzle;

// `slide` must be a level. Numbers that make a poor round, such as a meeting out of sight, are
// passed over. Seeds 3n, 3n + 1 and 3n + 2 are the rounds of one play of the level.
Puzzle *puzzle_new(const Slide *slide, uint32_t seed);
// Takes NULL.
void puzzle_free(Puzzle *puzzle);
bool puzzle_takes(const Puzzle *puzzle, MoveKind kind);
// The slide's words with this round's numbers in them.
Sentence puzzle_words(const Puzzle *puzzle, Wording wording);
// What to do, and what earns the star.
Sentence puzzle_prompt(const Puzzle *puzzle);

typedef struct Judgement {
    GuessGrade grade;
    bool right;     // as the grade says
    int meeting;    // which one a right move reached, from 0
    bool forfeits;  // the round can still be won, but not its star
    Label verdict;  // a word or two
    Sentence words; // what happened, and which way to go; never the answer

    // What there is to watch
    double until; // the frame at which it ends; 0 for nothing
    bool fires;
    double angle; // of the barrel
    Shot shot;
    bool reaches; // the bullet's reach grows with it
    double gap;   // at its end
} Judgement;

// A move that the puzzle does not take is simply wrong.
Judgement puzzle_judge(const Puzzle *puzzle, const PlayMove *move);

// Starts as {0}.
typedef struct Standing {
    int moves;        // up to the one that won
    unsigned reached; // a bit for each meeting
    bool forfeited, won, star;
} Standing;

// After one more move. Moves after the round is won change nothing.
Standing puzzle_count(const Puzzle *puzzle, Standing standing, const Judgement *judgement);
