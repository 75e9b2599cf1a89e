// The other ships, and the edges of the world.
#include "draw/paragraph.h"
#include "view/arena/arena.h"
#include "view/inspector/sections.h"

static void enemy_row(const Form *form, int index) {
    Ui *ui = form->ui;
    const Ship *ship = &form->stage->scene->rules.enemies[index];
    const char *title = tr(ship_type(ship)->title);
    Rect row = cut_top(form->room, ui_row_height(ui));
    cut_top(form->room, 4);
    const Quantity names[] = {AS_COUNT("n", index + 1), AS_TEXT("path", title), {0}};
    const double removing = ui_button_width(ui, tr("Remove")) - 14,
                 aiming = ui_button_width(ui, tr("Aim at")) - 14;
    draw_text_in(ui->list, row, ALIGN_LEFT, font_regular(15),
                 ship_colour(ui->theme, ship, index + 1), title);
    if (draw_text_width(ui->list, font_regular(15), title) > row.w - removing - aiming - 6)
        row = cut_top(form->room, row.h);
    const Rect remove = cut_right(&row, removing);
    cut_right(&row, 4);
    if (ui_button(ui, label("enemies.%d.target", index).text, cut_right(&row, aiming), tr("Aim at"),
                  LOOK_PLAIN))
        stage_ask(form->stage, (Request){.kind = REQUEST_TARGET, .ship = index + 1});
    ui_relabel(ui, words_label(terms_default(), "Aim at enemy {n}: {path}", names).text);
    ui_tip(ui, say(form_terms(form), "Swap this enemy and {the target}.").text);
    if (ui_button(ui, label("enemies.%d.remove", index).text, remove, tr("Remove"), LOOK_PLAIN))
        stage_ask(form->stage, (Request){.kind = REQUEST_REMOVE, .ship = index + 1});
    ui_relabel(ui, words_label(terms_default(), "Remove enemy {n}: {path}", names).text);
}

static void enemies_section(Form *form) {
    const Stage *stage = form->stage;
    const Rules *rules = &stage->scene->rules;
    if (!form_rare_section(form, "more.enemies", form->all ? tr("Enemies") : tr("Random wave"),
                           form->ui->theme->ink, rules->wave.count > 0))
        return;
    if (form->all) {
        for (int i = 0; i < rules->enemy_count; i++)
            enemy_row(form, i);
        form_command(form, "enemy.add");
        form_note(form, tr("A random wave"));
    }
    form_slider(form, "wave.count");
    if (form_acts(form, "wave.interval"))
        form_slider(form, "wave.interval");
    // A random path has already offered the seed.
    if (form_acts(form, "seed") && !ship_type(&rules->target)->random)
        form_fields(form, tr("Seed"), "seed", NULL);
    if (form_acts(form, "wave.repaired"))
        form_flag(form, "wave.repaired");
    if (fleet_in_wave(stage->study->fleet, stage_ship(stage)) &&
        form_button(form, "wave.target", tr("Aim at the selected ship"),
                    say(form_terms(form), "A copy of it becomes {the target}.").text))
        stage_ask(stage, (Request){.kind = REQUEST_TARGET, .ship = stage_ship(stage)});
}

static void edges_section(Form *form) {
    const Rules *rules = &form->stage->scene->rules;
    if (!form_rare_section(form, "more.world", tr("World"), form->ui->theme->ink,
                           rules->ground.solid || rules->arena.wrap))
        return;
    if (form_shows(form, "ground.solid"))
        form_flag(form, "ground.solid");
    if (form_acts(form, "ground.y"))
        form_slider(form, "ground.y");
    if (form_shows(form, "arena.wrap"))
        form_flag(form, "arena.wrap");
    if (form->all && form_acts(form, "arena.x")) {
        form_fields(form, tr("Corner"), "arena.x", "arena.y");
        form_fields(form, tr("Size"), "arena.width", "arena.height");
    }
}

void world_sections(Form *form) {
    if (form_shows(form, "wave.count") || (form->all && form->stage->scene->rules.enemy_count > 0))
        enemies_section(form);
    if (form_shows(form, "arena.wrap") || form_shows(form, "ground.solid"))
        edges_section(form);
}
