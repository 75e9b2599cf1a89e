// All that is derived from a scene for one shot. Views and commands read it and compute nothing.
#pragma once

#include "scene/scene.h"
#include "sim/fleet.h"
#include "study/verdict.h"

enum { MAX_ROOTS = 16 };

typedef struct Roots {
    int count;
    double at[MAX_ROOTS];
} Roots;

// A named way of going wrong, and the edit that mends it.
typedef struct Fault {
    const char *name;                      // "skipped both roots"; NULL when nothing went wrong
    Sentence why;                          // with the live numbers
    const char *repair_key, *repair_value; // NULL when no one edit mends it
    Label repair;                          // for a button: "Use earliest"
} Fault;

// At the closest approach, the vector from the target to the bullet is the sum of these three.
typedef struct Causes {
    Vec2 solver, model, delay;
} Causes;

typedef struct Study {
    Scene scene;
    const Solver *solver;
    Problem problem; // as the solver sees it
    Trace trace;
    Result result;
    Roots roots;      // of the solver's own bdif curve
    Roots true_roots; // on the true path
    Fault fault;
    Causes causes; // when a shot is fired
    double frames; // how long the flight is worth watching; above 0
    Fleet *fleet;
} Study;

Study *study_new(void);
void study_free(Study *study);
// Recomputes everything, reusing the study's memory. It keeps its own copy of the scene.
void study_update(Study *study, const Scene *scene);

// The solver's picture of the future, t frames after aiming.
double study_bdif(const Study *study, double t);
Vec2 study_predicted(const Study *study, double t);
Vec2 study_reach_centre(const Study *study, double t);
// Whether that picture differs from the truth, so that both are worth drawing.
bool study_prediction_differs(const Study *study);

// The truth. Ship 0 is the target.
double study_true_bdif(const Study *study, double t);
PathState study_ship(const Study *study, int index, double frame);
Vec2 study_shooter(const Study *study, double frame);
