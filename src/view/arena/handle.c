#include "view/arena/handle.h"

#include "base/number.h"
#include "view/arena/layers.h"

#include <string.h>

// An arrow starts at the body's rim, so that its handle can be grabbed even at zero velocity. It
// grows in proportion up to a knee, then ever more slowly, so that any speed stays in view.
static const double RIM = 25;
static const double UNITS_A_SPEED = 7.5;
static const double KNEE = 10;
static const double BEYOND_KNEE = 30;
static const double NEAR = 40;
// A floor that is squashed more than this is too nearly edge on to point at a depth in it.
static const double EDGE_ON = 0.1;

bool handles_in_use(const Arena *arena) {
    return stage_interactive(arena->stage) && !arena->stage->live && !arena->stage->locked;
}

static double arrow_length(double speed) {
    return RIM + UNITS_A_SPEED * fmin(speed, KNEE) + BEYOND_KNEE * log(fmax(speed / KNEE, 1));
}

static double arrow_speed(double length) {
    const double beyond = length - arrow_length(KNEE);
    return beyond > 0 ? fmin(KNEE * exp(beyond / BEYOND_KNEE), 1e6)
                      : fmax(0, length - RIM) / UNITS_A_SPEED;
}

Handle handle_take(Arena *arena, const char *name, Vec2 at, double radius) {
    const Rect box = rect_around(at, 2 * radius, 2 * radius);
    labels_block(&arena->labels, rect_inset(box, 4, 4));
    const bool aims = stage_interactive(arena->stage) && arena->stage->locked &&
                      arena->stage->conceal && strcmp(name, "handle.aim") == 0;
    if (!handles_in_use(arena) && !aims)
        return (Handle){0};
    const Touch touch = ui_touch_nudged(arena->ui, name, box);
    ui_rank(arena->ui, RANK_HANDLE);
    ui_describe(arena->ui, (Description){.role = ROLE_HANDLE, .label = aims ? tr("Your aim") : ""});
    ui_mark(arena->ui, touch, box, radius, CURSOR_MOVE);
    const bool nudged = touch.nudge.x != 0 || touch.nudge.y != 0;
    const double stride =
        arena->ui->input.shift ? arena_grid_step(arena) * arena->lens.zoom / 2 : 4;
    const Vec2 to =
        nudged ? vec_along(at, vec(touch.nudge.x, touch.nudge.y * arena->projection.squash), stride)
               : touch.centre;
    const bool level = !nudged && arena->projection.squash < EDGE_ON;
    return (Handle){touch, touch.dragged || nudged, vec(to.x, level ? at.y : to.y)};
}

void handle_describe(const Arena *arena, const char *title, const char *tip) {
    if (!handles_in_use(arena))
        return;
    ui_relabel(arena->ui, say_label(&arena->stage->scene->terms, title).text);
    ui_tip(arena->ui, say(&arena->stage->scene->terms, tip).text);
}

// To a multiple of `step` in the scene's units.
static double rounded(const Arena *arena, Dimension dimension, double value, double step) {
    const Units *units = &arena->terms->units;
    const double shown = round(units_shown(units, dimension, value) / step) * step;
    return units_unshown(units, dimension, number_round(shown, number_decimals(step) + 1));
}

double handle_length(const Arena *arena, double length) {
    const Units *units = &arena->terms->units;
    const double finest = units_shown(units, DIM_LENGTH, 1.5 / arena->lens.zoom);
    return rounded(arena, DIM_LENGTH, length,
                   arena->ui->input.shift
                       ? units_shown(units, DIM_LENGTH, arena_grid_step(arena)) / 2
                       : pow(10, -number_decimals(finest)));
}

double handle_speed(const Arena *arena, double speed) {
    const double finest = pow(10, -units_decimals(&arena->terms->units, DIM_SPEED, 2));
    return rounded(arena, DIM_SPEED, speed, arena->ui->input.shift ? 50 * finest : finest);
}

// A tilt turns an arrow, but does not shorten it.
static void set_velocity(const Arena *arena, const char *prefix, Vec2 arrow) {
    const Vec2 wanted = vec_scale(vec_unit(projection_world_vector(&arena->projection, arrow)),
                                  arrow_speed(vec_length(arrow)));
    stage_set(arena->stage, label("%s.vx", prefix).text, handle_speed(arena, wanted.x));
    stage_set(arena->stage, label("%s.vy", prefix).text, handle_speed(arena, wanted.y));
}

// Whether the user has turned to this body, with the pointer or the keyboard.
static bool attended(const Arena *arena, Grip grip, Vec2 at, Vec2 tip) {
    const Ui *ui = arena->ui;
    const Label name = label("handle.%s", grip.prefix);
    const char *held = ui_dragging(ui) ? ui->active.text : ui->focus.text;
    return handles_in_use(arena) && (strncmp(held, name.text, strlen(name.text)) == 0 ||
                                     vec_distance(ui->input.pointer, vec_mix(at, tip, 0.5)) <
                                         vec_distance(at, tip) / 2 + NEAR);
}

void handle_velocity(Arena *arena, Grip grip, Vec2 velocity, bool told) {
    const double speed = vec_length(velocity);
    const Vec2 at = arena_point(arena, grip.position);
    const Vec2 along = speed > 0 ? vec_unit(arena_vector(arena, velocity)) : vec(0, -1);
    const Vec2 tip = vec_along(at, along, arrow_length(speed) + (speed > 0 ? 0 : 6));
    const bool always = handles_in_use(arena) && ring_for_finger(arena->ui);
    const bool near = always || attended(arena, grip, at, tip);
    const bool shown = speed > 0 && (near || !grip.lesser || arena->now == 0);
    if (!handles_in_use(arena) && !shown)
        return;
    const int blocks = arena->labels.block_count;
    const Handle handle =
        handle_take(arena, label("handle.%s.velocity", grip.prefix).text, tip, 10);
    // A ring that comes and goes with the pointer must not push the marks about.
    if (!always)
        arena->labels.block_count = blocks;
    if (handles_in_use(arena)) {
        ui_relabel(arena->ui,
                   say_plain_label("{name}: its velocity",
                                   AS_TEXT("name", say_label(arena->terms, grip.title).text))
                       .text);
        ui_tip(arena->ui, tr("The arrow shows its speed and direction. Drag the tip to change "
                             "them. Hold Shift for round numbers."));
    }
    if (speed > 0 && !grip.lesser) {
        labels_expect_line(&arena->labels, (Vec2[]){at, tip}, 2);
        labels_expect(&arena->labels, rect_around(tip, 6, 6));
    }
    // Dragged onto the body, the ring stays under the pointer until it is let go.
    const bool stopped = speed == 0 && handle.touch.dragged;
    if (shown)
        draw_arrow(arena->list, vec_along(at, along, grip.radius * 0.85),
                   vec_along(tip, along, near ? -6 : 0),
                   pen_solid(grip.lesser ? 1.8 : 2.6, grip.colour));
    else if (near && !stopped)
        draw_line(arena->list, vec_along(at, along, grip.radius * 0.6), tip,
                  pen_solid(1, grip.colour));
    if (near)
        arena->rings[arena->ring_count++] =
            (ArrowRing){stopped ? handle.to : tip, handle.touch, grip.colour};
    if (speed > 0 && (told || handle_attended(handle.touch)))
        labels_add(&arena->labels, (Tag){.name = "speed",
                                         .anchor = vec_along(tip, along, near ? 0 : -5),
                                         .clearance = near ? 16 : 8,
                                         .side = vec_perp(along),
                                         .colour = grip.colour,
                                         .title = say_label(arena->terms, "{speed}",
                                                            AS_SPEED("speed", speed, DIGITS(4))),
                                         .quiet = true,
                                         .stays = true});
    if (handle.moved)
        set_velocity(arena, grip.prefix, vec_sub(handle.to, at));
}

static void set_place(const Arena *arena, const char *prefix, Vec2 to) {
    stage_set(arena->stage, label("%s.x", prefix).text,
              clamp(handle_length(arena, to.x), -1e7, 1e7));
    stage_set(arena->stage, label("%s.y", prefix).text,
              clamp(handle_length(arena, to.y), -1e7, 1e7));
}

static void describe_place(const Arena *arena, Grip grip) {
    const Label name = say_label(arena->terms, grip.title);
    ui_describe(arena->ui,
                (Description){
                    .role = ROLE_HANDLE,
                    .label = name.text,
                    .value = say_label(arena->terms, "{at}", AS_POINT("at", grip.position)).text});
    ui_tip(arena->ui,
           say(arena->terms,
               grip.lesser ? N_("{name}. Drag to move it, or click to aim at it.")
                           : N_("{name}. Drag to move it. Hold Shift for round numbers."),
               AS_TEXT("name", name.text))
               .text);
}

Touch handle_place(Arena *arena, Grip grip) {
    const Vec2 at = arena_point(arena, grip.position);
    const Handle handle = handle_take(arena, label("handle.%s", grip.prefix).text, at, grip.radius);
    const bool lit = handle.touch.hover || handle.touch.held;
    if (!handles_in_use(arena))
        return handle.touch;
    describe_place(arena, grip);
    if (lit || !grip.lesser)
        draw_disc(arena->list, at, grip.radius + (lit ? 4 : 2),
                  colour_fade(grip.colour, lit ? 0.24 : 0.11));
    if (handle.moved)
        set_place(arena, grip.prefix, arena_under(arena, handle.to));
    // Left outside the view, it could not be taken hold of again.
    if (handle.touch.dropped && !rect_has(arena->lens.box, at))
        stage_command(arena->stage, "fit");
    return handle.touch;
}

bool handle_grab(Arena *arena, const char *name, Grip grip, Vec2 at) {
    Ui *ui = arena->ui;
    if (!handles_in_use(arena))
        return false;
    const Rect box = rect_around(at, 2 * TARGET_SIZE, 2 * TARGET_SIZE);
    const Touch touch = ui_touch(ui, name, box, REACH_POINTER);
    ui_rank(ui, RANK_MARKER);
    describe_place(arena, grip);
    ui_mark(ui, touch, box, TARGET_SIZE, CURSOR_MOVE);
    if (touch.hover || touch.held)
        draw_disc(arena->list, at, TARGET_SIZE + 6, colour_fade(grip.colour, 0.2));
    // The drawing need not move as far as the start does, so the drag is measured from the press.
    if (touch.pressed) {
        *ui_slot(ui, "grab.x") = grip.position.x;
        *ui_slot(ui, "grab.y") = grip.position.y;
    }
    if (touch.dragged) {
        Vec2 moved = vec_sub(ui->input.pointer, ui->press);
        moved.y = arena->projection.squash < EDGE_ON ? 0 : moved.y;
        set_place(arena, grip.prefix,
                  vec_along(vec(*ui_slot(ui, "grab.x"), *ui_slot(ui, "grab.y")),
                            projection_world_vector(&arena->projection, moved),
                            1 / arena->lens.zoom));
        lens_ask(arena->stage, arena->lens);
    }
    return touch.clicked && !touch.dragged;
}

Grip grip_of_shooter(const Arena *arena, double radius) {
    return (Grip){"shooter", N_("{The shooter}"), arena->stage->scene->rules.shooter.position,
                  radius, .colour = arena->theme->shooter};
}

Grip grip_of_target(const Arena *arena, double radius) {
    return (Grip){"target", N_("{The target}"), arena->stage->scene->rules.target.position, radius,
                  .colour = arena->theme->target};
}
