#include "study/modes/mode.h"

#include <assert.h>

static const ModeStudy *const studies[] = {&single_study, &burst_study, &turret_study};
static_assert(COUNT(studies) == MODE_COUNT, "every mode has a study");

const ModeStudy *mode_study(const Rules *rules) {
    return studies[rules->mode];
}
