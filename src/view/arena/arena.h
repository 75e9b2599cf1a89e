// The arena's layers, for any page that shows the world. Call them between arena_begin and
// arena_end, from the bottom up; a layer that is called later also takes the pointer first.
#pragma once

#include "draw/labels.h"
#include "draw/shape.h"
#include "view/kit/lens.h"

typedef struct Arena {
    Ui *ui;
    DrawList *list;
    const Theme *theme;
    const Stage *stage;
    const Study *study;
    Lens lens;
    Labels labels;
    Touch ground; // of the background
} Arena;

// The card and the grid. Dragging the background pans and the wheel zooms.
void arena_begin(Arena *arena, Ui *ui, const Stage *stage, Rect box);
// The labels, the scale bar and the camera's buttons.
void arena_end(Arena *arena);

// Every ship's trail and its path ahead.
void arena_paths(Arena *arena);
// The reach, the expected target and the gap between them, or a formula's construction.
void arena_search(Arena *arena);
// The ships and the shooter at the present frame, with their handles at frame 0.
void arena_ships(Arena *arena);
void arena_probes(Arena *arena);
// The single shot and the ghosts of earlier ones.
void arena_shot(Arena *arena);
// A miss as the sum of its causes.
void arena_causes(Arena *arena);
// The bot's cone and plan, the turret's rings and ray, and every bullet in the air.
void arena_world(Arena *arena);
// The probe that reads the target's path, the sinusoid's handles and the aim by hand.
void arena_tools(Arena *arena);

static inline Vec2 arena_point(const Arena *arena, Vec2 world) {
    return lens_point(&arena->lens, world);
}
// A label for a place in the world.
void arena_tag(Arena *arena, Vec2 world, double clearance, Vec2 side, Colour colour,
               const char *title);
// The same in a quieter voice.
void arena_note(Arena *arena, Vec2 world, Vec2 side, Colour colour, const char *text);
// A bullet's track between two frames.
void arena_track(Arena *arena, const Shot *shot, double from, double to, Pen pen);
// The mark of a hit, or of a miss.
void arena_outcome(Arena *arena, Vec2 world, bool hit, double opacity);

// A ship's outline, pointing along `heading`. A hollow one is only expected, or left behind.
void draw_ship(DrawList *list, Vec2 at, double heading, double size, Colour colour, bool hollow);
Colour ship_colour(const Theme *theme, const Ship *ship, int index);
