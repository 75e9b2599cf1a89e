// All that is derived from a scene for one shot. Views and commands read it and compute nothing.
#pragma once

#include "scene/scene.h"
#include "sim/fleet.h"
#include "study/fault/explanation.h"
#include "study/fault/settling.h"

enum { MAX_ROOTS = 16 };

typedef struct Roots {
    int count;
    double at[MAX_ROOTS];
} Roots;

// The index of the one that is nearest to t; 0 when there is none.
int roots_nearest(const Roots *roots, double t);

// At the closest approach, the vector from the target to the bullet is the sum of these three.
typedef struct Causes {
    Vec2 solver, model, delay;
} Causes;

// Where a boat that misses its target on a river comes to a bank.
typedef struct Landing {
    double frame;      // infinite if it does not; that of its leaving if it heads into its own
    double downstream; // of the target; below 0 upstream
} Landing;

typedef struct Study {
    Scene scene;
    const Solver *solver;
    Problem problem; // as the solver sees it
    Trace trace;
    Result result;
    Vec2 aimed;       // the velocity that the barrel gives, before a guided bullet turns
    Goal goal;        // as rules_goal has it
    GoalPlan plan;    // the answer to any goal but meeting
    Roots roots;      // of the solver's own bdif curve
    Roots true_roots; // on the true path
    Explanation explanation;
    Fault fault;
    bool settled;  // the causes have been traced and the repairs tried
    Causes causes; // when a shot is fired
    double frames; // the flight is shown up to this, its telling moment; above 0
    Landing landing;
    Fleet *fleet;
    int t_decimals, bdif_decimals; // for the columns of the table of steps
    Path *path;                    // the target's, which `problem` reads
    Track track;                   // a guided bullet's, which the result's shot reads
    Settling settling;
} Study;

Study *study_new(void);
void study_free(Study *study);
// Recomputes everything, reusing the study's memory. It keeps its own copy of the scene.
void study_update(Study *study, const Scene *scene);
// The same in two parts. The first is quick enough for every frame of a drag: it offers no repair,
// and leaves the causes of a miss untraced if they are costly. The second does those, once.
void study_sketch(Study *study, const Scene *scene);
void study_settle(Study *study);
// The second part, until `settling.work` passes `limit`. It can be called again to go on.
void study_settle_within(Study *study, int64_t limit);
// A limit that is enough for any usual scene, and takes a fiftieth of a second at worst.
enum { STUDY_BRIEF_WORK = 200000 };

// Whether the shot is fired at an intercept that the user picked, not at the solver's answer.
bool study_intercept_chosen(const Study *study);
// Whether nothing is fired because the method's picture of the world has no such intercept.
bool study_intercept_missing(const Study *study);

// The way that the bullet points as it leaves; NaN when none is sent, or one only waits.
double study_heading(const Study *study);

// Where the method expects the target: at the time that it names, or with no lead where it starts.
// Not finite when it names no time.
Vec2 study_expected_place(const Study *study);

// A second heading that answers the question as well, if there is just one; else NaN.
double study_other_heading(const Study *study);
// Whether its way ends at a river's bank.
bool study_lands(const Study *study);

// Whether a bullet that steers is fired.
bool study_steers(const Study *study);
// Whether it faces the target as it leaves, whatever the aim. The solution then has that velocity.
bool study_faces_at_once(const Study *study);
// The barrel's angle for the earliest true meeting; NaN when there is none.
double study_true_angle(const Study *study);

// The shot that a solver which flies trials made at `step`, counted from 1, on its own clock.
Shot study_trial(const Study *study, int step);

// How many of the first `count` tries are at a time that has been tried before.
int study_repeats(const Study *study, int count);
// Makes the fault's edits to `scene`. The fault must have a repair.
bool fault_repair(const Fault *fault, Scene *scene, Error *error);

// The solver's picture of the future, t frames after aiming.
double study_bdif(const Study *study, double t);
Vec2 study_predicted(const Study *study, double t);
Vec2 study_reach_centre(const Study *study, double t);
double study_reach(const Study *study, double t);
// Where a bullet is after t, if it is aimed at the place expected after `aimed_for`.
Vec2 study_reach_towards(const Study *study, double aimed_for, double t);
// Whether that picture differs from the truth, so that both are worth drawing.
bool study_prediction_differs(const Study *study);
// The same, where there is a true gap to draw: quadratic drag leaves none.
bool study_true_gap_differs(const Study *study);
// The ways in which it can: the target's motion, gravity, drag, inherited velocity and a current.
bool study_motion_differs(const Study *study);
bool study_gravity_differs(const Study *study);
bool study_drag_differs(const Study *study);
bool study_inheritance_differs(const Study *study);
bool study_current_differs(const Study *study);

// The truth, on the solver's clock: it starts when the bullet leaves, if the delay is allowed for.
Vec2 study_true_place(const Study *study, double t);
double study_true_bdif(const Study *study, double t);
// On the world's clock. Ship 0 is the target.
PathState study_ship(const Study *study, int index, double frame);
Vec2 study_shooter(const Study *study, double frame);

// Needs the study's scene, problem, path and result. All zero when no shot is fired.
Causes causes_of(const Study *study);
