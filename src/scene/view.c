#include "scene/view.h"

#include "aim/solver.h"

View view_default(void) {
    static const char *const racers[] = {"halving", "bisection", "iterate", "newton", "earliest"};
    View view = {.step = -1, .probe = -1, .race.tolerance = 1e-6, .map.over = MAP_VELOCITY};
    for (int i = 0; i < COUNT(racers); i++)
        view.race.solvers |= 1U << solver_find(racers[i]);
    return view;
}
