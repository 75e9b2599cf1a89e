// The game on the Play page: its levels, the keys that steer in it, and the stars that are kept in
// "stars.json" in the user's data folder.
#pragma once

#include "app/state/editor.h"
#include "study/play/game.h"

// Starts as {0}, but for its editor.
typedef struct Arcade {
    Editor *editor; // borrowed
    Game game;      // has no puzzle until levels are opened
    bool own;       // the levels are not the built-in ones
    bool held[WAY_COUNT];
    int stars;      // how many there were when they were last written
    uint64_t shown; // the revision of the document that shows a round; 0 for none
    uint64_t asked; // the move for which the answer's field was last given the keyboard
} Arcade;

void arcade_free(Arcade *arcade);
// Plays this lesson's levels, or the built-in ones for NULL, from the first that lacks a star.
void arcade_open(Arcade *arcade, const Lesson *lesson, uint32_t seed);
// A seed that differs from one moment to the next.
uint32_t arcade_seed(double now);
// Whether the editor is on the Play page.
bool arcade_on_show(const Arcade *arcade);
// Turns to that page. A round that is being shown gives way to the user's own scene.
void arcade_enter(Arcade *arcade);
// Opens the round in Explore, at the cost of its star.
void arcade_show_round(Arcade *arcade);
// Ignores any that is not the game's.
void arcade_request(Arcade *arcade, const Request *request);
void arcade_advance(Arcade *arcade, double seconds);
// After anything may have happened in the game: keeps new stars, and readies the answer's field.
void arcade_settle(Arcade *arcade);
