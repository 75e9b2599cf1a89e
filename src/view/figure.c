#include "view/figure.h"

#include "draw/paragraph.h"
#include "view/panels.h"

bool figure_offers(const Stage *stage, Panel panel, Error *error) {
    if (panel == PANEL_ROOTS && stage->study->trace.construction != CONSTRUCTION_QUADRATIC)
        return error_set(error, ERROR_INPUT,
                         "the roots panel needs one of the quadratic solvers, not %s; add --set "
                         "solver.name=quadratic",
                         stage->study->solver->name);
    return true;
}

static void composed(Ui *ui, const Stage *stage, Rect box) {
    const Sentence words = stage_sentence(stage);
    const char *text = stage->scene->caption[0] ? stage->scene->caption : words.text;
    const Rect room = rect(0, 0, box.w - 16, box.h * 0.25);
    const Font font = paragraph_fit(ui->list, font_regular(18), 12, text, room);
    const double height = fmin(room.h, paragraph_height(ui->list, font, text, room.w));
    draw_paragraph(ui->list, rect_inset(cut_bottom(&box, height + 12), 8, 6), font, ui->theme->ink,
                   text);
    const bool wide = box.w > box.h * 1.15;
    plot_view(ui, stage, wide ? cut_right(&box, box.w * 0.44) : cut_bottom(&box, box.h * 0.44));
    (wide ? cut_right : cut_bottom)(&box, PANEL_GAP);
    arena_view(ui, stage, box);
}

void figure_view(Ui *ui, const Stage *stage, Panel panel, Rect box) {
    static void (*const views[])(Ui *, const Stage *, Rect) = {
        [PANEL_FIGURE] = composed,  [PANEL_ARENA] = arena_view, [PANEL_BDIF] = bdif_view,
        [PANEL_ROOTS] = roots_view, [PANEL_STEPS] = steps_view, [PANEL_CODE] = code_view};
    views[panel](ui, stage, box);
}
