#include "app/lesson/edit.h"

#include "ui/field.h"
#include "ui/menu.h"
#include "view/kit/plot.h"

#include <string.h>

static const double GAP = 4;

// The menus offer these. A file may name any number of the scene.
static const char *const usual_keys[] = {
    "bullet.speed",      "target.speed", "target.course", "target.range",       "target.x",
    "target.y",          "target.vx",    "target.vy",     "target.radius",      "bullet.gravity",
    "shooter.delay",     "halving.step", "scan.step",     "target.circle.turn", "bullet.turn",
    "bullet.navigation", "wind.x"};

// Returns the key that was picked, or NULL.
static const char *key_menu(Classroom *room, Rect *column, const char *name, const char *title) {
    Ui *ui = room->editor->ui;
    const char *picked = NULL;
    cut_top(column, GAP);
    if (!ui_menu(ui, name, cut_top(column, BUTTON_HEIGHT),
                 (MenuButton){.label = title, .value = title}))
        return NULL;
    for (int i = 0; i < COUNT(usual_keys); i++)
        if (param_find(usual_keys[i]) &&
            ui_menu_item(ui, (MenuItem){.name = name_of(label("%s.%s", name, usual_keys[i]).text),
                                        .label = slide_key_title(&classroom_slide(room)->scene,
                                                                 usual_keys[i])}))
            picked = usual_keys[i];
    return picked;
}

// True when its Remove is clicked.
static bool key_row(Classroom *room, Rect *column, const char *list, Label key) {
    Ui *ui = room->editor->ui;
    Rect row = cut_top(column, BUTTON_HEIGHT);
    const bool removed =
        ui_button(ui, label("%s.remove.%s", list, key.text).text,
                  cut_right(&row, ui_button_width(ui, tr("Remove")) - 8), tr("Remove"), LOOK_LINK);
    draw_text_in(ui->list, row, ALIGN_LEFT, font_regular(14), ui->theme->ink,
                 slide_key_title(&classroom_slide(room)->scene, key.text).text);
    return removed;
}

void lesson_slider_rows(Classroom *room, Rect *column) {
    for (int i = 0; i < classroom_slide(room)->slider_count; i++) {
        if (!key_row(room, column, "slide.slider", classroom_slide(room)->sliders[i]))
            continue;
        Slide *slide = slide_clone(classroom_slide(room));
        memmove(&slide->sliders[i], &slide->sliders[i + 1],
                (size_t)(--slide->slider_count - i) * sizeof *slide->sliders);
        lesson_edit_slide(room, slide);
    }
    if (classroom_slide(room)->slider_count == MAX_SLIDERS)
        return;
    const char *key = key_menu(room, column, "slide.slider", tr("Add a slider"));
    if (!key)
        return;
    Slide *slide = slide_clone(classroom_slide(room));
    Error error;
    if (slide_add_slider(slide, key, &error)) {
        lesson_edit_slide(room, slide);
        return;
    }
    slide_release(slide);
    editor_tell_refusal(room->editor, &error);
}

static void range_fields(Classroom *room, Rect row, int index) {
    static const char *const parts[] = {"from", "to", "step"};
    static const char *const titles[] = {NC_("a range", "from"), NC_("a range", "to"),
                                         NC_("a range", "step")};
    Ui *ui = room->editor->ui;
    Variation variation = classroom_slide(room)->variations[index];
    double *const values[] = {&variation.from, &variation.to, &variation.step};
    const double width = (row.w - 2 * GAP) / COUNT(parts);
    for (int i = 0; i < COUNT(parts); i++) {
        Rect box = rect(row.x + i * (width + GAP), row.y, width, row.h);
        draw_text_in(ui->list, cut_top(&box, 18), ALIGN_RIGHT, font_regular(13), ui->theme->soft,
                     tr(titles[i]));
        const Number value = number_digits(*values[i], 9);
        const Typed typed =
            ui_field(ui, label("field.vary.%s.%s", variation.key.text, parts[i]).text, box,
                     (Field){.kind = FIELD_NUMBER, .value = value.text, .label = tr(titles[i])});
        Error error;
        if (!typed.text)
            continue;
        if (!number_parse(typed.text, values[i], &error)) {
            editor_tell_refusal(room->editor, &error);
            return;
        }
        // The other end gives way, so that they can be typed in either order.
        if (variation.from > variation.to)
            variation.from = variation.to = *values[i];
        Slide *slide = slide_clone(classroom_slide(room));
        slide->variations[index] = variation;
        lesson_edit_slide(room, slide);
    }
}

// Two round steps to either side of the slide's own number.
static Variation around(const Scene *scene, const char *key) {
    const Param *param = param_find(key);
    const double value = slide_key_number(scene, key);
    const double step =
        fmax(value == 0 ? 1 : nice_step(fabs(value) / 12), param->type == PARAM_WHOLE);
    const double middle = round(value / step) * step;
    const bool may_go_below = value != 0 || param->limits.low < 0;
    return (Variation){label("%s", key), number_round(middle - (may_go_below ? 2 * step : 0), 9),
                       number_round(middle + 2 * step, 9), step};
}

void lesson_variation_rows(Classroom *room, Rect *column) {
    for (int i = 0; i < classroom_slide(room)->variation_count; i++) {
        const bool removed =
            key_row(room, column, "slide.vary", classroom_slide(room)->variations[i].key);
        range_fields(room, cut_top(column, BUTTON_HEIGHT + 18), i);
        if (!removed)
            continue;
        Slide *slide = slide_clone(classroom_slide(room));
        memmove(&slide->variations[i], &slide->variations[i + 1],
                (size_t)(--slide->variation_count - i) * sizeof *slide->variations);
        lesson_edit_slide(room, slide);
    }
    if (classroom_slide(room)->variation_count == MAX_VARIATIONS)
        return;
    const char *key = key_menu(room, column, "slide.vary", tr("Vary a number"));
    for (int i = 0; key && i < classroom_slide(room)->variation_count; i++)
        if (strcmp(key, classroom_slide(room)->variations[i].key.text) == 0)
            return;
    if (!key)
        return;
    Slide *slide = slide_clone(classroom_slide(room));
    slide->variations[slide->variation_count++] = around(&slide->scene, key);
    lesson_edit_slide(room, slide);
}
