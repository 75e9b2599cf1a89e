// The arena of a round. Each kind of task is a TaskView in its own file, and a row in board.c.
#pragma once

#include "study/play/game.h"
#include "view/arena/arena.h"

typedef struct Board {
    Arena arena;
    const Stage *page; // takes the requests; the arena's own stage is the round's, and takes none
    const Game *game;
    const Puzzle *puzzle;
    Vec2 prize; // where a star appears: by a hit, or else high in the middle
    double aim; // the game's, or the pointer's if that has just moved
} Board;

typedef struct TaskView {
    // The aim that a place in the world stands for; NULL when pointing does not aim.
    double (*aim)(const Board *board, Vec2 place);
    // Everything between the grid and the labels.
    void (*draw)(Board *board);
    // Its controls for making a move, cut off the left of the row.
    void (*controls)(Ui *ui, const Stage *stage, Rect *row);
    const char
        *pointing; // what the board is, for those who cannot see it; NULL if it takes no press
    bool steers;
} TaskView;

extern const TaskView fire_view, search_view, number_view, dodge_view;

const TaskView *task_view(const Game *game);
void board_view(Ui *ui, const Stage *stage, Rect box);

// Whether a move is waited for.
bool board_ready(const Board *board);
// On the screen.
Vec2 board_target_at(const Board *board, double frame);
double board_target_size(const Board *board);
void board_target(Board *board, Vec2 at, double heading, double opacity);
void board_gun(Board *board, double frame, double angle);
// The target's path as far as it can be followed.
void board_path(Board *board);
void board_dot(Board *board, Vec2 at, Colour colour);
// A small disc with a number in it, over a dot, where there is room for one.
void board_mark(Board *board, Vec2 at, int number, Colour colour, bool filled);
// How far a bullet can fly in this time.
void board_reach(Board *board, double time);
// The ships at the game's frame, and the last move while it is shown or has won. `angle` is the
// barrel's before any shot.
void board_action(Board *board, double angle);
// A hit at this place on the screen, which has just been told.
void board_burst(Board *board, Vec2 at);

// A command's button, if it is enabled, cut off the left of the row. `text` may be NULL.
void play_command(Ui *ui, const Stage *stage, Rect *row, const char *name, const char *text,
                  Look look);
// Two buttons that move the aim, about one that acts on it.
void play_nudgers(Ui *ui, const Stage *stage, Rect *row, const char *text, double least);

// The star that has just been earned, which swells up from a place on the screen.
void star_of_round(Ui *ui, const Stage *stage, Vec2 at, double radius);
// Three stars in the box, of which `won` has a bit for each that is filled.
void stars_draw(Ui *ui, Rect box, unsigned won);
// The same for the rounds of the present level, with the one at hand marked.
void stars_of_rounds(Ui *ui, const Stage *stage, Rect box);
