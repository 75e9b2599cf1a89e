// The Export dialog's choice of size: in pixels or on paper, with its scale and its text.
#include "app/export/column.h"

#include "render/files/figure.h"

typedef struct Paper {
    Vec2 size;
    SizeUnit unit;
} Paper;

void choose_paper(Column *column) {
    static const Option names[] = {{"auto", N_("Automatic")},   {"small", "800 × 450 px"},
                                   {"large", "1920 × 1080 px"}, {"low", "85 × 60 mm"},
                                   {"column", "85 × 110 mm"},   {"page", "170 × 100 mm"}};
    static const Paper papers[] = {{{0, 0}, SIZE_PIXELS},         {{800, 450}, SIZE_PIXELS},
                                   {{1920, 1080}, SIZE_PIXELS},   {{85, 60}, SIZE_MILLIMETRES},
                                   {{85, 110}, SIZE_MILLIMETRES}, {{170, 100}, SIZE_MILLIMETRES}};
    FigureLayout *layout = &column->choices->layout;
    int preset = -1;
    for (int i = 0; i < COUNT(papers); i++)
        if (vec_distance(papers[i].size, layout->size) == 0 && papers[i].unit == layout->unit)
            preset = i;
    const int chosen = column_menu(column, (Option){"size", N_("Size")}, names, COUNT(names),
                                   preset, layout_size_label(layout->size, layout->unit).text);
    if (chosen == preset)
        return;
    layout->size = papers[chosen].size;
    layout->unit = papers[chosen].unit;
}

static void take_side(Column *column, Option field, Rect box, const Vec2 *size, double *side) {
    FigureLayout *layout = &column->choices->layout;
    double typed = *side;
    if (!column_number(column, field, box, NULL, NULL, &typed))
        return;
    if (layout->unit == SIZE_PIXELS && (typed > FIGURE_MAX_SIDE || typed != floor(typed))) {
        error_input(&column->choices->refused, "{field}: give a whole number from 1 to 16,384 px",
                    AS_TEXT("field", tr(field.label)));
        return;
    }
    *side = fmin(typed, FIGURE_MAX_SIDE);
    layout->size = *size;
    column->changed = true;
}

// The picture keeps its size when the unit changes.
static void choose_unit(Column *column, Rect box, Vec2 size) {
    static const Option units[] = {{"px", "px"}, {"mm", "mm"}};
    FigureLayout *layout = &column->choices->layout;
    for (int i = 0; i < COUNT(units); i++) {
        if (!ui_button(column->ui, label("export.unit.%s", units[i].name).text,
                       column_cell(box, i, COUNT(units)), units[i].label,
                       look_chosen(i == (int)layout->unit)) ||
            i == (int)layout->unit)
            continue;
        const double factor = i == SIZE_MILLIMETRES ? 25.4 / 96 : 96 / 25.4;
        layout->size = vec(fmax(1, round(size.x * factor)), fmax(1, round(size.y * factor)));
        layout->unit = (SizeUnit)i;
        column->changed = true;
    }
}

static Rect after_word(const Column *column, Rect box, const char *word) {
    DrawList *list = column->ui->list;
    draw_text_in(list, cut_left(&box, ceil(draw_text_width(list, font_regular(14), word)) + 10),
                 ALIGN_CENTRE, font_regular(14), column->ui->theme->soft, word);
    return box;
}

void choose_exact_size(Column *column) {
    FigureLayout *layout = &column->choices->layout;
    Vec2 size = layout->size;
    if (size.x <= 0) {
        const Stage stage = column_stage(column);
        size =
            figure_usual_size(&stage, layout->panel, choices_layout(column->choices).strip.count);
    }
    Rect row = column_row(column, N_("Exact size"));
    Rect sides = rect(row.x, row.y, rect_right(column_cell(row, 1, 3)) - row.x, row.h);
    const double side = floor((sides.w - 22) / 2);
    take_side(column, (Option){"width", N_("Width"), N_("The width of the figure")},
              cut_left(&sides, side), &size, &size.x);
    take_side(column, (Option){"height", N_("Height"), N_("The height of the figure")},
              cut_right(&sides, side), &size, &size.y);
    draw_text_in(column->ui->list, sides, ALIGN_CENTRE, font_regular(14), column->ui->theme->soft,
                 "×");
    choose_unit(column, column_cell(row, 2, 3), size);

    row = column_row(column, NULL);
    column->changed |= column_number(
        column,
        (Option){"scale", N_("Scale"), N_("Enlarges the same layout. On paper, it adds pixels.")},
        after_word(column, cut_left(&row, round(0.42 * row.w)), tr("scale")), NULL, NULL,
        &layout->scale);
    column->changed |= column_number(
        column, (Option){"text", N_("Text size"), N_("The size of the smallest text, in points")},
        after_word(column, row, tr("text, pt")), N_("auto"), layout_check_text, &layout->text);
}
