// The check of a shot that has ended: its triangle and sums, and the plot that gives its time.
#include "draw/maths.h"
#include "draw/paragraph.h"
#include "sim/gun.h"
#include "view/kit/numbers.h"
#include "view/kit/plot.h"
#include "view/panels.h"

static const double LEAST_SIZE = 15, GREATEST_SIZE = 24, LINE_EMS = 17.5;
static const double LEAST_TRIANGLE = 72, GREATEST_TRIANGLE = 190;
static const double LEAST_SIDE = 12, LABELLED_HEIGHT = 42;

bool check_is_offered(const Stage *stage) {
    return !stage->history && !stage->conceal && !stage->locked && !stage->live &&
           studies_check(stage->studies)->sums.count > 0;
}

bool check_is_due(const Stage *stage) {
    return check_is_offered(stage) && stage->moment.frame > 0 &&
           explain_decided(stage->study, stage->moment.frame);
}

static void draw_name(Ui *ui, const Stage *stage, Vec2 at, Align align, Font font, Colour colour,
                      const Label *name) {
    const double width = draw_text_width(ui->list, font, name->text);
    const double left = at.x - (align == ALIGN_LEFT ? 0 : align == ALIGN_RIGHT ? width : width / 2);
    draw_text(ui->list, vec(left, at.y), ALIGN_LEFT, font, colour, name->text);
    number_link(ui, stage, NULL, name->mention,
                rect(left, at.y - 0.6 * font.size, width, 1.2 * font.size));
}

// It is to scale, unless a side would be too short to see, or its labels would touch.
static void draw_triangle(Ui *ui, const Stage *stage, const CheckTriangle *triangle, Rect box,
                          Font font) {
    const Theme *theme = ui->theme;
    DrawList *list = ui->list;
    const Vec2 way = triangle->way, sign = vec(way.x < 0 ? -1 : 1, way.y > 0 ? 1 : -1);
    const double before = draw_text_width(list, font, triangle->from.text) + 12;
    const double after = 12 + fmax(draw_text_width(list, font, triangle->to.text),
                                   draw_text_width(list, font, triangle->upright.text));
    const Vec2 room = vec(fmax(box.w - before - after, 20), box.h - 2 * font.size);
    const double scale = fmin(room.x / fabs(way.x), room.y / fabs(way.y));
    const double across = draw_text_width(list, font, triangle->across.text);
    const double width = way.x == 0 ? 0 : fmin(fmax(fabs(way.x) * scale, LEAST_SIDE), room.x);
    const double least = across > width ? LABELLED_HEIGHT : LEAST_SIDE;
    const Vec2 size = vec(width, way.y == 0 ? 0 : fmin(fmax(fabs(way.y) * scale, least), room.y));
    const Vec2 from = vec(rect_centre(box).x - sign.x * (size.x + after - before) / 2,
                          rect_centre(box).y - sign.y * (size.y - 0.6 * font.size) / 2);
    const Vec2 to = vec(from.x + sign.x * size.x, from.y + sign.y * size.y);
    const double mark = fmin(9, 0.8 * size.x * size.y / fmax(size.x + size.y, 1));
    const Vec2 corner = vec(to.x, from.y), inner = vec_along(corner, vec(-sign.x, sign.y), mark);
    const Align outward = sign.x > 0 ? ALIGN_LEFT : ALIGN_RIGHT;
    const Align backward = sign.x > 0 ? ALIGN_RIGHT : ALIGN_LEFT;
    const Colour colour = belonging_colour(theme, triangle->length);
    draw_curve(list, (Vec2[]){from, corner, to}, 3, pen_solid(1.5, theme->soft));
    if (size.x > 0 && size.y > 0) {
        draw_curve(list, (Vec2[]){{inner.x, corner.y}, inner, {corner.x, inner.y}}, 3,
                   pen_solid(1, theme->soft));
        const Vec2 normal = vec_unit(vec(-sign.x * size.y, sign.y * size.x));
        draw_name(ui, stage, vec_along(vec_mix(from, to, 0.5), normal, 0.8 * font.size), backward,
                  font_bold(font.size), colour, &triangle->slope);
    }
    draw_line(list, from, to, pen_solid(3, colour));
    draw_disc(list, from, 5, theme->shooter);
    draw_disc(list, to, 5, theme->target);
    draw_name(ui, stage, vec(from.x - sign.x * 10, from.y), backward, font, theme->shooter,
              &triangle->from);
    draw_name(ui, stage, vec(to.x + sign.x * 10, to.y), outward, font, theme->target,
              &triangle->to);
    // A label that is longer than its side sticks out at the corner, clear of the name.
    const double middle = fmax(size.x, across) / 2;
    if (size.x > 0)
        draw_name(ui, stage, vec(from.x + sign.x * middle, from.y - sign.y * font.size),
                  ALIGN_CENTRE, font, theme->ink, &triangle->across);
    if (size.y > 0)
        draw_name(ui, stage,
                  vec(to.x + sign.x * 10, to.y - sign.y * fmax(size.y / 2, 1.25 * font.size)),
                  outward, font, theme->ink, &triangle->upright);
}

static Font note_font(const Derivation *sums, int line, double size) {
    const double smaller = fmax(PLOT_TEXT, round(size * 0.84));
    return line == sums->count - 1 ? font_bold(smaller) : font_regular(smaller);
}

// The heights of a line's words and of its sum, with the space under it.
static Vec2 heights_of(const Ui *ui, const Derivation *sums, int index, double size, double width) {
    const DerivedLine *line = &sums->lines[index];
    return vec(paragraph_height(ui->list, note_font(sums, index, size), line->note.text, width),
               line->maths.text[0]
                   ? maths_height(ui->list, font_regular(size), line->maths.text, width) +
                         (size - LEAST_SIZE) * 1.5 + 2
                   : 0);
}

static double words_height(const Ui *ui, const Derivation *sums, double size, double width) {
    double total = 0;
    for (int i = 0; i < sums->count; i++) {
        const Vec2 heights = heights_of(ui, sums, i, size, width);
        total += heights.x + heights.y;
    }
    return total;
}

void check_body(Ui *ui, const Stage *stage, Rect box) {
    const ShotCheck *check = studies_check(stage->studies);
    const Derivation *sums = &check->sums;
    box = rect_inset(box, 0, 4);
    const double width = box.w - 2 * PANEL_PAD;
    if (!check_is_due(stage)) {
        draw_paragraph(ui->list, rect_inset(box, PANEL_PAD, 8), font_regular(LEAST_SIZE),
                       ui->theme->soft, tr("The check appears when the shot has ended."));
        return;
    }
    // The sketch lies flat, which a tilted picture does not.
    const double caption = stage->scene->view.tilt > 0 ? 1.5 * PLOT_TEXT : 0;
    double size = clamp(floor(width / LINE_EMS), LEAST_SIZE, GREATEST_SIZE), spare;
    while ((spare = box.h - 1 - caption - words_height(ui, sums, size, width)) < 5 * size &&
           size > LEAST_SIZE)
        size--;
    Scroll scroll = ui_scroll_begin(ui, "check", box);
    scroll.content = rect_inset(scroll.content, PANEL_PAD, 0);
    for (int i = 0; i < sums->count; i++) {
        const DerivedLine *line = &sums->lines[i];
        const Vec2 heights = heights_of(ui, sums, i, size, width);
        const Font font = note_font(sums, i, size);
        const Rect words = rect_inset(cut_top(&scroll.content, heights.x), 0, -0.01);
        draw_paragraph(ui->list, words, font,
                       line->maths.text[0] ? ui->theme->soft : ui->theme->ink, line->note.text);
        numbers_link_paragraph(ui, stage, NULL, words, font, &line->note);
        if (heights.y > 0) {
            Rect places[MAX_MENTIONS] = {{0}};
            draw_maths(ui->list, ui->theme, cut_top(&scroll.content, heights.y), font_regular(size),
                       &line->maths, places);
            numbers_link(ui, stage, NULL, &line->maths, places);
        }
        if (i == 0 && caption > 0)
            draw_text(ui->list, rect_centre(cut_top(&scroll.content, caption)), ALIGN_CENTRE,
                      font_regular(PLOT_TEXT), ui->theme->soft, tr("seen from above"));
        if (i == 0)
            draw_triangle(
                ui, stage, &check->triangle,
                rect_inset(cut_top(&scroll.content,
                                   clamp(floor(spare) - 4, LEAST_TRIANGLE, GREATEST_TRIANGLE)),
                           0, clamp((spare - LEAST_TRIANGLE) / 4, 0, 10)),
                font);
    }
    ui_scroll_end(ui, &scroll);
}

// Lines that nearly touch look as if they did. This is the difference of the two sums as written.
static void draw_shortfall(Ui *ui, const Terms *terms, const Plot *plot, double x, double distance,
                           double travelled) {
    const Units *units = &terms->units;
    const double needed = units_shown(units, DIM_LENGTH, distance);
    if (!(needed > 0))
        return;
    const int places = (int)clamp(2 - floor(log10(needed)), 0, 12);
    const double lack = number_round(needed, places) -
                        number_round(units_shown(units, DIM_LENGTH, travelled), places);
    const Label name =
        say_label(terms, "{lack} short",
                  AS_LENGTH("lack", units_unshown(units, DIM_LENGTH, lack), DECIMALS(places)));
    const Font font = font_bold(PLOT_TEXT);
    if (lack > 0 && x + 6 + draw_text_width(ui->list, font, name.text) <= rect_right(plot->area))
        draw_text(ui->list, vec(x + 6, plot->area.y + 0.6 * font.size), ALIGN_LEFT, font,
                  ui->theme->ink, name.text);
}

void check_plot_view(Ui *ui, const Stage *stage, Rect box) {
    const ShotCheck *check = studies_check(stage->studies);
    const Terms *terms = &stage->scene->terms;
    const bool fired = stage->study->result.solution.fires;
    const double reach = fired ? 0 : gun_speed(&stage->scene->rules) * check->span;
    box = panel_begin(ui, box, fired ? tr("How far apart they are") : tr("Is it ever far enough?"),
                      NULL);
    panel_subtitle(ui, &box,
                   say(terms, fired ? N_("The distance from {the bullet} to {the target}, measured "
                                         "all through the run in the picture.")
                              : vec_length(check->drift) > 0
                                  ? N_("The distance to the aim point, and how far {the bullet} "
                                       "goes. To meet, the lines must touch.")
                                  : N_("The distance to {the target}, and how far {the bullet} "
                                       "goes. To meet, the lines must touch."))
                       .text);
    Range heights = {0, reach};
    for (int i = 0; i <= CHECK_SAMPLES; i++)
        heights = range_with(heights, check->apart[i]);
    const Plot plot = plot_axes(
        ui, box, axis_of(terms, DIM_TIME, (Range){0, 1.04 * check->span}, tr("time")),
        axis_of(terms, DIM_LENGTH, (Range){0, (fired ? 1.1 : 1.25) * fmax(heights.high, 1e-9)},
                tr("distance")),
        48);
    Vec2 points[CHECK_SAMPLES + 1];
    for (int i = 0; i <= CHECK_SAMPLES; i++)
        points[i] = plot_point(&plot, check->span * i / CHECK_SAMPLES, check->apart[i]);
    const Pen distance = pen_solid(2.4, fired ? ui->theme->ink : ui->theme->target);
    draw_curve(ui->list, points, COUNT(points), distance);
    if (!fired) {
        const Pen travelled = pen_dashed(2.4, ui->theme->shooter);
        draw_line(ui->list, plot_point(&plot, 0, 0), plot_point(&plot, check->span, reach),
                  travelled);
        draw_disc(ui->list, plot_point(&plot, check->time, reach * check->time / check->span), 5,
                  ui->theme->shooter);
        Rect row = plot.foot;
        legend_entry(ui, &row, distance, tr("distance"));
        legend_entry(ui, &row, travelled, check->at_most ? tr("at most") : tr("travelled"));
    }
    const long sample = lround(CHECK_SAMPLES * check->time / check->span);
    const Vec2 at = points[sample];
    if (!fired)
        draw_shortfall(ui, terms, &plot, at.x, check->apart[sample],
                       reach * check->time / check->span);
    const bool hit = result_hit(&stage->study->result);
    const Colour colour = hit || !fired ? ui->theme->ink : ui->theme->fault;
    draw_disc(ui->list, at, 5, colour);
    draw_line(ui->list, at, vec(at.x, plot.area.y), pen_dashed(1.2, colour));
    const Font font = font_bold(PLOT_TEXT);
    const Label name = say_label(terms, check->closest ? N_("closest after {t}") : N_("after {t}"),
                                 AS_TIME("t", check->time));
    const double half = draw_text_width(ui->list, font, name.text) / 2;
    if (2 * half <= plot.head.w)
        draw_name(ui, stage,
                  vec(clamp(at.x, plot.head.x + half, rect_right(plot.head) - half),
                      rect_centre(plot.head).y),
                  ALIGN_CENTRE, font, colour, &name);
}
