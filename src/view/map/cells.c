// The cells on the screen, the boundary over them, and reading or loading one.
#include "draw/paragraph.h"
#include "study/words/explain.h"
#include "view/map/layers.h"

static const double MOST_CELLS = 480 * 270;
static const double LEAST_CELL = 1.5;
static const double CURSOR_STRIDE = 12;

static MapGrid grid_for(const Lens *lens, const Scene *scene) {
    const Bullet *bullet = &scene->rules.bullet;
    // A flight with no formula costs each cell a hundred times as much.
    const double cells = flight_type(bullet)->formula ? MOST_CELLS : MOST_CELLS / 9;
    const Rect box = lens->box;
    return map_grid(scene->view.map.over, lens_world(lens, vec(box.x, box.y)),
                    lens_world(lens, vec(rect_right(box), rect_bottom(box))),
                    fmax(LEAST_CELL, sqrt(box.w * box.h / cells)) / lens->zoom);
}

static void draw_boundary(const MapPanel *panel) {
    Ui *ui = panel->ui;
    for (int i = 0; i < panel->boundary.count; i++) {
        const BoundaryLine *line = &panel->boundary.lines[i];
        Vec2 points[BOUNDARY_MAX_POINTS];
        for (int k = 0; k < line->count; k++)
            points[k] = lens_point(&panel->lens, line->at[k]);
        draw_curve(ui->list, points, line->count,
                   pen_solid(line->horizon ? 3 : 4.5, ui->theme->panel));
        draw_curve(ui->list, points, line->count,
                   line->horizon ? pen_dashed(1.5, ui->theme->ink)
                                 : pen_solid(2.2, ui->theme->ink));
    }
}

void map_panel_cells(MapPanel *panel, Lens lens, Labels *labels) {
    Ui *ui = panel->ui;
    panel->lens = lens;
    panel->labels = labels;
    panel->grid = grid_for(&lens, panel->stage->scene);
    if (ui->list->muted || panel->stage->conceal ||
        result_fault(&panel->stage->study->result) != SCRIPT_FINE)
        return;
    studies_ask_map(panel->stage->studies, &panel->grid);
    MapImage *image = studies_map_image(panel->stage->studies);
    if (image->total == 0 || image->unfinished)
        return;
    panel->image = image;
    const MapPalette palette = map_panel_palette(ui->theme, image);
    map_image_paint(image, &palette, image->colouring != MAP_MISS && !ui_dragging(ui));
    const Vec2 low = lens_point(&lens, image->grid.low), high = lens_point(&lens, image->grid.high);
    draw_image(ui->list, rect(low.x, low.y, high.x - low.x, high.y - low.y),
               (Image){(const Colour *)image->pixels, image->grid.columns * image->scale,
                       image->grid.rows * image->scale, image->revision});
    map_boundary(panel->stage->scene, &panel->grid, &panel->boundary);
    draw_boundary(panel);
}

// The first free place for a box of this size around a point. Its width is 0 when there is none.
static Rect place_beside(const Labels *labels, Vec2 at, double clearance, Vec2 size) {
    static const Vec2 sides[] = {{0, 1}, {0, -1}, {1, 0},  {-1, 0},
                                 {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    for (int i = 0; i < COUNT(sides); i++) {
        const Rect box = rect_around(vec(at.x + sides[i].x * (clearance + size.x / 2),
                                         at.y + sides[i].y * (clearance + size.y / 2)),
                                     size.x, size.y);
        if (labels_free(labels, box))
            return box;
    }
    return (Rect){0};
}

void map_panel_badge(const MapPanel *panel, Vec2 at, double clearance, Colour colour,
                     const char *text) {
    DrawList *list = panel->ui->list;
    const Font font = font_bold(14);
    const Rect box =
        place_beside(panel->labels, at, clearance, vec(draw_text_width(list, font, text) + 14, 22));
    if (box.w == 0 || !rect_has(panel->lens.box, at))
        return;
    labels_block(panel->labels, box);
    draw_box(list, box, 6, panel->ui->theme->panel);
    draw_text_in(list, box, ALIGN_CENTRE, font, colour, text);
}

Touch map_panel_cursor(const MapPanel *panel, Rect box) {
    if (!stage_interactive(panel->stage))
        return (Touch){0};
    const Touch touch = ui_touch_nudged(panel->ui, "map", box);
    ui_describe(panel->ui, (Description){.role = ROLE_HANDLE, .label = tr("A point on the map")});
    return touch;
}

// It starts on the present scene's cell, and is kept as an offset from the middle of the map.
static Vec2 move_cursor(const MapPanel *panel, Touch cursor) {
    Ui *ui = panel->ui;
    const Rect box = panel->lens.box;
    const Ship *target = &panel->stage->scene->rules.target;
    Vec2 at = lens_point(&panel->lens,
                         panel->grid.over == MAP_POSITION ? target->position : target->velocity);
    if (!ui->focus_moved)
        at = vec_add(rect_centre(box), vec(*ui_slot(ui, "map.x"), *ui_slot(ui, "map.y")));
    const double cell = (panel->grid.high.x - panel->grid.low.x) / panel->grid.columns;
    at = vec_along(at, cursor.nudge, ui->input.shift ? cell * panel->lens.zoom : CURSOR_STRIDE);
    at = vec(clamp(at.x, box.x + 1, rect_right(box) - 1),
             clamp(at.y, box.y + 1, rect_bottom(box) - 1));
    *ui_slot(ui, "map.x") = at.x - rect_centre(box).x;
    *ui_slot(ui, "map.y") = at.y - rect_centre(box).y;
    return at;
}

static void draw_reading(const MapPanel *panel, int column, int row, bool keyboard) {
    Ui *ui = panel->ui;
    const Theme *theme = ui->theme;
    const Vec2 point = map_point(&panel->grid, column, row);
    const Vec2 at = lens_point(&panel->lens, point);
    // Solved here, so that it is this very cell however coarse the picture still is.
    const Scene scene = map_scene(panel->stage->scene, &panel->grid, column, row);
    const MapCell cell = map_solve(&scene.rules);
    const Terms *terms = &scene.terms;
    const Label lines[] = {
        label("%s", tr(verdict_title(cell.verdict))),
        panel->grid.over == MAP_POSITION
            ? say_label(terms, "position {at}", AS_POINT("at", point, DIGITS(6)))
            : say_label(terms, "velocity {v}", AS_VELOCITY("v", point, DIGITS(6))),
        say_label(terms,
                  isnan(cell.miss) ? N_("{n} {n|try|tries}, no aim found")
                                   : N_("{n} {n|try|tries}, miss {miss}"),
                  AS_NUMBER("n", cell.evaluations),
                  AS_LENGTH("miss", cell.miss < 1e-9 ? 0 : cell.miss, DIGITS(3))),
        say_label(terms, keyboard             ? N_("Enter loads this scene.")
                         : ui->input.touching ? N_("A tap loads this scene.")
                                              : N_("A click loads this scene."))};
    Vec2 size = vec(0, COUNT(lines) * 19 + 12);
    for (int i = 0; i < COUNT(lines); i++)
        size.x = fmax(size.x, draw_text_width(ui->list, font_bold(14), lines[i].text) + 20);
    const Rect room = panel->lens.box;
    Rect box = rect(at.x + 16, at.y + 16, size.x, size.y);
    if (rect_right(box) > rect_right(room) - 4)
        box.x = fmax(room.x + 4, at.x - 16 - size.x);
    // A hand hides what is below the finger.
    if (ui->input.touching || rect_bottom(box) > rect_bottom(room) - 44)
        box.y = fmax(room.y + 4, at.y - 16 - size.y);
    draw_ring(ui->list, at, 6, pen_solid(4, theme->panel));
    draw_ring(ui->list, at, 6, pen_solid(2, theme->ink));
    ui_card(ui, box);
    box = rect_inset(box, 10, 6);
    for (int i = 0; i < COUNT(lines); i++)
        draw_text_in(ui->list, cut_top(&box, 19), ALIGN_LEFT,
                     i == 0 ? font_bold(14) : font_regular(14),
                     i + 1 == COUNT(lines) ? theme->soft : theme->ink, lines[i].text);
}

bool map_panel_pick(const MapPanel *panel, Touch ground, Touch cursor) {
    Ui *ui = panel->ui;
    const bool pointing = ground.hover && !ground.dragged && !cursor.focus;
    if (!(pointing || cursor.focus) || panel->stage->conceal)
        return false;
    const Vec2 at = cursor.focus ? move_cursor(panel, cursor) : ui->input.pointer;
    int column = 0, row = 0;
    if (!map_locate(&panel->grid, lens_world(&panel->lens, at), &column, &row))
        return false;
    ui_mark(ui, cursor, rect_inset(panel->lens.box, 4, 4), 2, CURSOR_CROSS);
    if (pointing)
        ui->cursor = CURSOR_CROSS;
    if (pointing && ground.held)
        ui_allow_long_press(ui);
    if (!ui->list->muted)
        draw_reading(panel, column, row, cursor.focus);
    if (!(cursor.focus ? cursor.clicked : ground.clicked))
        return false;
    const Vec2 point = map_point(&panel->grid, column, row);
    const bool position = panel->grid.over == MAP_POSITION;
    stage_set(panel->stage, position ? "target.x" : "target.vx", point.x);
    stage_set(panel->stage, position ? "target.y" : "target.vy", point.y);
    return true;
}
