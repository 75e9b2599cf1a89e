// The inspector's rows for what differs between the two pictures.
#include "view/beside/pair.h"

#include "base/number.h"
#include "study/lesson/slide.h"
#include "ui/field.h"

// The menu offers those that act in the scene. A file or --set may name any other.
static const char *const usual_keys[] = {
    "solver.name",    "solver.tolerance", "scan.step",    "halving.step",  "solver.arithmetic",
    "solver.predict", "target.path",      "target.speed", "target.course", "bullet.speed",
    "bullet.gravity", "bullet.guidance",  "shooter.delay"};

// Some value other than the scene's, so that the pictures differ from the start.
static Label other_value(const Scene *scene, const char *key) {
    const Param *param = param_find(key);
    const double now = scene_number(scene, key);
    if (param->type == PARAM_CHOICE)
        return label("%s",
                     param_choice(param, param_choice(param, (int)now + 1) ? (int)now + 1 : 0));
    const double other = now != 0 ? now / 2 : param->usual.high / 4;
    return label("%s", number_digits(param_shown(&scene->terms, param, other), 3).text);
}

static void key_menu(const Form *form, const char *title) {
    const Scene *scene = form->stage->scene;
    const Rect box = cut_top(form->room, fmax(38, ui_row_height(form->ui)));
    cut_top(form->room, 8);
    if (!ui_menu(form->ui, "view.beside.key", box,
                 (MenuButton){tr("What is different"), title,
                              tr("The one thing that the second picture changes")}))
        return;
    for (int i = 0; i < COUNT(usual_keys); i++) {
        const char *key = usual_keys[i];
        if (form_acts(form, key) &&
            ui_menu_item(form->ui,
                         (MenuItem){.name = name_of(label("beside.%s", key).text),
                                    .label = slide_key_title(scene, key),
                                    .on = param_find(key) == param_find(scene->view.beside.key)})) {
            stage_set_text(form->stage, "view.beside.key", key);
            stage_set_text(form->stage, "view.beside.value", other_value(scene, key).text);
        }
    }
}

static void value_menu(const Form *form, const Param *param, int chosen, Rect box) {
    const Terms *terms = form_terms(form);
    if (!ui_menu(form->ui, "view.beside.value", box,
                 (MenuButton){tr("In the second picture"),
                              param_choice_title(terms, param, chosen).text,
                              param_choice_help(terms, param, chosen).text}))
        return;
    const int picked = choice_items(form->ui, terms, "beside", param, chosen);
    if (picked >= 0)
        stage_set_text(form->stage, "view.beside.value", param_choice(param, picked));
}

void beside_section(Form *form) {
    const Stage *stage = form->stage;
    const Beside *beside = &stage->scene->view.beside;
    const Param *param = param_find(beside->key);
    Error error;
    const Studies *other = studies_beside(stage->studies, &error);
    form_heading(form, tr("Side by side"), form->ui->theme->ink);
    form_note(form, tr("What is different"));
    key_menu(form, param_label(form_terms(form), param).text);
    form_note(form, tr("In the second picture"));
    const Rect box = cut_top(form->room, fmax(38, ui_row_height(form->ui)));
    cut_top(form->room, 8);
    if (other && param->type == PARAM_CHOICE) {
        value_menu(form, param, (int)scene_number(studies_scene(other), beside->key), box);
        return;
    }
    const Typed typed = ui_field(
        form->ui, "field.view.beside.value", box,
        (Field){.kind = param->type == PARAM_CHOICE || param->type == PARAM_FLAG ? FIELD_NAME
                                                                                 : FIELD_NUMBER,
                .value = beside->value,
                .label = tr("In the second picture"),
                .most_bytes = BESIDE_MAX_BYTES});
    if (typed.text)
        stage_set_text(stage, "view.beside.value", typed.text);
}
