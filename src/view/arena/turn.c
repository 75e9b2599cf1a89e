// The controls of the point of view: its menu, and tilting and spinning by hand.
#include "base/number.h"
#include "draw/erase.h"
#include "ui/menu.h"
#include "view/arena/layers.h"

// Degrees for each unit that the pointer moves, and for an arrow key.
static const double DRAG_TURN = 0.3, KEY_TURN = 5;
// A drag that ends nearer than this to straight above ends there.
static const double LEAST_TILT = 4;

static Label menu_title(const Arena *arena) {
    const View *view = &arena->stage->scene->view;
    const bool narrow = arena->lens.box.w < ARENA_NARROW && view->from == FROM_GROUND;
    return narrow
               ? say_plain_label(NC_("the point of view", "View"))
               : rider_text(arena->stage->scene, viewpoint_rider(arena->stage->scene), RIDER_TITLE);
}

Rect arena_view_box(const Arena *arena) {
    const Rect box = arena->lens.box;
    const bool titled = arena->tooled && arena->stage->scene->view.from != FROM_GROUND &&
                        arena_shows(arena, LAYER_LABELS);
    if (!arena_offers_tools(arena) && !titled)
        return (Rect){0};
    const double width = ui_menu_width(arena->ui, menu_title(arena).text);
    return rect(rect_right(box) - 8 - width, box.y + 8, width, BUTTON_HEIGHT);
}

void arena_view_menu(const Arena *arena) {
    const Stage *stage = arena->stage;
    const Param *param = param_find("view.from");
    const Rect box = arena_view_box(arena);
    if (box.w == 0)
        return;
    if (!arena_offers_tools(arena)) {
        const Rect text =
            draw_text(arena->list, vec(rect_right(box) - 6, rect_centre(box).y), ALIGN_RIGHT,
                      font_bold(15), arena->theme->ink, menu_title(arena).text);
        draw_erase_lines(arena->list, &text, 1);
        return;
    }
    draw_box(arena->list, box, 8, arena->theme->control);
    if (!ui_menu(arena->ui, "view", box,
                 (MenuButton){.label = menu_title(arena).text,
                              .tip = tr("Change the point of view, or draw the velocities")}))
        return;
    const int rider = (int)viewpoint_rider(stage->scene);
    for (int from = 0; from < FROM_COUNT; from++)
        if ((from == rider || viewpoint_is_offered(stage->scene, (SeenFrom)from)) &&
            ui_menu_item(
                arena->ui,
                (MenuItem){.name = name_of(label("view.from.%s", param_choice(param, from)).text),
                           .label = rider_text(stage->scene, (SeenFrom)from, RIDER_TITLE),
                           .detail = param_choice_help(arena->terms, param, from),
                           .on = from == rider})) {
            stage_set(stage, param->key, from);
            stage_command(stage, "fit");
        }
    command_item(arena->ui, stage, "tilt", (ItemStyle){.apart = true, .described = true});
    command_item(arena->ui, stage, "triangle", (ItemStyle){.described = true});
}

// A camera that the user has set keeps the middle of the cone where it is.
static void turn_to(const Arena *arena, double tilt, double spin) {
    const Stage *stage = arena->stage;
    Viewpoint wanted = viewpoint_of(stage->scene);
    wanted.tilt = number_round(clamp(tilt, 0, 90), 1);
    wanted.spin = number_round(angle_wrap(spin), 1);
    stage_set(stage, "view.tilt", wanted.tilt);
    stage_set(stage, "view.spin", wanted.spin);
    if (stage->scene->view.camera.width <= 0)
        return;
    const Projection turned = projection_of(stage, wanted);
    const double frame = arena->study->frames / 2;
    const Vec2 pivot = study_shooter(arena->study, frame);
    Lens lens = arena->lens;
    lens.centre = vec_add(lens.centre, vec_sub(projection_point(&turned, pivot, frame),
                                               projection_point(&arena->projection, pivot, frame)));
    lens_ask(stage, lens);
}

// The near side of the floor goes the pointer's way.
static void follow_drag(const Arena *arena, Touch touch) {
    Ui *ui = arena->ui;
    const View *view = &arena->stage->scene->view;
    if (touch.pressed) {
        *ui_slot(ui, "turn.tilt") = view->tilt;
        *ui_slot(ui, "turn.spin") = view->spin;
    }
    const Vec2 moved = vec_scale(vec_sub(ui->input.pointer, ui->press), DRAG_TURN);
    const double tilt = *ui_slot(ui, "turn.tilt") - moved.y;
    if (touch.dropped && tilt < LEAST_TILT) {
        turn_to(arena, 0, 0);
    } else if (touch.dragged) {
        ui->cursor = CURSOR_MOVE;
        turn_to(arena, tilt, *ui_slot(ui, "turn.spin") - moved.x);
    }
}

bool arena_take_turn(const Arena *arena) {
    Ui *ui = arena->ui;
    if (!arena->tooled || arena->stage->history || !(arena->ground.held || arena->ground.dropped))
        return false;
    double *turning = ui_slot(ui, "turn.held");
    if (arena->ground.pressed)
        *turning = arena->projection.turned != ui->input.shift;
    if (*turning != 0)
        follow_drag(arena, arena->ground);
    return *turning != 0;
}

void arena_turn_control(const Arena *arena) {
    Ui *ui = arena->ui;
    const View *view = &arena->stage->scene->view;
    if (!arena->projection.turned || !stage_interactive(arena->stage))
        return;
    const Rect box = rect_inset(arena_time_axis(arena), -14, -14);
    const Touch touch = ui_touch_nudged(ui, "view.turn", box);
    ui_describe(ui, (Description){.role = ROLE_HANDLE,
                                  .label = tr("Tilt and spin"),
                                  .value = say_label(arena->terms, "tilt {tilt}, spin {spin}",
                                                     AS_ANGLE("tilt", view->tilt),
                                                     AS_ANGLE("spin", view->spin))
                                               .text});
    ui_tip(ui,
           tr("Time goes upwards. Drag the background, or use the arrow keys here, to look from "
              "another side."));
    ui_mark(ui, touch, box, 8, CURSOR_MOVE);
    follow_drag(arena, touch);
    const double tilt = view->tilt - KEY_TURN * touch.nudge.y;
    if (vec_length(touch.nudge) > 0)
        turn_to(arena, tilt, tilt > 0 ? view->spin - KEY_TURN * touch.nudge.x : 0);
}
