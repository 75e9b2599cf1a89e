// The scene's controls. Each is shown only where it applies, and the rarer ones are folded away.
#include "base/number.h"
#include "draw/paragraph.h"
#include "view/arena/arena.h"
#include "view/modes/mode.h"
#include "view/pages/page.h"
#include "view/panels.h"

// A fold's title names what is set inside it, so that nothing at work is hidden.
typedef struct Folded {
    bool set;
    const char *name;
} Folded;

static bool fold_of(const Form *form, const char *name, const Folded *inside, int count) {
    Label title = label("More");
    for (int i = 0, named = 0; i < count; i++)
        if (inside[i].set && named < 3)
            title = label("%s%s%s", title.text, named++ ? ", " : ": ", inside[i].name);
    return form_fold(form, name, title.text);
}

static void solver_buttons(const Form *form) {
    static const char *const families[] = {
        [FAMILY_GUESS] = "Guess", [FAMILY_SEARCH] = "Search", [FAMILY_FORMULA] = "Formula"};
    for (SolverFamily family = FAMILY_GUESS; family <= FAMILY_FORMULA; family++) {
        draw_text_in(form->ui->list, rect_inset(form_cell(form, 0, 0), 1, 0), ALIGN_LEFT,
                     font_regular(13), form->ui->theme->soft, families[family]);
        for (int row = 0, shown = 1; row < SOLVER_COUNT; row++) {
            const Solver *solver = solver_at(row);
            if (solver->family != family)
                continue;
            if (ui_button(form->ui, label("solver.name.%s", solver->name).text,
                          form_cell(form, shown++, 0), solver->label,
                          look_chosen(solver == form->stage->study->solver)))
                stage_set(form->stage, "solver.name", row);
            ui_tip(form->ui, solver->summary);
        }
        cut_top(form->room, 3);
    }
}

static void arithmetic_buttons(const Form *form, const Solver *solver) {
    const Arithmetic offered[] = {ARITHMETIC_DOUBLE, solver->arithmetic};
    const Param *param = param_find("solver.arithmetic");
    form_note(form, param_label(&form->stage->scene->terms, param).text);
    for (int i = 0; i < COUNT(offered); i++) {
        const char *name = param_choice(param, (int)offered[i]);
        const bool chosen = offered[i] == solver_arithmetic(&form->stage->scene->rules.solver);
        if (ui_button(form->ui, label("solver.arithmetic.%s", name).text, form_cell(form, i, 2),
                      offered[i] == ARITHMETIC_FIXED ? "16.16" : name, look_chosen(chosen)))
            stage_set(form->stage, param->key, offered[i]);
        ui_tip(form->ui, param_help(&form->stage->scene->terms, param).text);
    }
}

static void intercept_buttons(const Form *form) {
    const int count = min_int(form->stage->study->roots.count, 5) + 1;
    const int chosen = form->stage->scene->rules.intercept;
    form_note(form, "Intercept to fire at");
    for (int i = 0; i < count; i++) {
        const Label name =
            i == 0 ? label("solver’s")
                   : label("t = %s", number_digits(form->stage->study->roots.at[i - 1], 3).text);
        if (ui_button(form->ui, label("solver.intercept.%d", i).text, form_cell(form, i, 0),
                      name.text, look_chosen(i == (chosen < count ? chosen : 0))))
            stage_set(form->stage, "solver.intercept", i);
    }
}

static void solver_section(Form *form) {
    const Study *study = form->stage->study;
    const Rules *rules = &form->stage->scene->rules;
    const Solver *solver = study->solver;
    form_heading(form, "Solver", form->ui->theme->ink);
    const double width = command_width(form->ui, form->stage, "break") - 10;
    command_button(form->ui, form->stage, "break",
                   rect(rect_right(*form->room) - width, form->room->y - 28, width, 24),
                   LOOK_PLAIN);
    solver_buttons(form);

    if (solver->step_key)
        form_slider(form, solver->step_key);
    if (solver->tolerance_key)
        form_slider(form, solver->tolerance_key);

    const bool several = study->roots.count > 1 && rules->mode == MODE_SINGLE;
    const Arithmetic arithmetic = solver_arithmetic(&rules->solver);
    const Folded inside[] = {{arithmetic == ARITHMETIC_FIXED, "in 16.16"},
                             {arithmetic == ARITHMETIC_FLOAT, "in float"},
                             {several, "several intercepts"}};
    if (!(solver->arithmetic != ARITHMETIC_DOUBLE || solver->uses_horizon || several) ||
        !fold_of(form, "more.solver", inside, COUNT(inside)))
        return;
    if (solver->arithmetic != ARITHMETIC_DOUBLE)
        arithmetic_buttons(form, solver);
    if (solver->uses_horizon)
        form_slider(form, "solver.horizon");
    if (several)
        intercept_buttons(form);
}

static void sliders(const Form *form, const char *const *keys) {
    for (; *keys; keys++)
        form_slider(form, *keys);
}

static void target_section(Form *form) {
    static const char *const path_keys[PATH_COUNT][4] = {
        [PATH_SINE] = {"target.sine.amplitude", "target.sine.scale", "target.sine.offset"},
        [PATH_HOMING] = {"target.homing.divisor", "target.homing.max_speed"},
        [PATH_ZIGZAG] = {"target.zigzag.amplitude", "target.zigzag.period"},
        [PATH_CIRCLE] = {"target.circle.turn"},
        [PATH_DODGE] = {"target.dodge.interval", "target.dodge.turn"}};
    const Scene *scene = form->stage->scene;
    const Ship *target = &scene->rules.target;
    form_heading(form, "Target", form->ui->theme->target);
    // The ninth cell starts live play, which is how a played path is made.
    form_choice(form, "target.path", PATH_PLAYED, false);
    const double width = floor((form->room->w - 8) / 3);
    command_button(form->ui, form->stage, "live",
                   rect(rect_right(*form->room) - width, form->room->y - BUTTON_HEIGHT - 7, width,
                        BUTTON_HEIGHT),
                   look_chosen(target->path == PATH_PLAYED));
    const bool curves = target->path != PATH_LINE || vec_length(target->acceleration) > 0;
    const bool searches = form->stage->study->solver->family == FAMILY_SEARCH ||
                          stage_page(form->stage)->many_solvers;
    if (curves && searches)
        form_choice(form, "solver.predict", 0, true);
    sliders(form, (const char *[]){"target.vx", "target.vy", NULL});
    sliders(form, path_keys[target->path]);
    if (target->path == PATH_DODGE)
        form_fields(form, "Seed", "seed", NULL);
    if (target->path == PATH_DRAWN && target->points.count > 0)
        form_command(form, "redraw");
    const Folded inside[] = {
        {target->path == PATH_LINE && vec_length(target->acceleration) > 0, "accelerating"},
        {scene->view.probe >= 0, "probe"}};
    if (!fold_of(form, "more.target", inside, COUNT(inside)))
        return;
    form_fields(form, "Position", "target.x", "target.y");
    if (target->path == PATH_LINE)
        sliders(form, (const char *[]){"target.ax", "target.ay", NULL});
    form_slider(form, "target.radius");
    form_command(form, "probe");
    if (scene->view.probe >= 0)
        form_slider(form, "view.probe");
}

static void shooter_section(Form *form) {
    const Rules *rules = &form->stage->scene->rules;
    form_heading(form, "Shooter", form->ui->theme->shooter);
    form_choice(form, "shooter.mode", 0, false);
    form_slider(form, "bullet.speed");
    mode_view(rules)->settings(form);
    const Folded inside[] = {{rules->by_hand && rules->mode == MODE_SINGLE, "by hand"},
                             {rules->bullet.gravity != 0, "gravity"},
                             {rules->delay > 0, "delay"},
                             {rules->bullet.inherit, "inherits"},
                             {vec_length(rules->shooter.velocity) > 0, "moving"}};
    if (!fold_of(form, "more.shooter", inside, COUNT(inside)))
        return;
    form_fields(form, "Position", "shooter.x", "shooter.y");
    sliders(form, (const char *[]){"shooter.vx", "shooter.vy", NULL});
    form_flag(form, "bullet.inherit");
    sliders(form, (const char *[]){"bullet.gravity", "shooter.delay", NULL});
    mode_view(rules)->more_settings(form);
}

static void enemy_rows(const Form *form) {
    const Rules *rules = &form->stage->scene->rules;
    for (int i = 0; i < rules->enemy_count; i++) {
        Rect row = cut_top(form->room, BUTTON_HEIGHT);
        cut_top(form->room, 4);
        const Ship *ship = &rules->enemies[i];
        const Colour colour = ship_colour(form->ui->theme, ship, i + 1);
        const Rect remove = cut_right(&row, 66);
        cut_right(&row, 4);
        if (ui_button(form->ui, label("enemies.%d.target", i).text, cut_right(&row, 58), "Target",
                      LOOK_PLAIN))
            stage_ask(form->stage, (Request){.kind = REQUEST_TARGET, .ship = i + 1});
        if (ui_button(form->ui, label("enemies.%d.remove", i).text, remove, "Remove", LOOK_PLAIN))
            stage_ask(form->stage, (Request){.kind = REQUEST_REMOVE, .ship = i + 1});
        draw_ship(form->ui->list, rect_centre(cut_left(&row, 16)), 180, 7, colour, false);
        cut_left(&row, 5);
        draw_text_in(form->ui->list, row, ALIGN_LEFT, font_regular(14), colour,
                     path_names[ship->path]);
    }
    form_command(form, "enemy.add");
}

static void world_section(Form *form) {
    const Stage *stage = form->stage;
    const Rules *rules = &stage->scene->rules;
    form->colour = form->ui->theme->ink;
    if (!form_fold(form, "more.world", "Enemies, wave and edges"))
        return;
    enemy_rows(form);
    form_note(form, "A random wave");
    form_slider(form, "wave.count");
    if (rules->wave.count > 0) {
        form_slider(form, "wave.interval");
        form_fields(form, "Seed", "seed", NULL);
        form_flag(form, "wave.repaired");
    }
    if (fleet_in_wave(stage->study->fleet, stage_ship(stage))) {
        if (ui_button(form->ui, "wave.target", cut_top(form->room, BUTTON_HEIGHT),
                      "Aim at the ringed ship", LOOK_PLAIN))
            stage_ask(stage, (Request){.kind = REQUEST_TARGET, .ship = stage_ship(stage)});
        cut_top(form->room, 4);
    }
    form_flag(form, "arena.wrap");
    if (rules->arena.wrap) {
        form_fields(form, "Corner", "arena.x", "arena.y");
        form_fields(form, "Size", "arena.width", "arena.height");
    }
}

static void scene_sections(Form *form) {
    // A bot or a turret is the subject of its scene, so its controls come first.
    const bool machine = mode_view(&form->stage->scene->rules)->subject;
    if (machine)
        shooter_section(form);
    if (!stage_page(form->stage)->many_solvers)
        solver_section(form);
    target_section(form);
    if (!machine)
        shooter_section(form);
    world_section(form);
}

void inspector_view(Ui *ui, const Stage *stage, Rect box) {
    if (ui_passes_over(ui, box))
        return;
    ui_panel(ui, box);
    const double order = stage->scene->view.page * 2 + mode_view(&stage->scene->rules)->subject;
    if (*ui_slot(ui, "inspector.order") != order)
        *ui_slot(ui, "inspector") = 0;
    *ui_slot(ui, "inspector.order") = order;
    Scroll scroll = ui_scroll_begin(ui, "inspector", rect_inset(box, 1, 4));
    scroll.content.x += PANEL_PAD - 2;
    scroll.content.w -= 2 * (PANEL_PAD - 2);
    Form form = {.ui = ui, .stage = stage, .room = &scroll.content};
    if (stage_page(stage)->section)
        stage_page(stage)->section(&form);
    if (!stage_page(stage)->own_section)
        scene_sections(&form);
    cut_top(&scroll.content, 4);
    ui_scroll_end(ui, &scroll);
}
