// Questions other than how to meet, for a steady target and a straight bullet. With r the target's
// place, v its velocity and u the bullet's, all in the frame in which the bullet's speed is its
// own, the bullet sees the target move at w = v − u. That lies on a circle about v, and each answer
// is a point of that circle.
#pragma once

#include "aim/solver.h"

typedef enum Goal { GOAL_MEET, GOAL_PASS, GOAL_NEAREST, GOAL_AVOID, GOAL_SLOWEST, GOAL_COUNT } Goal;

typedef enum GoalPlanKind {
    PLAN_GIVEN,       // on the given heading they draw nearer, and then part
    PLAN_GIVEN_PARTS, // on the given heading they are never nearer than at the start
    PLAN_MEETS,       // the nearest is a meeting
    PLAN_NEAREST,     // the tangent that turns w furthest towards −r
    PLAN_OUTRUN,      // no heading shrinks the range, so it heads at the target
    PLAN_NEVER_QUITE, // at equal speeds, the least distance is a limit that no heading reaches
    PLAN_ESCAPES,     // heading straight away keeps the range from shrinking
    PLAN_FURTHEST,    // the tangent that passes furthest off
    PLAN_SLOWEST,     // square to the line of sight, at the target's speed across it
    PLAN_WAITS,       // the target comes head on
    PLAN_NO_SLOWEST,  // any speed above the target's will do, so none is the least
    PLAN_COUNT
} GoalPlanKind;

// The answer to a goal, and the problem that it answers.
typedef struct GoalPlan {
    GoalPlanKind kind;
    Vec2 r, v;
    bool sent; // whether any one velocity is the answer
    bool meets;
    Vec2 u;    // when one is
    bool tied; // whether just one other velocity is as good
    Vec2 other;
    double time,
        distance; // when they are nearest, and how near; the time is NaN if nothing is sent
} GoalPlan;

// `heading` is in degrees, and only GOAL_PASS reads it. The goal must not be GOAL_MEET.
GoalPlan goal_plan(Goal goal, Body target, double speed, double heading);
// Starts the trace afresh with the three steps of a goal. It may be NULL.
void goal_trace(Trace *trace);
// A goal's names and its shown code, in the form that a method has them. It has no `solve`.
const Solver *goal_method(Goal goal);
// The least speed that meets the target; NaN where no speed is the least.
double goal_least_speed(Body target);
