#include "view/kit/places.h"

Vec2 place_of_meeting(const Study *study) {
    const Result *result = &study->result;
    if (result->solution.fires && result->shot.hit)
        return study_ship(study, 0, result->shot.closest).position;
    return study->true_roots.count > 0 ? study_true_place(study, study->true_roots.at[0])
                                       : study_ship(study, 0, study->frames).position;
}

Vec2 place_of_anchor(const Study *study, Anchor anchor, double now) {
    switch (anchor) {
    case ANCHOR_SHOOTER:
        return study_shooter(study, now);
    case ANCHOR_TARGET:
        return study_ship(study, 0, now).position;
    case ANCHOR_MEETING:
        return place_of_meeting(study);
    case ANCHOR_NONE:
    case ANCHOR_COUNT:
        break;
    }
    return vec(0, 0);
}
