#include "view/inspector/form.h"

#include "base/memory.h"
#include "base/words/name.h"
#include "draw/paragraph.h"
#include "scene/keys/acts.h"
#include "ui/field.h"
#include "view/inspector/sections.h"
#include "view/pages/page.h"
#include "view/plots/script.h"

#include <assert.h>

static const double GAP = 4;

const Param *form_param(const char *key) {
    const Param *param = param_find(key);
    assert(param);
    return param;
}

Label form_label(const Form *form, const char *title) {
    return form->section.text[0] ? label("%s: %s", form->section.text, title) : label("%s", title);
}

static void begin_section(Form *form, const char *title, Colour colour) {
    form->colour = colour;
    form->section = label("%s", title);
    form->first_control = form->ui->controls.count;
}

void form_keep_whole(const Form *form, double height) {
    const double left = form->edge - form->room->y;
    if (form->edge > 0 && left > 0 && left < height)
        cut_top(form->room, left);
}

Rect form_heading(Form *form, const char *title, Colour colour) {
    cut_top(form->room, !form->section.text[0] ? 8 : form->tight ? 12 : 20);
    // With its first row.
    form_keep_whole(form, 76);
    begin_section(form, title, colour);
    const Font font = font_bold(15);
    DrawList *list = form->ui->list;
    Rect box = cut_top(form->room, ceil(paragraph_height(list, font, title, form->room->w)));
    draw_paragraph(list, box, font, colour, title);
    cut_top(form->room, 6);
    return cut_left(&box, draw_text_width(list, font, title));
}

static void note(const Form *form, Colour colour, const char *text) {
    DrawList *list = form->ui->list;
    const Font font = font_regular(14);
    draw_paragraph(list,
                   cut_top(form->room, ceil(paragraph_height(list, font, text, form->room->w)) + 6),
                   font, colour, text);
}

void form_note(const Form *form, const char *text) {
    note(form, form->ui->theme->soft, text);
}

void form_warning(const Form *form, const char *text) {
    note(form, form->ui->theme->fault, sentence("! %s", text).text);
}

bool form_acts(const Form *form, const char *key) {
    return scene_key_acts(form->stage->scene, key);
}

static bool is_among(const Param *param, const char *const *keys) {
    while (*keys && form_param(*keys) != param)
        keys++;
    return *keys != NULL;
}

// A harbour has no reload, and nothing falls on a chart. Find still reaches these.
static bool suits(const Form *form, const Param *param) {
    static const char *const of_games[] = {"shooter.mode", "shooter.reload",    "wave.count",
                                           "arena.wrap",   "solver.arithmetic", NULL};
    static const char *const of_throws[] = {"bullet.gravity", "bullet.drag.linear",
                                            "bullet.drag.quadratic", "ground.solid", NULL};
    const Terms *terms = form_terms(form);
    return form->offers || param == form->sought || !terms_are_real(terms) ||
           !(is_among(param, of_games) ||
             (terms->units.axes == AXES_COMPASS && is_among(param, of_throws)));
}

bool form_shows(const Form *form, const char *key) {
    const bool kept =
        form->in_use && (ui_had(form->ui, key) || ui_had(form->ui, label("field.%s", key).text));
    return form_acts(form, key) && (scene_number(form->stage->scene, key) != 0 || kept ||
                                    (form->all && suits(form, form_param(key))));
}

void form_offer(const Form *form, const char *key, const char *title) {
    Offers *offers = form->offers;
    if (!offers)
        return;
    const Controls *controls = &form->ui->controls;
    Offer offer = {.param = form_param(key),
                   .key = name_of(key),
                   .control = controls->at[controls->count - 1].name,
                   .title = label("%s", title),
                   .section = form->section};
    // A section's own rows may follow a fold, and then open it to no harm.
    for (int i = form->first_control; i < controls->count; i++)
        if (controls->at[i].role == ROLE_FOLD)
            offer.fold = controls->at[i].name;
    GROW(offers->at, offers->capacity, offers->count + 1);
    offers->at[offers->count++] = offer;
}

void form_flag(const Form *form, const char *key) {
    const Param *param = form_param(key);
    const bool on = scene_number(form->stage->scene, key) != 0;
    form_keep_whole(form, ui_row_height(form->ui));
    if (ui_check(form->ui, key, cut_top(form->room, ui_row_height(form->ui)),
                 param_label(form_terms(form), param).text, on))
        stage_set(form->stage, key, !on);
    ui_tip(form->ui, param_help(form_terms(form), param).text);
    form_offer(form, key, param_label(form_terms(form), param).text);
    cut_top(form->room, GAP);
}

bool form_chip(const Form *form, Rect *line, const char *name, const char *text, Look look) {
    const double width = ui_button_width(form->ui, text) - 10;
    if (line->w < width) {
        *line = cut_top(form->room, ui_row_height(form->ui));
        cut_top(form->room, GAP);
    }
    const Rect box = cut_left(line, width);
    cut_left(line, GAP);
    return ui_button(form->ui, name, box, text, look);
}

bool form_menu(const Form *form, const char *key, int chosen) {
    const Param *param = form_param(key);
    const Terms *terms = form_terms(form);
    form_keep_whole(form, 38);
    const Rect box = cut_top(form->room, fmax(38, ui_row_height(form->ui)));
    cut_top(form->room, 8);
    const bool open = ui_menu(form->ui, key, box,
                              (MenuButton){param_label(terms, param).text,
                                           param_choice_title(terms, param, chosen).text,
                                           param_choice_help(terms, param, chosen).text});
    form_offer(form, key, param_label(terms, param).text);
    return open;
}

MenuItem form_item(const Form *form, const char *key, int index, int chosen) {
    const Param *param = form_param(key);
    return (MenuItem){.name = name_of(label("%s.%s", key, param_choice(param, index)).text),
                      .label = param_choice_title(form_terms(form), param, index),
                      .detail = param_choice_help(form_terms(form), param, index),
                      .on = index == chosen};
}

void form_choice(const Form *form, const char *key, bool titled) {
    form_keep_whole(form, titled ? 64 : 0);
    if (titled)
        form_note(form, form_title(form, key).text);
    const int chosen = (int)scene_number(form->stage->scene, key);
    if (!form_menu(form, key, chosen))
        return;
    for (int i = 0; param_choice(form_param(key), i); i++)
        if (ui_menu_item(form->ui, form_item(form, key, i, chosen)))
            stage_set(form->stage, key, i);
}

void form_text(const Form *form, const char *key, const char *value) {
    Ui *ui = form->ui;
    const Label title = form_title(form, key);
    Rect row = cut_top(form->room, ui_row_height(ui));
    draw_text_in(
        ui->list,
        cut_left(&row, fmax(84, draw_text_width(ui->list, font_regular(15), title.text) + 6)),
        ALIGN_LEFT, font_regular(15), ui->theme->ink, title.text);
    const Typed typed = ui_field(ui, label("field.%s", key).text, row,
                                 (Field){.kind = FIELD_NAME,
                                         .value = name_shown(value).text,
                                         .label = form_label(form, title.text).text});
    ui_tip(ui, param_help(form_terms(form), form_param(key)).text);
    form_offer(form, key, title.text);
    if (typed.text)
        stage_set_text(form->stage, key, name_to_keep(typed.text));
    cut_top(form->room, 2 * GAP);
}

bool form_button(const Form *form, const char *name, const char *text, const char *tip) {
    const bool clicked =
        ui_button(form->ui, name, cut_top(form->room, ui_row_height(form->ui)), text, LOOK_PLAIN);
    ui_tip(form->ui, tip);
    cut_top(form->room, 2 * GAP);
    return clicked;
}

void form_script(const Form *form, int owner) {
    const Label key = script_key(owner), title = say_label(form_terms(form), "Edit the code");
    if (!page_has_panels(&form->stage->scene->view))
        return;
    if (form_button(form, label("show.%s", key.text).text, title.text,
                    say(form_terms(form), "Show the editor.").text))
        script_choose(form->stage, owner);
    form_offer(form, key.text, form_title(form, key.text).text);
}

void form_command(const Form *form, const char *name) {
    command_button(form->ui, form->stage, name, cut_top(form->room, ui_row_height(form->ui)),
                   LOOK_PLAIN);
    cut_top(form->room, 2 * GAP);
}

// A fold's slot is 0 until it has been opened or closed, and then above or below 0.
bool form_fold(const Form *form, const char *name, const char *title) {
    double *open = ui_slot(form->ui, name);
    if (ui_fold(form->ui, name, cut_top(form->room, ui_row_height(form->ui)), title, *open > 0))
        *open = *open > 0 ? -1 : 1;
    return *open > 0 || form->offers;
}

bool form_folded_section(Form *form, const char *name, const char *title, const char *summary) {
    begin_section(form, title, form->ui->theme->ink);
    return form_fold(form, name, summary ? summary : title);
}

bool form_rare_section(Form *form, const char *name, const char *title, Colour colour,
                       bool at_work) {
    if (!form->all) {
        form_heading(form, title, colour);
        return true;
    }
    begin_section(form, title, colour);
    if (at_work && *ui_slot(form->ui, name) == 0)
        *ui_slot(form->ui, name) = 1;
    return form_fold(form, name, title);
}
