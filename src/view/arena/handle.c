#include "view/arena/handle.h"

#include "base/number.h"

// An arrow starts at the body's rim, so that its handle can be grabbed even at zero velocity. It
// grows in proportion up to a knee, then ever more slowly, so that any speed stays in view.
static const double RIM = 25;
static const double UNITS_A_SPEED = 7.5;
static const double KNEE = 10;
static const double BEYOND_KNEE = 30;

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
    labels_block(&arena->labels, rect_inset(box, 2, 2));
    if (!stage_interactive(arena->stage) || arena->stage->live)
        return (Handle){0};
    const Touch touch = ui_touch_nudged(arena->ui, name, box);
    ui_mark(arena->ui, touch, box, radius, CURSOR_MOVE);
    const bool nudged = touch.nudge.x != 0 || touch.nudge.y != 0;
    const double stride =
        arena->ui->input.shift ? lens_grid(&arena->lens) * arena->lens.zoom / 2 : 4;
    return (Handle){touch, touch.dragged || nudged,
                    nudged ? vec_along(at, touch.nudge, stride) : touch.centre};
}

void handle_draw(const Arena *arena, Vec2 at, Touch touch, Colour colour) {
    const bool lit = touch.hover || touch.held;
    if (lit)
        draw_disc(arena->list, at, 13, colour_fade(colour, 0.2));
    draw_disc(arena->list, at, lit ? 7.5 : 6.5, colour);
    draw_disc(arena->list, at, touch.held ? 2.5 : 4.2, arena->theme->panel);
}

double handle_length(const Arena *arena, double length) {
    const double step = lens_grid(&arena->lens) / 2;
    if (arena->ui->input.shift)
        return number_round(round(length / step) * step, number_decimals(step) + 1);
    return number_round(length, number_decimals(1.5 / arena->lens.zoom));
}

static void handle_velocity(Arena *arena, const char *prefix, Vec2 at, Vec2 velocity, double radius,
                            Colour colour) {
    const double speed = vec_length(velocity);
    const Vec2 along = speed > 0 ? vec_unit(velocity) : vec(0, -1);
    const Vec2 tip = vec_along(at, along, arrow_length(speed));
    const bool interactive = stage_interactive(arena->stage);
    if (!interactive && speed == 0)
        return;
    const Handle handle = handle_take(arena, label("handle.%s.velocity", prefix).text, tip, 10);
    const double width = radius > 16 ? 2.6 : 1.8;
    if (speed > 0)
        draw_arrow(arena->list, vec_along(at, along, radius * 0.5),
                   vec_along(tip, along, interactive ? -6 : 0), pen_solid(width, colour));
    if (interactive) {
        ui_tip(arena->ui, "Drag to set the velocity. Shift snaps.");
        handle_draw(arena, tip, handle.touch,
                    speed > 0 || handle.touch.hover ? colour : colour_fade(colour, 0.55));
    }
    if (!handle.moved)
        return;
    const Vec2 arrow = vec_sub(handle.to, at);
    const Vec2 wanted = vec_scale(vec_unit(arrow), arrow_speed(vec_length(arrow)));
    const double step = arena->ui->input.shift ? 0.5 : 0.01;
    stage_set(arena->stage, label("%s.vx", prefix).text,
              number_round(round(wanted.x / step) * step, 2));
    stage_set(arena->stage, label("%s.vy", prefix).text,
              number_round(round(wanted.y / step) * step, 2));
}

Touch handle_body(Arena *arena, const char *prefix, Body body, double radius, Colour colour) {
    const Vec2 at = arena_point(arena, body.position);
    const Handle handle = handle_take(arena, label("handle.%s", prefix).text, at, radius);
    const bool lit = handle.touch.hover || handle.touch.held;
    if (stage_interactive(arena->stage)) {
        ui_tip(arena->ui, radius > 16 ? "Drag to move. Shift snaps."
                                      : "Drag to move. Click to make it the target.");
        draw_disc(arena->list, at, radius + (lit ? 3 : 0), colour_fade(colour, lit ? 0.26 : 0.12));
    }
    if (handle.moved) {
        const Vec2 to = lens_world(&arena->lens, handle.to);
        stage_set(arena->stage, label("%s.x", prefix).text,
                  clamp(handle_length(arena, to.x), -1e7, 1e7));
        stage_set(arena->stage, label("%s.y", prefix).text,
                  clamp(handle_length(arena, to.y), -1e7, 1e7));
    }
    // Left outside the view, it could not be taken hold of again.
    if (handle.touch.dropped && !rect_has(arena->lens.box, at))
        stage_command(arena->stage, "fit");
    handle_velocity(arena, prefix, at, body.velocity, radius, colour);
    return handle.touch;
}
