#include "view/kit/scripts.h"

#include "draw/shape.h"
#include "study/code/scripts.h"

bool scene_runs_script(const Scene *scene, int owner) {
    if (owner == OF_METHOD)
        return solver_at(scene->rules.solver.solver)->script_key;
    return owner <= scene->rules.enemy_count &&
           ship_type(rules_ship(&scene->rules, owner))->script_key;
}

bool scene_shows_script(const Scene *scene) {
    return scene_runs_script(scene, scene->view.plot == PLOT_SHIP ? scene->view.ship : OF_METHOD);
}

void scene_race_own_method(Scene *scene) {
    if (scene_runs_script(scene, OF_METHOD))
        scene->view.race.solvers |= 1U << scene->rules.solver.solver;
}

Label script_key(int owner) {
    return owner > 0 ? label("enemies.%d.script", owner - 1)
                     : label("%s.script", owner == 0 ? "target" : "solver");
}

const Script *scene_script(const Scene *scene, int owner) {
    return owner == OF_METHOD ? scene->rules.solver.script
                              : rules_ship(&scene->rules, owner)->script;
}

const char *scene_script_text(const Scene *scene, int owner) {
    return script_text(scene_script(scene, owner),
                       owner == OF_METHOD ? SCRIPT_SOLVER : SCRIPT_PATH);
}

ScriptError study_error_of(const Study *study, int owner) {
    if (!scene_runs_script(&study->scene, owner))
        return (ScriptError){0};
    return owner == OF_METHOD ? study->trace.error : study_path_error(study, owner);
}

int stage_code_owner(const Stage *stage) {
    return stage_tab(stage) == PLOT_SHIP ? stage_ship(stage) : OF_METHOD;
}

ScriptError stage_script_error(const Stage *stage, int owner) {
    if (!stage->broken)
        return study_error_of(stage->study, owner);
    return owner == OF_METHOD ? stage->broken->method : stage->broken->ships[owner];
}

ScriptError stage_first_script_error(const Stage *stage) {
    ScriptError error = {0};
    for (int owner = OF_METHOD; owner <= stage->scene->rules.enemy_count && !error.fault; owner++)
        error = stage_script_error(stage, owner);
    return error;
}

Sentence script_error_with_line(ScriptError error) {
    const Sentence message = script_error_sentence(&error);
    return error.fault && error.line > 0
               ? say_plain("Line {line}: {message}", AS_TEXT("line", label("%d", error.line).text),
                           AS_TEXT("message", message.text))
               : message;
}

void stage_dim(Ui *ui, const Stage *stage, Rect box) {
    if (stage->broken)
        draw_box(ui->list, box, ui->flat ? 0 : 8, colour_fade(ui->theme->panel, 0.6));
}
