// The arena's frame: camera, grid and scale, and the order of its layers on the Explore page.
#include "view/arena/arena.h"

#include "base/number.h"
#include "view/arena/banner.h"
#include "view/kit/framing.h"
#include "view/kit/plot.h"
#include "view/panels.h"

static const double INSET = 12;
static const double TOOL = 26;

static void draw_grid(const Arena *arena) {
    const Lens *lens = &arena->lens;
    const Rect box = lens->box;
    const double step = lens_grid(lens);
    const double pitch = step * lens->zoom;
    const Vec2 corner = lens_world(lens, vec(box.x, box.y));
    const Vec2 first = vec(box.x + clamp(ceil(corner.x / step) - corner.x / step, 0, 1) * pitch,
                           box.y + clamp(ceil(corner.y / step) - corner.y / step, 0, 1) * pitch);
    const Pen pen = pen_solid(1, arena->theme->grid);
    for (int i = 0; first.x + i * pitch < rect_right(box); i++)
        draw_line(arena->list, vec(first.x + i * pitch, box.y),
                  vec(first.x + i * pitch, rect_bottom(box)), pen);
    for (int i = 0; first.y + i * pitch < rect_bottom(box); i++)
        draw_line(arena->list, vec(box.x, first.y + i * pitch),
                  vec(rect_right(box), first.y + i * pitch), pen);
}

static void ask_camera(const Arena *arena, Lens lens) {
    stage_ask(arena->stage, (Request){.kind = REQUEST_CAMERA, .camera = lens_camera(&lens)});
}

// With a drawn path still empty, a drag on the background draws it.
static bool take_stroke(const Arena *arena) {
    Ui *ui = arena->ui;
    const Ship *target = &arena->stage->scene->rules.target;
    const bool empty = target->path == PATH_DRAWN && target->points.count == 0;
    double *drawing = ui_slot(ui, "arena.drawing");
    *drawing = arena->ground.pressed ? empty : arena->ground.held && *drawing != 0;
    if (*drawing == 0 && !(empty && arena->ground.hover))
        return false;
    ui->cursor = CURSOR_CROSS;
    const Vec2 last =
        target->points.count > 0 ? target->points.at[target->points.count - 1] : vec(0, 0);
    if (*drawing != 0 &&
        vec_distance(ui->input.pointer, arena_point(arena, vec_add(target->position, last))) > 5) {
        const Vec2 point = vec_sub(lens_world(&arena->lens, ui->input.pointer), target->position);
        const int decimals = number_decimals(1 / arena->lens.zoom);
        stage_ask(arena->stage, (Request){.kind = REQUEST_STROKE,
                                          .point = vec(number_round(point.x, decimals),
                                                       number_round(point.y, decimals))});
    }
    return true;
}

static void take_pointer(Arena *arena) {
    Ui *ui = arena->ui;
    const Lens *lens = &arena->lens;
    arena->ground = ui_touch(ui, "arena", lens->box, REACH_POINTER);
    if (arena->stage->live) {
        if (rect_has(lens->box, ui->input.pointer)) {
            ui->cursor = CURSOR_CROSS;
            stage_ask(arena->stage, (Request){.kind = REQUEST_STEER,
                                              .point = lens_world(lens, ui->input.pointer)});
        }
    } else if (!take_stroke(arena) && arena->ground.held) {
        // The point that was pressed stays under the pointer.
        if (arena->ground.pressed) {
            *ui_slot(ui, "arena.x") = lens_world(lens, ui->input.pointer).x;
            *ui_slot(ui, "arena.y") = lens_world(lens, ui->input.pointer).y;
        }
        Lens moved = *lens;
        moved.centre =
            vec_along(vec(*ui_slot(ui, "arena.x"), *ui_slot(ui, "arena.y")),
                      vec_sub(ui->input.pointer, rect_centre(lens->box)), -1 / lens->zoom);
        if (arena->ground.dragged) {
            ui->cursor = CURSOR_MOVE;
            ask_camera(arena, moved);
        }
    }
    const double wheel = ui_take_wheel(ui, lens->box);
    if (wheel != 0)
        ask_camera(arena, lens_zoomed(lens, ui->input.pointer, pow(1.2, wheel)));
    const Pinch pinch = ui_take_pinch(ui, lens->box);
    if (pinch.zoom > 0) {
        Lens pinched = lens_zoomed(lens, vec_sub(ui->input.pointer, pinch.pan), pinch.zoom);
        pinched.centre = vec_along(pinched.centre, pinch.pan, -1 / pinched.zoom);
        ask_camera(arena, pinched);
    }
    // A fitted camera must not chase a drag, so it stays where it is once a drag edits the scene.
    stage_ask(arena->stage, (Request){.kind = REQUEST_SEEN, .camera = lens_camera(lens)});
}

static Rect scale_box(const Arena *arena) {
    const Rect box = arena->lens.box;
    return rect(box.x + INSET + 4, rect_bottom(box) - INSET - 28,
                nice_step(56 / arena->lens.zoom) * arena->lens.zoom, 26);
}

static Rect tools_box(const Arena *arena) {
    const Rect box = arena->lens.box;
    const double width = 2 * (TOOL + 4) + 40;
    return rect(rect_right(box) - INSET - width, rect_bottom(box) - INSET - TOOL, width, TOOL);
}

void arena_begin(Arena *arena, Ui *ui, const Stage *stage, Rect box) {
    arena->ui = ui;
    arena->list = ui->list;
    arena->theme = ui->theme;
    arena->stage = stage;
    arena->study = stage->study;
    arena->lens = lens_for(stage, rect_inset(box, 2, 2));
    ui_panel(ui, box);
    draw_push_clip(ui->list, arena->lens.box);
    take_pointer(arena);
    framing_note(stage, framing_of_lens(&arena->lens));
    draw_grid(arena);
    labels_begin(&arena->labels, ui->list, rect_inset(box, 5, 5));
    Rect scale = scale_box(arena);
    scale.w = fmax(scale.w, 84);
    labels_block(&arena->labels, scale);
    if (stage->commands)
        labels_block(&arena->labels, tools_box(arena));
}

static void draw_scale(const Arena *arena) {
    const Rect box = scale_box(arena);
    const double y = rect_bottom(box);
    const Vec2 bar[] = {{box.x, y - 4}, {box.x, y}, {rect_right(box), y}, {rect_right(box), y - 4}};
    draw_curve(arena->list, bar, COUNT(bar), pen_solid(1.4, arena->theme->soft));
    draw_text(arena->list, vec(box.x + 4, box.y + 11), ALIGN_LEFT, font_regular(13),
              arena->theme->soft,
              label("%s px", number_digits(box.w / arena->lens.zoom, 2).text).text);
}

static void camera_buttons(const Arena *arena) {
    Rect row = tools_box(arena);
    for (int closer = 0; closer < 2; closer++) {
        if (ui_button(arena->ui, closer ? "zoom.in" : "zoom.out", cut_left(&row, TOOL),
                      closer ? "+" : "−", LOOK_PLAIN))
            ask_camera(arena, lens_zoomed(&arena->lens, rect_centre(arena->lens.box),
                                          closer ? 1.5 : 1 / 1.5));
        ui_tip(arena->ui,
               "Zoom. The wheel zooms about the pointer, and dragging the background pans.");
        cut_left(&row, 4);
    }
    command_button(arena->ui, arena->stage, "fit", row, LOOK_PLAIN);
}

void arena_end(Arena *arena) {
    labels_draw(&arena->labels, arena->list, arena->theme->soft);
    draw_scale(arena);
    if (arena->stage->commands)
        camera_buttons(arena);
    draw_pop_clip(arena->list);
}

void arena_tag(Arena *arena, Vec2 world, double clearance, Vec2 side, Colour colour,
               const char *title) {
    labels_add(&arena->labels, (Tag){.anchor = arena_point(arena, world),
                                     .clearance = clearance,
                                     .side = side,
                                     .colour = colour,
                                     .title = label("%s", title)});
}

void arena_note(Arena *arena, Vec2 world, Vec2 side, Colour colour, const char *text) {
    labels_add(&arena->labels, (Tag){.anchor = arena_point(arena, world),
                                     .clearance = 3,
                                     .side = side,
                                     .colour = colour,
                                     .title = label("%s", text),
                                     .quiet = true});
}

void arena_view(Ui *ui, const Stage *stage, Rect box) {
    Arena arena;
    arena_begin(&arena, ui, stage, box);
    const Banner banner = banner_place(&arena);
    arena_paths(&arena);
    if (stage->history) {
        arena_world(&arena);
        arena_ships(&arena);
    } else {
        arena_search(&arena);
        arena_ships(&arena);
        arena_shot(&arena);
        arena_causes(&arena);
        arena_probes(&arena);
    }
    arena_tools(&arena);
    arena_end(&arena);
    banner_draw(&arena, &banner);
}
