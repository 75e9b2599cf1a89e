#include "view/kit/places.h"

static double frame_of_meeting(const Study *study) {
    const Result *result = &study->result;
    if (result->solution.fires && result->shot.hit)
        return result->shot.closest;
    return study->true_roots.count > 0 ? rules_wait(&study->scene.rules) + study->true_roots.at[0]
                                       : study->frames;
}

Vec2 place_of_meeting(const Study *study) {
    return study_ship(study, 0, frame_of_meeting(study)).position;
}

Vec2 place_of_anchor(const Projection *projection, Anchor anchor, double now) {
    const Study *study = projection->study;
    const double frame = anchor == ANCHOR_MEETING ? frame_of_meeting(study) : now;
    if (anchor == ANCHOR_NONE)
        return vec(0, 0);
    return projection_point(projection,
                            anchor == ANCHOR_SHOOTER ? study_shooter(study, frame)
                                                     : study_ship(study, 0, frame).position,
                            frame);
}
