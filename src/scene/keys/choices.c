// Paths, modes and solvers describe themselves. The other lists are in the order of their enums.
#include "scene/keys/choices.h"

#include "aim/flight.h"
#include "aim/solver.h"
#include "scene/view.h"
#include "sim/rules.h"

#include <assert.h>

Choice path_choice(int index) {
    if (index >= PATH_COUNT)
        return (Choice){0};
    const PathType *path = path_type((PathKind)index);
    return (Choice){path->name, path->title, path->description};
}

Choice mode_choice(int index) {
    if (index >= MODE_COUNT)
        return (Choice){0};
    const ModeType *mode = mode_type((ShooterMode)index);
    return (Choice){mode->name, mode->title, mode->description};
}

Choice goal_choice(int index) {
    if (index >= GOAL_COUNT)
        return (Choice){0};
    const Solver *goal = goal_method((Goal)index);
    return (Choice){goal->name, goal->title, goal->description};
}

Choice solver_choice(int index) {
    if (index >= SOLVER_COUNT)
        return (Choice){0};
    const Solver *solver = solver_at(index);
    return (Choice){solver->name, solver->title, solver->description};
}

Choice prediction_choice(int index) {
    static const Choice list[] = {
        {"straight", N_("Flies straight"),
         N_("Assume that {the target} keeps its present velocity.")},
        {"turn", N_("Keeps turning"),
         N_("Assume that {the target} keeps its present speed and turn.")},
        {"path", N_("Known path"), N_("The search knows where {the target} will really go.")},
    };
    return PICK(list, index);
}

Choice arithmetic_choice(int index) {
    static const Choice list[] = {
        // Translators: Double and Float are the names of number types in C.
        {"double", N_("Double"), N_("About 16 digits, as in most programs.")},
        {"fixed", N_("16.16"),
         N_("The numbers of old games. They go in steps of 1/65536, and overflow at 32768.")},
        {"float", N_("Float"), N_("About 7 digits, as in many games.")},
    };
    return PICK(list, index);
}

Choice turret_rule_choice(int index) {
    static const Choice list[] = {
        {"repaired", N_("Repaired"), N_("The barrel turns the shorter way, and then stops.")},
        {"published", N_("Published"),
         N_("The article’s rule: the barrel shakes, and may turn the longer way.")},
    };
    return PICK(list, index);
}

Choice guidance_choice(int index) {
    if (index >= GUIDANCE_COUNT)
        return (Choice){0};
    const FlightType *type = guidance_type((Guidance)index);
    return (Choice){index == GUIDANCE_NONE ? "none" : type->name, type->title, type->description};
}

Choice ray_choice(int index) {
    static const Choice list[] = {
        {"exact", N_("Exact"), N_("Work out where the ray crosses each ring.")},
        {"real", N_("Real numbers"), N_("Move along the ray in small steps.")},
        {"integer", N_("Whole numbers"),
         N_("Move along the ray in steps, and cut each position to whole numbers.")},
    };
    return PICK(list, index);
}

Choice page_choice(int index) {
    static const Choice list[] = {
        {"explore", N_("Explore"), N_("One method on one scene.")},
        {"play", NC_("a page", "Play"), N_("Levels in which you aim by hand.")},
        {"race", N_("Race"), N_("Several methods side by side.")},
        {"map", N_("Map"), N_("Where a method works, and where it fails.")},
    };
    static_assert(COUNT(list) == PAGE_COUNT, "every page has a name");
    return PICK(list, index);
}

Choice plot_choice(int index) {
    static const Choice list[] = {
        {"aim", N_("Aim"), N_("How the aim is worked out.")},
        {"ship", N_("Motion"), N_("How one ship moves.")},
        {"experiment", N_("Experiment"), N_("Which number of shots in a burst works best.")},
    };
    return PICK(list, index);
}

Choice roots_choice(int index) {
    static const Choice list[] = {
        {"parabola", N_("Parabola"), N_("The quadratic as a curve.")},
        {"squaring", N_("Squaring"), N_("How squaring adds false roots.")},
        {"complex", N_("Complex plane"), N_("Where the roots go when there is no meeting.")},
    };
    return PICK(list, index);
}

Choice map_over_choice(int index) {
    static const Choice list[] = {
        {"position", N_("Position"), N_("Each cell starts {the target} in another place.")},
        {"velocity", N_("Velocity"), N_("Each cell gives {the target} another velocity.")},
    };
    return PICK(list, index);
}

Choice map_colour_choice(int index) {
    static const Choice list[] = {
        {"verdict", N_("Result"), N_("Whether the shot hits, and if not, why.")},
        {"evaluations", N_("Tries"), N_("How many tries the method takes.")},
        {"miss", N_("Miss distance"), N_("How far the shot passes from {the target}.")},
    };
    return PICK(list, index);
}

Choice length_choice(int index) {
    const UnitKind *unit = units_length_at(index);
    return unit ? (Choice){unit->name, unit->title, N_("The unit of every length.")} : (Choice){0};
}

Choice time_choice(int index) {
    const UnitKind *unit = units_time_at(index);
    return unit ? (Choice){unit->name, unit->title, N_("The unit of every time.")} : (Choice){0};
}

Choice axes_choice(int index) {
    static const Choice list[] = {
        {"screen", N_("Screen"), N_("y points down, and angles turn clockwise from the x axis.")},
        {"maths", N_("Maths"), N_("y points up, and angles turn anticlockwise from the x axis.")},
        {"compass", N_("Compass"), N_("y points north, and bearings turn clockwise from north.")},
    };
    return PICK(list, index);
}
