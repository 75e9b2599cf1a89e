// The question that is asked, the method that aims, and its settings.
#include "view/inspector/sections.h"
#include "view/kit/glossary.h"
#include "view/plots/script.h"

static void method_menu(const Form *form) {
    static const char *const families[] = {[FAMILY_GUESS] = N_("Make a guess"),
                                           [FAMILY_SEARCH] = N_("Search for the answer"),
                                           [FAMILY_FORMULA] = N_("Use a formula")};
    const int chosen = form->stage->scene->rules.solver.solver;
    if (!form_menu(form, "solver.name", chosen))
        return;
    for (SolverFamily family = FAMILY_GUESS; family <= FAMILY_FORMULA; family++) {
        const char *heading = tr(families[family]);
        for (int row = 0; row < SOLVER_COUNT; row++) {
            if (solver_at(row)->family != family)
                continue;
            MenuItem item = form_item(form, "solver.name", row, chosen);
            item.heading = heading;
            heading = NULL;
            if (!ui_menu_item(form->ui, item))
                continue;
            if (solver_at(row)->script_key)
                script_choose(form->stage, OF_METHOD);
            else
                stage_set(form->stage, "solver.name", row);
        }
    }
    command_item(form->ui, form->stage, "break", (ItemStyle){.apart = true, .described = true});
}

static void arithmetic_menu(const Form *form, const Solver *solver) {
    static const char key[] = "solver.arithmetic";
    const int offered[] = {ARITHMETIC_DOUBLE, (int)solver->arithmetic};
    const int chosen = (int)solver_arithmetic(&form->stage->scene->rules.solver);
    form_note(form, form_title(form, key).text);
    if (!form_menu(form, key, chosen))
        return;
    for (int i = 0; i < COUNT(offered); i++)
        if (ui_menu_item(form->ui, form_item(form, key, offered[i], chosen)))
            stage_set(form->stage, key, offered[i]);
}

static Label meeting_name(const Form *form, int meeting) {
    return meeting == 0 ? say_plain_label("The method’s choice")
           : form->stage->study->solver->flies_trials || meeting > form->stage->study->roots.count
               ? say_label(form_terms(form), "Meeting {n}", AS_NUMBER("n", meeting))
               : say_label(form_terms(form), "After {t}",
                           AS_TIME("t", form->stage->study->roots.at[meeting - 1]));
}

static void meeting_menu(const Form *form) {
    static const char key[] = "solver.intercept";
    const char *title = tr("Meeting to fire at");
    const int count = min_int(form->stage->study->roots.count, (int)form_param(key)->limits.high);
    const int chosen = form->stage->scene->rules.intercept;
    form_note(form, title);
    const bool open = ui_menu(form->ui, key, cut_top(form->room, fmax(38, ui_row_height(form->ui))),
                              (MenuButton){title, meeting_name(form, chosen).text,
                                           glossary_meaning(form_terms(form), TERM_MEETING).text});
    form_offer(form, key, title);
    cut_top(form->room, 8);
    for (int i = 0; open && i <= count; i++)
        if (ui_menu_item(form->ui, (MenuItem){.name = name_of(label("%s.%d", key, i).text),
                                              .label = meeting_name(form, i),
                                              .on = i == chosen}))
            stage_set(form->stage, key, i);
}

void goal_section(Form *form) {
    const Scene *scene = form->stage->scene;
    const bool asked = scene->rules.goal != GOAL_MEET, steady = form_acts(form, "goal");
    const bool own = view_shows_own_shot(&scene->view);
    if (!asked && !(own && steady && (scene_is_journey(scene) || form_shows(form, "goal"))))
        return;
    form_heading(form, tr("Question"), form->ui->theme->ink);
    form_choice(form, "goal", false);
    if (!steady)
        form_warning(form,
                     say(form_terms(form),
                         "This question needs one shot, in which {the bullet} and {the target} "
                         "keep their velocities. Until they do, the question is how to meet.")
                         .text);
    else if (!own)
        form_warning(form,
                     tr("This page compares methods, so its question is always how to meet."));
}

void method_section(Form *form) {
    const Stage *stage = form->stage;
    const Solver *solver = stage->study->solver;
    explain_term(form->ui, stage, TERM_METHOD,
                 form_heading(form, tr("Method"), form->ui->theme->ink));
    method_menu(form);
    form_note(form, say(form_terms(form),
                        rules_by_hand(&stage->scene->rules)
                            ? N_("You aim by hand, so this method does not set the aim.")
                            : solver->description)
                        .text);
    if (form->all)
        form_note(
            form,
            say(form_terms(form), "Its key in files: {key}", AS_TEXT("key", solver->name)).text);
    if (solver->script_key)
        form_script(form, OF_METHOD);
    if (solver->start_key)
        form_slider(form, solver->start_key);
    if (solver->step_key)
        form_slider(form, solver->step_key);
    if (solver->tolerance_key && (form->all || !solver->step_key))
        form_slider(form, solver->tolerance_key);
    if (solver->uses_horizon && form->all)
        form_slider(form, "solver.horizon");
    if (solver->arithmetic != ARITHMETIC_DOUBLE && form_shows(form, "solver.arithmetic")) {
        arithmetic_menu(form, solver);
        const Arithmetic used = solver_arithmetic(&form->stage->scene->rules.solver);
        if (used != ARITHMETIC_DOUBLE)
            form_note(form, param_choice_help(form_terms(form), form_param("solver.arithmetic"),
                                              (int)used)
                                .text);
    }
    if (form_acts(form, "solver.intercept") &&
        (stage->study->roots.count > 1 || stage->scene->rules.intercept > 0))
        meeting_menu(form);
}
