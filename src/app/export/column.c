#include "app/export/column.h"

#include "scene/lesson/placeholder.h"
#include "ui/menu.h"

static const double GAP = 4;

static double width_for(const Ui *ui, const char *title) {
    return ceil(draw_text_width(ui->list, font_regular(14), title)) + 8;
}

double column_title_width(const Ui *ui) {
    // Translators: the other titles of rows in the Export dialog line up if they are no longer.
    return width_for(ui, tr("Exact size"));
}

// The title has a line of its own where it would leave less than `needed` beside it.
static Rect row_of_width(Column *column, const char *title, double needed) {
    const char *shown = title ? tr(title) : "";
    const double width = fmax(column_title_width(column->ui), width_for(column->ui, shown));
    const bool above = width + needed > column->room.w;
    cut_top(&column->room, title ? GROUP_GAP : GAP);
    const Rect line = cut_top(&column->room, above && title ? 22 : 0);
    Rect row = cut_top(&column->room, title ? 30 : BUTTON_HEIGHT);
    draw_text_in(column->ui->list, above ? line : cut_left(&row, width), ALIGN_LEFT,
                 font_regular(14), column->ui->theme->soft, shown);
    return row;
}

Rect column_row(Column *column, const char *title) {
    return row_of_width(column, title, 0);
}

Rect column_cell(Rect row, int index, int across) {
    const double pitch = (row.w + GAP) / across;
    return rect(round(row.x + pitch * index), row.y, floor(pitch - GAP), row.h);
}

int column_choose(Column *column, Option group, const Option *options, int count, int chosen) {
    double widest = 0;
    for (int i = 0; i < count; i++)
        widest = fmax(widest, ui_button_width(column->ui, tr(options[i].label)));
    const Rect row = row_of_width(column, group.label, count * widest);
    int result = chosen;
    for (int i = 0; i < count; i++) {
        if (ui_button(column->ui, label("export.%s.%s", group.name, options[i].name).text,
                      column_cell(row, i, count), tr(options[i].label), look_chosen(i == chosen)))
            result = i;
    }
    column->changed |= result != chosen;
    return result;
}

int column_menu(Column *column, Option group, const Option *options, int count, int chosen,
                const char *other) {
    const MenuButton button = {.label = tr(group.label),
                               .value = chosen >= 0 ? tr(options[chosen].label) : other};
    if (!ui_menu(column->ui, label("export.%s", group.name).text,
                 row_of_width(column, group.label, ui_menu_width(column->ui, button.value) + 12),
                 button))
        return chosen;
    int result = chosen;
    for (int i = 0; i < count; i++) {
        const Label name = label("export.%s.%s", group.name, options[i].name);
        if (ui_menu_item(column->ui, (MenuItem){.name = name_of(name.text),
                                                .label = label("%s", tr(options[i].label)),
                                                .on = i == chosen})) {
            result = i;
            column->changed = true;
        }
    }
    return result;
}

bool column_toggled(Column *column, Rect box, Option option, bool on) {
    const bool clicked =
        ui_check(column->ui, label("export.%s", option.name).text, box, tr(option.label), on);
    ui_tip(column->ui, tr(option.tip));
    column->changed |= clicked;
    return clicked;
}

bool column_number(Column *column, Option field, Rect box, const char *hint,
                   bool (*check)(double number, Error *error), double *value) {
    Error *error = &column->choices->refused;
    const Typed typed = ui_field(column->ui, label("export.%s", field.name).text, box,
                                 (Field){.kind = FIELD_NUMBER,
                                         .value = *value > 0 ? number_exact(*value).text : "",
                                         .hint = tr(hint),
                                         .label = tr(field.label)});
    ui_tip(column->ui, tr(field.tip));
    double number = 0;
    if (!typed.text)
        return false;
    const bool automatic = hint && !typed.text[0];
    if (!automatic && (!number_parse(typed.text, &number, error) ||
                       (number <= 0 && !error_input(error, "the number must be above 0"))))
        return error_prefix(error, "%s", tr(field.label));
    if (!automatic && check && !check(number, error))
        return false;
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
