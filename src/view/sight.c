// The velocities of a sight-line method, turned so that the line of sight runs left to right.
// The bullet must match the target's sideways speed. `triangle` lays that speed out straight,
// and `polar` bends it along an arc, which is its whole error.
#include "base/number.h"
#include "view/panels.h"
#include "view/plot.h"

typedef struct Diagram {
    Ui *ui;
    Vec2 origin;
    double scale;
    Labels labels;
} Diagram;

static Vec2 place(const Diagram *diagram, Vec2 velocity) {
    return vec_along(diagram->origin, velocity, diagram->scale);
}

static void name(Diagram *diagram, Vec2 velocity, Vec2 side, Colour colour, const char *what,
                 double value) {
    labels_add(&diagram->labels, (Tag){.anchor = place(diagram, velocity),
                                       .clearance = 4,
                                       .side = side,
                                       .colour = colour,
                                       .quiet = true,
                                       .title = label("%s %s", what, number_short(value, 2).text)});
}

static void draw_target(Diagram *diagram, const SightWork *work, bool split) {
    Ui *ui = diagram->ui;
    const Vec2 velocity = vec(work->radial, work->sideways);
    const Vec2 tip = place(diagram, velocity);
    if (split) {
        const Rect box = diagram->labels.box;
        draw_line(ui->list, vec(box.x, tip.y), vec(rect_right(box), tip.y),
                  pen_dashed(1.2, ui->theme->target));
        draw_line(ui->list, place(diagram, vec(work->radial, 0)), tip,
                  pen_solid(5, colour_fade(ui->theme->target, 0.3)));
        name(diagram, vec(work->radial, work->sideways / 2), vec(work->radial > 0 ? 1 : -1, 0),
             ui->theme->target, "sideways", fabs(work->sideways));
    }
    draw_arrow(ui->list, diagram->origin, tip, pen_solid(2.4, ui->theme->target));
    name(diagram, velocity, vec(-0.3, work->sideways), ui->theme->target, "target",
         vec_length(velocity));
}

static void draw_bullet(Diagram *diagram, const Stage *stage, const SightWork *work) {
    Ui *ui = diagram->ui;
    const Theme *theme = ui->theme;
    const Vec2 bullet = vec_scale(vec_at_angle(work->lead), work->speed);
    const Vec2 target = vec(work->radial, work->sideways);
    draw_arrow(ui->list, diagram->origin, place(diagram, bullet), pen_solid(2.4, theme->shooter));
    draw_arc(ui->list, diagram->origin, 42, 0, work->lead, pen_solid(1.4, theme->shooter));
    labels_add(&diagram->labels,
               (Tag){.anchor = vec_along(diagram->origin, vec_at_angle(work->lead / 2), 42),
                     .clearance = 2,
                     .side = vec_at_angle(work->lead / 2),
                     .colour = theme->shooter,
                     .title = label("%s°", number_short(fabs(work->lead), 2).text)});
    if (stage->study->trace.construction == CONSTRUCTION_POLAR) {
        draw_arc(ui->list, diagram->origin, work->speed * diagram->scale, 0, work->lead,
                 pen_solid(5, colour_fade(theme->target, 0.55)));
        name(diagram, vec_scale(vec_at_angle(work->lead / 2), work->speed), vec(1, 0),
             theme->target, "arc", fabs(work->sideways));
        draw_line(ui->list, place(diagram, vec(bullet.x, 0)), place(diagram, bullet),
                  pen_dashed(1.2, theme->shooter));
        name(diagram, bullet, vec(0.5, work->sideways), theme->shooter, "its sideways is only",
             fabs(bullet.y));
    } else if (stage_reached(stage, STEP_CLOSING) || stage_reached(stage, STEP_ANSWER)) {
        draw_arrow(ui->list, place(diagram, target), place(diagram, bullet),
                   pen_solid(2.4, theme->ink));
        name(diagram, vec_mix(target, bullet, 0.5), vec(0, work->sideways), theme->ink, "closing",
             bullet.x - target.x);
    }
    name(diagram, vec_scale(bullet, 0.65), vec(0.3, -work->sideways), theme->shooter, "bullet",
         work->speed);
}

void sight_view(Ui *ui, const Stage *stage, Rect box) {
    const SightWork *work = &stage->study->trace.sight;
    const bool polar = stage->study->trace.construction == CONSTRUCTION_POLAR;
    box = panel_begin(
        ui, box, polar ? "Sideways speed on an arc (px/frame)" : "The velocity triangle (px/frame)",
        NULL);
    const Vec2 bullet = vec_scale(vec_at_angle(work->lead), work->speed);
    const Range x = range_with(range_with((Range){0, work->speed}, work->radial), bullet.x);
    const Range y = range_with(
        range_with((Range){-0.1 * work->speed, 0.1 * work->speed}, work->sideways), bullet.y);
    const Rect room = rect_inset(box, fmin(78, box.w / 5), 26);
    Diagram diagram = {.ui = ui,
                       .scale = fmin(room.w / (x.high - x.low), room.h / (y.high - y.low))};
    diagram.origin =
        vec_along(rect_centre(room), vec(x.low + x.high, y.low + y.high), -diagram.scale / 2);
    labels_begin(&diagram.labels, ui->list, box);
    draw_push_clip(ui->list, box);
    const Vec2 far = vec(rect_right(box) - 2, diagram.origin.y);
    draw_arrow(ui->list, vec(box.x, far.y), far, pen_solid(1.2, ui->theme->soft));
    draw_ring(ui->list, diagram.origin, work->speed * diagram.scale,
              pen_solid(1.2, colour_fade(ui->theme->shooter, 0.5)));
    const bool over = stage_reached(stage, STEP_ANSWER);
    if ((over || stage_reached(stage, STEP_TURN)) && isfinite(work->lead))
        draw_bullet(&diagram, stage, work);
    draw_target(&diagram, work, over || stage_reached(stage, STEP_SIDEWAYS));
    draw_disc(ui->list, diagram.origin, 3.5, ui->theme->ink);
    labels_add(&diagram.labels, (Tag){.anchor = vec(far.x - 40, far.y),
                                      .clearance = 2,
                                      .side = vec(0, work->sideways >= 0 ? -1 : 1),
                                      .colour = ui->theme->soft,
                                      .quiet = true,
                                      .title = label("line of sight")});
    labels_draw(&diagram.labels, ui->list, ui->theme->soft);
    draw_pop_clip(ui->list);
}
