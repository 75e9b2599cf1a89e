// How the working of a miss ends: what the method left out, and the distance that is in the
// picture.
#include "study/words/explain.h"
#include "study/words/parts.h"
#include "study/words/sheet.h"

// Where the method itself is to blame, the lines before have shown how.
static const char *const left_out[CAUSE_COUNT] = {
    [CAUSE_LIFETIME] = "{The bullet} runs out too soon.",
    [CAUSE_GROUND] = "The ground is in the way.",
    [CAUSE_GRAVITY] = "These sums leave out gravity.",
    [CAUSE_QUADRATIC_DRAG] = "The air slows {the bullet} more than these sums allow.",
    [CAUSE_LINEAR_DRAG] = "These sums leave out the air’s push on {the bullet}.",
    [CAUSE_CARRY] = "These sums are wrong about what {the shooter}’s own speed does.",
    [CAUSE_CURRENT] = "These sums leave out {the current}.",
    [CAUSE_MOTION] = "{The target} does not keep to the expected path.",
    [CAUSE_EDGES] = "{The target} wraps round the edge.",
    [CAUSE_DELAY] = "These sums leave out the delay of {delay}, in which {the target} moves on."};

// A side too short to change the miss is left as 0.
static double side_of(double side, double miss) {
    return fabs(side) < 1e-3 * miss ? 0 : fabs(side);
}

void working_miss(Sheet *sheet) {
    const Study *study = sheet->study;
    const Shot *shot = &study->result.shot;
    const bool rough = study->trace.construction == CONSTRUCTION_DIRECT ||
                       study->trace.construction == CONSTRUCTION_POLAR;
    if (study->goal != GOAL_MEET || !study->result.solution.fires ||
        (shot->hit && !(rough && study->explanation.off_centre)) || study_steers(study) ||
        !isfinite(shot->miss))
        return;
    const Vec2 apart = working_tidy(
        vec_sub(shot_position(shot, shot->closest), study_ship(study, 0, shot->closest).position));
    if (!(fabs(vec_length(apart) - shot->miss) <= 1e-3 * shot->miss))
        return;
    const Quantity miss = explain_miss(study);
    Quantity side = miss;
    side.source = SOURCE_NONE;
    sheet_put(sheet, miss);
    side.name = "apart_x";
    side.value = side_of(apart.x, shot->miss);
    sheet_put(sheet, side);
    side.name = "apart_y";
    side.value = side_of(apart.y, shot->miss);
    sheet_put(sheet, side);
    static const char sum[] = "\\root[{apart_x}² + {apart_y}²]";
    sheet_refine(sheet, (const char *[]){"apart_x", "apart_y", NULL}, &(SheetSum){sum, "miss"}, 1);
    sheet_put(sheet, AS_TIME("delay", study->scene.rules.delay, FROM(SOURCE_DELAY)));
    sheet->next = (DerivedLine){
        .step = study->trace.count,
        .flown = true,
        .more = "The shot is flown, and the two are measured at the moment when they are nearest."};
    sheet_put(sheet, AS_LENGTH("radius", study->scene.rules.target.radius, DIGITS(4),
                               FROM(SOURCE_RADIUS)));
    if (shot->hit)
        sheet_add_note(sheet, "This aim is rough, but a miss of under {radius} is a hit.");
    const CauseSet causes = explanation_named(&study->explanation);
    if (causes_have(causes, CAUSE_METHOD) && study->trace.construction == CONSTRUCTION_DIRECT)
        sheet_add_note(sheet, "But {the target} does not wait there.");
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++)
        if (causes_have(causes, cause) && left_out[cause])
            sheet_add_note(sheet, left_out[cause]);
    sheet_add_note(sheet,
                   "At closest, the two are {apart_x:bare} apart in x and {apart_y:bare} in y.");
    const bool on_axis = sheet_shown(sheet, "apart_x") == 0 || sheet_shown(sheet, "apart_y") == 0;
    sheet_result(sheet,
                 on_axis ? "miss = "
                         : label("miss = %s %s ", sum, sheet_is(sheet, sum, NULL, "miss")).text,
                 "miss");
}
