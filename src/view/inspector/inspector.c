// The scene's controls: the page's own section, the scene's, and the switch for All settings.
#include "view/inspector/inspector.h"

#include "base/memory.h"
#include "view/inspector/sections.h"
#include "view/modes/mode.h"
#include "view/pages/page.h"
#include "view/pages/room.h"
#include "view/panels.h"

// In a lower box the foot scrolls with the rest.
static const double PINNED_FOOT = 420;
// In a lower list the rows close up.
static const double ROOMY = 760;

static void scene_sections(Form *form) {
    // The numbers of a real problem mean nothing until its units are known.
    const bool real = terms_are_real(form_terms(form));
    if (real)
        terms_sections(form);
    // A bot or a turret is the subject of its scene, so its controls come first.
    const bool machine = mode_view(&form->stage->scene->rules)->subject;
    if (machine)
        shooter_section(form);
    goal_section(form);
    const bool methodical =
        form->stage->study->goal == GOAL_MEET || !view_shows_own_shot(&form->stage->scene->view);
    const bool method = methodical && !stage_page(form->stage)->many_solvers;
    // A crossing has many numbers to pose, and they come before the choice of how to work it out.
    const bool crossing = real && !form->all && form_shows(form, "current.speed");
    if (method && !crossing)
        method_section(form);
    target_section(form);
    bullet_section(form);
    current_section(form);
    if (method && crossing)
        method_section(form);
    if (!machine)
        shooter_section(form);
    if (form->all && !real)
        terms_sections(form);
    world_sections(form);
}

static void sections(Form *form) {
    const PageType *page = stage_page(form->stage);
    if (page->section)
        page->section(form);
    if (!page->own_section)
        scene_sections(form);
}

// The rows are made once more, unseen, so that the list cannot differ from them.
Offers inspector_offers(const Ui *ui, const Stage *stage) {
    Offers offers = {0};
    DrawList list = {0};
    Ui *unseen = NEW(Ui, 1);
    draw_begin(&list, ui->list->size, ui->list->background, ui->list->measure);
    list.muted = true;
    ui_begin(unseen, &list, ui->theme, (Input){.pointer = {-1, -1}});
    Rect room = rect(0, 0, 250, 1e9);
    sections(&(Form){.ui = unseen, .stage = stage, .room = &room, .all = true, .offers = &offers});
    ui_free(unseen);
    free(unseen);
    draw_free(&list);
    return offers;
}

void inspector_reveal(Ui *ui, const Stage *stage, const Offer *offer) {
    if (!ui_had(ui, offer->control.text) && !command_on(stage, "settings.all"))
        stage_command(stage, "settings.all");
    if (offer->fold.text[0])
        *ui_slot(ui, offer->fold.text) = 1;
    *ui_slot(ui, "inspector.sought") = 1 + (double)(offer->param - param_at(0));
    room_show_pane(ui, PANE_NONE);
    if (stage->presenting)
        *ui_slot(ui, ROOM_SHOWS_SETTINGS) = 1;
    ui_focus(ui, offer->control.text);
}

static double foot_height(const Ui *ui) {
    return ui_row_height(ui) + 20;
}

static void foot(Ui *ui, const Stage *stage, Rect box) {
    cut_top(&box, 8);
    const bool all = command_on(stage, "settings.all");
    Rect row = cut_top(&box, ui_row_height(ui));
    const Rect find = cut_right(&row, all ? ui_button_width(ui, tr("Find")) : 0);
    if (ui_fold(ui, "settings.all", row, tr("All settings"), all))
        stage_command(stage, "settings.all");
    command_tip(ui, stage, "settings.all");
    if (!all)
        return;
    if (ui_button(ui, "settings.find", find, tr("Find"), LOOK_PLAIN))
        stage_command(stage, "find");
    ui_tip(ui, command_face(stage, "find").help);
}

// Whether the slot held another value, which it now holds no more.
static bool changed(Ui *ui, const char *slot, double value) {
    const bool differs = *ui_slot(ui, slot) != value;
    *ui_slot(ui, slot) = value;
    return differs;
}

void inspector_view(Ui *ui, const Stage *stage, Rect box) {
    if (ui_passes_over(ui, box))
        return;
    ui_panel(ui, box);
    const PageType *page = stage_page(stage);
    const double pad = box.w > 270 ? 26 : 16;
    Form form = {.ui = ui, .stage = stage, .all = command_on(stage, "settings.all")};
    form.in_use = !changed(ui, "inspector.all", form.all) && !ui->dialog_open &&
                  (rect_has(box, ui->input.pointer) || ui_dragging(ui) || ui->focus.text[0]);
    if (!form.all)
        *ui_slot(ui, "inspector.sought") = 0;
    const int sought = (int)*ui_slot(ui, "inspector.sought");
    form.sought = sought > 0 ? param_at(sought - 1) : NULL;
    if (changed(ui, "inspector.order",
                stage->scene->view.page * 4 + terms_are_real(&stage->scene->terms) * 2 +
                    mode_view(&stage->scene->rules)->subject))
        *ui_slot(ui, "inspector") = 0;

    const bool pinned = !page->own_section && box.h >= PINNED_FOOT;
    const Rect bottom = cut_bottom(&box, pinned ? foot_height(ui) : 0);
    Scroll scroll = ui_scroll_begin(ui, "inspector", box);
    scroll.content = rect_inset(scroll.content, pad, 0);
    form.room = &scroll.content;
    form.tight = form.all || box.h < ROOMY;
    form.edge = pinned && !form.all ? scroll.top + box.h : 0;
    cut_top(form.room, box.h >= PINNED_FOOT ? 12 : 0);
    sections(&form);
    if (!page->own_section && !pinned)
        foot(ui, stage, cut_top(form.room, foot_height(ui)));
    ui_scroll_end(ui, &scroll);
    if (!pinned)
        return;
    if (scroll.content.y - scroll.top > box.h)
        ui_rule(ui, rect(bottom.x, bottom.y, bottom.w, 1));
    foot(ui, stage, rect_inset(bottom, pad, 0));
}
