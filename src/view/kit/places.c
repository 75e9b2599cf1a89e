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
    switch (anchor) {
    case ANCHOR_SHOOTER:
        return projection_point(projection, study_shooter(study, now), now);
    case ANCHOR_TARGET:
        return projection_point(projection, study_ship(study, 0, now).position, now);
    case ANCHOR_MEETING:
        return projection_point(projection, place_of_meeting(study), frame_of_meeting(study));
    case ANCHOR_NONE:
    case ANCHOR_COUNT:
        break;
    }
    return vec(0, 0);
}
