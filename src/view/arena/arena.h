// The arena, for any page that shows the world. It is drawn in layers between arena_begin and
// arena_end, from the bottom up; a layer that is drawn later also takes the pointer first.
#pragma once

#include "draw/labels.h"
#include "draw/shape.h"
#include "scene/layer.h"
#include "view/kit/lens.h"

// The Ui's slot that says which note is being edited, counting from 1.
#define ARENA_OPEN_NOTE "note.open"

// A velocity's ring, which waits to be drawn over the ships and the tries.
typedef struct ArrowRing {
    Vec2 at;
    Touch touch;
    Colour colour;
} ArrowRing;

typedef struct Arena {
    Ui *ui;
    DrawList *list;
    const Theme *theme;
    const Stage *stage;
    const Study *study;
    const Terms *terms;
    double now; // the time at which the ships are drawn: the flight's, or the try's
    Lens lens;
    Labels labels;
    int axis_blocks;     // the first of the labels' blocks are the axes' numbers
    bool tooled;         // it offers the menus of tools and layers
    bool causes_in_menu; // "Why it missed" applies, and has no room for a button
    Touch ground;        // of the background
    ArrowRing rings[MAX_ENEMIES + 2];
    int ring_count;
} Arena;

// The card, the grid and the axes. Dragging the background pans and the wheel zooms.
void arena_begin(Arena *arena, Ui *ui, const Stage *stage, Rect box);
// One layer, unless the view hides it.
void arena_draw(Arena *arena, Layer layer);
// The scale bar, the labels and the camera's buttons.
void arena_end(Arena *arena);

bool arena_shows(const Arena *arena, Layer layer);
static inline Vec2 arena_point(const Arena *arena, Vec2 world) {
    return lens_point(&arena->lens, world);
}
// A label for a place in the world.
void arena_tag(Arena *arena, Vec2 world, double clearance, Vec2 side, Colour colour,
               const char *title);
// The same in a quieter voice.
void arena_note(Arena *arena, Vec2 world, Vec2 side, Colour colour, const char *text);
// Makes the marks about a place on the screen explain themselves. `meaning` is a template.
void arena_explain(const Arena *arena, Vec2 at, double radius, const char *meaning);
// A bullet's track between two frames.
void arena_track(Arena *arena, const Shot *shot, double from, double to, Pen pen);
// The wind's sign, if any blows.
void arena_wind(Arena *arena);
// The mark of a hit, or of a miss.
void arena_outcome(Arena *arena, Vec2 world, bool hit, double opacity);

// A ship, pointing along `heading`. A hollow one is only expected there.
void draw_ship(DrawList *list, Vec2 at, double heading, double size, Colour colour, bool hollow);
// The same for the target, which need not look like a ship.
void arena_draw_target(const Arena *arena, Vec2 at, double heading, double size, Colour colour,
                       bool hollow);
// How far an enemy has stepped back from a shot that is not about it: 0 to 1.
double arena_receded(const Arena *arena, int index);
// Its colour, paler by that much.
Colour arena_ship_colour(const Arena *arena, int index);
Colour ship_colour(const Theme *theme, const Ship *ship, int index);
// "target", "weaving enemy"
Label ship_name(const Terms *terms, const Ship *ship, int index);
