#include "app/export/column.h"

#include "base/number.h"
#include "draw/paragraph.h"
#include "ui/field.h"

static const double TITLE_WIDTH = 66;
static const double GAP = 4;

Rect column_row(Column *column, const char *title) {
    cut_top(&column->room, title ? column->group_gap : GAP);
    Rect row = cut_top(&column->room, BUTTON_HEIGHT);
    draw_text_in(column->ui->list, cut_left(&row, TITLE_WIDTH), ALIGN_LEFT, font_regular(14),
                 column->ui->theme->soft, title ? title : "");
    return row;
}

Rect column_cell(Rect row, int index, int across) {
    const double pitch = (row.w + GAP) / across;
    return rect(round(row.x + pitch * (index % across)), row.y, floor(pitch - GAP), row.h);
}

int column_choose(Column *column, Option group, const Option *options, int count, int chosen) {
    const int across = count > 9 && column->room.w >= 400 ? 4 : 3;
    Rect row = {0};
    int result = chosen;
    for (int i = 0; i < count; i++) {
        if (i % across == 0)
            row = column_row(column, i == 0 ? group.label : NULL);
        if (ui_button(column->ui, label("export.%s.%s", group.name, options[i].name).text,
                      column_cell(row, i, across), options[i].label, look_chosen(i == chosen)))
            result = i;
    }
    column->changed |= result != chosen;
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

Stage column_stage(const Column *column) {
    return column->drawing ? drawing_stage(column->drawing) : editor_stage(column->editor);
}
