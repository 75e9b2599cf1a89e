// The target, the bullet and the shooter.
#include "view/inspector/sections.h"
#include "view/kit/glossary.h"
#include "view/modes/mode.h"
#include "view/plots/script.h"

static void sliders(const Form *form, const char *const *keys) {
    for (; *keys; keys++)
        form_slider(form, *keys);
}

static void sliders_at_work(const Form *form, const char *const *keys) {
    for (; *keys; keys++)
        if (form_shows(form, *keys))
            form_slider(form, *keys);
}

static void path_menu(const Form *form) {
    const int chosen = (int)form->stage->scene->rules.target.path;
    if (!form_menu(form, "target.path", chosen))
        return;
    for (int path = 0; path < PATH_COUNT; path++) {
        MenuItem item = form_item(form, "target.path", path, chosen);
        // A recorded path is made by playing.
        const bool played = path_type((PathKind)path)->recorded;
        if (played)
            item.name = name_of("live");
        if (!ui_menu_item(form->ui, item))
            continue;
        if (played)
            stage_command(form->stage, "live");
        else if (path_type((PathKind)path)->script_key)
            script_choose(form->stage, 0);
        else
            stage_set(form->stage, "target.path", path);
    }
}

void target_section(Form *form) {
    const Stage *stage = form->stage;
    const Ship *target = &stage->scene->rules.target;
    const PathType *path = ship_type(target);
    explain_term(
        form->ui, stage, TERM_TARGET,
        form_heading(form, say_label(form_terms(form), "{Target}").text, form->ui->theme->target));
    path_menu(form);
    // A problem in real units says where the target starts, in the way that suits its axes.
    const bool compass = form_terms(form)->units.axes == AXES_COMPASS;
    const bool posed = !scene_is_plain(stage->scene);
    if (compass)
        form_polar(form, "target.range", "target.bearing");
    else if (posed)
        form_fields(form, tr("Position"), "target.x", "target.y");
    const Sentence warning = scene_warning(stage->scene);
    form_polar(form, "target.speed", "target.course");
    if (form->all)
        sliders(form, (const char *[]){"target.vx", "target.vy", NULL});
    sliders(form, path->keys);
    sliders_at_work(form, path->rare_keys);
    if (path->script_key)
        form_script(form, 0);
    if (path->random)
        form_fields(form, tr("Seed"), "seed", NULL);
    if (path->drawn && target->points.count > 0)
        form_command(form, "redraw");
    if (form_acts(form, "solver.predict"))
        form_choice(form, "solver.predict", true);
    if (form->all) {
        if (compass || !posed)
            form_fields(form, tr("Position"), "target.x", "target.y");
        if (!compass)
            form_polar(form, "target.range", "target.bearing");
    }
    if (form->all || warning.text[0] || (form->in_use && ui_had(form->ui, "field.target.radius")))
        form_slider(form, "target.radius");
    if (warning.text[0])
        form_warning(form, warning.text);
    if (form->all || stage->scene->view.probe >= 0)
        form_command(form, "probe");
    if (stage->scene->view.probe >= 0)
        form_slider(form, "view.probe");
}

static void flight_rows(const Form *form) {
    const Bullet *bullet = &form->stage->scene->rules.bullet;
    sliders_at_work(form, (const char *[]){"bullet.drag.linear", "bullet.drag.quadratic", NULL});
    if (form_shows(form, "bullet.guidance"))
        form_choice(form, "bullet.guidance", true);
    if (bullet_is_guided(bullet)) {
        sliders(form, flight_type(bullet)->keys);

        return;
    }
    sliders_at_work(form, flight_type(bullet)->keys);
    if (form->all && form_acts(form, "wind.speed"))
        form_flow(form, "wind.speed", "wind.course");
}

void current_section(Form *form) {
    if (!form_shows(form, "current.speed") ||
        !form_rare_section(form, "more.current", say_label(form_terms(form), "{Current}").text,
                           form->ui->theme->ink,
                           scene_number(form->stage->scene, "current.speed") > 0))
        return;
    form_flow(form, "current.speed", "current.course");
    if (form->all)
        form_fields(form, tr("Velocity"), "current.x", "current.y");
}

void bullet_section(Form *form) {
    form_heading(form, say_label(form_terms(form), "{Bullet}").text, form->ui->theme->shooter);
    if (form_acts(form, "bullet.speed"))
        form_slider_as(form, "bullet.speed", tr("Speed"));
    else
        form_note(form, tr("Its speed is the answer to find."));
    if (form->stage->study->goal == GOAL_PASS)
        form_slider_as(form, "hand.angle", tr("Heading"));
    sliders_at_work(form,
                    (const char *[]){"bullet.gravity", "bullet.lifetime", "shooter.delay", NULL});
    if (form_acts(form, "solver.allow_delay"))
        form_flag(form, "solver.allow_delay");
    if (form_shows(form, "bullet.inherit"))
        form_flag(form, "bullet.inherit");
    flight_rows(form);
}

void shooter_section(Form *form) {
    const Rules *rules = &form->stage->scene->rules;
    const bool moving = form->all || vec_length(rules->shooter.velocity) > 0 ||
                        (form->in_use && ui_had(form->ui, "field.shooter.speed"));
    if (!moving && !form_shows(form, "shooter.mode") && !form_shows(form, "shooter.reload") &&
        !form_shows(form, "hand.aim"))
        return;
    const Label title = say_label(form_terms(form), "{Shooter}");
    const Colour colour = form->ui->theme->shooter;
    const bool at_work = mode_view(rules)->subject || vec_length(rules->shooter.velocity) > 0 ||
                         rules->reload > 0 || rules->by_hand;
    if (!form->all)
        explain_term(form->ui, form->stage, TERM_SHOOTER, form_heading(form, title.text, colour));
    else if (!form_rare_section(form, "more.shooter", title.text, colour, at_work))
        return;
    if (form_shows(form, "shooter.mode"))
        form_choice(form, "shooter.mode", false);
    mode_view(rules)->settings(form);
    if (form->all && mode_view(rules)->more_settings)
        mode_view(rules)->more_settings(form);
    if (moving)
        form_polar(form, "shooter.speed", "shooter.course");
    if (form->all) {
        form_fields(form, tr("Velocity"), "shooter.vx", "shooter.vy");
        form_fields(form, tr("Position"), "shooter.x", "shooter.y");
    }
}
