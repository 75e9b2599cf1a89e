#include "app/export/column.h"

#include "base/number.h"
#include "draw/paragraph.h"
#include "scene/lesson/placeholder.h"
#include "ui/menu.h"

static const double TITLE_WIDTH = 66;
static const double GAP = 4;

Rect column_row(Column *column, const char *title) {
    cut_top(&column->room, title ? column->group_gap : GAP);
    Rect row = cut_top(&column->room, title ? fmax(BUTTON_HEIGHT, 30) : BUTTON_HEIGHT);
    draw_text_in(column->ui->list, cut_left(&row, TITLE_WIDTH), ALIGN_LEFT, font_regular(14),
                 column->ui->theme->soft, title ? title : "");
    return row;
}

Rect column_cell(Rect row, int index, int across) {
    const double pitch = (row.w + GAP) / across;
    return rect(round(row.x + pitch * index), row.y, floor(pitch - GAP), row.h);
}

int column_choose(Column *column, Option group, const Option *options, int count, int chosen) {
    const Rect row = column_row(column, group.label);
    int result = chosen;
    for (int i = 0; i < count; i++) {
        if (ui_button(column->ui, label("export.%s.%s", group.name, options[i].name).text,
                      column_cell(row, i, count), options[i].label, look_chosen(i == chosen)))
            result = i;
    }
    column->changed |= result != chosen;
    return result;
}

int column_menu(Column *column, Option group, const Option *options, int count, int chosen,
                const char *other) {
    const MenuButton button = {.label = group.label,
                               .value = chosen >= 0 ? options[chosen].label : other};
    if (!ui_menu(column->ui, label("export.%s", group.name).text, column_row(column, group.label),
                 button))
        return chosen;
    int result = chosen;
    for (int i = 0; i < count; i++) {
        const Label name = label("export.%s.%s", group.name, options[i].name);
        if (ui_menu_item(column->ui, (MenuItem){.name = name_of(name.text),
                                                .label = label("%s", options[i].label),
                                                .on = i == chosen})) {
            result = i;
            column->changed = true;
        }
    }
    return result;
}

bool column_toggled(Column *column, Rect box, Option option, const char *tip, bool on) {
    const bool clicked =
        ui_check(column->ui, label("export.%s", option.name).text, box, option.label, on);
    ui_tip(column->ui, tip);
    column->changed |= clicked;
    return clicked;
}

bool column_number(Column *column, Option field, Rect box, const char *hint, double *value) {
    Error *error = &column->choices->refused;
    const Typed typed = ui_field(column->ui, label("export.%s", field.name).text, box,
                                 (Field){.kind = FIELD_NUMBER,
                                         .value = *value > 0 ? number_exact(*value).text : "",
                                         .hint = hint,
                                         .label = field.label});
    ui_tip(column->ui, field.label);
    double number = 0;
    if (!typed.text)
        return false;
    if (hint && !typed.text[0]) {
        *value = 0;
        return true;
    }
    if (!number_parse(typed.text, &number, error))
        return error_prefix(error, "The %s", field.name);
    if (number <= 0)
        return error_set(error, ERROR_INPUT, "The %s must be above 0.", field.name);
    *value = number;
    return true;
}

void words_field(Editor *editor, const char *key, Rect box, Field field, Error *refused) {
    field.kind = FIELD_PARAGRAPH;
    field.most_bytes += placeholder_escapes(field.value);
    const Typed typed = ui_field(editor->ui, label("export.%s", key).text, box, field);
    if (!typed.text)
        return;
    Scene scene = scene_copy(&editor->document.scene);
    scene_set(&scene, key, typed.text, refused);
    editor_edit(editor, &scene);
}

Stage column_stage(const Column *column) {
    return column->drawing ? drawing_stage(column->drawing) : editor_stage(column->editor);
}
