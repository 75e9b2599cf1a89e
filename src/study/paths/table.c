#include "study/paths/path.h"

#include <assert.h>

static const PathStudy plain = {0}, only_plotted = {.plotted = true};

// In the order of PathKind.
static const PathStudy *const studies[] = {
    &plain,        // line
    &arc_study,    // arc
    &sine_study,   // sine
    &homing_study, // homing
    &zigzag_study, // zigzag
    &plain,        // circle
    &dodge_study,  // dodge
    &plain,        // drawn
    &plain,        // played
    &only_plotted, // script
};
static_assert(COUNT(studies) == PATH_COUNT, "every path has a row");

const PathStudy *path_study(const Ship *ship) {
    return studies[ship->path];
}
