// The arena's background as a control: panning, zooming, steering and drawing a path.
#include "view/arena/handle.h"

#include "base/number.h"
#include "ui/menu.h"
#include "view/arena/layers.h"
#include "view/arena/menu.h"

#include <string.h>

static const double TOOL = 28;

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
        vec_distance(ui->input.pointer, arena_on_ground(arena, vec_add(target->position, last))) >
            5) {
        const Vec2 point = vec_sub(arena_ground_under(arena, ui->input.pointer), target->position);
        stage_ask(arena->stage, (Request){.kind = REQUEST_STROKE,
                                          .point = vec(handle_length(arena, point.x),
                                                       handle_length(arena, point.y))});
    }
    return true;
}

// While a question waits, a press aims as it does on the Play page.
static bool asks_for_aim(const Arena *arena) {
    const Stage *stage = arena->stage;
    return stage->conceal && rules_by_hand(&stage->scene->rules) && stage->moment.frame == 0;
}

void arena_take_pointer(Arena *arena) {
    Ui *ui = arena->ui;
    const Lens *lens = &arena->lens;
    arena->ground = ui_touch(ui, "arena", lens->box, REACH_POINTER);
    if (arena->stage->live) {
        if (rect_has(lens->box, ui->input.pointer)) {
            ui->cursor = CURSOR_CROSS;
            stage_ask(arena->stage,
                      (Request){.kind = REQUEST_STEER,
                                .point = arena_ground_under(arena, ui->input.pointer)});
        }
    } else if (!asks_for_aim(arena) && !take_stroke(arena) && !arena_take_turn(arena) &&
               arena->ground.held) {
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
            lens_ask(arena->stage, moved);
        }
    }
    const double wheel = ui_take_wheel(ui, lens->box);
    if (wheel != 0)
        lens_ask(arena->stage, lens_zoomed(lens, ui->input.pointer, pow(1.2, wheel)));
    const Pinch pinch = ui_take_pinch(ui, lens->box);
    if (pinch.zoom > 0) {
        Lens pinched = lens_zoomed(lens, vec_sub(ui->input.pointer, pinch.pan), pinch.zoom);
        pinched.centre = vec_along(pinched.centre, pinch.pan, -1 / pinched.zoom);
        lens_ask(arena->stage, pinched);
    }
    // A fitted camera must not chase a drag, so it stays where it is once a drag edits the scene.
    stage_ask(arena->stage, (Request){.kind = REQUEST_SEEN, .camera = lens_camera(lens)});
    if (asks_for_aim(arena) && arena->ground.held) {
        const Vec2 gun = arena->stage->scene->rules.shooter.position;
        stage_set(arena->stage, "hand.angle",
                  number_round(vec_angle(vec_sub(arena_under(arena, ui->input.pointer), gun)), 1));
    }
}

bool arena_offers_tools(const Arena *arena) {
    const Stage *stage = arena->stage;
    return arena->tooled && stage->commands && !stage->live && !stage->locked && !stage->conceal &&
           !stage->brief;
}

static double menu_width(const Arena *arena) {
    return ui_menu_width(arena->ui, tr("Tools"));
}

Rect arena_buttons_box(const Arena *arena) {
    const Rect box = arena->lens.box;
    const double width = command_width(arena->ui, arena->stage, "fit") + 2 * (TOOL + 4) +
                         (arena_offers_tools(arena) ? menu_width(arena) + 4 : 0);
    return rect(rect_right(box) - ARENA_INSET - width,
                rect_bottom(arena_scale_box(arena)) + 2 - TOOL, width, TOOL);
}

// They wait until the user turns to the arena.
static bool is_attended(const Arena *arena) {
    static const char *const names[] = {"handle.", "zoom.", "fit", "tools"};
    const Ui *ui = arena->ui;
    bool attended = rect_has(arena->lens.box, ui->input.pointer);
    for (int i = 0; i < COUNT(names); i++)
        attended |= strncmp(ui->focus.text, names[i], strlen(names[i])) == 0 ||
                    name_is(&ui->popup.owner, names[i]);
    return attended;
}

void arena_camera_buttons(const Arena *arena) {
    const Stage *stage = arena->stage;
    const bool locked = stage->scene->view.camera.width > 0, attended = is_attended(arena);
    Rect row = arena_buttons_box(arena);
    const Rect fit = cut_left(&row, command_width(arena->ui, arena->stage, "fit"));
    if (locked)
        command_button(arena->ui, stage, "fit", fit, LOOK_PLAIN);
    // A finger cannot hover, so it always has the tools. It zooms by pinching.
    const bool finger = ring_for_finger(arena->ui);
    if (!attended && !locked && !finger)
        return;
    for (int closer = 0; closer < 2 && (locked || !finger); closer++) {
        cut_left(&row, 4);
        if (ui_button(arena->ui, closer ? "zoom.in" : "zoom.out", cut_left(&row, TOOL),
                      closer ? "+" : "−", LOOK_PLAIN))
            lens_ask(arena->stage, lens_zoomed(&arena->lens, rect_centre(arena->lens.box),
                                               closer ? 1.5 : 1 / 1.5));
        ui_relabel(arena->ui, closer ? tr("Zoom in") : tr("Zoom out"));
        ui_tip(arena->ui,
               arena->projection.turned
                   ? tr("The mouse wheel zooms too. To move the picture, hold Shift and drag.")
                   : tr("The mouse wheel zooms too. To move the picture, drag its background."));
    }
    if (arena_offers_tools(arena))
        tools_menu(arena->ui, stage, cut_right(&row, menu_width(arena)), arena->causes_in_menu);
}
