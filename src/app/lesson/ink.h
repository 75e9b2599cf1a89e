// What a presenter points with: a pen, a laser and a spotlight. They work on the screen, not on the
// scene, and ink stays with its slide until the window is closed.
#pragma once

#include "view/kit/stage.h"

typedef enum InkTool { INK_NONE, INK_PEN, INK_LASER, INK_SPOTLIGHT } InkTool;

// Past the first, the oldest stroke goes. Past the second, a stroke goes on as another.
enum { INK_MOST_STROKES = 2000, INK_MOST_POINTS = 2000, LASER_POINTS = 128 };

typedef struct InkStroke {
    uint32_t slide;
    Vec2 *points; // shares of the screen's width and height
    int count;    // 0 for a clearing, which hides the strokes before it
    int capacity;
} InkStroke;

typedef struct LaserPoint {
    Vec2 at;
    double time;
    bool joined; // to the point before
} LaserPoint;

// Starts as {0}.
typedef struct Ink {
    InkTool tool;
    uint32_t slide; // identifies the one on show; its owner sets it
    InkStroke *strokes;
    int count, capacity;
    LaserPoint trail[LASER_POINTS]; // oldest first
    int trail_count;
    Vec2 spot; // as a stroke's points are
} Ink;

#define INK_SURFACE "ink.surface"

void ink_free(Ink *ink);
// Takes the tool, or puts it down if it is in hand.
void ink_take(Ink *ink, InkTool tool);
// These four are about the slide on show.
bool ink_shows(const Ink *ink);
bool ink_can_undo(const Ink *ink);
void ink_undo(Ink *ink);
void ink_clear(Ink *ink);
// Draws over the screen. A tool that is in hand takes the pointer within `box`.
void ink_view(Ink *ink, Ui *ui, Rect box, bool still);
// The menu "Tools". True while it is open, when more items may follow.
bool ink_menu(Ui *ui, const Stage *stage, const char *name, Rect box);
