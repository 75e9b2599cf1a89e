#include "view/plots/bdif_log.h"

#include "draw/paragraph.h"
#include "view/kit/marks.h"
#include "view/plots/bdif_window.h"

static const double SMALL = 8;
static const double AROUND_MARK = 2 * MARK_RADIUS + 5;

static Vec2 point_of(const Stage *stage, const Plot *plot, double t, double bdif) {
    return plot_point(plot, t, bdif_height(stage, t, bdif));
}

static void draw_square(Ui *ui, Vec2 at, double side, double width, Colour colour) {
    draw_frame(ui->list, rect_around(at, side, side), 0, width, colour);
}

void bdif_log_verdict(Ui *ui, Comparison comparison, Rect *box) {
    const Colour colour = comparison.same ? ui->theme->ink : ui->theme->fault;
    Rect room = rect(0, 0, box->w - 20, fmax(box->h * 0.25, 36));
    const Font font = paragraph_fit(ui->list, font_regular(14), 11, comparison.says.text, room);
    room = cut_bottom(box, paragraph_height(ui->list, font, comparison.says.text, room.w) + 9);
    cut_top(&room, 8);
    const Vec2 sign = vec(cut_left(&room, 20).x + 6, room.y + paragraph_leading(font) / 2);
    (comparison.same ? draw_tick : draw_cross)(ui->list, sign, 4.5, pen_solid(2, colour));
    draw_paragraph(ui->list, room, font, colour, comparison.says.text);
}

// A row that agrees with a probe on show is a frame around its mark; the rest are small.
void bdif_log_rows(Ui *ui, const Stage *stage, Comparison comparison, const Plot *plot) {
    const ImportedLog *log = stage->log;
    const int agreed = comparison.row < 0 ? log->count : comparison.row;
    const bool searched = stage->study->trace.construction == CONSTRUCTION_SEARCH;
    Vec2 last = vec(INFINITY, INFINITY);
    Vec2 last_framed = last;
    for (int i = log->count - 1; i >= 0 && !ui->list->muted; i--) {
        const ImportedRow row = imported_log_row(log, &comparison, i);
        const Vec2 at = point_of(stage, plot, row.t, row.bdif);
        if (i == comparison.row || !rect_has(rect_inset(plot->area, -1, -1), at) ||
            vec_distance(at, last) < SMALL)
            continue;
        const bool framed = searched && i < agreed && i < stage->moment.step && log->count <= 60 &&
                            vec_distance(at, last_framed) > AROUND_MARK;
        draw_square(ui, at, framed ? AROUND_MARK : SMALL, 1.4, ui->theme->ink);
        last = at;
        last_framed = framed ? at : last_framed;
    }
}

void bdif_log_difference(Ui *ui, const Stage *stage, Comparison comparison, const Plot *plot,
                         Labels *labels) {
    const Colour colour = ui->theme->fault;
    const TraceStep *step = stage_step(stage, comparison.step);
    const ImportedRow differing =
        imported_log_row(stage->log, &comparison, max_int(comparison.row, 0));
    const ImportedRow *row = comparison.row >= 0 ? &differing : NULL;
    if (!step && !row)
        return;
    const Vec2 theirs = row ? point_of(stage, plot, row->t, row->bdif) : vec(NAN, NAN);
    const Vec2 ours = step ? point_of(stage, plot, step->t, step->bdif) : theirs;
    const double apart = vec_distance(ours, theirs);
    const double ring = MARK_RADIUS + 4;
    const bool clear = !step || apart > ring + SMALL;
    if (step && (clear || !row))
        draw_ring(ui->list, ours, ring, pen_solid(2, colour));
    if (step && clear) {
        const Vec2 way = vec_scale(vec_sub(theirs, ours), 1 / apart);
        draw_line(ui->list, vec_along(ours, way, ring), vec_along(theirs, way, -SMALL),
                  pen_dashed(1.6, colour));
    }
    const double side = clear ? SMALL + 4 : AROUND_MARK + 3;
    if (row)
        draw_square(ui, theirs, side, 2.4, colour);
    labels_add(labels, (Tag){.name = "your-log",
                             .anchor = row ? theirs : ours,
                             .clearance = row ? side * 0.75 : ring + 2,
                             .side = vec(-1, 1),
                             .colour = colour,
                             .title = row ? say_label(&stage->scene->terms, "your line {n}",
                                                      AS_NUMBER("n", row->line))
                                          : say_label(&stage->scene->terms, "yours has stopped")});
}

void bdif_log_legend(Ui *ui, const Stage *stage, Rect *row) {
    const Rect sample = cut_left(row, 16);
    draw_square(ui, vec(sample.x + 5, rect_centre(sample).y), SMALL + 1, 1.4, ui->theme->ink);
    const Rect name =
        draw_text_in(ui->list, *row, ALIGN_LEFT, font_regular(PLOT_TEXT), ui->theme->soft,
                     say_label(&stage->scene->terms, "your log").text);
    cut_left(row, name.w + 14);
}
