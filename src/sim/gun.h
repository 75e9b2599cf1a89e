// Aiming and firing one shot. A single shot's verdict and every mode of the world go through
// here, so they cannot disagree. Nothing here allocates. `path` is fleet_target_path's.
#pragma once

#include "aim/solver.h"
#include "sim/rules.h"
#include "sim/shot.h"

typedef struct Firing {
    Solution answer;   // the solver's own
    Solution solution; // what is fired: the answer, or the aim by hand or at the nth intercept
    double duration;   // how long the shot is followed: the horizon or the claimed time
    Shot shot;         // when solution.fires
} Firing;

// Aims at frame `now`. That same muzzle velocity leaves from where the shooter is `delay` later.
// An aim by hand claims no time. Where there is no nth intercept, nothing is fired.
// `trace` may be NULL.
Firing gun_fire(const Rules *rules, Path *path, double now, Trace *trace);
// The first half of gun_fire: all but the shot.
Firing gun_aim(const Rules *rules, Path *path, double now, Trace *trace);
double gun_duration(const Rules *rules, Solution solution);

Body gun_shooter(const Rules *rules, double frame);

// What is added to the bullet's own velocity as it leaves: the shooter's, or else the current.
Vec2 gun_carry(const Rules *rules);
// The bullet's own speed, which under GOAL_SLOWEST is the least that meets, if that is above 0.
double gun_speed(const Rules *rules);
// The least speed at which the bullet can meet the target; NaN where it is not known.
double gun_least_speed(const Rules *rules);
// What works the aim out: the scene's method, or else what its goal needs.
const Solver *gun_method(const Rules *rules);
// The answer to a goal other than meeting, counted from when the bullet leaves.
GoalPlan gun_plan(const Rules *rules);

// The world velocity of a bullet that leaves along a barrel at `degrees`, and the inverse.
Vec2 gun_velocity(const Rules *rules, double degrees);
double gun_angle(const Rules *rules, Vec2 velocity);

// The problem at frame `now`. Once the target has wrapped, it is posed in the target's tile
// (sim/bounds.h): positions are shifted, and times and velocities are not.
// If the delay is allowed for, it is posed for when the bullet leaves, as the solver foresees that.
Problem gun_problem(const Rules *rules, Path *path, double now);
// The same on the true path.
Problem gun_truth(const Rules *rules, Path *path, double now);

// How long a bullet lasts, which may be for ever, and what then stops it.
typedef struct Life {
    double frames;
    Stop stop;
} Life;

// Of a bullet that does not steer. A guided one is taken to fly straight, as it is when aimed.
Life gun_life(const Rules *rules, Body muzzle);
// The same, but a landing that comes later than `until` may be left out.
Life gun_life_within(const Rules *rules, Body muzzle, double until);
// Of a bullet that stays clear of the ground.
Life gun_lifetime(const Rules *rules);

// sweep_fly from the shooter's place at `fired`.
Shot gun_fly(const Rules *rules, Path *path, Vec2 velocity, double fired, double duration);
// The same, keeping a guided bullet's way in `track`. This alone allocates.
Shot gun_follow(const Rules *rules, Path *path, Vec2 velocity, double fired, double duration,
                Track *track);
