// The Race page's layout, and its section of the inspector.
#include "view/race/race.h"

#include "view/pages/page.h"
#include "view/pages/room.h"
#include "view/panels.h"
#include "view/race/panels.h"

static Timeline timeline(Studies *studies, Timeline single) {
    (void)single;
    const Race *race = studies_race(studies);
    return (Timeline){.steps = race_rounds(race), .frames = race->frames};
}

static RacePanel panel_of(Ui *ui, const Stage *stage) {
    RacePanel panel = {ui, stage, studies_race(stage->studies), NULL};
    for (int i = 0; i < panel.race->count && !ui_dragging(ui); i++) {
        const Label row = race_row_name(panel.race->racers[i]);
        if (name_is(&ui->hot, row.text) || (!panel.singled && name_is(&ui->focus, row.text)))
            panel.singled = panel.race->racers[i];
    }
    return panel;
}

static void column(const RacePanel *panel, Rect box) {
    const double height =
        clamp(box.h * 0.46, race_table_height(panel->race, 17), race_table_height(panel->race, 30));
    const Rect table = cut_bottom(&box, round(fmin(height, box.h * 0.62)));
    cut_bottom(&box, PANEL_GAP);
    race_plot(panel, box);
    race_table(panel, table);
}

static Sentence race_words(const Stage *stage) {
    const Moment moment = stage->conceal ? (Moment){0} : stage->moment;
    // The plot and the table count an evaluation once the glide has reached it.
    return race_sentence(studies_race(stage->studies), (int)moment.glide, moment.frame);
}

static void page(Ui *ui, const Stage *stage, Rect box) {
    const RacePanel panel = panel_of(ui, stage);
    PageRoom room =
        room_share(ui, stage, box,
                   &(PagePlan){say_plain_label("Which method finds the meeting first?"),
                               clamp(box.w * 0.47, 388, 760),
                               {{"pane.plot", tr("Plot")}, {"pane.table", tr("Results")}}});
    const Rect transport = room_cut_bottom(ui, &room.main, transport_height(room.main));
    race_arena(&panel, room.main);
    transport_with(ui, stage, transport, race_words(stage).text);
    if (room.pane == PANE_ALL)
        column(&panel, room.side);
    else if (room.pane != PANE_NONE)
        (room.pane == 0 ? race_plot : race_table)(&panel, room.side);
}

static void row(const RacePanel *panel, Rect box, bool arena) {
    const Rect table = cut_right(&box, round(clamp(box.w * 0.36, 388, 640)));
    cut_right(&box, PANEL_GAP);
    if (arena && box.w >= 600) {
        race_arena(panel, cut_left(&box, round(box.w * 0.42)));
        cut_left(&box, PANEL_GAP);
    }
    race_plot(panel, box);
    race_table(panel, table);
}

static void picture(Ui *ui, const Stage *stage, Rect box, bool with_arena) {
    const RacePanel panel = panel_of(ui, stage);
    // Too low for the plot to stand on the table, they go side by side, and the arena goes first.
    if (box.w >= 640 && (!with_arena || box.h < race_table_height(panel.race, 17) + 190)) {
        row(&panel, box, with_arena);
        return;
    }
    const bool wide = box.w > box.h * 1.15;
    // One column of print has no room for the arena.
    if (box.w < 640 && (!with_arena || box.h < race_table_height(panel.race, 17) + 460)) {
        column(&panel, box);
        return;
    }
    const Rect rest = wide ? cut_right(&box, fmax(box.w * 0.54, fmin(388, box.w * 0.7)))
                           : cut_bottom(&box, box.h * 0.66);
    (wide ? cut_right : cut_bottom)(&box, PANEL_GAP);
    race_arena(&panel, box);
    column(&panel, rest);
}

void race_arena_alone(Ui *ui, const Stage *stage, Rect box) {
    const RacePanel panel = panel_of(ui, stage);
    race_arena(&panel, box);
}

void race_plot_alone(Ui *ui, const Stage *stage, Rect box) {
    const RacePanel panel = panel_of(ui, stage);
    race_plot(&panel, box);
}

void race_table_alone(Ui *ui, const Stage *stage, Rect box) {
    const RacePanel panel = panel_of(ui, stage);
    race_table(&panel, box);
}

double race_table_alone_height(const Stage *stage) {
    return race_table_height(studies_race(stage->studies), 30) + 14;
}

static void tolerance_rows(const Form *form, const Race *race) {
    const View *view = &form->stage->scene->view;
    form_flag(form, "view.race.common");
    if (view->race.common)
        form_slider(form, "view.race.tolerance");
    bool shared = false;
    for (int i = 0; i < race->count; i++)
        shared |= race->racers[i]->solver->uses_horizon;
    if (!form->all)
        return;
    for (int i = 0; i < race->count; i++) {
        const Solver *solver = race->racers[i]->solver;
        if (!solver->step_key)
            continue;
        form_note(form, tr(solver->title));
        form_slider(form, solver->step_key);
        if (!view->race.common)
            form_slider(form, solver->tolerance_key);
    }
    if (!shared)
        return;
    form_note(form, tr("The other searches"));
    if (!view->race.common)
        form_slider(form, "solver.tolerance");
    if (form_acts(form, "solver.start"))
        form_slider(form, "solver.start");
    form_slider(form, "solver.horizon");
}

static void section(Form *form) {
    const Stage *stage = form->stage;
    const Race *race = studies_race(stage->studies);
    const uint32_t chosen = stage->scene->view.race.solvers, all = (1U << SOLVER_COUNT) - 1;
    form_heading(form, tr("Race"), form->ui->theme->ink);
    form_note(form, tr("Choose who takes part."));
    Rect line = {0};
    for (int row = 0; row < SOLVER_COUNT; row++) {
        const Solver *solver = solver_at(row);
        if (form_chip(form, &line, label("view.race.solvers.%s", solver->name).text,
                      tr(solver->title), look_chosen(chosen >> row & 1)))
            stage_set(stage, "view.race.solvers", chosen ^ 1U << row);
        ui_tip(form->ui, say(&stage->scene->terms, solver->description).text);
    }
    if (form_chip(form, &line, "race.all", tr("All"), chosen == all ? LOOK_DISABLED : LOOK_LINK))
        stage_set(stage, "view.race.solvers", all);
    if (form_chip(form, &line, "race.none", tr("None"), chosen == 0 ? LOOK_DISABLED : LOOK_LINK))
        stage_set(stage, "view.race.solvers", 0);
    if (race->most_probes > 0)
        tolerance_rows(form, race);
}

const PageType race_page = {.view = page,
                            .section = section,
                            .timeline = timeline,
                            .sentence = race_words,
                            .picture = picture,
                            .panel = PANEL_RACE,
                            .many_solvers = true};
