// The two planes: positions under the arena's camera, and velocities on axes of their own. Both lie
// as the arena does.
#include "base/number.h"
#include "draw/paragraph.h"
#include "sim/gun.h"
#include "view/arena/handle.h"
#include "view/kit/lettering.h"
#include "view/kit/plot.h"
#include "view/map/layers.h"

static const double HALO = 20;

// Unlike the arena's own fit, it holds still while solvers are compared.
static Camera around_the_shooter(const Rules *rules) {
    const Vec2 offset = vec_sub(rules->target.position, rules->shooter.position);
    const double range = fmax(vec_length(offset), fmax(10 * rules->target.radius, 1e-3));
    return (Camera){rules->shooter.position, 2.5 * range, 2.5 * range};
}

static Vec2 draw_body(Arena *arena, Grip grip, Vec2 velocity) {
    const Vec2 at = arena_point(arena, grip.position);
    draw_disc(arena->list, at, HALO, arena->theme->panel);
    handle_velocity(arena, grip, velocity, false);
    handle_place(arena, grip);
    return at;
}

void map_panel_positions(MapPanel *panel, Rect box) {
    Ui *ui = panel->ui;
    const Theme *theme = ui->theme;
    Scene scene = *panel->stage->scene;
    const Rules *rules = &scene.rules;
    if (scene.view.camera.width <= 0)
        scene.view.camera = around_the_shooter(rules);
    Stage stage = *panel->stage;
    stage.scene = &scene;

    const Touch cursor = map_panel_cursor(panel, rect_inset(box, 2, 2));
    Arena arena;
    arena_begin(&arena, ui, &stage, box);
    map_panel_cells(panel, arena.lens, &arena.labels);
    const Vec2 shooter = draw_body(&arena, grip_of_shooter(&arena, HALO), rules->shooter.velocity);
    draw_disc(ui->list, shooter, 11.5, theme->shooter);
    const Vec2 target = draw_body(&arena, grip_of_target(&arena, HALO), rules->target.velocity);
    draw_ship(ui->list, target, fleet_heading(stage.study->fleet, 0, 0), 13, theme->target, false);
    // Under the scale bar, which could not be read on a dark cell.
    const double bar = fmax(nice_step(56 / arena.lens.zoom) * arena.lens.zoom, 76);
    draw_box(ui->list, rect(box.x + 10, rect_bottom(box) - 42, bar + 16, 33), 6, theme->panel);
    map_panel_badge(panel, shooter, HALO + 3, theme->shooter,
                    say_label(&scene.terms, "{shooter}").text);
    map_panel_badge(panel, target, HALO + 3, theme->target,
                    say_label(&scene.terms, "{target}").text);
    map_panel_name_regions(panel);
    arena_end(&arena);
    // Or the camera would follow the target to the cell.
    if (map_panel_pick(panel, arena.ground, cursor))
        lens_ask(&stage, arena.lens);
    panel->labels = NULL;
}

static Vec2 towards_shooter(const Rules *rules) {
    return vec_unit(vec_sub(rules->shooter.position, rules->target.position));
}

// A fast target can be hit only if it comes towards the shooter, so that side gets more room.
static Lens velocity_lens_at(const Rules *rules, Rect area, double zoom) {
    const Vec2 way = towards_shooter(rules);
    const double side = fmin(area.w, area.h);
    const double shift =
        fmin((area.w / 2 - side * 0.33) / fabs(way.x), (area.h / 2 - side * 0.33) / fabs(way.y));
    return (Lens){area, vec_along(gun_carry(rules), way, fmin(shift, side / 2) / zoom), zoom};
}

// The bullet's speed is a quarter of the shorter side, halved until the present velocity is in
// view.
static Lens velocity_lens(const Rules *rules, Rect area) {
    Lens lens = velocity_lens_at(
        rules, area, fmax(1, fmin(area.w, area.h)) / 4 / fmax(rules->bullet.speed, 1e-6));
    while (!rect_has(rect_inset(area, -4, -4), lens_point(&lens, rules->target.velocity)))
        lens = velocity_lens_at(rules, area, lens.zoom / 2);
    return lens;
}

// Round in the scene's units.
static double tick_step(const Units *units, const Lens *lens) {
    return units_unshown(units, DIM_SPEED,
                         nice_step(units_shown(units, DIM_SPEED, 56 / lens->zoom)));
}

static void draw_ticks(Ui *ui, const Units *units, const Lens *lens, bool vertical) {
    const Rect area = lens->box;
    const Font font = font_regular(13);
    const Vec2 low = lens_world(lens, vec(area.x, area.y));
    const double step = tick_step(units, lens);
    const double first = ceil((vertical ? low.y : low.x) / step);
    double taken = area.x - 10;
    for (int i = 0; i <= (vertical ? area.h : area.w) / (step * lens->zoom); i++) {
        const double value = (first + i) * step;
        const Vec2 at = lens_point(lens, vec(value, value));
        const Number text = language_number(
            number_digits(units_shown(units, vertical ? DIM_VY : DIM_SPEED, value), 9));
        const double half = draw_text_width(ui->list, font, text.text) / 2;
        const Pen pen = pen_solid(1, ui->theme->soft);
        if (vertical && at.y < rect_bottom(area)) {
            draw_line(ui->list, vec(area.x - 4, at.y), vec(area.x, at.y), pen);
            draw_text(ui->list, vec(area.x - 7, at.y), ALIGN_RIGHT, font, ui->theme->soft,
                      text.text);
        } else if (!vertical && at.x - half >= taken && at.x + half < rect_right(area) + 8) {
            draw_line(ui->list, vec(at.x, rect_bottom(area)), vec(at.x, rect_bottom(area) + 4),
                      pen);
            draw_text(ui->list, vec(at.x, rect_bottom(area) + 14), ALIGN_CENTRE, font,
                      ui->theme->soft, text.text);
            taken = at.x + half + 8;
        }
    }
}

// The circle of the bullet's speed, and the way to the shooter: the two things that shape the map.
static void draw_guides(const MapPanel *panel) {
    Ui *ui = panel->ui;
    const Rules *rules = &panel->stage->scene->rules;
    const Lens *lens = &panel->lens;
    const Vec2 centre = lens_point(lens, gun_carry(rules));
    const Terms *terms = &panel->stage->scene->terms;
    const Vec2 inwards = towards_shooter(rules);
    const double radius = rules->bullet.speed * lens->zoom;
    draw_ring(ui->list, centre, radius, pen_dotted(2.2, ui->theme->shooter));
    const Rect box = lens->box;
    const double edge =
        fmin(fabs(((inwards.x < 0 ? box.x : rect_right(box)) - centre.x) / inwards.x),
             fabs(((inwards.y < 0 ? box.y : rect_bottom(box)) - centre.y) / inwards.y));
    const Vec2 tail = vec_along(centre, inwards, edge - 52), tip = vec_along(tail, inwards, 38);
    draw_line(ui->list, tail, tip, pen_solid(16, ui->theme->panel));
    draw_arrow(ui->list, tail, tip, pen_solid(2.2, ui->theme->shooter));
    labels_block(panel->labels, rect_around(vec_mix(tail, tip, 0.5), 8 + fabs(tip.x - tail.x),
                                            8 + fabs(tip.y - tail.y)));
    if (lens->box.h < 240)
        return;
    map_panel_badge(panel, vec_mix(tail, tip, 0.5), 30, ui->theme->shooter,
                    say_label(terms, "towards {the shooter}").text);
    // Just inside the circle where that has room, since the edge of the hits often runs along it.
    const Vec2 inside = vec(inwards.x * (radius - 84), inwards.y * (radius - 30) - 34);
    map_panel_badge(panel,
                    radius > 90 ? vec_add(centre, inside) : vec_along(centre, inwards, radius), 4,
                    ui->theme->shooter, say_label(terms, "as fast as {the bullet}").text);
}

static void velocity_handle(const MapPanel *panel) {
    Ui *ui = panel->ui;
    const Stage *stage = panel->stage;
    const Lens *lens = &panel->lens;
    const Vec2 velocity = stage->scene->rules.target.velocity;
    const Vec2 at = lens_point(lens, velocity), origin = lens_point(lens, vec(0, 0));
    Arena arena = {.ui = ui,
                   .list = ui->list,
                   .theme = ui->theme,
                   .stage = stage,
                   .terms = &stage->scene->terms,
                   .projection = projection_of(stage, (Viewpoint){0}),
                   .lens = *lens};
    const Handle handle = handle_take(&arena, "handle.target.velocity", at, 13);
    handle_describe(
        &arena, N_("{The target}’s velocity"),
        N_("{The target}’s velocity. Drag to change it. Hold Shift for round numbers."));
    if (vec_distance(at, origin) > 20) {
        const Vec2 tip = vec_along(at, vec_unit(vec_sub(origin, at)), 8);
        draw_line(ui->list, origin, tip, pen_solid(5, ui->theme->panel));
        draw_arrow(ui->list, origin, tip, pen_solid(2.6, ui->theme->target));
    }
    draw_disc(ui->list, at, 9.5, ui->theme->panel);
    ring_draw(ui, at, handle.touch, ui->theme->target);
    map_panel_badge(panel, at, 14, ui->theme->target,
                    say_label(&stage->scene->terms, "{target} {v:bare}",
                              AS_VELOCITY("v", velocity, DECIMALS(3)))
                        .text);
    if (!handle.moved)
        return;
    // Moving a handle pins the camera that is seen, and this one must leave the camera alone.
    stage_ask(stage, (Request){.kind = REQUEST_SEEN, .camera = stage->scene->view.camera});
    const Rect room = rect_inset(lens->box, 4, 4);
    const Vec2 to = lens_world(lens, vec(clamp(handle.to.x, room.x, rect_right(room)),
                                         clamp(handle.to.y, room.y, rect_bottom(room))));
    stage_set(stage, "target.vx", clamp(handle_length(&arena, to.x), -1e6, 1e6));
    stage_set(stage, "target.vy", clamp(handle_length(&arena, to.y), -1e6, 1e6));
}

// A lens that closed in while the velocity is being picked would move the map under the pointer.
static Lens steady_lens(const MapPanel *panel, Rect area) {
    Ui *ui = panel->ui;
    const Rules *rules = &panel->stage->scene->rules;
    Lens lens = velocity_lens(rules, area);
    const char *const picking[] = {"map", "map.ground", "handle.target.velocity"};
    double *zoom = ui_slot(ui, "map.zoom");
    for (int i = 0; i < COUNT(picking); i++)
        if (*zoom > 0 && (name_is(&ui->active, picking[i]) || name_is(&ui->focus, picking[i])))
            lens = velocity_lens_at(rules, area, fmin(lens.zoom, *zoom));
    *zoom = lens.zoom;
    return lens;
}

void map_panel_velocities(MapPanel *panel, Rect box) {
    Ui *ui = panel->ui;
    const Font font = font_regular(13);
    const Terms *terms = &panel->stage->scene->terms;
    ui_panel(ui, box);
    box = rect_inset(box, PANEL_PAD, 8);
    const Label upright = say_label(
        terms, terms->units.axes == AXES_SCREEN ? N_("{target}’s speed downwards, {unit:speed}")
               : terms->units.axes == AXES_COMPASS ? N_("{target}’s speed northwards, {unit:speed}")
                                                   : N_("{target}’s speed upwards, {unit:speed}"));
    lettering_title(ui, panel->stage, cut_top(&box, 16),
                    (Title){"y-axis", upright.text, font, ui->theme->soft, .align = ALIGN_LEFT});
    const Label level = say_label(terms, terms->units.axes == AXES_COMPASS
                                             ? N_("{target}’s speed eastwards, {unit:speed}")
                                             : N_("{target}’s speed to the right, {unit:speed}"));
    lettering_title(ui, panel->stage, cut_bottom(&box, 15),
                    (Title){"x-axis", level.text, font, ui->theme->soft, .align = ALIGN_RIGHT});
    cut_top(&box, 8);
    cut_bottom(&box, 22);
    const Lens rough = velocity_lens(&panel->stage->scene->rules, box);
    const double step = tick_step(&terms->units, &rough);
    const double far = (ceil((fabs(rough.centre.y) + box.h / rough.zoom) / step) + 0.5) * step;
    cut_left(&box,
             fmax(30, draw_text_width(
                          ui->list, font,
                          number_digits(units_shown(&terms->units, DIM_SPEED, -far), 9).text)));

    const Lens lens = steady_lens(panel, box);
    draw_ticks(ui, &terms->units, &lens, false);
    draw_ticks(ui, &terms->units, &lens, true);
    const Touch cursor = map_panel_cursor(panel, box);
    const Touch ground = ui_touch(ui, "map.ground", box, REACH_POINTER);
    Labels labels;
    labels_begin(&labels, ui->list, rect_inset(box, 3, 3));
    draw_push_clip(ui->list, box);
    map_panel_cells(panel, lens, &labels);
    const Vec2 origin = lens_point(&lens, vec(0, 0));
    const Pen axis = pen_solid(1, colour_fade(ui->theme->ink, 0.25));
    draw_line(ui->list, vec(box.x, origin.y), vec(rect_right(box), origin.y), axis);
    draw_line(ui->list, vec(origin.x, box.y), vec(origin.x, rect_bottom(box)), axis);
    // No badge may cover the target's arrow or its handle.
    const Vec2 tip = lens_point(&lens, panel->stage->scene->rules.target.velocity);
    labels_block(&labels, rect_around(tip, 22, 22));
    for (int i = 1; i < 8; i++)
        labels_block(&labels, rect_around(vec_mix(origin, tip, i / 8.0), 12, 12));
    draw_guides(panel);
    velocity_handle(panel);
    map_panel_name_regions(panel);
    draw_pop_clip(ui->list);
    draw_frame(ui->list, box, 0, 1, ui->theme->track);
    map_panel_pick(panel, ground, cursor);
    panel->labels = NULL;
}
