#include "study/homework/class_aims.h"

#include "base/memory.h"

typedef struct ExactAim {
    double angle; // or the bearing, where nothing hits
    double ahead; // 1 if a greater angle leads by more, and otherwise −1
} ExactAim;

static ExactAim exact_aim(Study *study, const Scene *scene) {
    study_sketch(study, scene);
    const double bearing = slide_bearing(scene), angle = study_true_angle(study);
    return isnan(angle) ? (ExactAim){bearing, 1}
                        : (ExactAim){angle, angle_wrap(angle - bearing) < 0 ? -1 : 1};
}

// −1 when there is none.
static int attempt_of(const Pupil *pupil, int slide, bool last) {
    int found = -1;
    for (int i = 0; i < pupil->handin.count && (last || found < 0); i++)
        if (pupil->handin.attempts[i].slide == slide && pupil->marked[i].counts)
            found = i;
    return found;
}

static void fly(Study *study, const Scene *scene, ClassAim *aim) {
    Scene aimed = *scene;
    aimed.rules.by_hand = true;
    aimed.rules.hand_angle = aim->angle;
    study_sketch(study, &aimed);
    const Shot *shot = &study->result.shot;
    for (int i = 0; i < CLASS_AIM_POINTS; i++)
        aim->track[i] =
            shot_position(shot, mix(shot->fired, shot->closest, i / (CLASS_AIM_POINTS - 1.0)));
}

static int by_angle(const void *a, const void *b) {
    const double first = ((const ClassAim *)a)->angle, second = ((const ClassAim *)b)->angle;
    return (first > second) - (first < second);
}

ClassAims class_aims(const Marks *marks, int slide, bool last) {
    const Scene *scene = &marks->lesson.slides[slide]->scene;
    ClassAims aims = {.at = NEW(ClassAim, marks->count + 1)};
    Study *study = study_new();
    const ExactAim exact = exact_aim(study, scene);
    for (int i = 0; i < marks->count; i++) {
        const Pupil *pupil = &marks->pupils[i];
        const int attempt = attempt_of(pupil, slide, last);
        if (attempt < 0)
            continue;
        Slide *own = paper_slide(&marks->lesson, slide, &pupil->handin);
        const Guess guess = paper_guess(own, &pupil->handin.attempts[attempt].move);
        if (guess.made && isfinite(guess.value)) {
            const ExactAim theirs = exact_aim(study, &own->scene);
            const double lead = theirs.ahead * angle_wrap(guess.value - theirs.angle);
            ClassAim *aim = &aims.at[aims.count++];
            aim->angle = angle_wrap(exact.angle + exact.ahead * lead);
            aim->right = pupil->marked[attempt].grade == GRADE_RIGHT;
            fly(study, scene, aim);
            aims.right += aim->right;
            aims.moved |= !scene_same(&own->scene, scene);
        }
        slide_release(own);
    }
    study_free(study);
    qsort(aims.at, (size_t)aims.count, sizeof *aims.at, by_angle);
    return aims;
}
