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
        {"straight", "Flies straight", "Assume that {the target} keeps its present velocity."},
        {"turn", "Keeps turning", "Assume that {the target} keeps its present speed and turn."},
        {"path", "Known path", "Let the search know where {the target} will really go."},
    };
    return PICK(list, index);
}

Choice arithmetic_choice(int index) {
    static const Choice list[] = {
        {"double", "Double", "About 16 digits, as in most programs."},
        {"fixed", "16.16",
         "Old games’ numbers: they go in steps of 1/65536, and overflow at 32768."},
        {"float", "Float", "About 7 digits, as in many games."},
    };
    return PICK(list, index);
}

Choice turret_rule_choice(int index) {
    static const Choice list[] = {
        {"repaired", "Repaired", "Turn the short way round, and come to rest."},
        {"published", "Published",
         "The article’s rule: it jitters, and may go the long way round."},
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
        {"exact", "Exact", "Work out where the ray crosses each ring."},
        {"real", "Real", "March along the ray in small steps."},
        {"integer", "Integer", "March along the ray, cutting each place to whole numbers."},
    };
    return PICK(list, index);
}

Choice page_choice(int index) {
    static const Choice list[] = {
        {"explore", "Explore", "One method on one scene."},
        {"play", "Play", "Levels to aim by hand."},
        {"race", "Race", "Several methods side by side."},
        {"map", "Map", "Where a method works, and where it fails."},
    };
    static_assert(COUNT(list) == PAGE_COUNT, "every page has a name");
    return PICK(list, index);
}

Choice plot_choice(int index) {
    static const Choice list[] = {
        {"aim", "Aim", "How the aim is worked out."},
        {"ship", "Motion", "How one ship’s rule moves it."},
        {"experiment", "Experiment", "Which length of burst does best."},
    };
    return PICK(list, index);
}

Choice roots_choice(int index) {
    static const Choice list[] = {
        {"parabola", "Parabola", "The quadratic as a curve."},
        {"squaring", "Squaring", "How squaring adds false roots."},
        {"complex", "Complex plane", "Where the roots go when there is no meeting."},
    };
    return PICK(list, index);
}

Choice map_over_choice(int index) {
    static const Choice list[] = {
        {"position", "Position", "Each cell starts {the target} in another place."},
        {"velocity", "Velocity", "Each cell gives {the target} another velocity."},
    };
    return PICK(list, index);
}

Choice map_colour_choice(int index) {
    static const Choice list[] = {
        {"verdict", "Result", "Whether the shot hits, and if not, why."},
        {"evaluations", "Tries", "How many tries the method takes."},
        {"miss", "Miss", "How far the shot passes from {the target}."},
    };
    return PICK(list, index);
}

Choice length_choice(int index) {
    const UnitKind *unit = units_length_at(index);
    return unit ? (Choice){unit->name, unit->title, "The unit of every length."} : (Choice){0};
}

Choice time_choice(int index) {
    const UnitKind *unit = units_time_at(index);
    return unit ? (Choice){unit->name, unit->title, "The unit of every time."} : (Choice){0};
}

Choice axes_choice(int index) {
    static const Choice list[] = {
        {"screen", "Screen", "y points down, and angles turn clockwise from the x axis."},
        {"maths", "Maths", "y points up, and angles turn anticlockwise from the x axis."},
        {"compass", "Compass", "y points north, and bearings turn clockwise from north."},
    };
    return PICK(list, index);
}
