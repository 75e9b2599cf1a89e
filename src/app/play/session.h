// The game on the Play page: its levels, the keys that steer in it, and the stars that are kept in
// the store.
#pragma once

#include "app/state/editor.h"
#include "study/play/game.h"

// Starts as {0}, but for its editor.
typedef struct PlaySession {
    Editor *editor; // borrowed
    Game game;      // has no puzzle until levels are opened
    bool own;       // the levels are not the built-in ones
    bool held[WAY_COUNT];
    int stars;      // how many there were when they were last written
    uint64_t shown; // the revision of the document that shows a round; 0 for none
    uint64_t asked; // the move for which the answer's field was last given the keyboard
} PlaySession;

// Plays this lesson's levels, or the built-in ones for NULL, from the first that lacks a star.
// The clock gives their seed.
void play_session_open(PlaySession *play, const Lesson *lesson, double now);
// Turns to the Play page. A round that is being shown gives way to the user's own scene.
void play_session_enter(PlaySession *play);
// Opens the round in Explore, at the cost of its star.
void play_session_show_round(PlaySession *play);
// Ignores any that is not the game's.
void play_session_request(PlaySession *play, const Request *request);
void play_session_advance(PlaySession *play, double seconds);
// After anything may have happened in the game: keeps new stars, and readies the answer's field.
void play_session_settle(PlaySession *play);
