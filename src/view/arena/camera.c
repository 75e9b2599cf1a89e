// The arena's background as a control: panning, zooming, steering and drawing a path.
#include "ui/menu.h"
#include "view/arena/handle.h"
#include "view/arena/layers.h"
#include "view/arena/menu.h"

#include <string.h>

static const double TOOL = 28, FIT_WIDTH = 48;

static void ask_camera(const Arena *arena, Lens lens) {
    stage_ask(arena->stage, (Request){.kind = REQUEST_CAMERA, .camera = lens_camera(&lens)});
}

// With a drawn path still empty, a drag on the background draws it.
static bool take_stroke(const Arena *arena) {
    Ui *ui = arena->ui;
    const Ship *target = &arena->stage->scene->rules.target;
    const bool empty = ship_type(target)->drawn && target->points.count == 0;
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
        stage_ask(arena->stage, (Request){.kind = REQUEST_STROKE,
                                          .point = vec(handle_length(arena, point.x),
                                                       handle_length(arena, point.y))});
    }
    return true;
}

void arena_take_pointer(Arena *arena) {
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

Rect arena_buttons_box(const Arena *arena) {
    const Rect box = arena->lens.box;
    const double width = 2 * (TOOL + 4) + FIT_WIDTH;
    return rect(rect_right(box) - ARENA_INSET - width,
                rect_bottom(arena_scale_box(arena)) + 2 - TOOL, width, TOOL);
}

// They wait until the user turns to the arena.
static bool is_attended(const Arena *arena) {
    static const char *const names[] = {"handle.", "zoom.",     "fit",
                                        "tools",   "view.hide", "view.compare"};
    const Ui *ui = arena->ui;
    bool attended = rect_has(arena->lens.box, ui->input.pointer);
    for (int i = 0; i < COUNT(names); i++)
        attended |= strncmp(ui->focus.text, names[i], strlen(names[i])) == 0 ||
                    name_is(&ui->popup.owner, names[i]);
    return attended;
}

static void tool_menus(const Arena *arena, Rect row) {
    static const char *const tools[] = {"note.add", "ruler", "protractor", "lead", "clean"};
    Ui *ui = arena->ui;
    const Stage *stage = arena->stage;
    const View *view = &stage->scene->view;
    const double widths[] = {ui_menu_width(ui, "Tools"), ui_menu_width(ui, "Layers"),
                             stage->history ? 0 : ui_menu_width(ui, "Compare")};
    const double width = widths[0] + widths[1] + widths[2];
    // Left of the camera's buttons, or above them if the scale bar is there.
    const bool beside = row.x - 8 - width > rect_right(arena_scale_box(arena)) + 8;
    row = beside ? rect(row.x - 8 - width, row.y, width, row.h)
                 : rect(rect_right(row) - width, row.y - row.h - 6, width, row.h);
    draw_box(arena->list, row, 6, arena->theme->control);
    if (ui_menu(ui, "tools", cut_left(&row, widths[0]),
                (MenuButton){.label = "Tools", .tip = "Write on the picture, or measure it"}))
        for (int i = 0; i < COUNT(tools); i++)
            command_item(ui, stage, tools[i], (ItemStyle){.described = true});
    const uint32_t hide =
        layers_menu(ui, arena->terms, "view.hide", cut_left(&row, widths[1]), view->hide);
    if (hide != view->hide)
        stage_set(stage, "view.hide", hide);
    const uint32_t compare =
        stage->history ? view->compare
                       : compare_menu(ui, arena->terms, "view.compare", row, view->compare);
    if (compare != view->compare)
        stage_set(stage, "view.compare", compare);
}

void arena_camera_buttons(const Arena *arena) {
    const Stage *stage = arena->stage;
    const bool locked = stage->scene->view.camera.width > 0, attended = is_attended(arena);
    Rect row = arena_buttons_box(arena);
    const Rect fit = cut_right(&row, locked ? FIT_WIDTH : 0);
    if (attended && arena->tooled && !stage->live && !stage->locked && !stage->conceal &&
        !stage->brief)
        tool_menus(arena, row);
    for (int closer = 0; closer < 2 && (attended || locked); closer++) {
        if (ui_button(arena->ui, closer ? "zoom.in" : "zoom.out", cut_left(&row, TOOL),
                      closer ? "+" : "−", LOOK_PLAIN))
            ask_camera(arena, lens_zoomed(&arena->lens, rect_centre(arena->lens.box),
                                          closer ? 1.5 : 1 / 1.5));
        ui_relabel(arena->ui, closer ? "Zoom in" : "Zoom out");
        ui_tip(arena->ui,
               "Zoom. The wheel zooms about the pointer, and dragging the background pans.");
        cut_left(&row, 4);
    }
    if (locked)
        command_button(arena->ui, stage, "fit", fit, LOOK_PLAIN);
}
