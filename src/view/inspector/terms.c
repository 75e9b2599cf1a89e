// The terms that the problem is posed in: its units, its axes and its names.
#include "view/inspector/sections.h"

bool terms_are_real(const Terms *terms) {
    return units_length_at(units_length_index(&terms->units))->size > 0;
}

// A pixel has no real size.
static bool convertible(const Form *form, const char *key, int choice) {
    return form_param(key) != form_param("units.length") ||
           (units_length_at(choice)->size > 0) == terms_are_real(form_terms(form));
}

static void unit_menu(const Form *form, const char *key, bool convert, bool described) {
    const Param *param = form_param(key);
    const int chosen = (int)scene_number(form->stage->scene, key);
    form_note(form, param_label(form_terms(form), param).text);
    if (!form_menu(form, key, chosen))
        return;
    for (int i = 0; param_choice(param, i); i++) {
        MenuItem item = form_item(form, key, i, chosen);
        const bool converts = convert && convertible(form, key, i);
        if (!described)
            item.detail = sentence("%s", convert && !converts
                                             ? tr("Keeps the numbers: a pixel has no real size.")
                                             : "");
        if (ui_menu_item(form->ui, item) && i != chosen)
            stage_ask(form->stage, (Request){.kind = converts ? REQUEST_CONVERT : REQUEST_SET_TEXT,
                                             .name = name_of(key),
                                             .text = param_choice(param, i)});
    }
}

static void units_section(Form *form) {
    Ui *ui = form->ui;
    const Units *units = &form_terms(form)->units;
    const Label summary = say_label(form_terms(form), "Units: {length} and {time}",
                                    AS_TEXT("length", units_spoken(units, DIM_LENGTH, false).text),
                                    AS_TEXT("time", units_spoken(units, DIM_TIME, false).text));
    if (!form_folded_section(form, "more.units", tr("Units"), summary.text))
        return;
    const bool convert = *ui_slot(ui, "units.keep") == 0;
    if (ui_check(ui, "units.convert", cut_top(form->room, ui_row_height(ui)),
                 tr("Convert the numbers"), convert))
        *ui_slot(ui, "units.keep") = convert;
    ui_tip(ui, tr("When this is on, a change of units or axes keeps the problem the same and "
                  "changes its numbers. When it is off, the numbers stay and mean something new."));
    cut_top(form->room, 4);
    unit_menu(form, "units.length", convert, false);
    unit_menu(form, "units.time", convert, false);
    unit_menu(form, "units.axes", convert, true);
    if (form_acts(form, "units.tick"))
        form_fields(form, tr("Tick"), "units.tick", NULL);
}

void terms_sections(Form *form) {
    const Names *names = &form_terms(form)->names;
    units_section(form);
    if (!form_folded_section(form, "more.names", tr("Names"), NULL))
        return;
    form_text(form, "names.shooter", names->shooter);
    form_text(form, "names.target", names->target);
    form_text(form, "names.bullet", names->bullet);
    if (form_acts(form, "names.current"))
        form_text(form, "names.current", names->current);
    form_choice(form, "view.looks", true);
}
