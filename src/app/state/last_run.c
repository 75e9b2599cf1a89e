#include "app/state/last_run.h"

#include "view/pages/page.h"

static bool has_scripts(const Scene *scene) {
    bool any = false;
    for (int owner = OF_METHOD; owner <= scene->rules.enemy_count; owner++)
        any |= scene_runs_script(scene, owner);
    return any;
}

// True when there are none.
static bool find_errors(const Study *study, ScriptErrors *errors) {
    errors->method = study_error_of(study, OF_METHOD);
    bool fine = !errors->method.fault;
    for (int ship = 0; ship <= study->scene.rules.enemy_count; ship++) {
        errors->ships[ship] = study_error_of(study, ship);
        fine &= !errors->ships[ship].fault;
    }
    return fine;
}

static bool mend(LastRun *last, const Scene *scene) {
    scene_assign(&last->mended, scene);
    for (int owner = OF_METHOD; owner <= scene->rules.enemy_count; owner++) {
        Error ignored;
        if ((owner == OF_METHOD ? last->errors.method : last->errors.ships[owner]).fault &&
            !(scene_runs_script(&last->good, owner) &&
              scene_set(&last->mended, script_key(owner).text,
                        scene_script_text(&last->good, owner), &ignored)))
            return false;
    }
    return !scene_same(&last->mended, scene);
}

static void update(LastRun *last, Studies *studies, const Scene *scene) {
    last->is_mended = false;
    if (!has_scripts(scene))
        return;
    // A sketch shows the errors. Looking for repairs would run an endless loop many more times.
    studies_set_moving(studies, true);
    studies_follow(studies, scene, last->revision);
    if (find_errors(studies_study(studies), &last->errors)) {
        scene_assign(&last->good, scene);
        last->has_good = true;
        return;
    }
    if (!last->has_good || !mend(last, scene))
        return;
    ScriptErrors remaining;
    studies_follow(studies, &last->mended, last->revision);
    last->is_mended = find_errors(studies_study(studies), &remaining);
}

Stage last_run_stage(LastRun *last, Studies *studies, const Scene *scene, uint64_t revision,
                     uint32_t document, bool moving) {
    if (revision != last->revision) {
        last->has_good &= document == last->document;
        last->revision = revision;
        last->document = document;
        update(last, studies, scene);
    }
    // A race or a map has no editor beside it to say what is going on.
    const bool earlier = last->is_mended && page_has_panels(&scene->view);
    last->mended.view = scene->view;
    studies_set_moving(studies, moving);
    studies_follow(studies, earlier ? &last->mended : scene, revision);
    Stage stage = stage_of(scene, studies);
    stage.broken = earlier ? &last->errors : NULL;
    return stage;
}

void last_run_free(LastRun *last) {
    scene_release(&last->good);
    scene_release(&last->mended);
}
