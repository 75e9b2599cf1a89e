// The arena, for any page that shows the world. It is drawn in layers between arena_begin and
// arena_end, from the bottom up; a layer that is drawn later also takes the pointer first.
#pragma once

#include "draw/labels.h"
#include "draw/shape.h"
#include "scene/layer.h"
#include "view/kit/lens.h"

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
    Projection projection;
    Lens lens;
    Vec2 slide; // how far the ground has slid back under whoever stands still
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

// Where a place is on the screen at a frame, at a time on the solver's clock, and at the start.
Vec2 arena_at(const Arena *arena, Vec2 world, double frame);
Vec2 arena_at_time(const Arena *arena, Vec2 world, double t);
static inline Vec2 arena_point(const Arena *arena, Vec2 world) {
    return arena_at(arena, world, 0);
}
// The same for a ship, for a bullet, and for where the method expects the target.
Vec2 arena_ship_at(const Arena *arena, int index, double frame);
Vec2 arena_shot_at(const Arena *arena, const Shot *shot, double frame);
Vec2 arena_expected_at(const Arena *arena, double t);
// And for something that is fixed to the ground, which slides by or is the floor.
Vec2 arena_on_ground(const Arena *arena, Vec2 world);
// The inverses of arena_point and of arena_on_ground.
Vec2 arena_under(const Arena *arena, Vec2 point);
Vec2 arena_ground_under(const Arena *arena, Vec2 point);
// A level vector as the screen shows it, before any zoom.
static inline Vec2 arena_vector(const Arena *arena, Vec2 world) {
    return projection_vector(&arena->projection, world);
}
// A direction on the screen: as a unit vector, and in degrees.
Vec2 arena_way(const Arena *arena, double degrees);
double arena_heading(const Arena *arena, double degrees);
// Level shapes, of a radius on the screen. The fill may be clear.
void arena_arc(const Arena *arena, Vec2 at, double radius, double from, double sweep, Pen pen);
void arena_circle(const Arena *arena, Vec2 at, double radius, Colour fill, Pen pen);

// A label for a place in the world, at the present moment.
void arena_tag(Arena *arena, const char *name, Vec2 world, double clearance, Vec2 side,
               Colour colour, const char *title);
// A quieter one, for a place on the screen.
void arena_note(Arena *arena, const char *name, Vec2 at, Vec2 side, Colour colour,
                const char *text);
// Makes the marks about a place on the screen explain themselves. `meaning` is a template.
void arena_explain(const Arena *arena, Vec2 at, double radius, const char *meaning);
// A bullet's track between two frames.
void arena_track(Arena *arena, const Shot *shot, double from, double to, Pen pen);
// The signs of a wind and of a current, where there are any.
void arena_wind(Arena *arena);
// The mark of a hit, or of a miss, at a place on the screen.
void arena_outcome(Arena *arena, Vec2 at, bool hit, double opacity);

// A ship, pointing along `heading`. A hollow one is only expected there.
void draw_ship(DrawList *list, Vec2 at, double heading, double size, Colour colour, bool hollow);
// Never LOOKS_AUTO.
Looks arena_looks(const Arena *arena);
// Whether the bullet is drawn as a boat or an aircraft.
bool arena_has_craft(const Arena *arena);
// That, pointing along `heading`.
void arena_draw_craft(const Arena *arena, Vec2 at, double heading, double size, Colour colour,
                      bool hollow);
// The bullet of a shot at a frame: a disc, or a craft that points along its heading.
void arena_draw_bullet(Arena *arena, const Shot *shot, double frame, Colour colour, bool hollow);
// The target, which need not look like a ship.
void arena_draw_target(const Arena *arena, Vec2 at, double heading, double size, Colour colour,
                       bool hollow);
// How far an enemy has stepped back from a shot that is not about it: 0 to 1.
double arena_receded(const Arena *arena, int index);
// Its colour, paler by that much.
Colour arena_ship_colour(const Arena *arena, int index);
Colour ship_colour(const Theme *theme, const Ship *ship, int index);
// A template: "{The target}", "The weaving enemy".
const char *ship_title(const Ship *ship, int index);
// "target", "weaving enemy"
Label ship_name(const Terms *terms, const Ship *ship, int index);
