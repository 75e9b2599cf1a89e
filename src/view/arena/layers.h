// What draws each of the arena's layers, and what they share. Others go through arena_draw.
#pragma once

#include "view/arena/arena.h"

enum { TARGET_SIZE = 15, ENEMY_SIZE = 13, ARENA_INSET = 12, ARENA_NARROW = 440 };

void arena_card(Arena *arena);
void arena_water(Arena *arena);
void arena_grid(Arena *arena);
// The numbers along two edges, and the north arrow.
void arena_axes(Arena *arena);
void arena_ground(Arena *arena);
void arena_scale(Arena *arena);
void arena_reach(Arena *arena);
// In a turned picture, these stand for the grid and the axes.
void arena_floor(Arena *arena);
void arena_turned_axes(Arena *arena);
// The reach at every time, and the slices of the earlier tries.
void arena_cone(Arena *arena);
// Where the target's path goes through the cone.
void arena_roots(Arena *arena);
// Whether that names a meeting at this place on the screen.
bool arena_names_root(const Arena *arena, Vec2 at);
// Every ship's trail and its path ahead.
void arena_paths(Arena *arena);
// With Trace on, where the meeting has been.
void arena_trace(Arena *arena);
// A formula's construction.
void arena_working(Arena *arena);
void arena_gap(Arena *arena);
// Where the shot is aimed, and the meetings that it is not aimed at.
void arena_aims(Arena *arena);
// Trial shots, the wind, and a guided bullet's lines of sight.
void arena_flight(Arena *arena);
// The single shot and the ghosts of earlier ones, or else arena_world.
void arena_shots(Arena *arena);
// All the shots of a fan, in place of the layers that show one.
void arena_fan(Arena *arena);
// The bot's cone and plan, the turret's rings and ray, and every bullet in the air.
void arena_world(Arena *arena);
void arena_enemies(Arena *arena);
// The velocities, with their handles.
void arena_arrows(Arena *arena);
// The shooter and the target.
void arena_ships(Arena *arena);
// The hit or the miss.
void arena_ending(Arena *arena);
// What a goal other than meeting is worked out from, and where the two are nearest.
void arena_goal_working(Arena *arena);
void arena_goal_nearest(Arena *arena);
// A miss as the sum of its causes.
void arena_causes(Arena *arena);
void arena_tries(Arena *arena);
// The time marker, the sinusoid's handles and the aim by hand.
void arena_tools(Arena *arena);
// A miss that is too near to see, enlarged.
void arena_closeup(Arena *arena);
// The score, and either what to do next or the fault with its repair.
void arena_badge(Arena *arena);
void arena_labels(Arena *arena);
void arena_angles(Arena *arena);
void arena_compared(Arena *arena);
// Their crosses, which lie over the ships.
void arena_compared_misses(Arena *arena);
void arena_measure(Arena *arena);
void arena_notes(Arena *arena);
// Over all else, for the note that is being edited.
void arena_note_card(Arena *arena);
// Keeps cards and labels off the notes.
void arena_make_way_for_notes(Arena *arena);

// Whether the scene has axes that a problem would name places and angles on.
bool arena_is_numbered(const Arena *arena);
// The number at a line of the grid, and the title of its axis.
Number arena_axis_number(const Arena *arena, bool along_x, double at);
Label arena_axis_title(const Arena *arena, bool along_x);
// Keeps labels and cards off a box, at every moment.
void arena_keep_clear(Arena *arena, Rect box);
double distance_to_segment(Vec2 point, Vec2 from, Vec2 to);
// A ship's path between two frames.
void arena_ship_track(Arena *arena, int index, double from, double to, Pen pen);
// The sign of a right angle at a corner on the screen, between two directions on the screen.
void arena_right_angle(const Arena *arena, Vec2 corner, Vec2 one, Vec2 other);
// Names a bullet or a target in an enlargement, which has labels of its own.
void arena_name_enlarged(const Arena *arena, Labels *labels, bool bullet, Vec2 at, Vec2 side);
// Whether the shot of some other method is drawn too.
bool arena_compares(const Arena *arena);

// Pans, zooms, steers and draws a path.
void arena_take_pointer(Arena *arena);
void arena_camera_buttons(const Arena *arena);
// Whether the menus are on offer.
bool arena_offers_tools(const Arena *arena);
// The menu of points of view, or where there are no menus the name of one that is not the usual.
void arena_view_menu(const Arena *arena);
// Where that is; empty when there is neither.
Rect arena_view_box(const Arena *arena);
// Whether a drag on the background tilts and spins the picture, which it then does.
bool arena_take_turn(const Arena *arena);
// The same for the keyboard, on the axis of time.
void arena_turn_control(const Arena *arena);
// Its line, as a box with no width.
Rect arena_time_axis(const Arena *arena);
// Where they are, and where the scale bar is.
Rect arena_buttons_box(const Arena *arena);
Rect arena_scale_box(const Arena *arena);
// The spacing of the grid, in the world: a round number in the scene's units.
double arena_grid_step(const Arena *arena);

// Tells the labels what will be drawn at any moment, so that they can keep out of its way.
void arena_expect(Arena *arena);
void arena_expect_paths(Arena *arena);
// Whether the single shot has been decided by now.
bool arena_decided(const Arena *arena);
// Whether labels may give the numbers of this moment: nothing is on the move, and none is secret.
bool arena_at_rest(const Arena *arena);
// The target where it is only expected, at the solver's time t. Dragging it moves the target.
void arena_ghost(Arena *arena, const char *name, Vec2 world, double t, Colour colour);
// The arc from a bearing to the aim, at the muzzle. `range` is on the screen.
void arena_lead(Arena *arena, double bearing, double lead, double range);
