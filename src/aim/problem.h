// The question that every solver answers: when can a bullet fired now meet the target?
#pragma once

#include "aim/bullet.h"
#include "aim/path.h"

typedef enum Predict { PREDICT_STRAIGHT, PREDICT_TURN, PREDICT_PATH } Predict;
typedef enum Arithmetic { ARITHMETIC_DOUBLE, ARITHMETIC_FIXED, ARITHMETIC_FLOAT } Arithmetic;

typedef struct Stepping {
    double step, tolerance;
} Stepping;

typedef struct SolverSettings {
    int solver; // a row of the table in aim/solver.h
    Predict predict;
    Arithmetic arithmetic;
    double tolerance, horizon;
    double start; // the first try of a search that can start anywhere
    Stepping scan, halving;
    Script *script; // borrowed from the scene
} SolverSettings;

SolverSettings solver_settings_default(void);

typedef struct Problem {
    Body shooter; // at the moment of aiming
    Bullet bullet;
    SolverSettings settings;
    Path *path;  // the target's true path
    double now;  // the moment of aiming on that path; a solver's t counts from here
    Body target; // at the moment of aiming
    double turn; // the target's turn rate then, in radians a frame
} Problem;

// `path` must outlive the problem. Its bullet is bullet_as_aimed's.
Problem problem_make(Body shooter, Bullet bullet, const SolverSettings *settings, Path *path,
                     double now);

// Where `settings.predict` expects the target after t frames, in the world.
Vec2 problem_predicted(const Problem *problem, double t);
Vec2 problem_predicted_velocity(const Problem *problem, double t);
// The same as a motion, counted from the muzzle.
Motion problem_predicted_motion(const Problem *problem, double t);
// The centre of the circle that a bullet can reach after t frames: the muzzle, carried along by
// inherited velocity or the current, gravity and the wind. Quadratic drag is left out, as it leaves
// no circle.
Vec2 problem_reach_centre(const Problem *problem, double t);
// Its radius: speed × t, or less under linear drag.
double problem_reach(const Problem *problem, double t);
// Distance to the predicted target less the bullet's reach, in doubles.
double problem_bdif(const Problem *problem, double t);
// The slope of bdif from t on.
double problem_slope(const Problem *problem, double t);
// The world velocity of a bullet aimed at the predicted target at time t.
Vec2 problem_aim(const Problem *problem, double t);
