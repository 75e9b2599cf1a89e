// What each kind of path has to show and say. A row with anything in it is defined in its own file.
#pragma once

#include "study/fault/kind.h"
#include "study/paths/sideways.h"

// One ship of a fleet at one of the world's frames.
typedef struct ShipAt {
    Fleet *fleet;
    int index;
    double frame;
} ShipAt;

typedef struct PathStudy {
    bool plotted;     // its sideways motion is worth a plot
    bool closed_form; // its rule stands for a smooth curve, which `sideways` gives
    bool falls;       // `sideways` measures downwards
    // Each of these may be NULL.
    // Corrects or completes the plain measure of a ship that appeared `age` frames ago.
    Sideways (*sideways)(const Ship *ship, const PathState *state, double age, Sideways plain);
    // What its rule is doing, for a ship that moves.
    Sentence (*sentence)(const Terms *terms, ShipAt at);
    // The rule itself, with its numbers.
    Sentence (*rule)(const Terms *terms, ShipAt at);
    // What is wrong with the ship from its start, if anything.
    Fault (*fault)(const Terms *terms, const Fleet *fleet, int index);
} PathStudy;

extern const PathStudy arc_study, sine_study, homing_study, zigzag_study, dodge_study;

const PathStudy *path_study(const Ship *ship);
